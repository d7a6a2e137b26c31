"""What the prompt bar says during a duel."""

from typing import TYPE_CHECKING

from game.screens.base.screen import CLOCK_WARNING
from game.screens.wizard.card_positions import Piece
from game.screens.wizard.input import wizard_place
from game.ui.graphics.palette import PINK
from game.ui.text.draw import Span, Text, gold

if TYPE_CHECKING:
    from game.screens.wizard.screen import WizardScreen


def prompt(screen: "WizardScreen") -> Text:
    if not screen.legal:
        event = screen.beat and screen.beat.event
        return (event and screen.game_ui.tell(event, screen.names)) or screen.waiting_for()
    if screen.clock and screen.clock.running and screen.clock.left <= CLOCK_WARNING:
        return [Span("Time is nearly up! ", PINK), "Your turn ends when the clock runs out."]
    if screen.carried:
        return ["Let go over the ", gold("table"), " to play it, or over your hand to keep it."]
    if move := screen.targets.get(screen.attention or ""):
        return screen.reason(move)
    if (held := screen.now.at(screen.held)) and held.card:
        return _for_aim(screen, held)
    match bool(screen.aiming.playable()), bool(screen.aiming.attackers()):
        case True, True:
            return ["Play a ", gold("glowing card"), ", or pick a creature to attack with."]
        case True, False:
            return ["Play a ", gold("glowing card"), ", or end your turn."]
        case False, True:
            return ["Pick a ", gold("glowing creature"), " to attack with, or end your turn."]
    return ["There is nothing more to play. Press ", gold("End turn"), "."]


def _for_aim(screen: "WizardScreen", held: Piece) -> Text:
    assert held.card
    name = gold(held.card.name)
    if held.creature and wizard_place(1 - screen.near) not in screen.targets:
        return ["Pick a lit target for ", name, ". A ", gold("guard"), " must be hit first."]
    if held.creature:
        return ["Pick what ", name, " attacks: a creature, or the other wizard."]
    return ["Pick a lit target for ", name, "."]

"""Writes what the prompt bar says during a duel."""

from game.screens.base.screen import CLOCK_WARNING
from game.screens.wizard.cards.card_positions import Piece
from game.screens.wizard.frame import Frame
from game.screens.wizard.hints import reason
from game.screens.wizard.input import wizard_place
from game.ui.graphics.palette import PINK
from game.ui.text.draw import Span, Text, gold


def prompt(frame: Frame) -> Text:
    """Returns the prompt for a player who can move."""
    if frame.clock and frame.clock.running and frame.clock.left <= CLOCK_WARNING:
        return [Span("Time is nearly up! ", PINK), "Your turn ends when the clock runs out."]
    if frame.carried:
        return ["Let go over the ", gold("table"), " to play it, or over your hand to keep it."]
    if move := frame.targets.get(frame.attention or ""):
        return reason(frame.view, move)
    if (held := frame.now.at(frame.held)) and held.card:
        return _for_aim(frame, held)
    match bool(frame.playable), bool(frame.attackers):
        case True, True:
            return ["Play a ", gold("glowing card"), ", or pick a creature to attack with."]
        case True, False:
            return ["Play a ", gold("glowing card"), ", or end your turn."]
        case False, True:
            return ["Pick a ", gold("glowing creature"), " to attack with, or end your turn."]
    return ["There is nothing more to play. Press ", gold("End turn"), "."]


def _for_aim(frame: Frame, held: Piece) -> Text:
    assert held.card
    name = gold(held.card.name)
    if held.creature and wizard_place(1 - frame.near) not in frame.targets:
        return ["Pick a lit target for ", name, ". A ", gold("guard"), " must be hit first."]
    if held.creature:
        return ["Pick what ", name, " attacks: a creature, or the other wizard."]
    return ["Pick a lit target for ", name, "."]

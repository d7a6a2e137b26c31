"""Writes what the prompt bar says during a duel."""

from game.games.wizard.moves import ATTACK_ALL
from game.screens.base.game_ui import counted
from game.screens.base.screen import CLOCK_WARNING
from game.screens.wizard.cards.card_positions import Piece
from game.screens.wizard.frame import Frame
from game.screens.wizard.hints import reason
from game.screens.wizard.input import ATTACK_WITH_ALL, is_guarded, wizard_place
from game.screens.wizard.text import does_more
from game.ui.graphics.palette import LIME, PINK
from game.ui.text.draw import Span, Text, gold


def prompt(frame: Frame) -> Text:
    """Returns the prompt for a player who can move."""
    if frame.clock and frame.clock.running and frame.clock.left <= CLOCK_WARNING:
        then = "You keep this hand" if frame.view.in_mulligan else "Your turn ends"
        return [Span("Time is nearly up! ", PINK), f"{then} when the clock runs out."]
    if frame.view.in_mulligan:
        return _for_mulligan(frame)
    if frame.carried:
        return ["Let go over the ", gold("table"), " to play it, or over your hand to keep it."]
    if frame.lifted in frame.playable and (lifted := frame.now.at(frame.lifted)) and lifted.card:
        more = " It does more while you are outnumbered." * does_more(frame.view, lifted.card)
        return ["Tap ", gold(lifted.card.name), f" again to play it.{more}"]
    if move := frame.targets.get(frame.attention or ""):
        return reason(frame.view, move)
    if (held := frame.now.at(frame.held)) and held.card:
        return _for_aim(frame, held)
    if frame.attention == ATTACK_WITH_ALL and frame.attackers and not is_guarded(frame.view):
        again: list[str | Span] = [" Tap ", gold("again"), " to attack."] if frame.lifted else []
        return [reason(frame.view, str(ATTACK_ALL)), *again]
    if frame.is_asking:
        unused = Span(f"{counted(len(frame.attackers), 'creature')} can still attack. ", PINK)
        return [unused, "End your turn anyway?"]
    watched = frame.now.at(frame.attention) if frame.attention in frame.playable else None
    if watched and watched.card and does_more(frame.view, watched.card):
        return ["You are ", Span("outnumbered", LIME), f", so {watched.card.name} does more now."]
    match bool(frame.playable), bool(frame.attackers):
        case True, True:
            return ["Play a ", gold("glowing card"), ", or pick a creature to attack with."]
        case True, False:
            return ["Play a ", gold("glowing card"), ", or end your turn."]
        case False, True:
            return ["Pick a ", gold("glowing creature"), " to attack with, or end your turn."]
    return ["There is nothing more to play, so it is time to ", gold("end your turn"), "."]


def _for_mulligan(frame: Frame) -> Text:
    if frame.marked:
        return ["Mark more cards, or press ", gold("Change"), " to draw new ones."]
    return ["Mark any cards that you want to ", gold("change"), ", or keep your hand."]


def _for_aim(frame: Frame, held: Piece) -> Text:
    assert held.card
    name = gold(held.card.name)
    if held.creature and wizard_place(1 - frame.near) not in frame.targets:
        return ["Pick a lit target for ", name, ". A ", gold("guard"), " must be hit first."]
    if held.creature:
        return ["Pick what ", name, " attacks: a creature, or the other wizard."]
    return ["Pick a lit target for ", name, "."]

"""Writes what Rai-Net's prompt bar says."""

from game.core.views import Event
from game.games.rainet.board import EXITS, SQUARES
from game.games.rainet.view import Boosted, Checked, Infiltrated, Moved, NotFound, Walled
from game.screens.rainet import layout
from game.screens.rainet.frame import Frame
from game.screens.rainet.terminal_cards import (
    BOOST,
    CHECKER,
    FIREWALL,
    NOT_FOUND,
    Terminal,
    lies_on,
)
from game.ui.text.draw import Text, gold


def prompt(frame: Frame, news: str | None) -> Text:
    """Returns the prompt for a player who can move. `news` tells of the opponent's last move."""
    if frame.arranging and frame.held:
        return ["Now pick the card to ", gold("swap"), " it with."]
    if frame.arranging:
        return ["Swap any two cards, or shuffle. Then press ", gold("Ready"), "."]
    if frame.terminal:
        return _for_terminal(frame, frame.terminal)
    if frame.held:
        return _for_card(frame)
    if remark := news or _thing_pointed_at(frame):
        return [f"{remark} ", gold("Your move"), "."]
    return ["Pick one of ", gold("your cards"), " to move, or a terminal card."]


def _for_card(frame: Frame) -> Text:
    view, targets = frame.view, frame.targets
    kind = next(card.kind for card in view.cards if card.square == frame.held)
    boosted = "boosted " * (view.sides[frame.near].boost == frame.held)
    card = gold(f"{boosted}{kind}")
    if not targets:
        return ["That ", card, " has nowhere to go. Pick another card."]
    if layout.SERVER in targets and kind == "virus":
        return ["Move your ", card, " to a lit square. In the server it counts against you."]
    if layout.SERVER in targets:
        return ["Move your ", card, " into the lit server, or to a lit square."]
    return ["Move your ", card, " to a lit square, or pick another card."]


def _for_terminal(frame: Frame, terminal: Terminal) -> Text:
    name = gold(terminal.name)
    if square := lies_on(terminal, frame.view.sides[frame.near]):
        return ["Pick ", gold(square), " to take your ", name, " back. That uses your turn."]
    what = {
        BOOST: ": pick one of your cards to attach it to.",
        FIREWALL: ": pick the square to block.",
        CHECKER: ": pick an enemy card to turn face up.",
        NOT_FOUND: (
            ": pick two of your cards.",
            ": pick a second card.",
            ": swap them, or only pretend? They can't tell which.",
        )[len(frame.pair)],
    }
    return [name, what[terminal]]


def is_news(event: Event) -> bool:
    """Says whether the prompt tells of an event. A plain step is left to its arrow."""
    if isinstance(event, Moved):
        return event.captured is not None
    return isinstance(event, Infiltrated | Boosted | Walled | Checked | NotFound)


def _thing_pointed_at(frame: Frame) -> str | None:
    square, view = frame.attention, frame.view
    if square not in SQUARES:
        return None
    card = next((card for card in view.cards if card.square == square), None)
    if any(side.firewall == square for side in view.sides):
        return f"A firewall {'saves this card from capture' if card else 'blocks this square'}."
    if card and card.face_up:
        return f"Virus Checker found this {card.kind}: you both know it."
    if view.sides[1 - frame.near].boost == square:
        return "Line Boost lets this card take two steps."
    if mark := frame.marks.get(square):
        doubt = ", but a 404 may have swapped it" * mark.doubtful
        return f"You {'took' if doubt else 'take'} this for a {mark.kind}{doubt}."
    if card and card.owner != view.seat:
        press = "A long press" if frame.by_touch else "A right click or X"
        return f"Link or virus? {press} marks your guess."
    if EXITS[frame.near] >> SQUARES[square] & 1:
        if view.options.exits == "open":
            return "This EXIT is their way in. Your cards may guard it."
        return "This EXIT is their way in. Your cards can't step on it."
    if EXITS[1 - frame.near] >> SQUARES[square] & 1:
        return "This EXIT is your way into their server."
    return None

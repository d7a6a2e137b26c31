"""What Rai-Net's prompt bar says."""

from typing import TYPE_CHECKING

from game.games.rainet.board import EXITS, SQUARES
from game.games.rainet.view import Boosted, Checked, Infiltrated, Moved, NotFound, Walled
from game.screens.rainet import layout
from game.screens.rainet.terminal_cards import (
    BOOST,
    CHECKER,
    FIREWALL,
    NOT_FOUND,
    Terminal,
    lies_on,
)
from game.ui.text.draw import Text, gold

if TYPE_CHECKING:
    from game.screens.rainet.screen import RaiNetScreen


def prompt(screen: "RaiNetScreen") -> Text:
    if not screen.legal:
        return screen.waiting_for()
    if screen.arranging and screen.held:
        return ["Now pick the card to ", gold("swap"), " it with."]
    if screen.arranging:
        return ["Swap any two cards, or shuffle. Then press ", gold("Ready"), "."]
    if screen.picking.terminal:
        return _for_terminal(screen, screen.picking.terminal)
    if screen.held:
        return _for_card(screen)
    if remark := _news(screen) or _mark_pointed_at(screen):
        return [f"{remark} ", gold("Your move"), "."]
    return ["Pick one of ", gold("your cards"), " to move, or a terminal card."]


def _for_card(screen: "RaiNetScreen") -> Text:
    view, targets = screen.view, screen.picking.targets()
    kind = next(card.kind for card in view.cards if card.square == screen.held)
    boosted = "boosted " * (view.sides[screen.near].boost == screen.held)
    card = gold(f"{boosted}{kind}")
    if not targets:
        return ["That ", card, " has nowhere to go. Pick another card."]
    if layout.SERVER in targets and kind == "virus":
        return ["Move your ", card, " to a lit square. In the server it counts against you."]
    if layout.SERVER in targets:
        return ["Move your ", card, " into the lit server, or to a lit square."]
    return ["Move your ", card, " to a lit square, or pick another card."]


def _for_terminal(screen: "RaiNetScreen", terminal: Terminal) -> Text:
    name = gold(terminal.name)
    if square := lies_on(terminal, screen.view.sides[screen.near]):
        return ["Pick ", gold(square), " to take your ", name, " back. That uses your turn."]
    what = {
        BOOST: ": pick one of your cards to attach it to.",
        FIREWALL: ": pick the square to block.",
        CHECKER: ": pick an enemy card to turn face up.",
        NOT_FOUND: (
            ": pick two of your cards.",
            ": pick a second card.",
            ": swap them, or only pretend? They can't tell which.",
        )[len(screen.picking.pair)],
    }
    return [name, what[terminal]]


def _news(screen: "RaiNetScreen") -> str | None:
    """The opponent's last move, unless it was a plain step, which its arrow tells."""
    match screen.log[-1:]:
        case [Moved(captured=None)]:
            return None
        case [Moved() | Infiltrated() | Boosted() | Walled() | Checked() | NotFound() as event]:
            return screen.game_ui.tell(event, screen.names)
    return None


def _mark_pointed_at(screen: "RaiNetScreen") -> str | None:
    square, view = screen.attention, screen.view
    if square not in SQUARES:
        return None
    card = next((card for card in view.cards if card.square == square), None)
    if any(side.firewall == square for side in view.sides):
        return f"A firewall {'saves this card from capture' if card else 'blocks this square'}."
    if card and card.face_up:
        return f"Virus Checker found this {card.kind}: you both know it."
    if view.sides[1 - screen.near].boost == square:
        return "Line Boost lets this card take two steps."
    if EXITS[screen.near] >> SQUARES[square] & 1:
        if view.options.exits == "open":
            return "This EXIT is their way in. Your cards may guard it."
        return "This EXIT is their way in. Your cards can't step on it."
    if EXITS[1 - screen.near] >> SQUARES[square] & 1:
        return "This EXIT is your way into their server."
    return None

"""Names and explains the four terminal cards."""

from typing import NamedTuple

from game.games.rainet.view import Side


class Terminal(NamedTuple):
    """Holds the name and the help of one terminal card."""

    id: str
    name: str
    motto: str
    help: str


BOOST = Terminal(
    "boost",
    "Line Boost",
    "Take two steps",
    "Attach it to one of your cards, which may then take two steps a turn, round a corner too. "
    "Attaching or detaching it takes a turn.",
)
FIREWALL = Terminal(
    "firewall",
    "Firewall",
    "Block a square",
    "Block any square but a closed EXIT. A card already there can't be captured, and may leave. "
    "Installing or removing it takes a turn.",
)
CHECKER = Terminal(
    "checker",
    "Virus Checker",
    "Reveal a card",
    "Once a game: turn one enemy card face up. It takes your turn.",
)
NOT_FOUND = Terminal(
    "not_found",
    "404 Not Found",
    "Swap or bluff",
    "Once a game: choose two of your cards, and secretly swap them or only pretend to. "
    "Both end face down. It takes your turn.",
)
TERMINALS = (BOOST, FIREWALL, CHECKER, NOT_FOUND)


def lies_on(terminal: Terminal, side: Side) -> str | None:
    return {BOOST: side.boost, FIREWALL: side.firewall}.get(terminal)


def is_used(terminal: Terminal, side: Side) -> bool:
    return {CHECKER: side.checker_used, NOT_FOUND: side.not_found_used}.get(terminal, False)


def status(terminal: Terminal, side: Side) -> str:
    if square := lies_on(terminal, side):
        return f"On {square}"
    return "Used" if is_used(terminal, side) else "Ready"

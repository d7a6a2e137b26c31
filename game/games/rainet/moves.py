"""Defines Rai-Net's moves, and reads and writes their notation."""

import re
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.core.errors import IllegalMove, quoted
from game.games.rainet.board import NAMES, SERVER, SQUARES


class Action(IntEnum):
    """Lists the kinds of move."""

    STEP = auto()
    BOOST = auto()
    UNBOOST = auto()
    FIREWALL = auto()
    UNFIREWALL = auto()
    CHECK = auto()
    SWAP = auto()
    KEEP = auto()


class Move(NamedTuple):
    """Describes one move after the setup."""

    action: Action
    square: int = 0
    other: int = 0
    """Where a step ends, or a 404's second card."""


Setup = str
"""Eight letters, L or V, for the setup squares from file a to file h."""

SETUPS: tuple[Setup, ...] = tuple(
    "".join("L" if index in links else "V" for index in range(8))
    for links in combinations(range(8), 4)
)

_ENDS = (*NAMES, "srv")
_FORMS = {
    Action.STEP: "{}-{}",
    Action.BOOST: "boost {}",
    Action.UNBOOST: "unboost",
    Action.FIREWALL: "firewall {}",
    Action.UNFIREWALL: "unfirewall",
    Action.CHECK: "check {}",
    Action.SWAP: "404 {} {} swap",
    Action.KEEP: "404 {} {} keep",
}
_PATTERNS = {
    action: re.compile(form.replace("-{}", " ?- ?([a-h][1-8]|srv)").replace("{}", "([a-h][1-8])"))
    for action, form in _FORMS.items()
}


@cache
def write_move(move: Move) -> str:
    return _FORMS[move.action].format(NAMES[move.square], _ENDS[move.other])


@lru_cache(maxsize=4096)
def read_move(text: str) -> Move:
    for action, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            return Move(action, *(SQUARES.get(name, SERVER) for name in found.groups()))
    raise IllegalMove(
        f"{quoted(text)} is not a move. Moves look like e2-e3, d8-srv, boost e2, unboost, "
        "firewall c4, unfirewall, check e7 or 404 a1 d2 swap."
    )


def read_setup(text: str) -> Setup:
    word, _, letters = text.partition(" ")
    setup = letters.replace(" ", "").upper()
    if word != "setup" or setup not in SETUPS:
        raise IllegalMove("First set out four links and four viruses, as in: setup LVLVVLLV.")
    return setup

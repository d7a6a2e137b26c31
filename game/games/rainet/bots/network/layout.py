"""Numbers the squares, cards, actions and outputs for the network.

All is seen from the side to move, whose server lies behind rank 1. Cards 0 to 7 are its own and
8 to 15 the enemy's, by the file where they began. A 404 swaps kinds, and never these numbers.
"""

from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.games.rainet.board import SETUP_SQUARES

Array = NDArray[Any]

OFF = 64
"""The square of whatever is not on the board."""
FLIP = 56
"""`square ^ FLIP` is the square as the other side sees it."""
CARDS = np.arange(16)
START = (*SETUP_SQUARES[0], *SETUP_SQUARES[1])
"""By card, the square where it begins."""

SINGLE_STEPS = ((0, 1), (0, -1), (1, 0), (-1, 0))
OFFSETS = (*SINGLE_STEPS, (0, 2), (0, -2), (2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
"""Files and ranks that a move may cover."""


def _shifted(square: int, files: int, ranks: int) -> int:
    file, rank = square % 8 + files, square // 8 + ranks
    return rank * 8 + file if square != OFF and 0 <= file < 8 and 0 <= rank < 8 else OFF


def _apart(a: int, b: int) -> int:
    return 8 if OFF in (a, b) else abs(a % 8 - b % 8) + abs(a // 8 - b // 8)


NEAR = np.array([[_shifted(square, *offset) for offset in OFFSETS] for square in range(65)])
DISTANCE = np.array([[_apart(a, b) for b in range(65)] for a in range(65)], np.float32)
PLACE = np.zeros((65, 18), np.float32)
"""By square: its file and its rank, one-hot, and how far each side's EXITs are."""
PLACE[:64, :8], PLACE[:64, 8:16] = np.tile(np.eye(8), (8, 1)), np.repeat(np.eye(8), 8, axis=0)
PLACE[:64, 16:] = DISTANCE[:64, [[3, 4], [59, 60]]].min(axis=2) / 8


class Verb(IntEnum):
    """Lists the kinds of action."""

    STEP = 0
    SERVE = 1
    BOOST = 2
    UNBOOST = 3
    FIREWALL = 4
    UNFIREWALL = 5
    CHECK = 6
    SWAP = 7
    KEEP = 8


NO_CARD = 16
ACTIONS = (
    *((Verb.STEP, card, offset) for card in range(8) for offset in range(12)),
    *((Verb.SERVE, card, 0) for card in range(8)),
    *((Verb.BOOST, card, 0) for card in range(8)),
    *((Verb.CHECK, card, 0) for card in range(8, 16)),
    *((Verb.SWAP if a < b else Verb.KEEP, a, b) for a in range(8) for b in range(8)),
    *((Verb.FIREWALL, NO_CARD, square) for square in range(64)),
    (Verb.UNBOOST, NO_CARD, 0),
    (Verb.UNFIREWALL, NO_CARD, 0),
)
"""Each is a verb, its card, and an offset, a second card or a square."""
VERB, CARD, ARGUMENT = np.array(ACTIONS).T

_RARITY = {Verb.BOOST: 1, Verb.CHECK: 2, Verb.FIREWALL: 3, Verb.SWAP: 4, Verb.KEEP: 4}
PRIOR = np.array([-_RARITY.get(verb, 0) for verb, _, _ in ACTIONS], np.float32)
"""Logits before any learning. Without them, 60 firewalls and 56 404s would drown the steps."""


class Habit(IntEnum):
    """Lists what everyone has seen a card do. Each is a count, unless it says otherwise."""

    FORWARD = 0
    BACK = 1
    SIDEWAYS = 2
    FLED = 3
    DARED = 4
    """Walked into reach, capturing nothing."""
    STAYED = 5
    """Was left in reach."""
    RESCUED = 6
    """Was taken out of danger without moving."""
    CAPTURED = 7
    WALLED = 8
    BOOSTED = 9
    LINGERED = 10
    """Could have entered the server."""
    SPARED = 11
    """Could have captured."""
    SHOWN_LINK = 12
    SHOWN_VIRUS = 13
    EARLY = 14
    """Its uses, weighted toward the opening."""
    RECENT = 15
    """Its uses, fading by `FADE` at each turn of its side."""
    REFUSED = 16
    """Was spared, when to capture it would have been a gamble on a fourth virus."""
    RISKED = 17
    """Was captured in such a gamble."""


FADE = 0.5
DRAW_COST = 0.5
"""What a draw costs both sides, where a win is 1 and a loss -1."""
WARINESS = (0.1, 0.7)
"""The least and the most that a wary player would give, on that scale, to avoid a gamble."""
CARD_FEATURES, TABLE_FEATURES = 165, 429
HEADS = 4
SLOPES = (0.0, 0.3, 0.6, 0.9)
"""By attention head, the logit that a card loses for each step of distance."""
CARD_OUTPUTS = (12, 1, 1, 1, 1, 1, 5, 18)
"""Steps, server, boost, check, being captured, being a link, firewalls on and beside it, 404."""
TABLE_OUTPUTS = (64, 2, 1, 1)
"""Firewalls, taking back the boost and the firewall, the value, the enemy's being wary."""

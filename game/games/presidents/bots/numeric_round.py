"""Holds a round as arrays of counts by rank, which is what the networks' inputs are made from.

The trainer compiles the functions that take no view with numba, so that its simulator
keeps the same notes as a bot does. They must stay within what numba can compile.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from game.games.presidents.moves import Give, Move
from game.games.presidents.packed_hands import ACE, RANKS, WILD, counts_of, pack_of, ranks_in
from game.games.presidents.roles import EXCHANGES, POINTS
from game.games.presidents.view import PresidentsView

MOST_SEATS = 8
RANK_COUNT = len(RANKS)
SET_SIZES = 3
"""Passes are remembered apart for single cards, pairs and larger sets."""
NOBODY = -1
BY_A_MATCH, BY_ANOTHER_PLAY = 1, 2
FADING = 0.8
"""What is left of a memory after one more round."""

ROUND = np.dtype(
    [
        ("players", "i2"),
        ("decks", "i2"),
        ("common", "i2"),
        ("exchange", "i2"),  # Its place in `EXCHANGES`.
        ("rounds_left", "i4"),  # After this one.
        ("scores", "i4", MOST_SEATS),
        ("roles", "i2", MOST_SEATS),  # The points of the last round.
        ("following", "i2", MOST_SEATS),  # The seat whose turn comes next.
        ("sizes", "i2", MOST_SEATS),
        ("gift_due", "i2"),  # A number of cards.
        ("top_count", "i2"),  # 0 for a leader.
        ("top_rank", "i2"),
        ("top_seat", "i2"),
        ("unplayed", "i2", RANK_COUNT),
        ("played", "i2", (MOST_SEATS, RANK_COUNT)),
        ("declined", "i2", (MOST_SEATS, RANK_COUNT)),  # The smallest set that it did not match.
        ("passed_on", "i2", (MOST_SEATS, SET_SIZES)),  # The lowest rank.
        ("skipped", "i2", (MOST_SEATS, RANK_COUNT)),  # A bit for each size that it might have shed.
        ("parted", "i2", (MOST_SEATS, RANK_COUNT)),  # How it last played that rank, or 0.
        ("last_lead", "i2", MOST_SEATS),  # Its rank.
        ("since_pass", "i2", MOST_SEATS),  # The cards played since, or `NOBODY` before any pass.
        ("surprises", "i2", MOST_SEATS),  # Plays that shedding whole sets in order can't explain.
        ("partner", "i2", MOST_SEATS),  # In the exchange.
        # A seat may read only its own row of the rest.
        ("hands", "i2", (MOST_SEATS, RANK_COUNT)),
        ("given", "i2", (MOST_SEATS, RANK_COUNT)),  # To its partner, and not given back.
        ("ceiling", "i2", MOST_SEATS),  # The best rank that its partner can have kept.
        ("memory", "f4", (MOST_SEATS, MOST_SEATS, 2)),  # Of earlier rounds, as `remember` keeps it.
    ],
    align=True,
)
Array = Any
Round = Any
"""One record of `ROUND`."""
Row = Any
"""A move as four numbers: a rank and its number of cards, then a second rank and its number.

A play's second rank is the wild three, and threes alone are no aces and some threes.
"""


def clear_round(state: Round) -> None:
    """Forgets the last round, and gathers the whole pack."""
    state["gift_due"] = state["top_count"] = state["top_rank"] = state["top_seat"] = 0
    for rank in range(RANK_COUNT):
        state["unplayed"][rank] = 4 * state["decks"]
    state["unplayed"][WILD if state["common"] else 0] = 0
    for seat in range(state["players"]):
        state["sizes"][seat] = state["last_lead"][seat] = state["surprises"][seat] = 0
        state["partner"][seat] = state["since_pass"][seat] = NOBODY
        state["ceiling"][seat] = RANK_COUNT
        for size in range(SET_SIZES):
            state["passed_on"][seat, size] = ACE + 1
        for rank in range(RANK_COUNT):
            state["hands"][seat, rank] = state["given"][seat, rank] = 0
            state["played"][seat, rank] = state["declined"][seat, rank] = 0
            state["skipped"][seat, rank] = state["parted"][seat, rank] = 0


def note_gift(state: Round, giver: int, receiver: int, rank: int, chosen: bool) -> None:
    """Notes what the two who exchange a card learn from it."""
    state["given"][giver, rank] += 1
    state["given"][receiver, rank] = max(0, state["given"][receiver, rank] - 1)
    if not chosen:
        state["ceiling"][receiver] = min(state["ceiling"][receiver], rank)


def note_turn(state: Round, seat: int, rank: int, naturals: int, wilds: int) -> None:
    """Notes what everyone learns from a play, or from a pass, which has no cards."""
    count, faced, lying = naturals + wilds, state["top_count"], state["top_rank"]
    if faced and (not count or rank != lying):
        before = state["declined"][seat, lying]
        state["declined"][seat, lying] = min(before, faced) if before else faced
    size = min(faced, SET_SIZES) - 1
    if faced:
        for other in range(lying + 1, rank if naturals and not wilds and rank <= ACE else ACE + 1):
            state["skipped"][seat, other] |= 1 << size
    if not count:
        state["since_pass"][seat] = 0
        state["passed_on"][seat, size] = min(state["passed_on"][seat, size], lying)
        return
    if naturals and rank <= ACE:
        state["surprises"][seat] += _is_surprise(state, seat, rank, naturals)
        state["parted"][seat, rank] = BY_A_MATCH if faced and rank == lying else BY_ANOTHER_PLAY
        state["skipped"][seat, rank] = state["declined"][seat, rank] = 0
    if not faced and rank <= ACE:
        state["last_lead"][seat] = rank
    if state["since_pass"][seat] != NOBODY:
        state["since_pass"][seat] += count
    state["played"][seat, rank] += naturals
    state["played"][seat, WILD] += wilds
    state["unplayed"][rank] -= naturals
    state["unplayed"][WILD] -= wilds
    state["top_count"], state["top_rank"], state["top_seat"] = count, rank, seat


def _is_surprise(state: Round, seat: int, rank: int, naturals: int) -> bool:
    """Returns whether a seat plays cards that it had a plain chance to be rid of before."""
    is_match = state["top_count"] > 0 and rank == state["top_rank"]
    skipped = state["skipped"][seat, rank] >> min(naturals, SET_SIZES) - 1 & 1
    return bool(
        rank < state["last_lead"][seat]
        or 0 < state["declined"][seat, rank] <= naturals
        or (rank < ACE and state["parted"][seat, rank] == BY_ANOTHER_PLAY)
        or (skipped and not is_match)
    )


def note_conduct(state: Round, conduct: Array) -> None:
    """Writes, for each seat, its surprises in this round and how many cards it has played."""
    for seat in range(state["players"]):
        conduct[seat, 0], conduct[seat, 1] = state["surprises"][seat], 0
        for rank in range(RANK_COUNT):
            conduct[seat, 1] += state["played"][seat, rank]


def remember(memory: Array, conduct: Array) -> None:
    """Adds the conduct that a seat saw in a round to what it saw before."""
    for seat in range(MOST_SEATS):
        for column in range(2):
            memory[seat, column] = FADING * memory[seat, column] + conduct[seat, column]


def memory_of(views: Sequence[PresidentsView]) -> Array:
    """Returns what a seat remembers, given its last view of each earlier round."""
    memory = np.zeros((MOST_SEATS, 2), np.float32)
    for view in views:
        remember(memory, _conduct_in(view))
    return memory


@lru_cache(maxsize=64)
def _conduct_in(view: PresidentsView) -> Array:
    conduct = np.zeros((MOST_SEATS, 2), np.float32)
    note_conduct(round_of(view), conduct)
    return conduct


def round_of(view: PresidentsView) -> Round:
    """Returns the round as the seat that owes a move knows it. The other hands are empty."""
    state, options, pack = np.zeros(1, ROUND)[0], view.options, pack_of(view.options)
    players, order = options.players, view.order
    state["players"], state["decks"] = players, options.deck_count
    state["common"], state["exchange"] = options.is_common, list(EXCHANGES).index(options.exchange)
    state["rounds_left"] = view.round_count - view.round
    state["scores"][:players] = view.scores
    state["roles"][: len(view.roles)] = [POINTS[role] for role in view.roles]
    state["following"][list(order)] = order[1:] + order[:1]
    clear_round(state)
    for gift in (*view.gifts, *filter(None, [view.gift_due])):
        state["partner"][[gift.giver, gift.receiver]] = gift.receiver, gift.giver
        for card in gift.cards or ():
            note_gift(state, gift.giver, gift.receiver, pack.ranks[card[0]], gift.chosen)
    for turns in (*(trick.turns for trick in view.tricks), view.trick):
        state["top_count"] = 0
        for seat, cards, rank in ((turn.seat, turn.cards, turn.rank) for turn in turns):
            wilds = sum(pack.ranks[card[0]] == WILD for card in cards)
            note_turn(state, seat, pack.ranks[rank] if rank else 0, len(cards) - wilds, wilds)
    state["sizes"][:players] = view.hand_sizes
    state["gift_due"] = view.gift_due.count if view.gift_due else 0
    state["hands"][view.to_act[0]] = counts_of(pack.hand_of(view.hand))
    return state


def row_of(move: Move) -> tuple[int, int, int, int]:
    if not isinstance(move, Give):
        return move.rank, move.count - move.wilds, WILD, move.wilds
    ranks = ranks_in(move.cards)
    low, high = ranks[0], ranks[-1]
    return (low, len(ranks), WILD, 0) if low == high else (low, 1, high, 1)

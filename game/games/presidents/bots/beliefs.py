"""Works out how many cards of each rank each rival is likely to hold.

A clue is something public that bears on one rival and one rank, such as having passed on a lower
pair. Each clue has trained odds for holding none, one, two, three or more of that rank. The odds
are multiplied, and then fitted to the cards that are unseen and to the sizes of the hands.

The trainer compiles these functions with numba, which is why they are plain loops.
"""

from math import factorial

import numpy as np

from game.games.presidents.bots.numeric_round import (
    NOBODY,
    RANK_COUNT,
    SET_SIZES,
    Array,
    Round,
)
from game.games.presidents.packed_hands import ACE

MOST_ALIKE = 8
COUNTS = 5
"""None of a rank, one, two, three, and four or more."""
CLUE_KINDS, CLUES_OF_A_KIND = 6, 256
CLUES = CLUE_KINDS * CLUES_OF_A_KIND
LARGE_HAND = 12
ENOUGH_SEEN, FEW_SURPRISES = 6, 0.03
"""A number of cards from earlier rounds, and a number of surprises for each of them."""
ORDERS = np.array([factorial(count) for count in range(MOST_ALIKE + 1)], float)
FITTING_ROUNDS = 3
RULED_OUT = 1e-9


def disorder_of(state: Round, seat: int, rival: int) -> int:
    """Grades a rival from 0, known to shed whole sets in order, to 3. A stranger starts at 1."""
    surprises, cards = state["memory"][seat, rival, 0], state["memory"][seat, rival, 1]
    before = 1 if cards < ENOUGH_SEEN else 0 if surprises < FEW_SURPRISES * cards else 2
    return int(min(before + state["surprises"][rival], 3))


def clues_about(state: Round, seat: int, rival: int, rank: int) -> tuple[int, ...]:
    """Returns one clue of each kind, as its row in the table of odds."""
    size, lead = min(state["sizes"][rival], LARGE_HAND), state["last_lead"][rival]
    # The ranks below the ace count alike here. A rival's disorder says how far to trust the rest.
    manner = 4 * disorder_of(state, seat, rival) + max(0, rank - ACE + 1)
    is_plain, since_pass = rank <= ACE, state["since_pass"][rival]
    role = 5 * state["exchange"] + state["roles"][rival] + 2
    skipped = 2 * state["skipped"][rival, rank] + (is_plain and rank < lead)
    declined = 3 * min(state["declined"][rival, rank], SET_SIZES) + state["parted"][rival, rank]
    size_at_pass = 0 if since_pass == NOBODY else min(size + since_pass, LARGE_HAND)
    return (
        RANK_COUNT * role + rank,
        CLUES_OF_A_KIND + 16 * manner + skipped,
        2 * CLUES_OF_A_KIND + 16 * manner + declined,
        3 * CLUES_OF_A_KIND + RANK_COUNT * size_at_pass + rank,
        4 * CLUES_OF_A_KIND + RANK_COUNT * size + rank,
        5 * CLUES_OF_A_KIND + RANK_COUNT * lead + rank,
    )


def holding_chances(state: Round, seat: int, rivals: Array, clue_odds: Array) -> Array:
    """Returns, by rival, rank and each of `COUNTS`, the chance that the rival holds so many."""
    partner, hidden = state["partner"][seat], state["unplayed"] - state["hands"][seat]
    known, room = np.zeros((len(rivals), RANK_COUNT), np.int64), np.empty(len(rivals))
    odds = np.empty((RANK_COUNT, len(rivals), MOST_ALIKE + 1))
    for index, rival in enumerate(rivals):
        room[index] = state["sizes"][rival]
        for rank in range(RANK_COUNT if rival == partner else 0):
            known[index, rank] = max(0, state["given"][seat, rank] - state["played"][rival, rank])
            hidden[rank] -= known[index, rank]
            room[index] -= known[index, rank]
    for index, rival in enumerate(rivals):
        for rank in range(RANK_COUNT):
            odds[rank, index, 0] = 1
            if not hidden[rank]:
                continue
            clues = clues_about(state, seat, rival, rank)
            most = 0 if rival == partner and rank > state["ceiling"][seat] else room[index]
            for count in range(hidden[rank] + 1):
                weight = (1 if count <= most else RULED_OUT) / ORDERS[count]
                for clue in clues:
                    weight *= clue_odds[clue, min(known[index, rank] + count, COUNTS - 1)]
                odds[rank, index, count] = weight
    fitted, chances = _fit(odds, hidden, room), np.zeros((len(rivals), RANK_COUNT, COUNTS))
    for index in range(len(rivals)):
        for rank in range(RANK_COUNT):
            for count in range(hidden[rank] + 1):
                held = min(known[index, rank] + count, COUNTS - 1)
                chances[index, rank, held] += fitted[rank, index, count]
    return chances


def _fit(odds: Array, hidden: Array, room: Array) -> Array:
    """Turns odds into chances, so that each rank is all dealt and each hand is about full."""
    rivals = len(room)
    chances, pulls, held = odds.copy(), room + 0.1, np.empty(rivals)
    sums = np.empty((2, rivals, MOST_ALIKE + 1))
    for _ in range(FITTING_ROUNDS):
        held[:] = 0.1
        for rank in range(RANK_COUNT):
            if not hidden[rank]:
                continue
            for index in range(rivals):
                pull = 1.0
                for count in range(hidden[rank] + 1):
                    chances[rank, index, count] = odds[rank, index, count] * pull
                    pull *= pulls[index]
            _share_out(chances, rank, hidden[rank], sums)
            for index in range(rivals):
                for count in range(1, hidden[rank] + 1):
                    held[index] += count * chances[rank, index, count]
        for index in range(rivals):
            pulls[index] *= ((room[index] + 0.1) / held[index]) ** 1.3
    return chances


def _share_out(odds: Array, rank: int, cards: int, sums: Array) -> None:
    """Turns the rivals' odds for one rank into chances, given how many they hold together.

    `sums` is room for the odds that all before a rival, and all after it, hold so many cards.
    """
    last = odds.shape[1] - 1
    for total in range(cards + 1):
        sums[0, 0, total] = sums[1, last, total] = total == 0
    for step in range(last):
        for total in range(cards + 1):
            before = after = 0.0
            for count in range(total + 1):
                before += sums[0, step, total - count] * odds[rank, step, count]
                after += sums[1, last - step, total - count] * odds[rank, last - step, count]
            sums[0, step + 1, total], sums[1, last - step - 1, total] = before, after
    whole = 0.0
    for count in range(cards + 1):
        whole += odds[rank, 0, count] * sums[1, 0, cards - count]
    for index in range(last + 1):
        for count in range(cards + 1):
            others = 0.0
            for some in range(cards - count + 1):
                others += sums[0, index, some] * sums[1, index, cards - count - some]
            odds[rank, index, count] *= others / whole

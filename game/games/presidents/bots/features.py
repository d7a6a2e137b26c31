"""Turns what a seat knows, and each move that it could make, into the networks' inputs.

The trainer compiles these same functions with numba, which is why they are plain loops, and why
each tuple holds only flags or only fractions. Any change here needs new weights.
"""

from math import exp, sqrt, tanh
from typing import Any

import numpy as np

from game.games.presidents.bots.numeric_round import (
    MOST_SEATS,
    NOBODY,
    RANK_COUNT,
    SET_SIZES,
    Round,
    Row,
)
from game.games.presidents.packed_hands import ACE, RANKS, TWO, WILD

Array = Any

STATE_INPUTS = 208
MOVE_INPUTS = 56
"""Both are rounded up, since that is faster to train."""
RIVAL_INPUTS = 30
RIVALS_SEEN = 3
"""The next rival, the one after and the one before are described in full."""
LARGEST_SET = 16
LOW = RANKS.index("T")
DOUBT = 0.2
"""The weight of a rank in a hand whose owner has played it, not matched it, or led a higher one."""


def describe(state: Round, seat: int, moves: Array, inputs: Array, move_inputs: Array) -> None:
    """Fills `inputs` for the seat, and a row of `move_inputs` for each row of `moves`."""
    hand, rivals = state["hands"][seat], rivals_of(state, seat)
    unseen = state["unplayed"] - hand
    guess, reach = _guess_hands(state, seat, rivals, unseen), _reach(state, rivals, unseen)
    inputs[:] = 0
    at = _describe_table(state, seat, rivals, inputs)
    for rank in range(RANK_COUNT):
        held, hidden = hand[rank], unseen[rank]
        at = _put(inputs, at, (held > 0, held > 1, hidden > 0))
        at = _put(inputs, at, (max(0, held - 2) / 2, hidden / (3 * state["decks"])))
    at = _describe_hand(hand, unseen, reach, inputs, at)
    for slot in range(RIVALS_SEEN):
        index = rival_in_slot(slot, len(rivals))
        if index != NOBODY:
            _describe_rival(state, seat, rivals[index], guess[index], inputs, at)
        at += RIVAL_INPUTS
    rest = hand.copy()
    for index in range(len(moves)):
        move, row = moves[index], move_inputs[index]
        row[:] = 0
        rest[move[0]] -= move[1]
        rest[move[2]] -= move[3]
        at = _describe_hand(rest, unseen, reach, row, 0)
        if move[1] + move[3]:
            at = _describe_cards(move, rest, unseen, row, at)
            if not state["gift_due"]:
                _describe_play(state, move, rest, unseen, rivals, guess, reach, row, at)
        rest[move[0]] += move[1]
        rest[move[2]] += move[3]


def rivals_of(state: Round, seat: int) -> Array:
    """Returns the other seats that hold cards, in the order of their turns."""
    rivals, found = np.empty(MOST_SEATS, np.int64), 0
    other = state["following"][seat]
    while other != seat:
        if state["sizes"][other]:
            rivals[found] = other
            found += 1
        other = state["following"][other]
    return rivals[:found]


def rival_in_slot(slot: int, rivals: int) -> int:
    """Returns which rival a slot describes: the next, the last, and then the next but one."""
    if slot >= rivals:
        return NOBODY
    return (0, rivals - 1, 1)[slot]


def _guess_hands(state: Round, seat: int, rivals: Array, unseen: Array) -> Array:
    """Returns roughly how many cards of each rank each rival holds."""
    guess, known = np.empty((len(rivals), RANK_COUNT)), np.zeros(RANK_COUNT)
    partner, known_count = state["partner"][seat], 0.0
    if partner != NOBODY:
        for rank in range(RANK_COUNT):
            known[rank] = max(0, state["given"][seat, rank] - state["played"][partner, rank])
            known_count += known[rank]
    played, declined = state["played"], state["declined"]
    for index, rival in enumerate(rivals):
        total = 1e-6
        for rank in range(RANK_COUNT):
            weight = 1.0
            if rival == partner and rank > state["ceiling"][seat]:
                weight = 0.0
            elif rank < state["last_lead"][rival] or (
                rank <= ACE and (played[rival, rank] or declined[rival, rank] == 1)
            ):
                weight = DOUBT
            guess[index, rank] = weight
            total += weight * (unseen[rank] - known[rank])
        share = (state["sizes"][rival] - known_count * (rival == partner)) / total
        for rank in range(RANK_COUNT):
            guess[index, rank] *= share
    for rank in range(RANK_COUNT):
        total = 1e-6
        for index in range(len(rivals)):
            total += guess[index, rank]
        share = (unseen[rank] - known[rank]) / total
        for index, rival in enumerate(rivals):
            guess[index, rank] = guess[index, rank] * share + known[rank] * (rival == partner)
    return guess


def _reach(state: Round, rivals: Array, unseen: Array) -> Array:
    """Returns, by number of cards, the highest rank that a rival might play, or else `NOBODY`."""
    reach, longest, rank = np.full(LARGEST_SET + 1, NOBODY), 0, ACE
    for rival in rivals:
        longest = max(longest, state["sizes"][rival])
    for count in range(1, min(longest, LARGEST_SET) + 1):
        while rank >= 0 and unseen[rank] + unseen[WILD] < count:
            rank -= 1
        if rank < 0:
            break
        reach[count] = rank
    return reach


def _can_be_answered(rank: int, count: int, unseen: Array, reach: Array) -> bool:
    """Returns whether a rival might beat or match a set without a two."""
    return bool(reach[count] > rank or (reach[count] == rank and unseen[rank] >= count))


def _describe_table(state: Round, seat: int, rivals: Array, inputs: Array) -> int:
    faced, sizes, exchange = state["top_count"], state["sizes"], state["exchange"]
    shortest, cards, best_score = sizes[rivals[0]], 0, -np.inf
    for rival in rivals:
        shortest, cards = min(shortest, sizes[rival]), cards + sizes[rival]
    for other in range(state["players"]):
        if other != seat:
            best_score = max(best_score, state["scores"][other])
    out, left = state["players"] - 1 - len(rivals), state["rounds_left"]
    at = _put(inputs, 0, (state["common"] > 0, state["decks"] > 1, state["players"] == 3))
    at = _put(inputs, at, (exchange == 0, exchange == 2, state["gift_due"] > 0))
    at = _put(inputs, at, (faced == 0, faced == 1, faced == 2, faced == 3, faced > 3))
    at = _put(inputs, at, (out == 0, out == 1, len(rivals) == 1, len(rivals) == 2, left == 0))
    at = _put(inputs, at, (shortest == 1, shortest == 2, shortest == 3))
    at = _put(inputs, at, (len(rivals) / 4, out / 3, shortest / 8, cards / len(rivals) / 8))
    lead = state["scores"][seat] - best_score
    at = _put(inputs, at, (_standing(lead, left), _standing(lead / 3, left), 1 / (1 + left)))
    at = _put(inputs, at, (state["roles"][seat] / 2, sizes[seat] / 8))
    if faced:
        owner, to_answer = state["top_seat"], 0
        other = state["following"][seat]
        while other != owner:
            to_answer += sizes[other] > 0
            other = state["following"][other]
        _put(inputs, at, (sizes[owner] == 0, sizes[owner] == 1, to_answer == 0))
        _put(inputs, at + 3, (to_answer / 3, sizes[owner] / 8, state["top_rank"] / 6 - 1))
    return at + 6


def _standing(lead: float, rounds_left: int) -> float:
    return tanh(lead / (3 * sqrt(1 + rounds_left)))


def _describe_hand(hand: Array, unseen: Array, reach: Array, inputs: Array, at: int) -> int:
    sets = singles = low_sets = weak_sets = height = 0
    for rank in range(ACE + 1):
        if hand[rank]:
            sets += 1
            singles += hand[rank] == 1
            low_sets += rank < LOW
            weak_sets += _can_be_answered(rank, hand[rank], unseen, reach)
            height += ACE - rank
    short = sets - hand[TWO]
    at = _put(inputs, at, (sets / 3 - 1, singles / 2 - 1, low_sets / 2 - 1, weak_sets / 3 - 1))
    at = _put(inputs, at, (height / 16 - 1, hand[TWO] / 1, hand[WILD] / 1))
    return _put(inputs, at, (sets <= 1, weak_sets <= 1, short <= 1, short <= 2))


def _describe_rival(
    state: Round, seat: int, rival: int, guess: Array, inputs: Array, at: int
) -> None:
    size, passed_on = state["sizes"][rival], state["passed_on"][rival]
    for rank in range(RANK_COUNT):
        inputs[at + rank] = guess[rank] / state["decks"]
    at = _put(inputs, at + RANK_COUNT, (size > 0, size == 1, size == 2, size == 3, size == 4))
    owns_top = state["top_count"] > 0 and state["top_seat"] == rival
    at = _put(inputs, at, (owns_top, state["partner"][seat] == rival))
    lead = _standing(state["scores"][seat] - state["scores"][rival], state["rounds_left"])
    at = _put(inputs, at, (size / 8, state["roles"][rival] / 2, lead))
    at = _put(inputs, at, (state["played"][rival, TWO] / 2, state["played"][rival, WILD] / 2))
    at = _put(inputs, at, (state["last_lead"][rival] / 6, (ACE + 1 - passed_on[0]) / 6))
    _put(inputs, at, ((ACE + 1 - passed_on[1]) / 8, (ACE + 1 - passed_on[2]) / 8))


def _describe_cards(move: Row, rest: Array, unseen: Array, inputs: Array, at: int) -> int:
    """Describes the cards that a play or a gift parts with."""
    rank, count = move[0], move[1] + move[3]
    inputs[at + rank] += move[1] > 0
    inputs[at + move[2]] += move[3]
    left = rest[rank] if rank <= ACE and move[1] else 0
    at = _put(inputs, at + RANK_COUNT, (count == 1, count == 2, count > 2, left == 1, left > 1))
    return _put(inputs, at, (min(rank, ACE) / 6 - 1, unseen[rank] / 3, count / 4))


def _describe_play(
    state: Round,
    move: Row,
    rest: Array,
    unseen: Array,
    rivals: Array,
    guess: Array,
    reach: Array,
    inputs: Array,
    at: int,
) -> None:
    """Describes a play's chances of taking the trick, now or when the turn comes back."""
    rank, count, sizes = move[0], move[1] + move[3], state["sizes"]
    matches = state["top_count"] > 0 and rank == state["top_rank"]
    wins = rank == TWO or (matches and (not state["common"] or len(rivals) == 1))
    safe = wins or not _can_be_answered(rank, count, unseen, reach)
    at = _put(inputs, at, (matches, wins, safe, safe and (wins or unseen[TWO] == 0)))
    if wins:
        return
    beaters = own_beaters = own_best = own_lower = able = 0
    for other in range(ACE + 1):
        own_lower += other < rank and rest[other] > 0
        if other > rank:
            beaters += unseen[other] >= count
            own_beaters += rest[other] == count
            own_best = other if rest[other] >= count else own_best
    may_go_out, match_risk = 0.0, 0.0
    for index, rival in enumerate(rivals):
        able += sizes[rival] >= count
        match_risk = max(match_risk, guess[index, rank] / count)
        if sizes[rival] == count:
            for other in range(rank, RANK_COUNT):
                may_go_out += guess[index, other] / count
    at = _put(inputs, at, (beaters / 4, own_beaters / 2, own_best / 8, own_lower / 3))
    at = _put(inputs, at, (able / len(rivals), min(may_go_out, 1.5), min(match_risk, 1.5)))
    tops_all = own_best > 0 and own_best >= reach[count]
    at = _put(
        inputs, at, (unseen[rank] >= count, sizes[rivals[0]] == count, tops_all, beaters == 0)
    )
    _describe_answers(state, rank, count, unseen, rivals, guess, inputs, at)


def _describe_answers(
    state: Round,
    rank: int,
    count: int,
    unseen: Array,
    rivals: Array,
    guess: Array,
    inputs: Array,
    at: int,
) -> None:
    """Describes how likely the rivals are to answer a set, by what they have passed on."""
    beats = matches = next_answers = last_answers = 0.0
    willing = 0
    for index, rival in enumerate(rivals):
        if state["sizes"][rival] < count:
            continue
        has_passed = state["passed_on"][rival, min(count, SET_SIZES) - 1] <= rank
        willing += not has_passed
        higher = 0.0
        for other in range(rank + 1, ACE + 1):
            higher += _holds(guess[index, other], unseen[other], count)
        higher *= DOUBT if has_passed else 1.0
        same = _holds(guess[index, rank], unseen[rank], count)
        same *= DOUBT if state["declined"][rival, rank] == count else 1.0
        beats, matches = beats + higher, matches + same
        next_answers = higher + same if index == 0 else next_answers
        last_answers = higher + same if index == len(rivals) - 1 else last_answers
    at = _put(
        inputs, at, (exp(-beats), exp(-matches), exp(-beats - matches), willing / len(rivals))
    )
    _put(inputs, at, (exp(-next_answers), exp(-last_answers), min(beats, 6.0) / 3))


def _holds(expected: float, unseen: int, count: int) -> float:
    """Returns roughly the chance that a hand has `count` of a rank, given its expected number."""
    chance = 1.0
    for held in range(count):
        if held >= unseen:
            return 0.0
        chance *= expected * (unseen - held) / (unseen * (held + 1))
    return chance / (1 + chance * (unseen > count) / 2)


def _put(inputs: Array, at: int, values: tuple[float, ...]) -> int:
    for value in values:
        inputs[at] = value
        at += 1
    return at

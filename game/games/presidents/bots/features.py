"""Turns what a seat knows, and each move that it could make, into the networks' inputs.

The trainer compiles these same functions with numba, which is why they are plain loops, and why
each tuple holds only flags or only fractions. Any change here needs new weights.
"""

from math import exp, sqrt, tanh

import numpy as np

from game.games.presidents.bots.beliefs import COUNTS, LARGE_HAND
from game.games.presidents.bots.numeric_round import (
    NOBODY,
    RANK_COUNT,
    SET_SIZES,
    Array,
    Round,
    Row,
)
from game.games.presidents.bots.outlook import Outlook, at_least, can_be_answered, outlook_of
from game.games.presidents.packed_hands import ACE, RANKS, TWO, WILD

STATE_INPUTS = 336
MOVE_INPUTS = 64
"""Both are rounded up, since that is faster to train."""
RIVAL_INPUTS = 67
RIVALS_SEEN = 3
"""The next rival, the one after and the one before are described in full."""
LOW = RANKS.index("T")


def describe(
    state: Round, seat: int, moves: Array, clue_odds: Array, inputs: Array, move_inputs: Array
) -> Outlook:
    """Fills `inputs` for the seat, and a row of `move_inputs` for each row of `moves`."""
    hand, outlook = state["hands"][seat], outlook_of(state, seat, clue_odds)
    inputs[:] = 0
    at = _describe_table(state, seat, outlook.rivals, inputs)
    for rank in range(RANK_COUNT):
        held, hidden = hand[rank], outlook.unseen[rank]
        holds = outlook.holds[rank, min(held, COUNTS - 1)]
        at = _put(inputs, at, (held > 0, held > 1, hidden > 0))
        at = _put(inputs, at, (max(0, held - 2) / 2, hidden / (3 * state["decks"]), holds))
    at = _describe_hand(hand, outlook, inputs, at)
    for slot in range(RIVALS_SEEN):
        index = rival_in_slot(slot, len(outlook.rivals))
        if index != NOBODY:
            _describe_holding(outlook.holdings[index], inputs, at)
            _describe_rival(state, seat, outlook.rivals[index], inputs, at + 3 * RANK_COUNT + 4)
        at += RIVAL_INPUTS
    rest = hand.copy()
    for index in range(len(moves)):
        move, row = moves[index], move_inputs[index]
        row[:] = 0
        rest[move[0]] -= move[1]
        rest[move[2]] -= move[3]
        at = _describe_hand(rest, outlook, row, 0)
        if move[1] + move[3]:
            at = _describe_cards(move, rest, outlook.unseen, row, at)
            if not state["gift_due"]:
                _describe_play(state, move, rest, outlook, row, at)
        rest[move[0]] += move[1]
        rest[move[2]] += move[3]
    return outlook


def rival_in_slot(slot: int, rivals: int) -> int:
    """Returns which rival a slot describes: the next, the last, and then the next but one."""
    if slot >= rivals:
        return NOBODY
    return (0, rivals - 1, 1)[slot]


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


def _describe_hand(hand: Array, outlook: Outlook, inputs: Array, at: int) -> int:
    sets = singles = low_sets = weak_sets = height = 0
    winners = to_lead = burdens = 0.0
    for rank in range(ACE + 1):
        if hand[rank]:
            sets += 1
            singles += hand[rank] == 1
            low_sets += rank < LOW
            weak_sets += can_be_answered(rank, hand[rank], outlook)
            height += ACE - rank
            count = min(hand[rank], COUNTS - 1)
            winners += outlook.holds[rank, count]
            to_lead += outlook.must_lead[rank, count]
            burdens += outlook.must_lead[rank, count] * (1 - outlook.holds[rank, count])
    short = sets - hand[TWO]
    at = _put(inputs, at, (sets / 3 - 1, singles / 2 - 1, low_sets / 2 - 1, weak_sets / 3 - 1))
    at = _put(inputs, at, (height / 16 - 1, hand[TWO] / 1, hand[WILD] / 1))
    at = _put(inputs, at, (winners, to_lead - 1, burdens, tanh(short - winners - 1)))
    return _put(inputs, at, (sets <= 1, weak_sets <= 1, short <= 1, short <= 2))


def _describe_holding(chances: Array, inputs: Array, at: int) -> None:
    """Describes a rival's likely cards, how many sets they make, and the lowest of those."""
    sets = lowest_rank = lowest_is_single = lowest_is_pair = 0.0
    none_lower = 1.0
    for rank in range(RANK_COUNT):
        some = 1 - chances[rank, 0]
        at = _put(inputs, at, (some, some - chances[rank, 1], chances[rank, 3] + chances[rank, 4]))
        if rank <= ACE:
            sets += some
            lowest_is_single += none_lower * chances[rank, 1]
            lowest_is_pair += none_lower * chances[rank, 2]
            none_lower *= chances[rank, 0]
            lowest_rank += none_lower
    _put(inputs, at, (sets / 3, lowest_rank / 6, lowest_is_single, lowest_is_pair))


def _describe_rival(state: Round, seat: int, rival: int, inputs: Array, at: int) -> None:
    size, passed_on = state["sizes"][rival], state["passed_on"][rival]
    at = _put(inputs, at, (size > 0, size == 1, size == 2, size == 3, size == 4))
    owns_top = state["top_count"] > 0 and state["top_seat"] == rival
    at = _put(inputs, at, (owns_top, state["partner"][seat] == rival))
    lead = _standing(state["scores"][seat] - state["scores"][rival], state["rounds_left"])
    at = _put(inputs, at, (size / 8, state["roles"][rival] / 2, lead))
    at = _put(inputs, at, (state["played"][rival, TWO] / 2, state["played"][rival, WILD] / 2))
    at = _put(inputs, at, (state["last_lead"][rival] / 6, (ACE + 1 - passed_on[0]) / 6))
    at = _put(inputs, at, ((ACE + 1 - passed_on[1]) / 8, (ACE + 1 - passed_on[2]) / 8))
    surprises, since_pass = state["surprises"][rival], state["since_pass"][rival]
    size_at_pass = LARGE_HAND if since_pass == NOBODY else size + since_pass
    ahead = tanh((state["scores"][seat] - state["scores"][rival]) / 3)
    at = _put(inputs, at, (surprises / (1 + surprises), 3 / (1 + size_at_pass), ahead))
    earlier, cards = state["memory"][seat, rival, 0], state["memory"][seat, rival, 1]
    _put(inputs, at, (cards / (cards + 8.0) * exp(-earlier), tanh(8.0 * earlier / (cards + 4))))


def _describe_cards(move: Row, rest: Array, unseen: Array, inputs: Array, at: int) -> int:
    """Describes the cards that a play or a gift parts with."""
    rank, count = move[0], move[1] + move[3]
    inputs[at + rank] += move[1] > 0
    inputs[at + move[2]] += move[3]
    left = rest[rank] if rank <= ACE and move[1] else 0
    at = _put(inputs, at + RANK_COUNT, (count == 1, count == 2, count > 2, left == 1, left > 1))
    return _put(inputs, at, (min(rank, ACE) / 6 - 1, unseen[rank] / 3, count / 4))


def _describe_play(
    state: Round, move: Row, rest: Array, outlook: Outlook, inputs: Array, at: int
) -> None:
    """Describes a play's chances of taking the trick, now or when the turn comes back."""
    rank, count, rivals, unseen = move[0], move[1] + move[3], outlook.rivals, outlook.unseen
    matches = state["top_count"] > 0 and rank == state["top_rank"]
    wins = rank == TWO or (matches and (not state["common"] or len(rivals) == 1))
    safe = wins or not can_be_answered(rank, count, outlook)
    at = _put(inputs, at, (matches, wins, safe, safe and (wins or unseen[TWO] == 0)))
    if wins:
        return
    beaters = own_beaters = own_best = own_lower = 0
    for other in range(ACE + 1):
        own_lower += other < rank and rest[other] > 0
        if other > rank:
            beaters += unseen[other] >= count
            own_beaters += rest[other] == count
            own_best = other if rest[other] >= count else own_best
    at = _put(inputs, at, (beaters / 4, own_beaters / 2, own_best / 8, own_lower / 3))
    tops_all = own_best > 0 and own_best >= outlook.reach[count]
    next_may_go_out = state["sizes"][rivals[0]] == count
    at = _put(inputs, at, (unseen[rank] >= count, next_may_go_out, tops_all, beaters == 0))
    size = min(count, COUNTS - 1)
    best_holds = outlook.holds[own_best, size] if own_best else 0.0
    at = _put(inputs, at, (outlook.holds[rank, size], best_holds))
    _describe_answers(state, rank, count, outlook, inputs, at)


def _describe_answers(
    state: Round, rank: int, count: int, outlook: Outlook, inputs: Array, at: int
) -> None:
    """Describes how likely the rivals are to answer a set, and with what."""
    holdings, last = outlook.holdings, len(outlook.rivals) - 1
    whole_sets = larger_sets = matches = may_go_out = next_answers = last_answers = 0.0
    able = willing = 0
    for index, rival in enumerate(outlook.rivals):
        if state["sizes"][rival] < count:
            continue
        able += 1
        willing += state["passed_on"][rival, min(count, SET_SIZES) - 1] > rank
        higher, same = 0.0, at_least(holdings, index, rank, count)
        for other in range(rank + 1, ACE + 1):
            higher += holdings[index, other, min(count, COUNTS - 1)]
            larger_sets += at_least(holdings, index, other, count + 1)
        whole_sets, matches = whole_sets + higher, matches + same
        may_go_out += (higher + same) * (state["sizes"][rival] == count)
        next_answers = higher + same if index == 0 else next_answers
        last_answers = higher + same if index == last else last_answers
    at = _put(inputs, at, (able / (last + 1), willing / (last + 1), min(may_go_out, 1.5)))
    at = _put(inputs, at, (exp(-whole_sets), exp(-larger_sets), min(matches, 1.0)))
    _put(inputs, at, (exp(-next_answers), exp(-last_answers), min(whole_sets, 6.0) / 3))


def _put(inputs: Array, at: int, values: tuple[float, ...]) -> int:
    for value in values:
        inputs[at] = value
        at += 1
    return at

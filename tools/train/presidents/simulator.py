"""Plays Presidents on arrays, compiled by numba. A test plays it beside the real rules."""

from inspect import getmembers, isfunction
from typing import Any

import numpy as np
from numba.extending import register_jitable

from game.games.presidents.bots import beliefs, features, numeric_round, outlook
from game.games.presidents.bots.numeric_round import (
    MOST_SEATS,
    RANK_COUNT,
    ROUND,
    Array,
    Row,
    clear_round,
    note_gift,
    note_turn,
)
from game.games.presidents.packed_hands import ACE, TWO, WILD
from game.games.presidents.roles import EXCHANGES, POINTS

MOST_MOVES = 320
"""A hand of 35 cards with eight threes has 27 * 9 + 10 leads at most."""
GIFTS = np.zeros((len(EXCHANGES), 5, 4), np.int64)
"""By exchange, each gift: the giver's and the receiver's points, its cards, and if it is chosen."""
for number, gifts in enumerate(EXCHANGES.values()):
    for step, (giver, receiver, count, chosen) in enumerate(gifts):
        GIFTS[number, step] = POINTS[giver], POINTS[receiver], count, chosen

TABLE = np.dtype(
    [
        *((name, ROUND[name]) for name in ROUND.names or ()),
        ("reseats", "i2"),
        ("turn", "i2"),
        ("passes", "i2"),
        ("gift_step", "i2"),
        ("finished", "i2"),  # How many seats are out.
        ("order", "i2", MOST_SEATS),  # The seats as they finish.
        ("conduct", "f4", (MOST_SEATS, MOST_SEATS, 2)),  # As each seat saw it on its last turn.
        ("habits", "i2", MOST_SEATS),  # Each seat's scripted player, or 0 for the network.
    ],
    align=True,
)
Table = Any
"""One record of `TABLE`: a `Round` with every hand, and what its referee keeps."""

allocating: Any = register_jitable(error_model="numpy", forceinline=True)
compiled: Any = register_jitable(error_model="numpy", forceinline=True, _nrt=False)
"""For a function that makes no array. It then counts no references, which is much faster."""
MAKE_ARRAYS = {"describe", "rivals_of", "outlook_of", "_reach", "holding_chances", "_fit"}
for module in beliefs, features, numeric_round, outlook:
    for name, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            (allocating if name in MAKE_ARRAYS else compiled)(function)


@allocating
def deal(table: Table) -> None:
    clear_round(table)
    pack, size = np.empty(104, np.int64), 0
    for rank in range(RANK_COUNT):
        for _ in range(table["unplayed"][rank]):
            pack[size] = rank
            size += 1
    first, lowest = np.random.randint(table["players"]), RANK_COUNT
    for dealt in range(size):
        drawn = dealt + int(np.random.random() * (size - dealt))
        seat, rank = (first + dealt) % table["players"], pack[drawn]
        pack[drawn] = pack[dealt]
        table["hands"][seat, rank] += 1
        table["sizes"][seat] += 1
        if rank < lowest:
            table["turn"], lowest = seat, rank
    begin_round(table)


@compiled
def begin_round(table: Table) -> None:
    """Starts a round whose hands are dealt. In a first round, `turn` must have its leader."""
    table["passes"] = table["finished"] = table["gift_step"] = 0
    if _seat_with(table, 2) >= 0:
        _exchange(table)


@compiled
def is_over(table: Table) -> bool:
    return bool(table["finished"] == table["players"])


@compiled
def points_of(place: int, players: int) -> int:
    if place == 0 or place == players - 1:
        return 2 if place == 0 else -2
    return int(place == 1) - int(place == players - 2)


@compiled
def score_round(table: Table) -> None:
    players, order = table["players"], table["order"]
    for place in range(players):
        table["roles"][order[place]] = points_of(place, players)
        table["scores"][order[place]] += points_of(place, players)
        if table["reseats"]:
            table["following"][order[place]] = order[(place + 1) % players]


@compiled
def list_moves(table: Table, moves: Array) -> int:
    """Writes the legal moves in the order of the real rules, and returns their number."""
    hand, faced, found = table["hands"][table["turn"]], table["top_count"], 0
    if table["gift_due"]:
        for rank in range(RANK_COUNT):
            if hand[rank] >= table["gift_due"]:
                found = _add(moves, found, rank, table["gift_due"], WILD, 0)
            for other in range(rank + 1, RANK_COUNT):
                if table["gift_due"] == 2 and hand[rank] and hand[other]:
                    found = _add(moves, found, rank, 1, other, 1)
        return found
    lowest = table["top_rank"] + 1 if faced else 0
    if faced and hand[lowest - 1] >= faced:
        found = _add(moves, found, lowest - 1, faced, WILD, 0)
    for rank in range(lowest, ACE + 1):
        for wilds in range(hand[WILD] + 1):
            for naturals in range(hand[rank], 0, -1):
                if not faced or naturals + wilds == faced:
                    found = _add(moves, found, rank, naturals, WILD, wilds)
    for wilds in range(hand[WILD], 0, -1):
        if lowest <= ACE and (not faced or wilds == faced):
            found = _add(moves, found, ACE, 0, WILD, wilds)
    if hand[TWO]:
        found = _add(moves, found, TWO, 1, WILD, 0)
    return _add(moves, found, 0, 0, WILD, 0) if faced else found


@compiled
def keep_sensible(table: Table, moves: Array, found: int) -> int:
    """Leaves out of the legal moves what `dominated_moves.py` does. Returns how many are left."""
    hand, faced, kept = table["hands"][table["turn"]], table["top_count"], 0
    can_match, fewest = has_winning_match(table), _best_cards_in(moves[0])
    for index in range(found):
        rank, count, other, others = moves[index]
        if table["gift_due"]:
            is_wasteful = _best_cards_in(moves[index]) > fewest
        elif not count + others:
            is_wasteful = can_match and hand[table["top_rank"]] == faced
        elif rank == TWO:
            is_wasteful = can_match or (not faced and sets_in(hand) > 1)
        else:
            is_wasteful = others > 0 and rank < ACE and count < hand[rank]
        if not is_wasteful:
            kept = _add(moves, kept, rank, count, other, others)
    return kept


@compiled
def has_winning_match(table: Table) -> bool:
    faced, hand = table["top_count"], table["hands"][table["turn"]]
    wins = not table["common"] or table["players"] - table["finished"] == 2
    return bool(wins and 0 < faced <= hand[table["top_rank"]])


@compiled
def sets_in(hand: Array) -> int:
    sets = 0
    for rank in range(ACE + 1):
        sets += hand[rank] > 0
    return sets


@compiled
def _best_cards_in(gift: Row) -> int:
    return int(gift[1] * (gift[0] > ACE) + gift[3] * (gift[2] > ACE))


@compiled
def make_move(table: Table, move: Row) -> None:
    seat, rank, count = table["turn"], move[0], move[1] + move[3]
    if table["gift_due"]:
        for card in range(count):
            _hand_over(table, seat, rank if card < move[1] else move[2], True)
        table["gift_step"] += 1
        _exchange(table)
        return
    matches = table["top_count"] > 0 and rank == table["top_rank"]
    note_turn(table, seat, rank, move[1], move[3])
    if not count:
        _pass(table)
        return
    table["hands"][seat, rank] -= move[1]
    table["hands"][seat, WILD] -= move[3]
    table["sizes"][seat] -= count
    table["turn"], table["passes"] = _next_holder(table, seat), 0
    if not table["sizes"][seat]:
        _finish(table, seat)
    if table["finished"] == table["players"] - 1:
        _finish(table, table["turn"])
    elif rank == TWO or (matches and not table["common"]):
        _close_trick(table)
    elif matches:
        _pass(table)


@compiled
def _exchange(table: Table) -> None:
    """Goes on with the exchange until a gift must be chosen, or the President leads."""
    while GIFTS[table["exchange"], table["gift_step"], 2]:
        gift = GIFTS[table["exchange"], table["gift_step"]]
        giver, receiver = _seat_with(table, gift[0]), _seat_with(table, gift[1])
        if giver >= 0:
            table["partner"][giver], table["partner"][receiver] = receiver, giver
            if gift[3]:
                table["turn"], table["gift_due"] = giver, gift[2]
                return
            for _ in range(gift[2]):
                best = TWO
                while not table["hands"][giver, best]:
                    best -= 1
                _hand_over(table, giver, best, False)
        table["gift_step"] += 1
    table["turn"], table["gift_due"] = _seat_with(table, 2), 0


@compiled
def _hand_over(table: Table, giver: int, rank: int, chosen: bool) -> None:
    receiver = table["partner"][giver]
    note_gift(table, giver, receiver, rank, chosen)
    table["hands"][giver, rank] -= 1
    table["hands"][receiver, rank] += 1
    table["sizes"][giver] -= 1
    table["sizes"][receiver] += 1


@compiled
def _pass(table: Table) -> None:
    table["passes"] += 1
    rivals = table["players"] - table["finished"] - (table["sizes"][table["top_seat"]] > 0)
    if table["passes"] == rivals:
        _close_trick(table)
    else:
        table["turn"] = _next_holder(table, table["turn"])


@compiled
def _close_trick(table: Table) -> None:
    winner = table["top_seat"]
    table["turn"] = winner if table["sizes"][winner] else _next_holder(table, winner)
    table["top_count"] = table["passes"] = 0


@compiled
def _finish(table: Table, seat: int) -> None:
    table["order"][table["finished"]] = seat
    table["finished"] += 1


@compiled
def _next_holder(table: Table, seat: int) -> int:
    other = table["following"][seat]
    while not table["sizes"][other]:
        other = table["following"][other]
    return int(other)


@compiled
def _seat_with(table: Table, points: int) -> int:
    for seat in range(table["players"]):
        if table["roles"][seat] == points:
            return seat
    return -1


@compiled
def _add(moves: Array, found: int, rank: int, count: int, other: int, others: int) -> int:
    moves[found, 0], moves[found, 1], moves[found, 2], moves[found, 3] = rank, count, other, others
    return found + 1

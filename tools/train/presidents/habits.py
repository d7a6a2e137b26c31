"""Holds the scripted players that the network trains against, who play as people often do.

Each sheds its lowest whole set. They differ in which sets they break up, in when they spend a two
or a three, and in whether they lead low pairs first. A habit is a number that encodes all that.
One more number stands for the `normal` bot, without its search for a sure way out.
"""

import numpy as np

from game.games.presidents.bots.basic import NormalBot
from game.games.presidents.bots.features import LOW
from game.games.presidents.bots.numeric_round import Array
from game.games.presidents.packed_hands import ACE, TWO
from tools.train.presidents.simulator import Table, compiled, has_winning_match, sets_in

BREAKS_FROM = np.array([6, 9, 10, 11, 11, 12])
"""The lowest rank whose sets it breaks up to beat a play."""
SPENDS_AT = np.array([2, 2, 3, 3, 4])
"""It spends its best cards when it has at most so many sets more than twos."""
HABITS = len(BREAKS_FROM) * len(SPENDS_AT) * 8
NORMAL = HABITS + 1
FEW_SETS, WORTH_BREAKING = NormalBot.FEW_SETS, NormalBot.WORTH_BREAKING
RANKS_FOR_A_PAIR = NormalBot.RANKS_FOR_A_PAIR


@compiled
def scripted_move(table: Table, moves: Array, found: int) -> int:
    """Returns the index of the move that the seat's habit makes."""
    if table["habits"][table["turn"]] == NORMAL:
        return normal_move(table, moves, found)
    hand, faced = table["hands"][table["turn"]], table["top_count"]
    habit, breaks_from = divmod(table["habits"][table["turn"]] - 1, len(BREAKS_FROM))
    habit, spends_at = divmod(habit, len(SPENDS_AT))
    always_matches, likes_pairs, is_wary = habit & 1, habit & 2, habit & 4
    needy = sets_in(hand) - hand[TWO] <= SPENDS_AT[spends_at]
    needy |= is_wary > 0 and faced > 0 and 0 < table["sizes"][table["top_seat"]] <= 3
    best, least = 0, np.inf
    for index in range(found):
        rank, count, other, others = moves[index]
        whole = count == hand[rank]
        if table["gift_due"]:
            cost = count * (rank + 4 * (not whole) + 20 * (rank > ACE))
            cost += others * (other + 4 * (hand[other] > 1) + 20 * (other > ACE))
        elif not count + others:
            cost = 100
        elif rank == TWO or others:
            cost = (60 if needy else 200) + rank + 4 * others + 16 * (not whole and rank != TWO)
        elif whole:
            cost = rank - 12 * (likes_pairs > 0 and not faced and count > 1 and rank < LOW)
        elif faced and always_matches and rank == table["top_rank"]:
            cost = 0
        else:
            cost = 40 - rank if rank >= BREAKS_FROM[breaks_from] else 90 if needy else 300
        if cost < least:
            best, least = index, cost
    return best


@compiled
def normal_move(table: Table, moves: Array, found: int) -> int:
    """Returns the index of the sensible move that `normal` makes, if it sees no sure way out."""
    if has_winning_match(table):
        return 0
    hand, best, least = table["hands"][table["turn"]], 0, np.inf
    is_late = sets_in(hand) - hand[TWO] <= FEW_SETS
    for index in range(found):
        rank, count, other, others = moves[index]
        if table["gift_due"]:
            cost = count * (rank + RANKS_FOR_A_PAIR * (hand[rank] > count))
            cost += others * (other + RANKS_FOR_A_PAIR * (hand[other] > others))
        elif not count + others:
            cost = 3
        elif rank == TWO or others:
            cost = 2 if is_late else 4
        else:
            cost = 0 if count == hand[rank] else 1 if rank >= WORTH_BREAKING else 4
        if cost < least:
            best, least = index, cost
    return best

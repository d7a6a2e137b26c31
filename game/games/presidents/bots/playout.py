"""Plays a round to its end, fast and sensibly, for the bots that search.

Each seat goes by its own hand and the sizes of the others, as a person must.
"""

from functools import lru_cache

from game.games.presidents.bots.rank_counts import COLUMNS, ROW, STACKS, RankCounts, without
from game.games.presidents.moves import PASS, Play
from game.games.presidents.packed_hands import ACE, RANKS, TWO, WILD

Step = tuple[RankCounts, int, int]
"""A play: the hand that it leaves, its number of cards, and the rank that they count as."""
Top = tuple[int, int, int]
"""The play to beat: its seat, its number of cards and its rank."""
NO_TOP: Top = (0, 0, 0)

THREES, TWOS = COLUMNS[WILD], COLUMNS[TWO]
BEST_CARDS = THREES | TWOS
NATURALS = (1 << WILD) - 1
"""The bottom row up to the aces: a bit for each set in a hand."""
ABOVE = tuple(NATURALS >> rank + 1 << rank + 1 for rank in range(ACE + 1))
LOW_SETS = NATURALS ^ ABOVE[RANKS.index("9")]
WORTH_BREAKING = ABOVE[RANKS.index("8")]

# A best card is spent once a hand has at most so many sets more than it has twos.
SETS_TO_FILL_WITH_THREES = 6
SETS_TO_PLAY_A_TWO = 2
SETS_TO_PLAY_THREES_ALONE = 1


def step_of(hand: RankCounts, play: Play) -> Step | None:
    """Returns a play as a `Step`, or None for a pass."""
    if play is PASS:
        return None
    rest = without(without(hand, WILD, play.wilds), play.rank, play.count - play.wilds)
    return rest, play.count, play.rank


def play_out(
    hands: list[RankCounts],
    out: list[int],
    top: Top,
    seat: int,
    step: Step | None,
    order: tuple[int, ...],
    match_skips: bool,
) -> tuple[int, ...]:
    """Returns the finishing order after `seat` makes `step` or passes. It changes the lists.

    `order` and `match_skips` are as in `Position`.
    """
    owner, count, rank = top
    after = _next_holders(hands, order)
    # Who leads if everyone now passes.
    next_leader = owner if hands[owner] else after[owner]
    while True:
        if step:
            matched = count > 0 and step[2] == rank
            won = matched or step[2] == TWO
            hands[seat], count, rank = step
            next_leader = seat
            if not hands[seat]:
                out.append(seat)
                if len(out) == len(hands) - 1:
                    return (*out, after[seat])
                after, next_leader = _next_holders(hands, order), after[seat]
            if matched and match_skips:
                seat = after[seat]
                won = after[seat] == next_leader
        else:
            won = after[seat] == next_leader
        if won:
            seat, count = next_leader, 0
            step = lead(hands[seat], hands[after[seat]].bit_count())
        else:
            seat = after[seat]
            step = follow(hands[seat], count, rank, match_skips)


def lead(hand: RankCounts, next_hand_size: int) -> Step:
    """Leads a low pair or more, or else the lowest set, but helps no seat on its last card."""
    sets = hand & NATURALS
    all_but_the_lowest = sets & sets - 1
    if not all_but_the_lowest:
        if hand & TWOS:
            return without(hand, TWO, 1), 1, TWO
        return 0, hand.bit_count(), sets.bit_length() - 1 if sets else ACE
    pairs = hand >> ROW & NATURALS
    choices = pairs & LOW_SETS or sets
    if next_hand_size == 1:
        choices = pairs or all_but_the_lowest
    rank = (choices & -choices).bit_length() - 1
    column = hand & COLUMNS[rank]
    return hand ^ column, column.bit_count(), rank


def follow(hand: RankCounts, count: int, top: int, match_skips: bool) -> Step | None:
    """Matches, plays a whole set, breaks a high one, or spends a best card if it is time."""
    sets = hand & NATURALS
    if sets.bit_count() <= 1 and (step := _way_out(hand, count, top)):
        return step
    enough = hand >> ROW * (count - 1)
    if enough >> top & 1 and not match_skips:
        return without(hand, top, count), count, top
    # A match that only skips is worth no more than any other low play.
    if enough := enough & (ABOVE[top] | 1 << top):
        if whole := enough & ~(hand >> ROW * count):
            rank = (whole & -whole).bit_length() - 1
            return hand ^ STACKS[count] << rank, count, rank
        if enough & WORTH_BREAKING:
            rank = enough.bit_length() - 1
            return without(hand, rank, count), count, rank
    return _spend(hand, count, top) if hand & BEST_CARDS else None


def _way_out(hand: RankCounts, count: int, top: int) -> Step | None:
    """Returns a play that takes a hand with one set left towards going out, if it has one."""
    if hand & TWOS:
        return without(hand, TWO, 1), 1, TWO
    rank = (hand & NATURALS or 1 << ACE).bit_length() - 1
    return (0, count, rank) if rank > top and hand.bit_count() == count else None


def _spend(hand: RankCounts, count: int, top: int) -> Step | None:
    threes, twos = (hand & THREES).bit_count(), (hand & TWOS).bit_count()
    sets = (hand & NATURALS).bit_count() - twos
    if threes and sets <= SETS_TO_FILL_WITH_THREES:
        for wilds in range(1, min(threes + 1, count)):
            naturals = count - wilds
            if whole := hand >> ROW * (naturals - 1) & ABOVE[top] & ~(hand >> ROW * naturals):
                rank = (whole & -whole).bit_length() - 1
                return without(hand & ~COLUMNS[rank], WILD, wilds), count, rank
        if threes >= count and top < ACE and sets <= SETS_TO_PLAY_THREES_ALONE:
            return without(hand, WILD, count), count, ACE
    if twos and sets <= SETS_TO_PLAY_A_TWO:
        return without(hand, TWO, 1), 1, TWO
    return None


def _next_holders(hands: list[RankCounts], order: tuple[int, ...]) -> tuple[int, ...]:
    """Returns, for each seat, the next one that holds cards."""
    return _ring(tuple(map(bool, hands)), order)


@lru_cache(maxsize=1024)
def _ring(holding: tuple[bool, ...], order: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(
        next(other for other in order[order.index(seat) + 1 :] + order if holding[other])
        for seat in range(len(holding))
    )

"""Plays a round to its end, fast and sensibly, for the bots that search.

Suits don't matter, so a hand is a `Tally`: a column for each rank, filled from the bottom row up.
"""

from game.games.presidents.hands import ACE, HELD, THREE, TWO, Hand, by_rank
from game.games.presidents.moves import Play

Tally = int
"""Bit `ROW * n + rank` is set where the hand has more than `n` cards of that rank."""
Move = tuple[Tally, int, int]
"""The hand that is left, how many cards were played, and the rank that they count as."""

ROW = 16
MOST_OF_A_RANK = 8
STACKS = tuple(sum(1 << ROW * row for row in range(count)) for count in range(MOST_OF_A_RANK + 1))
"""By count: a tally of that many fours. Shift it left for any other rank."""
COLUMNS = tuple(STACKS[-1] << rank for rank in range(TWO + 1))
THREES, TWOS = COLUMNS[THREE], COLUMNS[TWO]
NATURALS = (1 << THREE) - 1
"""The bottom row from the fours to the aces: a bit for each set in the hand."""
FROM_RANK = tuple(NATURALS >> rank << rank for rank in range(ACE + 2))


def tally_of(hand: Hand) -> Tally:
    return sum(STACKS[len(HELD[rank][byte])] << rank for rank, byte in enumerate(by_rank(hand)))


def without(hand: Tally, rank: int, count: int) -> Tally:
    column = hand & COLUMNS[rank]
    return hand ^ column | column >> ROW * count


def move_of(hand: Tally, play: Play) -> Move:
    rest = without(without(hand, THREE, play.wilds), play.rank, play.count - play.wilds)
    return rest, play.count, play.rank


def lead(hand: Tally) -> Move:
    sets = hand & NATURALS
    higher = sets & sets - 1
    if not higher:
        if hand & TWOS:
            return without(hand, TWO, 1), 1, TWO
        return 0, hand.bit_count(), sets.bit_length() - 1 if sets else ACE
    rank = (sets ^ higher).bit_length() - 1
    column = hand & COLUMNS[rank]
    return hand ^ column, column.bit_count(), rank


def follow(hand: Tally, count: int, top: int) -> Move | None:
    enough = hand >> ROW * (count - 1) & FROM_RANK[top]
    exact = enough & ~(hand >> ROW * count)
    if exact:
        rank = (exact & -exact).bit_length() - 1
        return hand & ~COLUMNS[rank], count, rank
    if hand & TWOS:
        return without(hand, TWO, 1), 1, TWO
    return None


def play_out(
    hands: list[Tally], out: list[int], seat: int, top: tuple[int, int, int], move: Move | None
) -> tuple[int, ...]:
    """The finishing order, once `seat` has made `move`. This uses the lists up.

    `top` has the seat, count and rank of the play to beat, with a count of 0 for none.
    """
    owner, count, rank = top
    players = len(hands)
    while True:
        if move:
            matched = count and move[2] == rank
            hands[seat], count, rank = move
            owner = seat
            if not hands[seat]:
                out.append(seat)
                if len(out) == players - 1:
                    return (*out, hands.index(max(hands)))
            if matched or rank == TWO:
                seat -= 1
        seat = (seat + 1) % players
        while not hands[seat]:
            if seat == owner:
                count = 0
            seat = (seat + 1) % players
        if seat == owner or not count:
            count = 0
            move = lead(hands[seat])
        else:
            move = follow(hands[seat], count, rank)

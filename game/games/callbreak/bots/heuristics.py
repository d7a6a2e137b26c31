"""Rules of thumb for how many tricks a hand will win."""

from game.core.cards import ACE, KING, OF_SUIT, QUEEN, RANKS, Cards, each, rank_of

SIDE_HONOURS = {
    ACE: (0.95, 0.95, 0.92, 0.88, 0.80, 0.65),
    KING: (0.10, 0.70, 0.68, 0.55, 0.40, 0.20),
    QUEEN: (0.00, 0.10, 0.30, 0.20, 0.10, 0.05),
}
"""The chance that a card outside trumps wins a trick, by the length of its suit from 1 up."""
RUFFS = (1.6, 0.9, 0.3)
"""Tricks that spare trumps win on a suit of 0, 1 or 2 cards."""
USUAL_TRUMPS = 3
"""Each trump beyond these outlasts the other players' and wins."""
GUARDED_HONOUR = 0.85
SPARE_TRUMP = 0.15
LONG_SIDE_CARD = 0.5
LONG_TRUMPS = 6
"""Enough to draw the others' trumps, after which a long side suit wins too."""


def expected_tricks(hand: Cards, trump: int) -> float:
    """For a full hand of thirteen."""
    trumps = hand & OF_SUIT[trump]
    sides = [hand & suit for suit in OF_SUIT if suit != OF_SUIT[trump]]
    tricks = sum(map(_side_tricks, sides)) + _trump_tricks(trumps, sides)
    if trumps.bit_count() >= LONG_TRUMPS:
        tricks += LONG_SIDE_CARD * sum(max(0, side.bit_count() - USUAL_TRUMPS) for side in sides)
    return tricks


def _side_tricks(suit: Cards) -> float:
    chances = (SIDE_HONOURS.get(rank_of(card)) for card in each(suit))
    return sum(chance[min(suit.bit_count(), len(chance)) - 1] for chance in chances if chance)


def _trump_tricks(trumps: Cards, sides: list[Cards]) -> float:
    length = trumps.bit_count()
    ranks = sorted(map(rank_of, each(trumps)), reverse=True)
    honours, spare = 0.0, 0
    for place, rank in enumerate(ranks[:USUAL_TRUMPS]):
        higher_elsewhere = len(RANKS) - 1 - rank - place
        if higher_elsewhere < min(length - place, USUAL_TRUMPS):
            honours += GUARDED_HONOUR**higher_elsewhere
        else:
            spare += 1
    ruffs = sum(RUFFS[side.bit_count()] for side in sides if side.bit_count() < len(RUFFS))
    ruffs = min(ruffs, spare)
    return honours + max(0, length - USUAL_TRUMPS) + ruffs / 2 + SPARE_TRUMP * spare

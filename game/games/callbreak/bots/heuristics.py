"""Estimates by rules of thumb how many tricks a hand will win, and which card to play."""

from game.core.cards import (
    ACE,
    ALL_CARDS,
    CARDS,
    KING,
    OF_SUIT,
    QUEEN,
    RANKS,
    SUITS,
    Card,
    Cards,
    each,
    named,
    rank_of,
    suit_of,
)
from game.games.callbreak.hidden_cards import KnownCards
from game.games.callbreak.position import BEATERS, PLAYERS, SUIT_MATES
from game.games.callbreak.view import CallbreakView, Trick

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
SWING = 2.4
"""Roughly the standard deviation of a seat's points in a deal."""


def expected_tricks(hand: Cards, trump: int) -> float:
    """Returns how many tricks a full hand of thirteen is likely to win."""
    trumps = hand & OF_SUIT[trump]
    sides = [hand & suit for suit in OF_SUIT if suit != OF_SUIT[trump]]
    tricks = sum(map(side_tricks, sides)) + _trump_tricks(trumps, sides)
    if trumps.bit_count() >= LONG_TRUMPS:
        tricks += LONG_SIDE_CARD * sum(max(0, side.bit_count() - USUAL_TRUMPS) for side in sides)
    return tricks


def side_tricks(suit: Cards) -> float:
    chances = (SIDE_HONOURS.get(rank_of(card)) for card in each(suit))
    return sum(chance[min(suit.bit_count(), len(chance)) - 1] for chance in chances if chance)


def top_trumps(trumps: Cards) -> tuple[float, int]:
    """Returns the tricks that the best three trumps win by rank, and how many of them can't."""
    length = trumps.bit_count()
    ranks = sorted(map(rank_of, each(trumps)), reverse=True)
    honours, spare = 0.0, 0
    for place, rank in enumerate(ranks[:USUAL_TRUMPS]):
        higher_elsewhere = len(RANKS) - 1 - rank - place
        if higher_elsewhere < min(length - place, USUAL_TRUMPS):
            honours += GUARDED_HONOUR**higher_elsewhere
        else:
            spare += 1
    return honours, spare


def _trump_tricks(trumps: Cards, sides: list[Cards]) -> float:
    (honours, spare), length = top_trumps(trumps), trumps.bit_count()
    ruffs = sum(RUFFS[side.bit_count()] for side in sides if side.bit_count() < len(RUFFS))
    ruffs = min(ruffs, spare)
    return honours + max(0, length - USUAL_TRUMPS) + ruffs / 2 + SPARE_TRUMP * spare


class CardCounter:
    """Judges each card of a hand as a player who has counted the cards would."""

    def __init__(self, view: CallbreakView) -> None:
        known, trick = KnownCards(view), view.trick
        self.hand = named(view.hand)
        self.trump = SUITS.index(view.trump)
        self.trumps = OF_SUIT[self.trump]
        self.unseen = known.unseen
        self.led = SUIT_MATES[CARDS[trick.cards[0]]] if trick else None
        self.beaters = beaters_of(trick, view.trump) if trick else ALL_CARDS
        waiting = range(1, PLAYERS - (len(trick.cards) if trick else 0))
        self.followers = [
            known.unseen & ~known.lacks[(view.to_act[0] + step) % PLAYERS] for step in waiting
        ]
        """For each seat still to play, the cards that it may hold."""

    def holds(self, card: Card) -> bool:
        """Returns whether nobody is likely to beat this card, were it winning the trick."""
        led, beaters = self.led or SUIT_MATES[card], BEATERS[self.trump][card]
        return not any((possible & led or possible) & beaters for possible in self.followers)

    def worth(self, card: Card) -> tuple[bool, bool, int]:
        """Returns a sort key that is lowest for the card that would be missed the least."""
        return suit_of(card) == self.trump, self._is_top(card), rank_of(card)

    def best_card(self, playable: list[Card]) -> Card:
        if self.led is None:
            return self._best_lead(playable)
        safe = [card for card in playable if self.beaters >> card & 1 and self.holds(card)]
        return min(safe or playable, key=self.worth)

    def _best_lead(self, cards: list[Card]) -> Card:
        winners = [card for card in cards if self.holds(card)]
        side_winners = [card for card in winners if suit_of(card) != self.trump]
        if self._should_draw_trumps():
            trumps = list(each(self.hand & self.trumps))
            if self._is_top(trumps[-1]):
                return trumps[-1]
            if not side_winners:
                return trumps[0]
        if side_winners:
            # The suit with the fewest cards left elsewhere is the first to be trumped.
            return min(side_winners, key=lambda card: (self.unseen & SUIT_MATES[card]).bit_count())
        return min(cards, key=self._cost_of_leading)

    def _should_draw_trumps(self) -> bool:
        own, others = (self.hand & self.trumps).bit_count(), (self.unseen & self.trumps).bit_count()
        return 0 < others < 2 * own - 1

    def _cost_of_leading(self, card: Card) -> tuple[bool, bool, int, int]:
        """Returns a sort key that is lowest for a small card of a short suit.

        Leading such a card makes room for trumps to win.
        """
        suit = self.hand & SUIT_MATES[card]
        guards_an_honour = rank_of(suit.bit_length() - 1) in (KING, QUEEN)
        return suit_of(card) == self.trump, guards_an_honour, suit.bit_count(), rank_of(card)

    def _is_top(self, card: Card) -> bool:
        return not (self.unseen & SUIT_MATES[card]) >> card


def beaters_of(trick: Trick, trump: str) -> Cards:
    return BEATERS[SUITS.index(trump)][CARDS[trick.winning_card]]

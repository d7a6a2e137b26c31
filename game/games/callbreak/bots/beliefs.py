"""Guesses the hidden hands, favouring those that fit the calls, the bids and the play."""

from collections.abc import Iterator
from math import exp
from random import Random

from game.core.cards import (
    ALL_CARDS,
    DECK,
    OF_SUIT,
    SUITS,
    Card,
    Cards,
    each,
    rank_of,
    suit_of,
)
from game.games.callbreak.dealing_and_sorting import fit_for_standard
from game.games.callbreak.hidden_cards import KnownCards, all_tricks, plays
from game.games.callbreak.position import BEATERS, PLAYERS, SEATS, SUIT_MATES
from game.games.callbreak.view import CallbreakView, Trick

SIDE_TRICKS = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0.03, 0.15, 0.45, 0.78)
TRUMP_TRICKS = (0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.77, 0.82, 0.95, 1.2, 1.4, 1.6)
"""What a card adds to the bid of whoever is dealt it, by rank from the two up."""
USUAL_MARGIN = 1.65
"""What that sum comes to beyond the bid."""
BID_ERROR = 0.7
"""How far off that is, as a standard deviation. It is wide enough for a rash or a timid bidder."""

# The odds that a seat holds a card, against 1 where nothing is known of it.
IN_A_CALLED_SUIT = 2.5
CHEAPER_CARD_KEPT = 0.1
TOP_CARD_HELD_BACK = 0.3

FIRST_SWAPS = 80
SWAPS = 20
GUESSES_PER_START = 48
"""Swaps of two cards can't reach every deal that is possible, so they start afresh now and then."""


class Beliefs:
    """Holds, by seat, the odds that it has each card.

    A call, a bid or a choice of card only changes the odds, so a bluff is never ruled out.
    """

    def __init__(self, view: CallbreakView) -> None:
        self.known = KnownCards(view)
        self.trump = SUITS.index(view.trump)
        self.bids = view.bids
        self.tricks_of = [
            (TRUMP_TRICKS if suit_of(card) == self.trump else SIDE_TRICKS)[rank_of(card)]
            for card in DECK
        ]
        self.odds = [[float(not lacks >> card & 1) for card in DECK] for lacks in self.known.lacks]
        for call in view.calls:
            if call.suit:
                self._scale_odds(call.seat, OF_SUIT[SUITS.index(call.suit)], IN_A_CALLED_SUIT)
        live = ALL_CARDS
        for trick in all_tricks(view):
            live = self._read_trick(trick, live)

    def guesses(self, rng: Random) -> Iterator[list[Cards]]:
        """Yields guesses without end. Each has all thirteen cards of every seat."""
        while True:
            guess = Guess(self, rng)
            guess.resample(FIRST_SWAPS)
            for _ in range(GUESSES_PER_START):
                guess.resample(SWAPS)
                yield guess.hands.copy()

    def surplus(self, seat: int, hand: Cards) -> float:
        """Returns how much better a hand is than its bid suggests."""
        tricks = sum(self.tricks_of[card] for card in each(hand))
        return tricks - (self.bids[seat] or 0) - USUAL_MARGIN

    def _read_trick(self, trick: Trick, live: Cards) -> Cards:
        """Takes the cards that were still to be played, and returns those that now are."""
        (leader, first), *replies = plays(trick)
        led, beaters = SUIT_MATES[first], BEATERS[self.trump][first]
        self._scale_odds(leader, _top_if_better(first, live), TOP_CARD_HELD_BACK)
        live ^= 1 << first
        for place, (seat, card) in enumerate(replies, 2):
            if beaters >> card & 1:
                if place < PLAYERS and led >> card & 1:
                    self._scale_odds(seat, _top_if_better(card, live), TOP_CARD_HELD_BACK)
                else:
                    self._scale_odds(seat, _cheaper(card, live) & beaters, CHEAPER_CARD_KEPT)
                beaters = BEATERS[self.trump][card]
            else:
                self._scale_odds(seat, _cheaper(card, live), CHEAPER_CARD_KEPT)
            live ^= 1 << card
        return live

    def _scale_odds(self, seat: int, cards: Cards, odds: float) -> None:
        for card in each(cards & self.known.unseen):
            self.odds[seat][card] *= odds


class Guess:
    """Holds one deal that the play allows. `resample` turns it into another likely one."""

    def __init__(self, beliefs: Beliefs, rng: Random) -> None:
        self.beliefs = beliefs
        self.random = rng.random
        self.hands = beliefs.known.possible_hands(rng)
        hidden = [hand & beliefs.known.unseen for hand in self.hands]
        self.holders = [seat for seat in SEATS for _ in each(hidden[seat])]
        self.cards = [card for seat in SEATS for card in each(hidden[seat])]
        self.surplus = [beliefs.surplus(seat, self.hands[seat]) for seat in SEATS]
        self.precision = [1 / BID_ERROR**2 if bid else 0 for bid in beliefs.bids]

    def resample(self, swaps: int) -> None:
        """Offers swaps of two hidden cards, and takes each by its odds (Metropolis sampling)."""
        random, holders, cards = self.random, self.holders, self.cards
        odds, tricks_of = self.beliefs.odds, self.beliefs.tricks_of
        surplus, precision, count = self.surplus, self.precision, len(cards)
        for _ in range(swaps if cards else 0):
            here, there = int(random() * count), int(random() * count)
            one, other = holders[here], holders[there]
            if one == other:
                continue
            given, taken = cards[here], cards[there]
            gain = tricks_of[taken] - tricks_of[given]
            # Each bidder's surplus lies on a bell curve. This is the two curves' joint slope.
            slope = precision[other] * (surplus[other] - gain / 2)
            slope -= precision[one] * (surplus[one] + gain / 2)
            before = odds[one][given] * odds[other][taken]
            after = odds[one][taken] * odds[other][given] * exp(gain * slope)
            if after > random() * before and self._swap(one, other, 1 << given | 1 << taken):
                cards[here], cards[there] = taken, given
                surplus[one] += gain
                surplus[other] -= gain

    def _swap(self, one: int, other: int, both: Cards) -> bool:
        """Swaps two cards, or returns False if such hands would have been dealt again."""
        swapped = self.hands[one] ^ both, self.hands[other] ^ both
        if self.beliefs.known.standard and not all(map(fit_for_standard, swapped)):
            return False
        self.hands[one], self.hands[other] = swapped
        return True


def _top(cards: Cards) -> Cards:
    return 1 << cards.bit_length() >> 1


def _top_if_better(card: Card, live: Cards) -> Cards:
    """Returns the top card of its suit, unless that is this one or the next one up.

    The next one up is no better than this one.
    """
    higher = (live & SUIT_MATES[card]) >> card + 1 << card + 1
    return _top(higher) if higher.bit_count() > 1 else 0


def _cheaper(card: Card, live: Cards) -> Cards:
    """Returns the lower cards of its suit, but for the next one down, which is as good."""
    lower = live & SUIT_MATES[card] & ((1 << card) - 1)
    return lower ^ _top(lower)

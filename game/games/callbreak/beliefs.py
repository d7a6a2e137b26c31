"""Guesses at the hidden hands that lean the way the calls, the bids and the play point."""

from collections.abc import Iterator
from math import exp
from random import Random

from game.core.cards import (
    ACE,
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
from game.games.callbreak.hands import fit_for_standard
from game.games.callbreak.memory import Memory, all_tricks, plays
from game.games.callbreak.position import BEATERS, PLAYERS, SEATS, SUIT_MATES
from game.games.callbreak.view import CallbreakView, Trick

SIDE_TRICKS = (-0.03, -0.03, -0.03, -0.03, -0.03, -0.03, -0.02, -0.02, 0, 0.04, 0.17, 0.5, 0.85)
TRUMP_TRICKS = (0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.52, 0.55, 0.6, 0.68, 0.8, 0.95, 1.1)
"""What a card adds to the bid of whoever is dealt it, by rank from the two up."""
USUAL_MARGIN = 0.6
"""Tricks that a hand is worth beyond its bid."""
BID_ERROR = 0.7
"""How far off that is, as a standard deviation. It is wide enough for a rash or a timid bidder."""

# The odds that a seat holds a card, against 1 where nothing is known of it.
IN_A_CALLED_SUIT = 2.5
CHEAPER_CARD_KEPT = 0.1
TOP_CARD_HELD_BACK = 0.25
ACE_NOT_LED = 0.3

FIRST_SWAPS = 100
SWAPS = 20
GUESSES_PER_START = 48
"""Swaps of two cards can't reach every deal that is possible, so they start afresh now and then."""


class Beliefs:
    """Lists are by seat. With `reads` off, every deal that the play allows is as likely."""

    def __init__(self, view: CallbreakView, rng: Random, reads: bool) -> None:
        self.memory = memory = Memory(view)
        self.rng = rng
        self.trump = SUITS.index(view.trump)
        self.tricks_of = [
            (TRUMP_TRICKS if suit_of(card) == self.trump else SIDE_TRICKS)[rank_of(card)]
            for card in DECK
        ]
        self.bids = view.bids if reads else (None,) * PLAYERS
        self.odds = [[float(not lacks >> card & 1) for card in DECK] for lacks in memory.lacks]
        if reads:
            self._read_calls(view)
            self._read_play(view)

    def guesses(self) -> Iterator[list[Cards]]:
        """Without end, all thirteen cards of each seat as they may have been dealt."""
        while True:
            hands = self.memory.possible_hands(self.rng)
            hidden = [
                (seat, card) for seat in SEATS for card in each(hands[seat] & self.memory.unseen)
            ]
            holders, cards = [seat for seat, _ in hidden], [card for _, card in hidden]
            surplus = [self._surplus(seat, hands[seat]) for seat in SEATS]
            for number in range(GUESSES_PER_START):
                if cards:
                    self._swap(SWAPS if number else FIRST_SWAPS, hands, holders, cards, surplus)
                if not self.memory.standard or all(map(fit_for_standard, hands)):
                    yield hands.copy()

    def _swap(
        self,
        swaps: int,
        hands: list[Cards],
        holders: list[int],
        cards: list[Card],
        surplus: list[float],
    ) -> None:
        """Offer swaps of two hidden cards, and take each as often as it is likely (Metropolis)."""
        random, odds, tricks_of, count = self.rng.random, self.odds, self.tricks_of, len(cards)
        firmness = [1 / BID_ERROR**2 if bid else 0 for bid in self.bids]
        for _ in range(swaps):
            here, there = int(random() * count), int(random() * count)
            one, other = holders[here], holders[there]
            if one == other:
                continue
            given, taken = cards[here], cards[there]
            gain = tricks_of[taken] - tricks_of[given]
            strain = firmness[one] * (surplus[one] + gain / 2)
            strain -= firmness[other] * (surplus[other] - gain / 2)
            after = odds[one][taken] * odds[other][given] * exp(-gain * strain)
            if after > random() * odds[one][given] * odds[other][taken]:
                cards[here], cards[there] = taken, given
                both = 1 << given | 1 << taken
                hands[one] ^= both
                hands[other] ^= both
                surplus[one] += gain
                surplus[other] -= gain

    def _surplus(self, seat: int, hand: Cards) -> float:
        """How much better a hand is than its bid suggests."""
        tricks = sum(self.tricks_of[card] for card in each(hand))
        return tricks - (self.bids[seat] or 0) - USUAL_MARGIN

    def _read_calls(self, view: CallbreakView) -> None:
        for call in view.calls:
            if call.suit:
                self._lean(call.seat, OF_SUIT[SUITS.index(call.suit)], IN_A_CALLED_SUIT)

    def _read_play(self, view: CallbreakView) -> None:
        live = ALL_CARDS
        for trick in all_tricks(view):
            live = self._read_trick(trick, live)

    def _read_trick(self, trick: Trick, live: Cards) -> Cards:
        """Takes the cards that were still to be played, and returns those that now are."""
        (leader, first), *replies = plays(trick)
        led, beaters = SUIT_MATES[first], BEATERS[self.trump][first]
        if rank_of(first) != ACE and suit_of(first) != self.trump:
            self._lean(leader, _top(live & led) & ~(1 << first), ACE_NOT_LED)
        live ^= 1 << first
        for place, (seat, card) in enumerate(replies, 2):
            cheaper = _cheaper(card, live)
            if not beaters >> card & 1:
                self._lean(seat, cheaper, CHEAPER_CARD_KEPT)
            else:
                top = _top(live & led)
                if place == PLAYERS or not led >> card & 1:
                    self._lean(seat, cheaper & beaters, CHEAPER_CARD_KEPT)
                elif top != 1 << card:
                    self._lean(seat, top, TOP_CARD_HELD_BACK)
                beaters = BEATERS[self.trump][card]
            live ^= 1 << card
        return live

    def _lean(self, seat: int, cards: Cards, odds: float) -> None:
        for card in each(cards & self.memory.unseen):
            self.odds[seat][card] *= odds


def _top(cards: Cards) -> Cards:
    return 1 << cards.bit_length() >> 1


def _cheaper(card: Card, live: Cards) -> Cards:
    """The lower cards of its suit, but for the next one down, which is as good."""
    lower = live & SUIT_MATES[card] & ((1 << card) - 1)
    return lower ^ _top(lower)

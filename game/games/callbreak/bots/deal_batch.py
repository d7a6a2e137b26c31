"""Plays many deals at once in arrays, for the bots' playouts and for training."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.core.cards import ALL_CARDS, DECK, SPADES
from game.games.callbreak.bots import standings
from game.games.callbreak.bots.card_arrays import (
    BEATING_CARDS,
    CARD_BITS,
    SEATS_FROM,
    SUIT_CARDS,
    SUIT_LENGTH,
    TOP_BIT,
    Array,
    holdings,
    lowest_of_runs,
    or_else,
)
from game.games.callbreak.deal_in_play import LEAST_EARLY_PROMISE, LEAST_LATE_PROMISE, TENTHS
from game.games.callbreak.position import PLAYERS, TRICKS

LATE_CALL, BIDDING, PLAY = PLAYERS, 2 * PLAYERS, 3 * PLAYERS
END = PLAY + len(DECK)
"""The steps at which the phases begin."""
NOBODY = -1
LIKELY_SHARE_OF_A_BID = 0.6
"""What a bid scores on average, if four in five are made."""
STRANGER = 0.5
"""The simplicity of a seat of which nothing is known."""


@dataclass
class DealBatch:
    """Holds deals that have all reached the same step. An array has a row for each deal.

    So that they keep in step, a deal with no calls or no bids takes those steps with a zero.
    """

    step: int
    standard: Array
    deals_left: Array
    """After this one."""
    turn: Array
    trump: Array
    caller: Array
    promise: Array
    late: Array
    """1 if the call that stands was a late one."""
    led: Array
    beaters: Array
    winner: Array

    # These have a column for each seat.
    totals: Array
    simplicity: Array
    """The chance, for all that the others know, that the seat plays as `simple_play` does."""
    hands: Array
    first_cards: Array
    called: Array
    """All the cards of any suit that the seat has called."""
    bids: Array
    """0 for none."""
    won: Array
    played: Array
    leads: Array
    lacks: Array
    """Cards that the rules would have made the seat play."""
    unlikely: Array
    """Cards that the seat would have done better to play, since they were cheaper."""
    withheld: Array
    """Cards that were the best of their suit when the seat had a chance to play them."""
    stakes: Array
    """As `standings.stakes` gives them, once the bids are known."""

    @classmethod
    def dealt(
        cls, hands: Array, first_cards: Array, standard: Array, totals: Array, deals_left: Array
    ) -> Self:
        """Begins deals in which seat 0 is the first seat."""
        count = len(hands)
        by_seat = ("called", "bids", "won", "played", "leads", "lacks", "unlikely", "withheld")
        by_deal = {"turn": 0, "trump": SPADES, "caller": NOBODY, "promise": 0, "winner": 0}
        by_deal |= {"late": 0, "led": ALL_CARDS, "beaters": ALL_CARDS}
        return cls(
            step=0,
            standard=standard,
            deals_left=deals_left,
            totals=totals,
            simplicity=np.full((count, PLAYERS), STRANGER),
            hands=hands,
            first_cards=first_cards,
            stakes=np.zeros((count, PLAYERS, PLAYERS)),
            **{name: np.zeros((count, PLAYERS), np.int64) for name in by_seat},
            **{name: np.full(count, value, np.int64) for name, value in by_deal.items()},
        )

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Array) -> Self:
        """Returns a copy of these deals."""
        arrays = {name: value for name, value in vars(self).items() if name != "step"}
        return type(self)(
            self.step, **{name: array.take(rows, 0) for name, array in arrays.items()}
        )

    @property
    def place(self) -> int:
        """Returns how many seats have had their turn in this trick, or round of calls or bids."""
        return self.step % PLAYERS

    @property
    def tricks_left(self) -> int:
        return min(TRICKS, (END - self.step + self.place) // PLAYERS)

    def from_mover(self) -> Array:
        """Returns flat indexes that list a field's seats from the one whose turn it is."""
        indexes: Array = SEATS_FROM.take(self.turn, 0) + PLAYERS * np.arange(len(self))[:, None]
        return indexes

    def hand(self) -> Array:
        """Returns the cards that the mover has picked up and not yet played."""
        return (self.first_cards if self.step < LATE_CALL else self.hands).take(self._mover())

    def live(self) -> Array:
        """Returns the cards that have not been played."""
        cards: Array = ALL_CARDS ^ self.played @ np.ones(PLAYERS, np.int64)
        return cards

    def unseen(self) -> Array:
        """Returns the cards whose place the mover does not know."""
        cards: Array = self.live() ^ self.hand()
        return cards

    def least_amount(self) -> Array:
        """Returns the least promise or bid open to the mover, which is over 13 if none is."""
        if self.step >= BIDDING:
            least = np.where(self.caller == self.turn, self.promise, 1)
            return np.where(self.late, TRICKS + 1, least)
        floor = LEAST_EARLY_PROMISE if self.step < LATE_CALL else LEAST_LATE_PROMISE
        return np.where(self.standard, TRICKS + 1, np.maximum(floor, self.promise + 1))

    def declare(self, suits: Array, amounts: Array) -> None:
        """Makes a call or a bid in each deal. An amount of 0 passes."""
        rows = np.flatnonzero(amounts)
        seats = self.turn[rows]
        if self.step >= LATE_CALL:
            if self.step < BIDDING:
                self.bids[rows] = 0
                self.late[rows] = True
            self.bids[rows, seats] = amounts[rows]
        if self.step < BIDDING:
            self.trump[rows], self.promise[rows] = suits[rows], amounts[rows]
            self.caller[rows] = seats
            self.called[rows, seats] |= SUIT_CARDS[suits[rows]]
        self.step += 1
        self.turn = (self.turn + 1) % PLAYERS
        if self.step == BIDDING:
            self.turn = np.where(self.caller == NOBODY, self.turn, self.caller)
        if self.step == PLAY:
            self.stakes = standings.stakes(self.likely_totals(), self.deals_left)

    def likely_totals(self) -> Array:
        totals: Array = self.totals + LIKELY_SHARE_OF_A_BID * self.bids
        return totals

    def playable(self) -> Array:
        return playable(self.hand(), self.led, self.beaters)

    def sensible_cards(self) -> Array:
        """Returns the playable cards, less those that a cheaper one would do as well as.

        A lost trick gets the lowest card of a suit, and a trump only if there is nothing else. Of
        cards that would be winning, a higher one counts only if it may shut out a later seat.
        """
        cards = self.playable()
        is_lost = cards & self.beaters == 0
        cards = np.where(is_lost, or_else(cards & ~SUIT_CARDS[self.trump], cards), cards)
        later_seats_lack = np.full(len(self), ALL_CARDS)
        for later in range(1, PLAYERS - self.place):
            later_seats_lack &= self.lacks.take(self._mover(later))
        return lowest_of_runs(cards, np.where(is_lost, 0, self.unseen() & ~later_seats_lack))

    def play(self, cards: Array) -> None:
        """Plays a card in each deal."""
        mover, bit, suit = self._mover(), CARD_BITS[cards], SUIT_CARDS[cards // SUIT_LENGTH]
        self.withheld.ravel()[mover] |= self._withheld_by(bit)
        self.hands.ravel()[mover] &= ~bit
        self.played.ravel()[mover] |= bit
        follows, wins = self.led & bit != 0, self.beaters & bit != 0
        if self.place:
            unused = np.where(wins, 0, self.beaters)
            self.lacks.ravel()[mover] |= np.where(follows, unused & self.led, unused | self.led)
            as_good = self.beaters if self.place == PLAYERS - 1 else 0
            self.unlikely.ravel()[mover] |= suit & bit - 1 & np.where(wins, as_good, ALL_CARDS)
        else:
            self.led = suit
            self.leads.ravel()[mover] |= bit
        self.winner = np.where(wins, self.turn, self.winner)
        self.beaters = np.where(wins, BEATING_CARDS[self.trump, cards], self.beaters)
        self.step += 1
        if self.place:
            self.turn = (self.turn + 1) % PLAYERS
        else:
            self.turn = self.winner
            self.won.ravel()[self._mover()] += 1
            self.led = self.beaters = np.full(len(self), ALL_CARDS)

    def points(self) -> Array:
        """Returns what the finished deals score, by seat."""
        spare = self.won - self.bids
        made = self.bids + self.standard[:, None] * spare / TENTHS
        return np.where(self.bids == 0, self.won, np.where(spare < 0, -self.bids, made))

    def _withheld_by(self, bit: Array) -> Array:
        """Returns the top cards that a simple player would have preferred to the one played."""
        if self.place == PLAYERS - 1:
            return np.zeros_like(bit)
        tops = TOP_BIT[holdings(self.live())] @ CARD_BITS[::SUIT_LENGTH]
        wanted = self.led & self.beaters if self.place else ~SUIT_CARDS[self.trump]
        return np.where(tops & bit, 0, tops & wanted)

    def _mover(self, seats_on: int = 0) -> Array:
        seats = (self.turn + seats_on) % PLAYERS if seats_on else self.turn
        indexes: Array = np.arange(0, PLAYERS * len(seats), PLAYERS) + seats
        return indexes


def playable(hand: Array, led: Array, beaters: Array) -> Array:
    allowed = or_else(hand & led, hand)
    return or_else(allowed & beaters, allowed)

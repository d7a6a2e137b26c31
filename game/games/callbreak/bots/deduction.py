"""Corrects guesses at the hands of simple players, by asking what each would have done with them.

The network's beliefs take each card alone. A simple player gives away more than that: it leads its
shortest suit, and bids what its whole hand is worth. So cards are swapped between the guessed
hands again and again, and a swap is mostly undone if it explains fewer of the bids and cards that
were seen. This is the Metropolis method.
"""

from math import log

import numpy as np

from game.core.cards import Card
from game.games.callbreak.bots import simple_play
from game.games.callbreak.bots.card_arrays import CARD_BITS, Array
from game.games.callbreak.bots.replay import before_play, cards_played
from game.games.callbreak.bots.simple_play import Turn
from game.games.callbreak.position import PLAYERS, SEATS
from game.games.callbreak.view import CallbreakView

SLIP = 0.02
"""How much less likely a hand becomes for each move that it does not explain."""
SWAPS_PER_CARD = 8

Played = tuple[int, Card, Turn]


class Conduct:
    """Holds the bids and cards of some seats, to compare with what other hands would have made."""

    def __init__(self, view: CallbreakView, seats: list[int]) -> None:
        deal = before_play(view, [0] * PLAYERS, [0] * PLAYERS, 0)
        self.seats, self._trump = seats, deal.trump[:, None]
        self._bidders = [seat for seat in seats if view.bids[seat]]
        self._bids = deal.bids[0, self._bidders, None]
        leads, follows = list[Played](), list[Played]()
        for card in cards_played(view):
            if (seat := int(deal.turn[0])) in seats:
                (follows if deal.place else leads).append((seat, card, Turn.of(deal)))
            deal.play(np.array([card]))
        self._cards = [
            (choose, *_stacked(played))
            for choose, played in ((simple_play.led, leads), (simple_play.followed, follows))
            if played
        ]

    def slips(self, hands: Array) -> Array:
        """Counts the moves that each guess does not explain. `hands` is as dealt, by seat."""
        slips: Array = (simple_play.bid(hands[self._bidders], self._trump) != self._bids).sum(0)
        for choose, seats, cards, turns in self._cards:
            slips += (choose(turns, hands[seats] & turns.live) != cards).sum(axis=0)
        return slips


def _stacked(played: list[Played]) -> tuple[Array, Array, Turn]:
    """Returns arrays with a row for each card that was played."""
    seats, cards, turns = zip(*played, strict=True)
    fields = (np.stack(field, axis=-2) for field in zip(*turns, strict=True))
    return np.array(seats), np.array(cards)[:, None], Turn(*fields)


def deduced(
    hands: Array, cards: Array, odds: Array, conduct: Conduct, rng: np.random.Generator
) -> Array:
    """Returns better guesses. `hands` is by guess and seat, and `cards` are those in doubt.

    `odds` is by seat and card. For a seat whose conduct is compared, it says only what is possible.
    """
    odds, hands, guesses = odds.copy(), hands.T.copy(), np.arange(len(hands))
    odds[conduct.seats] = (odds[conduct.seats] > 0) / (PLAYERS - 1)
    logs, slips = np.log(odds.clip(1e-30)), conduct.slips(hands)
    for _ in range(SWAPS_PER_CARD * len(cards)):
        one, other = cards[rng.integers(len(cards), size=(2, len(guesses)))]
        here, there = (np.array(SEATS) @ (hands >> card & 1) for card in (one, other))
        tried, both = hands.copy(), CARD_BITS[one] ^ CARD_BITS[other]
        tried[here, guesses] ^= both
        tried[there, guesses] ^= both
        gain = logs[there, one] + logs[here, other] - logs[here, one] - logs[there, other]
        new_slips = conduct.slips(tried)
        kept = gain + log(SLIP) * (new_slips - slips) > -rng.exponential(size=len(guesses))
        hands, slips = np.where(kept, tried, hands), np.where(kept, new_slips, slips)
    return hands.T

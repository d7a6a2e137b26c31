"""Describes each sensible card to the network that rates it, by what its player knows.

Seats are listed from the mover, and suits from the trump. Ranks count among the cards still
unplayed, so what the network learns of one suit or trick holds for the others.
"""

from typing import NamedTuple

import numpy as np

from game.games.callbreak.bots.card_arrays import (
    LENGTH,
    RANKS_HELD,
    SEATS_FROM,
    SUIT_LENGTH,
    TOP_BIT,
    WHOLE_SUIT,
    Array,
    at_least,
    highest,
    holdings,
    promoted,
    side_by_side,
    trump_first,
)
from game.games.callbreak.bots.deal_batch import DealBatch
from game.games.callbreak.bots.network import Networks
from game.games.callbreak.position import PLAYERS, TRICKS

TOP_RANKS = 6


def _shapes() -> Array:
    """Describes each holding: its top ranks, its length, its winners and its guarded cards."""
    from_the_top = RANKS_HELD[:, ::-1]
    higher_elsewhere = np.cumsum(1 - from_the_top, axis=1)
    guards = LENGTH[:, None] - np.cumsum(from_the_top, axis=1)
    return side_by_side(
        LENGTH.shape,
        from_the_top[:, :TOP_RANKS],
        at_least(LENGTH, 4),
        LENGTH / 4,
        (from_the_top * (higher_elsewhere == 0)).sum(axis=1) / 2,
        (from_the_top * (higher_elsewhere <= guards)).sum(axis=1) / 2,
    )


SHAPES = _shapes()
COUNTS = side_by_side(LENGTH.shape, LENGTH / 6, LENGTH > 0, LENGTH > 1, LENGTH > 2, LENGTH > 4)
FEWNESS = (2 / (2 + LENGTH)).astype(np.float32)
"""All by holding. The last is 1 for none, and tells small counts apart best."""
HAS_RANK = RANKS_HELD.astype(bool)


class Choices(NamedTuple):
    """Lists the sensible cards of some deals, deal by deal, with the networks' inputs."""

    situations: Array
    """A row for each deal. The other fields have one for each card."""
    features: Array
    deals: Array
    cards: Array

    def logits(self, networks: Networks) -> Array:
        bias = networks.situation(self.situations).take(self.deals, 0)
        return networks.card(self.features, bias)[:, 0]

    def starts(self) -> Array:
        """Returns where each deal's cards begin."""
        return np.searchsorted(self.deals, np.arange(len(self.situations)))

    def best(self, scores: Array) -> Array:
        """Returns the index of each deal's card with the highest score."""
        starts = self.starts()
        is_best = scores == np.maximum.reduceat(scores, starts)[self.deals]
        return np.maximum.reduceat(is_best * np.arange(len(scores)), starts)

    def log_chances(self, logits: Array) -> Array:
        starts = self.starts()
        logits = logits - np.maximum.reduceat(logits, starts)[self.deals]
        logs: Array = logits - np.log(np.add.reduceat(np.exp(logits), starts))[self.deals]
        return logs


def forced_cards(batch: DealBatch) -> tuple[Array, Array]:
    """Returns a sensible card for each deal, and the rows of the deals that have several."""
    sensible = batch.sensible_cards()
    return highest(sensible), np.flatnonzero(sensible & sensible - 1)


def best_cards(batch: DealBatch, networks: Networks) -> Array:
    cards, open_rows = forced_cards(batch)
    if len(open_rows):
        choices = card_choices(batch.take(open_rows))
        cards[open_rows] = choices.cards[choices.best(choices.logits(networks))]
    return cards


def card_choices(batch: DealBatch) -> Choices:
    count, seats, hand, unseen = len(batch), batch.from_mover(), batch.hand(), batch.unseen()
    suits, rivals = trump_first(hand, batch.trump), seats[:, 1:].T
    held, hidden = holdings(hand, suits), holdings(unseen, suits)
    # These have the three rivals as their first axis.
    possible = unseen & ~batch.lacks.take(rivals)
    likely = holdings(possible & ~batch.unlikely.take(rivals), suits)
    is_led = holdings(batch.led, suits) > 0
    by_suit = side_by_side(
        held.shape,
        SHAPES.take(promoted(held, held | hidden), 0),
        COUNTS.take(hidden, 0),
        is_led,
        *(holdings(possible, suits) == 0),
        *FEWNESS.take(likely),
        *(LENGTH.take(holdings(batch.played.take(rivals), suits)) / 3),
        *(holdings(batch.withheld.take(rivals), suits) & TOP_BIT.take(hidden) > 0),
        *(holdings(batch.leads.take(rivals), suits) > 0),
    )
    situations = side_by_side((count,), by_suit.reshape(count, -1), *_score_sheet(batch, seats))

    found = np.flatnonzero(HAS_RANK.take(holdings(batch.sensible_cards(), suits), 0))
    slots, ranks = np.divmod(found, SUIT_LENGTH)
    deals, cards = slots // PLAYERS, suits.take(slots) * SUIT_LENGTH + ranks
    below, above = (1 << ranks) - 1, WHOLE_SUIT - 1 << ranks & WHOLE_SUIT
    own, others, likely = held.take(slots), hidden.take(slots), likely.reshape(len(rivals), -1)
    higher = others & above
    led_slots = deals * PLAYERS + is_led.argmax(axis=1)[deals] if batch.place else slots
    in_led_suit = likely.take(led_slots, 1)
    features = side_by_side(
        cards.shape,
        by_suit.reshape(held.size, -1).take(slots, 0),
        slots % PLAYERS == 0,
        batch.beaters[deals] >> cards & 1,
        COUNTS.take(higher, 0),
        FEWNESS.take(others & below),
        FEWNESS.take(own & above),
        FEWNESS.take(own & below),
        FEWNESS.take(own & above & (higher & -higher) - 1),
        *FEWNESS.take(likely.take(slots, 1) & above),
        *FEWNESS.take(in_led_suit),
        *((in_led_suit == 0) & (likely.take(deals * PLAYERS, 1) > 0)),
    )
    return Choices(situations, features, deals, cards)


def _score_sheet(batch: DealBatch, seats: Array) -> list[Array | float]:
    """Describes who still needs tricks, how much that matters, and how far the trick has come."""
    bids, left = batch.bids.take(seats), batch.tricks_left
    needs = np.maximum(bids - batch.won.take(seats), 0)
    is_open = (needs > 0) & (needs <= left)
    stakes = np.abs(batch.stakes.reshape(-1, PLAYERS)[seats[:, :1], seats % PLAYERS])
    spare = left - needs.sum(axis=1)
    return [
        at_least(needs * is_open, 3).reshape(len(batch), -1),
        needs / 4,
        needs / left * is_open,
        bids / 4,
        batch.won.take(seats) / 4,
        stakes * bids * is_open / 3,
        (SEATS_FROM.take(batch.turn, 0) == batch.winner[:, None]) * bool(batch.place),
        at_least(spare + 1, 4),
        at_least(np.array([batch.place]), PLAYERS - 1),
        at_least(np.array([left // 2 - 1]), 3),
        left / TRICKS,
        batch.late,
        batch.simplicity.take(seats[:, 1:]),
    ]

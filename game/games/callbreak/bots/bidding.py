"""Values each call and bid, from a network's forecast of the tricks and points that follow."""

from typing import NamedTuple

import numpy as np

from game.core.cards import SPADES
from game.games.callbreak.bots import standings
from game.games.callbreak.bots.card_arrays import (
    LENGTH,
    RANKS_HELD,
    SEATS_FROM,
    SUIT_LENGTH,
    Array,
    at_least,
    holdings,
    side_by_side,
    trump_first,
)
from game.games.callbreak.bots.deal_batch import BIDDING, LATE_CALL, DealBatch
from game.games.callbreak.bots.network import Networks, softmax
from game.games.callbreak.bots.standings import POINT_WORTH, UNPLAYED
from game.games.callbreak.position import PLAYERS, TRICKS

AMOUNTS = np.arange(TRICKS + 1)
POINTS = np.arange(-TRICKS, TRICKS + 1)
TRICK_OUTPUTS = slice(0, len(AMOUNTS))
POINT_OUTPUTS = slice(TRICK_OUTPUTS.stop, TRICK_OUTPUTS.stop + len(POINTS))
RIVAL_OUTPUTS = slice(POINT_OUTPUTS.stop, POINT_OUTPUTS.stop + PLAYERS - 1)
"""The forecast has logits for the seat's tricks and its points, and each rival's mean points."""

SHORTEST_EARLY_SUIT = 3
SHORTEST_LATE_SUIT = 5
LEAST_CHANCE_TO_CALL = 0.55
"""Even a seat that is far behind makes no call that it expects to fail."""
SURE_TRICKS = np.cumsum(2 * RANKS_HELD[:, ::-1] - 1, axis=1).max(axis=1).clip(0)
"""By the holding in trumps. Each higher trump elsewhere can beat only one of them."""


class Declarations(NamedTuple):
    """Rates a call or a bid of each amount, in columns from 0, which is a pass, to 13."""

    suits: Array
    values: Array
    """In points, and minus infinity for an amount that is illegal or pointless."""
    chances: Array
    """Of winning that many tricks."""

    def sensible_values(self, batch: DealBatch) -> Array:
        """Returns the values, with the calls that would probably fail ruled out."""
        is_rash = (self.chances < LEAST_CHANCE_TO_CALL) & (batch.step < BIDDING)
        return np.where(is_rash, -np.inf, self.values)


def declarations(batch: DealBatch, networks: Networks, edge: float = 0) -> Declarations:
    """Rates the mover's options. With an edge, it expects about so many more tricks than usual."""
    least, suits = batch.least_amount(), batch.trump
    is_open = least <= TRICKS
    if batch.step < BIDDING:
        held = holdings(batch.hand())
        suits = (LENGTH[held] << SUIT_LENGTH | held).argmax(axis=1)
        shortest = SHORTEST_EARLY_SUIT if batch.step < LATE_CALL else SHORTEST_LATE_SUIT
        is_open &= LENGTH[held].max(axis=1) >= shortest
    values, chances = np.full((2, len(batch), len(AMOUNTS)), -np.inf)
    values[~is_open, 0], chances[:, 0] = 0, 1
    if len(rows := np.flatnonzero(is_open)):
        values[rows], chances[rows] = _rate(batch.take(rows), suits[rows], networks, edge)
    return Declarations(suits, values, chances)


def _rate(batch: DealBatch, suits: Array, networks: Networks, edge: float) -> tuple[Array, Array]:
    least = batch.least_amount()[:, None]
    forecast = networks.bidding(bidding_features(batch, suits, np.ones(len(batch), bool)))
    worth = _worth_of_points(batch, forecast)
    chances = softmax(forecast[:, TRICK_OUTPUTS] + edge * AMOUNTS)[:, ::-1].cumsum(axis=1)[:, ::-1]
    sure = SURE_TRICKS[holdings(batch.hand(), suits[:, None])]
    chances[sure >= AMOUNTS] = 1
    if batch.step < LATE_CALL:
        # An early caller can still bid more after seeing every card, so it promises the least.
        values = np.where(least == AMOUNTS, _mean(worth, forecast)[:, None], -np.inf)
    else:
        values = chances * worth[:, TRICKS + AMOUNTS] + (1 - chances) * worth[:, TRICKS - AMOUNTS]
        values[np.maximum(least, sure) > AMOUNTS] = -np.inf
    if batch.step < BIDDING:
        passed = networks.bidding(bidding_features(batch, suits, np.zeros(len(batch), bool)))
        values[:, 0] = _mean(_worth_of_points(batch, passed), passed)
    chance = _standings(batch)[:, 0]
    return values / standings.point_worth(chance, batch.deals_left)[:, None], chances


def _mean(worth: Array, forecast: Array) -> Array:
    mean: Array = (worth * softmax(forecast[:, POINT_OUTPUTS])).sum(axis=1)
    return mean


def _worth_of_points(batch: DealBatch, forecast: Array) -> Array:
    """Returns what each number of points would be worth, if the rivals score as forecast."""
    totals, rivals = batch.totals.take(batch.from_mover()), forecast[:, RIVAL_OUTPUTS]
    scale = standings.scale(batch.deals_left + UNPLAYED)[:, None]
    field = np.logaddexp.reduce((totals[:, 1:] + rivals) / scale, axis=1, keepdims=True)
    chances = (1 + np.tanh(((totals[:, :1] + POINTS) / scale - field) / 2)) / 2
    worth: Array = chances + POINT_WORTH * (POINTS - rivals.mean(axis=1, keepdims=True))
    return worth


def _standings(batch: DealBatch) -> Array:
    return standings.win_chances(batch.totals, batch.deals_left + 1).take(batch.from_mover())


def bidding_features(batch: DealBatch, suits: Array, declares: Array) -> Array:
    """Describes the mover's hand and what was said, if it names these suits or else passes."""
    count, seats, hand = len(batch), batch.from_mover(), batch.hand()
    order = trump_first(hand, np.where(declares, suits, batch.trump))
    held, bids = holdings(hand, order), batch.bids.take(seats[:, 1:])
    called = np.bitwise_or.reduce(batch.called.take(seats[:, 1:]), axis=1)
    return side_by_side(
        (count,),
        RANKS_HELD.take(held[:, 0], 0),
        at_least(LENGTH[held[:, 0]], 9),
        RANKS_HELD.take(held[:, 1:], 0)[:, :, -6:].reshape(count, -1),
        at_least(LENGTH[held[:, 1:]], 6).reshape(count, -1),
        order == SPADES,
        holdings(called, order) > 0,
        at_least(bids, 5).reshape(count, -1),
        bids / 4,
        SEATS_FROM.take(batch.turn, 0) == batch.caller[:, None],
        at_least(batch.promise - 5, 5),
        at_least(np.array([batch.step // PLAYERS]), 2),
        at_least(np.array([batch.place]), PLAYERS - 1),
        declares & (batch.step < LATE_CALL),
        declares & (LATE_CALL <= batch.step < BIDDING),
        batch.standard,
        batch.simplicity.take(seats[:, 1:]),
        _standings(batch),
        1 / (1 + batch.deals_left),
    )

"""Plays a batch of deals, and notes what the networks can learn from their seats."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.core.cards import DECK, OF_SUIT, SPADES, SUITS
from game.games.callbreak.bots import simple_play
from game.games.callbreak.bots.bidding import bidding_features, declarations
from game.games.callbreak.bots.card_arrays import CARD_BITS, SEATS_FROM, SUIT_LENGTH, Array
from game.games.callbreak.bots.card_policy import Choices, card_choices, forced_cards
from game.games.callbreak.bots.deal_batch import (
    BIDDING,
    END,
    LATE_CALL,
    NOBODY,
    PLAY,
    STRANGER,
    DealBatch,
)
from game.games.callbreak.bots.heuristics import SWING
from game.games.callbreak.bots.network import Network, Networks
from game.games.callbreak.dealing_and_sorting import FIRST_CARDS, HONOURS
from game.games.callbreak.position import PLAYERS, TRICKS
from game.games.callbreak.view import USUAL_DEALS
from tools.train.callbreak.critic import critic_features, outlook

STANDARD_SHARE = 0.2
TABLES = (0.6, 0.12, 0.16, 0.12)
"""The shares of deals in which one seat knows its rivals to be simple, knows them to be the
networks, knows nothing of them, and knows something of each."""
DARING = 0.15
"""The standard deviation of how many more tricks than `normal` a simple player counts."""
BID_NOISE, CALL_NOISE = 0.15, 0.35
"""In points. Calls get more, since a call that is never tried is never learned."""
FREAK_SHARE, FREAKISHNESS = 0.06, 2.0
"""Hands that are worth a late call are too rare to be learned from fair deals alone."""
TRIAL_CALLS = (0.06, 0.4)
"""The chance of trying an early or a late call anyway, as a share of its chance to succeed."""
MOMENTS_BEFORE_PLAY, MOMENTS_IN_PLAY, DEALS_PER_MOMENT = 4, 12, 80
"""The positions of a batch from which beliefs are learned."""
CALLED_WEIGHT = 4
"""Deals with a call are rare, so they are drawn more often. A call is public, so this is fair."""


class Declared(NamedTuple):
    rows: Array
    seats: Array
    """Flat indexes, from the mover."""
    features: Array


class Chosen(NamedTuple):
    trick: int
    rows: Array
    seats: Array
    choices: Choices
    picks: Array
    log_chances: Array


class Judged(NamedTuple):
    seats: Array
    activations: list[Array]
    outlook: Array


@dataclass
class Experience:
    batch: DealBatch
    is_simple: Array
    """By deal and seat, whether rules of thumb play it, and not the networks."""
    declared: list[Declared] = field(default_factory=list)
    chosen: list[Chosen] = field(default_factory=list)
    judged: list[Judged] = field(default_factory=list)
    """One before each trick."""
    moments: list[DealBatch] = field(default_factory=list)

    def simple_movers(self) -> Array:
        movers: Array = self.is_simple[np.arange(len(self.batch)), self.batch.turn]
        return movers


def fresh_deals(rng: np.random.Generator, count: int) -> DealBatch:
    """Deals both sets of rules, each at a random stage of a game of the usual length."""
    cards = _shuffled_hands(rng, count)
    hands, deals_left = cards.sum(axis=2), rng.integers(USUAL_DEALS, size=count)
    is_fit = ((hands & OF_SUIT[SPADES] > 0) & (hands & HONOURS > 0)).all(axis=1)
    spread = SWING * np.sqrt(USUAL_DEALS - 1 - deals_left)
    return DealBatch.dealt(
        hands,
        first_cards=cards[:, :, :FIRST_CARDS].sum(axis=2),
        standard=is_fit & (rng.random(count) < STANDARD_SHARE),
        totals=rng.normal(0, spread[:, None], hands.shape).round(),
        deals_left=deals_left,
    )


def _shuffled_hands(rng: np.random.Generator, count: int) -> Array:
    """Returns each seat's cards as they arrive. In a few deals, one seat gets a freak hand."""
    suits, ranks = np.divmod(np.array(DECK), SUIT_LENGTH)
    long_suit, high_cards = rng.exponential(FREAKISHNESS, (2, count, 1))
    liking = long_suit * (suits == rng.integers(len(SUITS), size=(count, 1)))
    liking += high_cards * ranks / SUIT_LENGTH
    liking *= rng.random((count, 1)) < FREAK_SHARE
    decks = CARD_BITS[np.argsort(rng.gumbel(size=liking.shape) + liking)]
    decks[:, :-TRICKS] = rng.permuted(decks[:, :-TRICKS], axis=1)
    hands = rng.permuted(decks.reshape(count, PLAYERS, TRICKS), axis=2)
    return hands[np.arange(count)[:, None], SEATS_FROM[rng.integers(PLAYERS, size=count)]]


def _seated(rng: np.random.Generator, count: int) -> tuple[Array, Array]:
    """Returns each seat's simplicity, and whether it is indeed simple. One seat never is."""
    kinds = rng.choice(len(TABLES), (count, 1), p=TABLES)
    is_rival = SEATS_FROM[rng.integers(PLAYERS, size=count)] > 0
    by_kind = is_rival, 0, STRANGER, is_rival * rng.random(is_rival.shape)
    simplicity = np.select([kinds == kind for kind in range(len(TABLES))], by_kind)
    # Strangers are all of one kind, as the bots of a table mostly are.
    luck = np.where(simplicity == STRANGER, rng.random((count, 1)), rng.random(is_rival.shape))
    return simplicity, is_rival & (luck < simplicity)


def self_play(
    rng: np.random.Generator, count: int, networks: Networks, critic: Network
) -> Experience:
    batch = fresh_deals(rng, count)
    batch.simplicity, is_simple = _seated(rng, count)
    seen = Experience(batch, is_simple)
    moments = {
        *rng.choice(range(LATE_CALL, PLAY), MOMENTS_BEFORE_PLAY, replace=False),
        *rng.choice(range(PLAY, END - PLAYERS), MOMENTS_IN_PLAY, replace=False),
    }
    while batch.step < END:
        if batch.step in moments:
            odds = np.where(batch.caller == NOBODY, 1, CALLED_WEIGHT) * ~seen.simple_movers()
            seen.moments.append(
                batch.take(rng.choice(count, DEALS_PER_MOMENT, p=odds / odds.sum()))
            )
        if batch.step < PLAY:
            _declare(rng, seen, networks)
            continue
        if not batch.place:
            activations = critic.activations(critic_features(batch, is_simple))
            judged = Judged(batch.from_mover(), activations, outlook(batch, activations[-1]))
            seen.judged.append(judged)
        _play(rng, seen, networks)
    return seen


def _declare(rng: np.random.Generator, seen: Experience, networks: Networks) -> None:
    batch, is_simple = seen.batch, seen.simple_movers()
    suits, amounts = np.zeros((2, len(batch)), np.int64)
    simple, own = np.flatnonzero(is_simple), np.flatnonzero(~is_simple)
    daring = rng.normal(0, DARING, len(simple))
    suits[simple], amounts[simple] = simple_play.declared(batch.take(simple), rng, daring)
    suits[own], amounts[own], can_declare = _explored(rng, batch.take(own), networks)
    if len(rows := own[can_declare]):
        features = bidding_features(batch.take(rows), suits[rows], amounts[rows] > 0)
        seen.declared.append(Declared(rows, batch.from_mover()[rows], features))
    batch.declare(suits, amounts)


def _explored(
    rng: np.random.Generator, batch: DealBatch, networks: Networks
) -> tuple[Array, Array, Array]:
    """Returns the networks' suits and amounts, with noise, and whether they could call or bid."""
    suits, values, chances = declarations(batch, networks)
    noise = BID_NOISE if batch.step >= BIDDING else CALL_NOISE
    amounts = (values + noise * rng.gumbel(size=values.shape)).argmax(axis=1)
    can_declare = np.asarray(np.isfinite(values[:, 1:]).any(axis=1))
    if batch.step < BIDDING:
        rows = np.flatnonzero(can_declare)
        least = batch.least_amount()[rows]
        is_trial = (
            rng.random(len(rows)) < TRIAL_CALLS[batch.step >= LATE_CALL] * chances[rows, least]
        )
        amounts[rows[is_trial]] = least[is_trial]
    return suits, amounts, can_declare


def _play(rng: np.random.Generator, seen: Experience, networks: Networks) -> None:
    batch, is_simple = seen.batch, seen.simple_movers()
    cards, rows = forced_cards(batch)
    cards[is_simple] = simple_play.played(batch.take(np.flatnonzero(is_simple)))
    if len(rows := rows[~is_simple[rows]]):
        choices = card_choices(batch.take(rows))
        logs = choices.log_chances(choices.logits(networks))
        picks = choices.best(logs + rng.gumbel(size=len(logs)))
        cards[rows] = choices.cards[picks]
        trick = TRICKS - batch.tricks_left
        seen.chosen.append(Chosen(trick, rows, batch.turn[rows], choices, picks, logs[picks]))
    batch.play(cards)

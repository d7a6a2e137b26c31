"""Guesses the hidden hands, by a network that reads the calls, the bids and the play."""

from random import Random

import numpy as np

from game.core.cards import ACE, DECK, KING, OF_SUIT, SPADES, SUITS, each
from game.games.callbreak.bots.card_arrays import (
    ACES,
    CARD_BITS,
    LENGTH,
    RANKS_HELD,
    SUIT_CARDS,
    Array,
    at_least,
    holdings,
    side_by_side,
)
from game.games.callbreak.bots.deal_batch import BIDDING, LATE_CALL, DealBatch
from game.games.callbreak.bots.deduction import Conduct, deduced
from game.games.callbreak.bots.network import Networks, softmax
from game.games.callbreak.dealing_and_sorting import FIRST_CARDS, HONOURS
from game.games.callbreak.hidden_cards import KnownCards
from game.games.callbreak.position import PLAYERS, SEATS, TRICKS
from game.games.callbreak.view import CallbreakView

RIVALS = PLAYERS - 1
IMPOSSIBLE = -1e4
DOUBT = 0.01
"""Added to the chance of all that the rules allow, so that a bluff is never ruled out."""
STARTS = 12
"""Swaps of two cards can't reach every deal that is possible, so they begin from several."""
SWEEPS = 24
SURELY_SIMPLE = 0.8


def guesses(
    deal: DealBatch, view: CallbreakView, networks: Networks, rng: Random, count: int
) -> DealBatch:
    """Returns copies of a single deal, each with a likely guess at the cards that are hidden."""
    generator, known = np.random.default_rng(rng.getrandbits(64)), KnownCards(view)
    cards = np.array(list(each(known.unseen)), np.int64)
    starts = np.array([known.possible_hands(rng) for _ in range(STARTS)])[np.arange(count) % STARTS]
    holders = (starts.T[:, None] >> cards[:, None] & 1).argmax(axis=0)
    odds = _odds(deal, networks)
    _resample(holders, odds[:, cards], generator)
    hands = np.array(known.seen) + np.stack([CARD_BITS[cards] @ (holders == s) for s in SEATS], 1)
    # A call says much that only the network knows how to read.
    is_plain = (deal.simplicity[0] > SURELY_SIMPLE) & (deal.called[0] == 0)
    if is_plain.any() and deal.step >= BIDDING:
        conduct = Conduct(view, np.flatnonzero(is_plain).tolist())
        hands = deduced(hands, cards, odds, conduct, generator)
    if known.standard:
        is_fit = ((hands & OF_SUIT[SPADES] > 0) & (hands & HONOURS > 0)).all(axis=1, keepdims=True)
        hands = np.where(is_fit, hands, starts)
    guessed = deal.take(np.zeros(count, np.int64))
    guessed.hands = hands & ~guessed.played
    if deal.step < LATE_CALL:
        order = generator.random((count, PLAYERS, len(DECK))) + (hands[..., None] & CARD_BITS == 0)
        guessed.first_cards = CARD_BITS[order.argsort()[..., :FIRST_CARDS]].sum(axis=2)
    return guessed


def _odds(deal: DealBatch, networks: Networks) -> Array:
    """Returns, by seat, the odds that it has each card. The mover's are for cards yet to come."""
    logits = holder_logits(deal, networks.beliefs(belief_features(deal)))[0]
    odds = np.full((PLAYERS, len(DECK)), 1 / RIVALS)
    odds[deal.from_mover()[0, 1:]] = (softmax(logits, axis=0) + DOUBT) * (logits > IMPOSSIBLE / 2)
    return odds


def _resample(holders: Array, odds: Array, generator: np.random.Generator) -> None:
    """Pairs the cards off again and again, and swaps each pair's holders by the odds."""
    pairs = len(holders) // 2
    for _ in range(SWEEPS):
        one, other = generator.permutation(len(holders))[: 2 * pairs].reshape(2, pairs)
        here, there = holders[one], holders[other]
        kept = odds[here, one[:, None]] * odds[there, other[:, None]]
        swapped = odds[there, one[:, None]] * odds[here, other[:, None]]
        swaps = generator.random(kept.shape) * (kept + swapped) < swapped
        holders[one], holders[other] = np.where(swaps, there, here), np.where(swaps, here, there)


def belief_features(batch: DealBatch) -> Array:
    """Describes what the mover knows of each rival's holding in each suit, a row for each."""
    rivals = batch.from_mover()[:, 1:]
    unseen, played = batch.unseen()[:, None], batch.played.take(rivals)
    bids, won = batch.bids.take(rivals)[..., None], batch.won.take(rivals)[..., None]
    possible, trumps = unseen & ~batch.lacks.take(rivals), SUIT_CARDS[batch.trump][:, None]
    likely = possible & ~batch.unlikely.take(rivals)

    def count(cards: Array) -> Array:
        return LENGTH[holdings(cards)].sum(axis=-1, keepdims=True)  # type: ignore[no-any-return]

    room = TRICKS - count(played)
    features = side_by_side(
        (len(batch), RIVALS, len(SUITS)),
        RANKS_HELD.take(holdings(possible), 0),
        RANKS_HELD.take(holdings(likely), 0),
        RANKS_HELD.take(holdings(played), 0),
        RANKS_HELD.take(holdings(batch.leads.take(rivals)), 0),
        RANKS_HELD.take(holdings(batch.withheld.take(rivals) & unseen), 0),
        batch.simplicity.take(rivals)[..., None],
        holdings(trumps) > 0,
        holdings(batch.called.take(rivals)) > 0,
        (batch.called.take(rivals) & trumps > 0)[..., None],
        (batch.trump[:, None] == SPADES)[..., None],
        at_least(bids, 6),
        bids / 4,
        np.maximum(bids - won, 0) / 4,
        won / 4,
        room / TRICKS,
        room / np.maximum(count(likely), room).clip(1),
        room / np.maximum(count(possible), room).clip(1),
        count(played & trumps) / 3,
        count(played & ACES) / 2,
        count(played & ACES >> ACE - KING) / 2,
        LENGTH[holdings(unseen)] / 6,
        batch.standard[:, None, None],
        batch.step >= BIDDING,
    )
    return features.reshape(-1, features.shape[-1])


def holder_logits(batch: DealBatch, outputs: Array) -> Array:
    """Turns the network's outputs into logits by deal, rival and card."""
    lacks = batch.lacks.take(batch.from_mover()[:, 1:])
    is_ruled_out = RANKS_HELD.take(holdings(lacks), 0).reshape(len(batch), RIVALS, len(DECK))
    logits: Array = outputs.reshape(is_ruled_out.shape) + IMPOSSIBLE * is_ruled_out
    return logits

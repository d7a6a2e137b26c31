"""Improves the networks from a batch of self-play: the cards by PPO, the rest by what happened."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from game.games.callbreak.bots import bidding
from game.games.callbreak.bots.beliefs import belief_features, holder_logits
from game.games.callbreak.bots.card_arrays import CARD_BITS, SUIT_LENGTH, Array
from game.games.callbreak.bots.card_policy import card_choices
from game.games.callbreak.bots.deal_batch import PLAY, DealBatch
from game.games.callbreak.bots.network import Network, Networks, softmax
from game.games.callbreak.position import TRICKS
from tools.train.callbreak import critic
from tools.train.callbreak.optimiser import Soap, gradients, untrained
from tools.train.callbreak.self_play import Chosen, Experience, fresh_deals

TRACE = 0.65
"""How much of a card's credit comes from the tricks after its own (lambda)."""
CLIP = 0.25
CARD_UPDATES, CRITIC_UPDATES, BIDDING_UPDATES, BELIEF_UPDATES = 6, 3, 2, 4
"""For each batch."""
RIVAL_POINTS_WEIGHT = 0.1


def first_weights(rng: np.random.Generator) -> dict[str, Array]:
    batch = fresh_deals(rng, 1)
    while batch.step < PLAY:
        batch.declare(batch.trump, np.zeros(1, np.int64))
    choices, said = (
        card_choices(batch),
        bidding.bidding_features(batch, batch.trump, batch.standard),
    )
    widths = {
        "situation": (choices.situations.shape[1], 192, 128),
        "card": (choices.features.shape[1], 128, 64, 1),
        "bidding": (said.shape[1], 128, 96, bidding.RIVAL_OUTPUTS.stop),
        "beliefs": (belief_features(batch).shape[1], 96, 48, SUIT_LENGTH),
        "critic": (critic.critic_features(batch, batch.bids).shape[1], 160, 64, critic.OUTPUTS),
    }
    return {
        f"{name}.{depth}": layer
        for name, sizes in widths.items()
        for depth, layer in enumerate(untrained(rng, *sizes).layers)
    }


class Learner:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.networks, self.critic = Networks.of(weights), Network.named("critic", weights)
        named = self.networks._asdict() | {"critic": self.critic}
        self.optimisers = {name: list(map(Soap, net.layers)) for name, net in named.items()}
        self.rate = 0.0
        self.entropy_bonus = 0.0
        self.trick_worth = 0.0
        """Both in points."""

    def weights(self) -> dict[str, Array]:
        return {
            f"{name}.{depth}": optimiser.average
            for name, optimisers in self.optimisers.items()
            for depth, optimiser in enumerate(optimisers)
        }

    def learn(self, rng: np.random.Generator, seen: Experience) -> dict[str, float]:
        """Returns figures for the log."""
        batch, outlooks = seen.batch, np.array([judged.outlook for judged in seen.judged])
        targets, ahead = np.empty_like(outlooks), np.stack([batch.won >= batch.bids, batch.won])
        for trick in reversed(range(TRICKS)):
            targets[trick] = ahead
            ahead = TRACE * ahead + (1 - TRACE) * outlooks[trick]
        chances, tricks = (targets - outlooks).swapaxes(0, 1)
        points = 2 * batch.bids * chances + ((batch.bids == 0) + self.trick_worth) * tricks
        gains = (batch.stakes @ points.transpose(1, 2, 0)).transpose(2, 0, 1)
        parts = np.array_split(rng.permutation(len(seen.chosen)), CARD_UPDATES)
        entropies = [self._learn_cards([seen.chosen[n] for n in part], gains) for part in parts]
        self._learn_outlooks(seen, chances, tricks)
        return {
            "entropy": float(np.mean(entropies)),
            "surprise": float(gains.std()),
            "trick loss": self._learn_bidding(seen),
            "belief loss": fmean(
                self._learn_beliefs(seen.moments[first::BELIEF_UPDATES])
                for first in range(BELIEF_UPDATES)
            ),
        }

    def _step(self, name: str, parts: Sequence[list[Array]]) -> None:
        for optimiser, *found in zip(self.optimisers[name], *parts, strict=True):
            optimiser.step(np.sum(found, axis=0), self.rate)

    def _learn_cards(self, steps: list[Chosen], gains: Array) -> float:
        situation, card = self.networks.situation, self.networks.card
        of_situation, of_card, entropies = [], [], []
        for trick, rows, seats, choices, picks, old_logs in steps:
            summaries = situation.activations(choices.situations)
            bias = summaries[-1].take(choices.deals, 0)
            activations, starts = card.activations(choices.features, bias), choices.starts()
            logs = choices.log_chances(activations[-1][:, 0])
            chances, gain = np.exp(logs), gains[trick, rows, seats]
            ratio = np.exp(logs[picks] - old_logs)
            pull = gain * ratio * (np.sign(gain) * (ratio - 1) < CLIP)
            entropy = -np.add.reduceat(chances * logs, starts)
            spread = self.entropy_bonus * (logs + entropy[choices.deals])
            slope = chances * (pull[choices.deals] + spread)
            slope[picks] -= pull
            found, at_bias = gradients(card, activations, slope[:, None])
            of_card.append(found)
            at_situation = _sums(at_bias, starts)
            of_situation.append(gradients(situation, summaries, at_situation)[0])
            entropies.append(entropy)
        self._step("card", of_card)
        self._step("situation", of_situation)
        return float(np.concatenate(entropies).mean())

    def _learn_outlooks(self, seen: Experience, chances: Array, tricks: Array) -> None:
        """Takes the errors of the outlooks. The weights move little, so their activations serve."""
        found = []
        for (seats, activations, _), *errors in zip(seen.judged, chances, tricks, strict=True):
            slope = -np.hstack([errors[0].take(seats), errors[1].take(seats) / 2])
            found.append(gradients(self.critic, activations, slope)[0])
        for first in range(CRITIC_UPDATES):
            self._step("critic", found[first::CRITIC_UPDATES])

    def _learn_bidding(self, seen: Experience) -> float:
        network, points = self.networks.bidding, seen.batch.points()
        all_seats = np.vstack([declared.seats for declared in seen.declared])
        all_features = np.vstack([declared.features for declared in seen.declared])
        for first in range(BIDDING_UPDATES):
            seats, features = (
                all_seats[first::BIDDING_UPDATES],
                all_features[first::BIDDING_UPDATES],
            )
            activations, scored = network.activations(features), points.take(seats)
            forecast, rows = activations[-1], np.arange(len(seats))
            of_tricks = softmax(forecast[:, bidding.TRICK_OUTPUTS])
            of_points = softmax(forecast[:, bidding.POINT_OUTPUTS])
            won = seen.batch.won.take(seats[:, 0])
            loss = -np.log(of_tricks[rows, won]).mean()
            of_tricks[rows, won] -= 1
            of_points[rows, TRICKS + scored[:, 0].astype(int)] -= 1
            of_rivals = RIVAL_POINTS_WEIGHT * (forecast[:, bidding.RIVAL_OUTPUTS] - scored[:, 1:])
            slope = np.hstack([of_tricks, of_points, of_rivals])
            self._step("bidding", [gradients(network, activations, slope)[0]])
        return float(loss)

    def _learn_beliefs(self, moments: list[DealBatch]) -> float:
        network, found, losses = self.networks.beliefs, [], []
        for moment in moments:
            activations = network.activations(belief_features(moment))
            chances = softmax(holder_logits(moment, activations[-1]), axis=1)
            holds = moment.hands.take(moment.from_mover()[:, 1:])[..., None] & CARD_BITS > 0
            slope = (chances - holds) * holds.any(axis=1, keepdims=True)
            found.append(gradients(network, activations, slope.reshape(-1, SUIT_LENGTH))[0])
            losses.append(-np.log(chances[holds]))
        self._step("beliefs", found)
        return float(np.concatenate(losses).mean())


def _sums(rows: Array, starts: Array) -> Array:
    """Adds up each run of rows, several times faster than `np.add.reduceat` does."""
    sums, lengths = rows.take(starts, 0), np.diff(starts, append=len(rows))
    for place in range(1, lengths.max()):
        longer = np.flatnonzero(lengths > place)
        sums[longer] += rows.take(starts[longer] + place, 0)
    return sums

"""Fits the network with which `hard` and `expert` judge the end of a turn. It needs PyTorch.

Run it as `python -m tools.train.wizard.evaluation FILE`.

In each round the planner plays itself in the simulator, with the latest network and some noise.
The network then learns each turn's outcome by TD(lambda): from what it thinks of the later turns,
and from the result. Half the time it is shown the opponent's hand and deck, which `expert` guesses.

The decks are starters, random decks, and decks of climbers that learn from the same duels. So the
network meets the strong decks of each plan, and weak ones too.
"""

import argparse
from collections import deque
from pathlib import Path

import numpy as np
import torch

from game.games.wizard.bots.features import PILES, PRIVATE
from game.games.wizard.bots.network import CARD, FIGURES, LATER_LAYERS, Network, fitted_network
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import starting_collection
from game.games.wizard.cards.deck_rules import MOST_COPIES
from game.games.wizard.cards.definitions import CardSet
from game.games.wizard.engine.opening import EXTRA_LIFE
from game.search.weights import Floats, write_weights
from tools.train.wizard.search import PLANS, SEEDS, Climber
from tools.train.wizard.simulator import NORMAL, PLANNER, Array, Simulator, first_scores

WIDE, NARROW = 64, 16
"""As in planner.hpp."""
DECKS_EACH = 800
"""A round has so many decks from each source."""
MOST_TURNS = 60
LAMBDA = 0.6
NOISES = (10, 20, 40, 100)
ORIGINAL_OPENINGS = 0.2
BATCH = 512
REMEMBERED_ROUNDS = 2
LAST_RATE = 5e-5
FORGETTING = 0.15
"""How far a climber goes back to its plan in each round, which keeps its decks varied."""


class Learner:
    """Holds the network while it learns. Its inputs are centred and scaled, unlike a player's."""

    def __init__(self, ids: list[str], sample: Array) -> None:
        self.ids = ids
        self.hidden = np.zeros(sample.shape[1], bool)
        self.hidden[FIGURES - PRIVATE : FIGURES] = self.hidden[-2 * len(ids) :] = True
        self.mean = torch.tensor(sample.mean(axis=0) * ~self.hidden, dtype=torch.float32)
        self.scale = torch.tensor(1 / (1 + sample.std(axis=0)), dtype=torch.float32)
        linear, relu = torch.nn.Linear, torch.nn.ReLU
        self.model = torch.nn.Sequential(
            linear(sample.shape[1], WIDE), relu(), linear(WIDE, NARROW), relu(), linear(NARROW, 1)
        )
        self.optimiser = torch.optim.AdamW(self.model.parameters(), weight_decay=0.03, fused=True)

    def resume(self, network: Network) -> None:
        first, bias, second, second_bias, last, last_bias = map(torch.tensor, network.layers)
        values = (
            first.T / self.scale,
            bias + self.mean @ first,
            second.T,
            second_bias,
            last,
            last_bias,
        )
        for parameter, value in zip(self.model.parameters(), values, strict=True):
            parameter.data.copy_(value)

    def chances(self, inputs: Array) -> Array:
        with torch.no_grad():
            parts = [self._odds(part) for part in torch.from_numpy(inputs).split(BATCH)]
        return np.asarray(torch.cat(parts).sigmoid())

    def learn(self, inputs: Array, targets: Array, rate: float, rng: np.random.Generator) -> None:
        self.optimiser.param_groups[0]["lr"] = rate
        shown = (~self.hidden).astype(np.uint8)
        for rows in np.array_split(rng.permutation(len(inputs)), len(inputs) // BATCH):
            batch = inputs[rows]
            batch[::2] *= shown
            loss = torch.nn.functional.binary_cross_entropy_with_logits(
                self._odds(torch.from_numpy(batch)), torch.from_numpy(targets[rows])
            )
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()

    def weights(self) -> dict[str, Floats]:
        first, bias, second, second_bias, last, last_bias = (
            each.detach() for each in self.model.parameters()
        )
        first = first * self.scale
        later = (bias - first @ self.mean, second.T, second_bias, last[0], last_bias)
        piles = first.T[FIGURES:].reshape(2 * len(PILES), len(self.ids), WIDE)
        weights = {"figures": first.T[:FIGURES], **dict(zip(LATER_LAYERS, later, strict=True))}
        weights |= {CARD + card: piles[:, number] for number, card in enumerate(self.ids)}
        return {name: tensor.numpy().copy() for name, tensor in weights.items()}

    def _odds(self, inputs: torch.Tensor) -> torch.Tensor:
        return self.model(inputs.float().sub_(self.mean).mul_(self.scale))[:, 0]


class SelfPlay:
    """Plays the duels of each round, and lets the climbers learn from them."""

    def __init__(self, cards: CardSet, network: Network, rng: np.random.Generator) -> None:
        self.rng, self.cards = rng, cards
        self.inputs = FIGURES + 2 * len(PILES) * len(cards.all)
        self.simulator = Simulator(cards, network=network)
        owned, self.everything = starting_collection(cards), dict.fromkeys(cards.by_id, MOST_COPIES)
        self.climbers = [Climber(cards, owned, plan) for plan in PLANS.values()]
        self.climbers += [Climber(cards, self.everything, plan) for plan in PLANS.values()]

    def play(self, with_planner: bool) -> tuple[Array, Array, Array]:
        """Returns the inputs at the end of each turn, and each duel's turns and first score."""
        rng, drawn = self.rng, [climber.draw(DECKS_EACH, self.rng) for climber in self.climbers]
        starters = rng.choice(self.simulator.starters, 2 * DECKS_EACH)
        decks = np.concatenate([*drawn, starters, *(self._random_decks() for _ in range(2))])
        first, second = rng.permutation(len(decks)).reshape(2, -1)
        count = len(first)
        pilots = np.full((count, 2, 2), with_planner, int)
        pilots[..., 1] = rng.choice(NOISES, (count, 2))
        extra_life = EXTRA_LIFE * (rng.random(count) > ORIGINAL_OPENINGS)
        inputs = np.zeros((count * MOST_TURNS, self.inputs), np.uint8)
        seeds = rng.integers(SEEDS, size=count)
        results = self.simulator.play(
            decks[first], decks[second], seeds, 0, extra_life, pilots, inputs=inputs
        )
        scores = np.empty(len(decks))
        scores[first], scores[second] = first_scores(results), 1 - first_scores(results)
        for number, (climber, own) in enumerate(zip(self.climbers, drawn, strict=True)):
            climber.liking += FORGETTING * (climber.plan - climber.liking)
            climber.learn(own, scores[number * DECKS_EACH :][:DECKS_EACH], rate=8)
        return inputs[: results[:, 2].sum()], results[:, 2], scores[first]

    def against_normal(self, count: int = 2000) -> float:
        decks, rivals = self.rng.choice(self.simulator.starters, (2, count))
        scores = self.simulator.scores(decks, rivals, np.arange(count), pilots=(PLANNER, NORMAL))
        return float(scores.mean())

    def _random_decks(self) -> Array:
        climber = Climber(self.cards, self.everything, lambda card: self.rng.normal(0, 0.3))
        return climber.draw(DECKS_EACH, self.rng)


def returns(chances: Array, turns: Array, first_scores: Array) -> Array:
    """Returns what the player who ends each turn may expect, given how the duel went on."""
    targets, ends = np.empty(len(chances), np.float32), np.cumsum(turns)
    targets[ends - 1] = np.where(turns % 2, first_scores, 1 - first_scores)
    for back in range(2, turns.max() + 1):
        rows = (ends - back)[turns >= back]
        targets[rows] = 1 - LAMBDA * targets[rows + 1] - (1 - LAMBDA) * chances[rows + 1]
    return targets


def _blank_network(cards: CardSet) -> Network:
    shapes = ((FIGURES, WIDE), WIDE, (WIDE, NARROW), NARROW, NARROW, 1)
    layers = zip(("figures", *LATER_LAYERS), shapes, strict=True)
    return Network({name: np.zeros(shape, np.float32) for name, shape in layers}, [*cards.by_id])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the weights, which are written every round")
    parser.add_argument("--resume", action="store_true", help="start from the game's weights")
    parser.add_argument("--rounds", type=int, default=70)
    parser.add_argument("--rate", type=float, default=3e-3, help="at first; it falls evenly")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(arguments.seed)
    network = (fitted_network if arguments.resume else _blank_network)(card_set())
    games = SelfPlay(card_set(), network, rng)
    recent = deque([games.play(with_planner=arguments.resume)], REMEMBERED_ROUNDS)
    learner = Learner(games.simulator.ids, recent[0][0][:20_000])
    if arguments.resume:
        learner.resume(network)
    for number, rate in enumerate(np.linspace(arguments.rate, LAST_RATE, arguments.rounds), 1):
        inputs, turns, scores = (np.concatenate(parts) for parts in zip(*recent, strict=True))
        learner.learn(inputs, returns(learner.chances(inputs), turns, scores), rate, rng)
        write_weights(arguments.file, learner.weights())
        games.simulator.network = Network(learner.weights(), learner.ids)
        if number % 10 == 0 or number == arguments.rounds:
            print(f"{number}: {games.against_normal():.1%} against normal", flush=True)
        recent.append(games.play(with_planner=True))


if __name__ == "__main__":
    main()

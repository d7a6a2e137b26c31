"""Plays many games in step, and keeps the last stretch of turns to learn from.

Seat 0 moves at even ticks and seat 1 at odd ones. A game that ends is replaced at once, so either
seat may begin. In some of the games, seat 1 is a fixed opponent, whose moves are not learned from.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.habits import play_and_record
from game.games.rainet.bots.network.layout import OFF, WARINESS, Array
from game.games.rainet.bots.network.observation import observe, secrets_of
from game.games.rainet.moves import SETUPS
from tools.train.rainet.trainer.biases import VARIED, biased, draw_biases
from tools.train.rainet.trainer.network import Inputs, Network

OTHER_OPTION = 0.15
"""How often each option is not at its default."""
USUAL_LIMIT = 100
LIMITS = [USUAL_LIMIT] * 17 + [20, 40, 60]
BIASED_SHARE = 0.3
"""The share of self-play games in which seat 1 is the network with random biases."""
WARY_SHARE = 0.5
"""The share of the sides in self-play that shun a gamble on a fourth virus."""
SETUP_LINKS = np.array([[letter == "L" for letter in setup] for setup in SETUPS])
MOVER_IS_FIXED, OTHER_IS_FIXED = 8, 9
"""Columns of the critic's secrets."""


class Frozen(NamedTuple):
    """Describes a network that an exploiter is trained against."""

    network: Network
    biases: Array
    temperature: float


class Turns(NamedTuple):
    """Holds what happened, by tick and game."""

    action: Tensor
    log_chance: Tensor
    critic: Tensor
    outcome: Tensor
    over: Tensor
    quiet: Tensor
    length: Tensor
    standard: Tensor
    """Whether the game has the default options."""
    setups: Tensor
    """The mover's first."""
    price: Tensor
    """What a wary mover counts against its move, if that was a gamble."""


class Rollout:
    """Plays the network against itself, or against `frozen` in every game."""

    def __init__(
        self, network: Network, frozen: Frozen | None, games: int, ticks: int, seed: int
    ) -> None:
        self.network, self.frozen, self.ticks = network, frozen, ticks
        self.rng = np.random.default_rng(seed)
        self.has_fixed = np.arange(games) < games * (1 if frozen else BIASED_SHARE)
        self.games, self.setups, self.biases = self._deal(self.has_fixed, seat=0)
        self.seen = Inputs(*(t.new_zeros(ticks, *t.shape) for t in self._inputs(seat=0)))

    @torch.no_grad()
    def run(self) -> tuple[Turns, Tensor]:
        """Fills `seen`, and returns the turns with the critic's view of where they end."""
        played = []
        for tick in range(self.ticks):
            seen = self._inputs(tick % 2)
            for kept, new in zip(self.seen, seen, strict=True):
                kept[tick] = new
            played.append(self._turn(seen, tick % 2))
        turns = Turns(*(torch.from_numpy(np.array(field)) for field in zip(*played, strict=True)))
        return turns, self.network(self._inputs(seat=0)).critic

    def _inputs(self, seat: int) -> Inputs:
        secrets = secrets_of(self.games)
        secrets[:, MOVER_IS_FIXED if seat else OTHER_IS_FIXED] = self.has_fixed
        return Inputs.of(observe(self.games), secrets)

    def _turn(self, seen: Inputs, seat: int) -> tuple[Array, ...]:
        """Plays a turn of each game, and deals anew where that ends it."""
        out = self.network(seen)
        logits = self._fixed_logits(seen, out.logits) if seat else out.logits
        logs = logits.log_softmax(1)
        action = self._sample(logs)
        after = play_and_record(self.games, action)
        outcome, over = sim.result(after)
        unusual = (after.limit != USUAL_LIMIT) | after.open_wall | after.secret | after.open_exits
        gambled = (sim.gambles(self.games) & (after.square == OFF)).any(1)
        turn = (
            *(action, logs.numpy()[np.arange(len(action)), action], out.critic.numpy()),
            *(outcome, over, after.quiet[:, 0], after.turns[:, 0], ~unusual[:, 0], self.setups),
            gambled * after.wariness[:, 0],
        )
        self.games, self.setups = sim.turn_round(after), self.setups[:, ::-1].copy()
        games, self.setups[over], self.biases[over] = self._deal(self.has_fixed[over], 1 - seat)
        for field, fresh in zip(self.games, games, strict=True):
            field[over] = fresh
        return turn

    def _fixed_logits(self, seen: Inputs, logits: Tensor) -> Tensor:
        if self.frozen:
            logits = self.frozen.network(seen).logits / self.frozen.temperature
        fixed, changed = self.has_fixed, logits.numpy()
        changed[fixed] = biased(changed[fixed], self.games.rows(fixed), self.biases[fixed])
        return logits

    def _sample(self, logits: Tensor) -> Array:
        bounds = logits.softmax(-1).cumsum(-1)
        places = self.rng.uniform(1e-6, 1 - 1e-6, (*bounds.shape[:-1], 1))
        return torch.searchsorted(bounds, torch.from_numpy(places) * bounds[..., -1:])[
            ..., 0
        ].numpy()

    def _deal(self, has_fixed: Array, seat: int) -> tuple[sim.Games, Array, Array]:
        """Returns new games that `seat` begins, their setups and their fixed opponents' biases."""
        size, ours = len(has_fixed), self.network.setup
        logits = ours.repeat(size, 2, 1)
        logits[has_fixed, 1 - seat] = self.frozen.network.setup if self.frozen else 0
        setups = self._sample(logits)
        limit = self.rng.choice(LIMITS, (size, 1))
        switches = self.rng.random((3, size, 1)) < OTHER_OPTION
        games = sim.new_games(SETUP_LINKS[setups].reshape(size, 16), limit, *switches)
        is_wary = self.rng.random((size, 2)) < (0 if self.frozen else WARY_SHARE)
        games.wariness[:] = is_wary * self.rng.uniform(*WARINESS, (size, 2))
        biases = self.frozen.biases if self.frozen else VARIED
        return games, setups, draw_biases(biases, size, self.rng)

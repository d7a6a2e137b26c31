"""Offers each game as a PettingZoo environment. It needs the extra `pettingzoo`."""

from importlib import import_module
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from game.core.chance import seed_or_fresh
from game.core.encoding import Encoding
from game.core.errors import IllegalMove, quoted
from game.core.numpy_ints import plain
from game.games import find_game
from game.match import Match, places_of, rules_of

__all__ = ["env"]

Observation = dict[str, NDArray[Any]]
SEED_BITS = 128


def env(game: str, **options: Any) -> AECEnv:
    """Return a game as an AEC environment, whose observations have an `action_mask`."""
    return OrderEnforcingWrapper(Environment(game, options))


class Environment(AECEnv):
    """Plays matches of one game. An agent observes its seat's view, and nothing else."""

    def __init__(self, game: str, options: dict[str, Any]) -> None:
        super().__init__()
        self._game, self._options, self._seeds = find_game(game).id, options, Random()
        self.match = Match(self._game, **options)
        self._encoding: Encoding[Any] = import_module(f"game.games.{self._game}.encoding").ENCODING
        view = self.match.view(0)
        self.actions = list(self._encoding.actions(view))
        """The name of each action, by its number."""
        self._numbers = {name: number for number, name in enumerate(self.actions)}
        self.metadata = {"name": self._game, "render_modes": [], "is_parallelizable": False}
        self.render_mode = None
        self.possible_agents = [f"player_{seat}" for seat in range(len(view.scores))]
        features = len(list(self._encoding.features(view)))
        self.action_spaces, self.observation_spaces = {}, {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(len(self.actions))
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, 1, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new match. A seed also repeats the matches that follow without one."""
        if seed is None:
            seed = self._seeds.getrandbits(SEED_BITS)
        else:
            seed = seed_or_fresh(seed)
            self._seeds.seed(f"after {seed}")
        self.match = Match(self._game, seed, **self._options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> Observation:
        return self.encode(self.match.view(self._seat(agent)), self._legal(agent))

    def encode(self, view: Any, legal: list[str]) -> Observation:
        """Return the observation for what a bot's `choose` is given."""
        mask = np.zeros(len(self.actions), np.int8)
        mask[list(self.moves(view, legal))] = 1
        features = np.fromiter(self._encoding.features(view), np.float32)
        return {"observation": features, "action_mask": mask}

    def moves(self, view: Any, legal: list[str]) -> dict[int, str]:
        """Return the legal moves, each under the number of its action."""
        return {self._numbers[self._encoding.action_of(view, move)]: move for move in legal}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        seat, number = self._seat(agent), plain(action)
        moves = self.moves(self.match.view(seat), self._legal(agent))
        if type(number) is not int or number not in moves:
            raise IllegalMove(f"The action {quoted(number)} is not in the mask of {agent}.")
        self.match.play(seat, moves[number])
        self._move_on()

    def render(self) -> None:
        """Draw nothing. `facedown replay` shows the record of `match`."""

    def close(self) -> None:
        """Do nothing, since a match holds no resource."""

    def _seat(self, agent: str) -> int:
        return self.possible_agents.index(agent)

    def _legal(self, agent: str) -> list[str]:
        return self.match.legal(self._seat(agent))

    def _move_on(self) -> None:
        """Select the next agent, or else hand out the rewards."""
        while self.match.to_act and (closing := rules_of(self.match).closing_move()):
            self.match.play(self.match.to_act[0], closing)
        if self.match.to_act:
            self.agent_selection = self.possible_agents[self.match.to_act[0]]
            return
        places = places_of(self.match)
        for agent, place in zip(self.agents, places, strict=True):
            net = sum((place < other) - (place > other) for other in places)
            self.rewards[agent], self.terminations[agent] = net / (len(places) - 1), True
        self._accumulate_rewards()

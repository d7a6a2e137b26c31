"""A bot that plays the network's policy, with no search."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.core.player_interfaces import Bot
from game.games.rainet.moves import SETUPS
from game.games.rainet.view import RaiNetView
from tools.train.rainet.policy.features import action_number, card_features, table_features
from tools.train.rainet.policy.history import KnownGame
from tools.train.rainet.policy.layout import OFF
from tools.train.rainet.policy.network import TRAINED, Network, softmax

_load = cache(Network)


class Assessment(NamedTuple):
    """What the network makes of a position, for the seat to move."""

    chances: dict[str, float]
    """The chance that it plays each legal move."""
    links: dict[str, float]
    """By the square of each face-down enemy card, the chance that it is a link."""
    score: float
    """What it expects to score against its like, from 0 to 1."""


class NetworkBot(Bot[RaiNetView]):
    """Plays from the view alone, and keeps nothing between moves but its random numbers.

    A `temperature` under 1 sticks closer to the favourite move, and one above 1 strays from it.
    """

    def __init__(
        self, seed: int | None = None, weights: Path = TRAINED, temperature: float = 1.0
    ) -> None:
        if not temperature > 0:
            raise ValueError(f"The temperature must be above 0, not {temperature}.")
        super().__init__(seed)
        self.network, self.temperature = _load(weights), temperature

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        chances = self.setups() if view.first is None else self.assess(view, legal).chances
        return self.rng.choices(list(chances), list(chances.values()))[0]

    def setups(self) -> dict[str, float]:
        """The chance that it plays each setup."""
        chances = softmax(self.network.weights["setup"]).tolist()
        return {f"setup {setup}": chance for setup, chance in zip(SETUPS, chances, strict=True)}

    def assess(self, view: RaiNetView, legal: Sequence[str]) -> Assessment:
        """Runs the network on a seat's view, on that seat's turn and after the setup."""
        game = KnownGame(view)
        out = self.network(card_features(game), table_features(game), np.array(game.square))
        logits = out.logits[[action_number(game, move) for move in legal]]
        chances = dict(zip(legal, softmax(logits / self.temperature).tolist(), strict=True))
        links = {
            game.names[game.square[card]]: float(1 + np.tanh(out.belief[card - 8] / 2)) / 2
            for card in range(8, 16)
            if game.square[card] != OFF and not game.face_up[card]
        }
        return Assessment(chances, links, (out.value + 1) / 2)

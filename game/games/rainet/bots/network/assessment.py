"""Asks the network what it makes of a position."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from game.games.rainet.board import NAMES, SQUARES
from game.games.rainet.bots.network.layout import OFF, Array
from game.games.rainet.bots.network.match_point import urged
from game.games.rainet.bots.network.observation import observe
from game.games.rainet.bots.network.replay import Replay
from game.games.rainet.bots.network.transformer import Transformer, softmax
from game.games.rainet.moves import SETUPS, read_move
from game.games.rainet.view import RaiNetView

FITTING_ROUNDS, FITTING_STEP = 12, 0.5
LEAST_DOUBT = 1e-4
CONFIDENCE = 0.6
"""How far beliefs go from counting toward the network's, which knows best how its own like play."""
NO_SECRETS = np.zeros((1, 16), np.float32)

network_in = cache(Transformer)


def setup_logits(weights: Path) -> dict[str, float]:
    logits = network_in(weights).weights["setup"].tolist()
    return {f"setup {setup}": logit for setup, logit in zip(SETUPS, logits, strict=True)}


class Assessment:
    """Holds the network's policy, beliefs and value, from the view of the seat that is to move.

    Without `reads_conduct`, it forgets how the enemy's cards have behaved, and only counts them.
    `hunches` says, by square, which enemy cards to take for links or viruses, as if face up.
    """

    def __init__(
        self, view: RaiNetView, weights: Path, reads_conduct: bool, hunches: Mapping[str, bool]
    ) -> None:
        self.network, self.replay = network_in(weights), Replay(view)
        if not reads_conduct:
            self.replay.game.habits[:, 8:] = 0
        for square, is_link in hunches.items():
            self.replay.assume(SQUARES[square], is_link)
        self._out = self.network(observe(self.replay.game), NO_SECRETS)

    @property
    def score(self) -> float:
        """Returns what it expects to score against its like, from 0 to 1."""
        return (1 + float(self._out.value[0])) / 2

    @property
    def enemy_is_wary(self) -> float:
        """Returns the chance that the enemy shuns a gamble on a fourth virus."""
        return float(1 + np.tanh(self._out.wary[0] / 2)) / 2

    def numbers(self, moves: Sequence[str]) -> Array:
        return np.array([self.replay.number(read_move(move)) for move in moves], int)

    def logits(self, moves: Sequence[str], wariness: float = 0) -> dict[str, float]:
        """Returns the logarithm of each legal move's chance, over that of the likeliest."""
        game = self.replay.game._replace(wariness=np.array([[wariness, 0]]))
        out = self.network(observe(game), NO_SECRETS) if wariness else self._out
        logits = urged(out, game)[0]
        chosen = logits[self.numbers(moves)] - logits.max()
        return dict(zip(moves, chosen.tolist(), strict=True))

    def links(self) -> dict[str, float]:
        """Returns, by the square of each enemy card, the chance that it is a link."""
        replay = self.replay
        chances = np.clip(self.world_chances @ replay.worlds, 0, 1).tolist()
        on_board = (card for card in range(8, 16) if replay.square[card] != OFF)
        return {NAMES[replay.square[card] ^ replay.flip]: chances[card] for card in on_board}

    @cached_property
    def world_chances(self) -> Array:
        """Weighs the replay's worlds by how well they fit the network's beliefs.

        What has been proved comes first, since a world that it rules out is not among them.
        """
        links = self.replay.worlds[:, 8:].astype(float)
        in_doubt = (links.std(0) > 0) & (self.replay.game.square[0, 8:] < OFF)
        links, wanted = links[:, in_doubt], self._out.belief[0, in_doubt]
        pull = np.zeros(len(wanted))
        for _ in range(FITTING_ROUNDS):
            given = np.clip(softmax(links @ pull) @ links, LEAST_DOUBT, 1 - LEAST_DOUBT)
            pull += FITTING_STEP * (wanted - np.log(given / (1 - given)))
        return softmax(CONFIDENCE * links @ pull)

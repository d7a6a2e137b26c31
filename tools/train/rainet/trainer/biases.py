"""Biases a policy's logits, so that the learner meets opponents whose cards can be read.

In self-play each bias is as likely one way as the other, so it must be read during the game.
"""

from enum import IntEnum

import numpy as np

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.layout import NEAR, OFF, OFFSETS, Array

RANKS_GAINED = np.array([ranks for _, ranks in OFFSETS])


class Bias(IntEnum):
    """Each is in logits. What one adds for a link, it takes away for a virus."""

    LINKS_ADVANCE = 0
    LINKS_DARE = 1
    LINKS_FLEE = 2
    ADVANCE = 3
    CAPTURE = 4
    LINKS_CAPTURE = 5
    LINKS_SHIELDED = 6
    LINKS_BOOSTED = 7
    BOOST = 8
    CHECK_OR_404 = 9
    FIREWALL = 10
    CARELESS = 11
    """Raises the temperature, whatever its sign."""


def _distribution(means: dict[Bias, float], spread: float) -> Array:
    """The mean and the standard deviation of each bias, as [2, biases]."""
    rows = [[means.get(bias, 0.0) for bias in Bias], [spread] * len(Bias)]
    return np.array(rows)


VARIED = _distribution({}, spread=1.0)
VARIED[1, [Bias.LINKS_ADVANCE, Bias.LINKS_DARE, Bias.LINKS_FLEE, Bias.LINKS_BOOSTED]] = 2, 2, 2, 4
"""Wide enough to overturn the network's own habits, which a stranger may not share."""
UNBIASED = _distribution({}, spread=0.0)
READABLE = _distribution(
    {Bias.LINKS_DARE: -6, Bias.LINKS_FLEE: 6, Bias.LINKS_SHIELDED: 6, Bias.LINKS_BOOSTED: -6}, 0.0
)
"""A scripted habit: links flee and are shielded, and viruses are boosted and walk into reach."""


def draw_biases(distribution: Array, games: int, rng: np.random.Generator) -> Array:
    return rng.normal(distribution[0], distribution[1], (games, len(Bias)))


def biased(logits: Array, games: sim.Games, biases: Array) -> Array:
    """Returns the logits under each game's biases. Biases of zero change nothing."""
    reach, square, size = sim.reach_of(games), games.square[:, :8], len(logits)
    ends, kind = NEAR[square], games.link[:, :8, None] * 2.0 - 1
    bias = dict(zip(Bias, biases.T[..., None, None], strict=True))
    dares = sim.has(reach.zone[:, 1:, None], ends)
    flees = sim.threatened(games, reach)[:, :8, None] & ~dares
    captures = sim.has(reach.cards[:, 1:, None], ends)
    steps = (
        (bias[Bias.ADVANCE] + bias[Bias.LINKS_ADVANCE] * kind) * RANKS_GAINED / 2
        + (bias[Bias.CAPTURE] + bias[Bias.LINKS_CAPTURE] * kind) * captures
        + (bias[Bias.LINKS_DARE] * dares + bias[Bias.LINKS_FLEE] * flees) * kind
    )
    shields = np.zeros((size, OFF + 1))
    np.put_along_axis(shields, square, (bias[Bias.LINKS_SHIELDED] * kind)[..., 0], 1)
    by_action = (
        steps.reshape(size, 96),
        np.zeros((size, 8)),
        (bias[Bias.BOOST] + bias[Bias.LINKS_BOOSTED] * kind)[..., 0],
        bias[Bias.CHECK_OR_404][:, 0].repeat(8 + 64, axis=1),
        bias[Bias.FIREWALL][:, 0] + shields[:, :OFF],
        np.zeros((size, 2)),
    )
    return logits / (1 + abs(bias[Bias.CARELESS][:, 0]) / 2) + np.concatenate(by_action, 1)

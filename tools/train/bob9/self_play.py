"""Plays many sets at once, with both hands open, and notes the value of every position.

Each turn is solved with the critic's values for what follows, so the value of that solution is a
better estimate than the critic's own. Open hands make a turn small enough to solve some thirty
thousand times a second. The bots allow for hidden colours when they solve the turn at hand.
"""

import numpy as np

from game.games.bob9.bots.critic import Critic
from game.games.bob9.bots.equilibrium import solve_open
from game.games.bob9.bots.progress import (
    BOARD_COUNT,
    CARD_COUNT,
    Array,
    Progress,
    outcome_of,
    points_table,
)
from game.games.bob9.cards import DEALT_IN_START_COLOUR
from tools.train.bob9.examples import Examples, examples_of

EXTRAS_SHARES = (0.25, 0.25, 0.22, 0.18, 0.1)
"""How often a set begins with no extras, with one, and so on."""
SET_POINT_SHARE = 0.25
ROUNDS = 24
STRAY_SHARE = 0.3
"""How often a card is played at random, since the bots ask about what follows every card."""


def play_sets(critic: Critic, count: int, rng: np.random.Generator) -> list[Examples]:
    """Returns the positions of each turn but the last, whose value the critic knows exactly."""
    hands, progress = deal(count, critic.free_choice, rng)
    examples = []
    while len(hands) and progress.boards_left() > 1:
        rows, board = np.arange(len(hands)), draw(progress.boards, rng)
        own, other = hands[:, 0], hands[:, 1]
        payoffs = critic.turn_values(own, other, progress, board).transpose(1, 2, 0).copy()
        mixes, values = solve_open((own, other), payoffs, ROUNDS)
        examples.append(examples_of(own, other, progress, values, critic.free_choice))
        points = []
        for hand, mix in zip((own, other), mixes, strict=True):
            cards = draw(np.where(rng.random((len(rows), 1)) < STRAY_SHARE, hand, mix), rng)
            hand[rows, cards] -= 1
            points.append(points_table(critic.free_choice)[board, cards])
        progress = progress.after(board, outcome_of(*points))
        hands, progress = hands[~progress.is_won()], progress.rows(~progress.is_won())
    return examples


def extras_worth(critic: Critic, count: int, rng: np.random.Generator) -> Array:
    """Returns what an extra of each value adds to a new deal, by fitting a line to the critic."""
    hands, progress = deal(count, critic.free_choice, rng)
    own, other = hands[:, 0], hands[:, 1]
    vectors = critic.vectors(own, progress), critic.vectors(other, progress.swapped())
    values = np.einsum("ni,nij,nj->n", vectors[0], critic.matrices(progress), vectors[1])
    surplus = (own - other).reshape(count, BOARD_COUNT, 2).sum(2)
    slopes: Array = np.linalg.lstsq(surplus, values - values.mean(), rcond=None)[0]
    return slopes.clip(min=0)


def deal(count: int, free_choice: bool, rng: np.random.Generator) -> tuple[Array, Progress]:
    """Returns new sets, with their hands by side. With free choice, all cards count as blue."""
    black = _some_values((count, 2), 0 if free_choice else DEALT_IN_START_COLOUR, rng)
    hands = np.stack((black, ~black), -1).reshape(count, 2, CARD_COUNT).astype(np.float32)
    taken = rng.choice(len(EXTRAS_SHARES), (count, 1), p=EXTRAS_SHARES)
    hands[np.arange(count), rng.integers(2, size=count), 1::2] += _some_values((count,), taken, rng)
    return hands, Progress(
        boards=np.ones((count, BOARD_COUNT), np.float32),
        turn_wins=np.zeros((count, 2), int),
        set_point=(rng.random((count, 2)) < SET_POINT_SHARE).astype(np.float32),
    )


def draw(weights: Array, rng: np.random.Generator) -> Array:
    """Returns a column for each row, drawn in proportion to the row's weights."""
    running = weights.cumsum(1, dtype=np.float64)
    columns: Array = (running <= rng.random((len(weights), 1)) * running[:, -1:]).sum(1)
    return columns


def _some_values(shape: tuple[int, ...], count: int | Array, rng: np.random.Generator) -> Array:
    return rng.random((*shape, BOARD_COUNT)).argsort(-1) < count

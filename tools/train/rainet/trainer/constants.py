"""The device, and the layout's tables as tensors on it."""

import torch

from game.games.rainet import board
from game.games.rainet.moves import SETUPS
from tools.train.rainet.policy import layout

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
FLOAT = torch.bfloat16 if DEVICE.type == "cuda" else torch.float32
"""The type of observations and activations."""


def _table(values: object) -> torch.Tensor:
    return torch.tensor(values, device=DEVICE)


NEAR, DISTANCE = _table(layout.NEAR), _table(layout.DISTANCE)
PLACE, PRIOR = _table(layout.PLACE), _table(layout.PRIOR)
EXITS, SLOPES = _table(board.EXITS), _table(layout.SLOPES)
VERB, CARD, ARGUMENT = (_table([int(action[i]) for action in layout.ACTIONS]) for i in range(3))
RANKS_GAINED = _table([ranks for _, ranks in layout.OFFSETS])
START = _table(layout.START)
SETUP_LINKS = _table([[letter == "L" for letter in setup] for setup in SETUPS])
CARDS, SQUARES = _table(range(16)), _table(range(64))

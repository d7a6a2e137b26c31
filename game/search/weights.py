"""Reads and writes a network's weights, for the player and the trainer alike.

The file is an `.npz`. A matrix is stored in signed bytes, with a scale for each of its rows.
This loads numpy, so a bot imports it when it first thinks, and the window never does.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_SCALE = ".scale"


def write_weights(path: Path, weights: Mapping[str, Floats]) -> None:
    stored: dict[str, Any] = {}
    for name, array in weights.items():
        if not np.isfinite(array).all():
            raise ValueError(f"Training has diverged: {name} is not finite. {path} is unchanged.")
        stored[name] = array
        if array.ndim == 2:
            scale = np.abs(array).max(1, keepdims=True).clip(min=1e-12) / 127
            stored[name], stored[name + _SCALE] = np.rint(array / scale).astype(np.int8), scale
    # A run that is stopped while it writes must not lose its last checkpoint.
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, **stored)
    partial.replace(path)


def read_weights(path: Path) -> dict[str, Floats]:
    with np.load(path) as file:
        return {
            name: (file[name] * file.get(name + _SCALE, 1)).astype(np.float32)
            for name in file.files
            if not name.endswith(_SCALE)
        }

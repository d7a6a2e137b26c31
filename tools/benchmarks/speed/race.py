"""Gives two jobs the same CPU time, in turns, on one core."""

import time
from collections.abc import Callable

SEED = 1
SECONDS = 3.0
TURNS = 12

Job = Callable[[], int]
"""Does a little work, and says how many moves or playouts that was."""


def race(*jobs: Job) -> list[float]:
    """Each job's count for a second."""
    done, spent = [0] * len(jobs), [0.0] * len(jobs)
    for turn in range(1, TURNS + 1):
        for side, job in enumerate(jobs):
            start = time.process_time() - spent[side]
            while spent[side] < SECONDS * turn / TURNS:
                done[side] += job()
                spent[side] = time.process_time() - start
    return [count / seconds for count, seconds in zip(done, spent, strict=True)]

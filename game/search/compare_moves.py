"""Compares moves by trying them all on the same guesses at what is hidden."""

from collections.abc import Callable, Sequence
from math import sqrt
from operator import sub
from statistics import fmean
from typing import TypeVar

MoveT = TypeVar("MoveT")

Trial = Callable[[Sequence[MoveT]], Sequence[float]]
"""Makes a fresh guess, and says what each of these moves would be worth if it were right."""

FIRST_CUT = 24
CUT_EVERY = 12
"""In guesses."""
CLEAR_GAP = 1.8
SLIGHT_GAP = 0.5
"""In standard errors."""


def best_move(
    moves: Sequence[MoveT], trial: Trial[MoveT], guesses: int, out_of_time: Callable[[], bool]
) -> MoveT:
    """Return the move that does best. List the likeliest first: it is kept if it is barely behind.

    Moves that fall clearly behind are dropped on the way, so only close choices take every guess.
    """
    results: dict[MoveT, list[float]] = {move: [] for move in moves}
    for guessed in range(1, guesses + 1):
        if len(results) == 1:
            break
        for values, value in zip(results.values(), trial(list(results)), strict=True):
            values.append(value)
        if out_of_time():
            break
        if guessed >= FIRST_CUT and guessed % CUT_EVERY == 0:
            results = _contenders(results)
    leader, likeliest = _leader(results), moves[0]
    if results.get(likeliest) and _is_within(SLIGHT_GAP, results[likeliest], results[leader]):
        return likeliest
    return leader


def mean_values(
    moves: Sequence[MoveT], trial: Trial[MoveT], guesses: int, out_of_time: Callable[[], bool]
) -> list[float]:
    """Return what each move is worth on average."""
    rows = [trial(moves)]
    while len(rows) < guesses and not out_of_time():
        rows.append(trial(moves))
    return [fmean(column) for column in zip(*rows, strict=True)]


def _leader(results: dict[MoveT, list[float]]) -> MoveT:
    return max(results, key=lambda move: sum(results[move]))


def _contenders(results: dict[MoveT, list[float]]) -> dict[MoveT, list[float]]:
    leader = _leader(results)
    return {
        move: values
        for move, values in results.items()
        if move == leader or _is_within(CLEAR_GAP, values, results[leader])
    }


def _is_within(errors: float, values: list[float], leading: list[float]) -> bool:
    gaps = list(map(sub, leading, values))
    mean = fmean(gaps)
    variance = fmean([(gap - mean) ** 2 for gap in gaps])
    return mean < errors * sqrt(variance / len(gaps))

"""Shares a simulation's games out to an executor, and hands their outcomes back in order."""

import pickle
import time
import traceback
from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future
from typing import NamedTuple

from game.lab.errors import BotError
from game.lab.one_game import Outcome, SimulatedGame
from game.lab.schedule import Schedule

BATCH_SECONDS = 0.2
"""Long enough to outweigh the sending, and short enough to keep the progress bar moving."""
MOST_GAMES_IN_A_BATCH = 100
BATCHES_PER_WORKER = 4


class Batch(NamedTuple):
    outcomes: list[Outcome]
    seconds: float
    fault: BotError | None
    """What cut it short."""


def play_batch(schedule: Schedule, numbers: range) -> Batch:
    start, outcomes, fault = time.perf_counter(), [], None
    try:
        for number in numbers:
            outcomes.append(SimulatedGame(schedule, number).play())
    except BotError as error:
        fault = error
        if error.__cause__:  # A cause would be lost on the way back, but a note is not.
            fault.add_note("".join(traceback.format_exception(error.__cause__)))
    return Batch(outcomes, time.perf_counter() - start, fault)


def play_in_batches(
    executor: Executor, workers: int, schedule: Schedule
) -> Generator[Outcome, None, None]:
    """Play the games on an executor, and yield their outcomes in order.

    Only a few batches for each worker are under way at once, however many games there are.
    """
    most_waiting = workers * BATCHES_PER_WORKER
    waiting: deque[Future[Batch]] = deque()
    sent, size = 0, 1
    try:
        while sent < schedule.games or waiting:
            while sent < schedule.games and len(waiting) < most_waiting:
                fair_share = (schedule.games - sent) // most_waiting
                numbers = range(sent, sent + max(1, min(size, fair_share)))
                waiting.append(executor.submit(play_batch, schedule, numbers))
                sent = numbers.stop
            batch = waiting[0].result()
            waiting.popleft()
            yield from batch.outcomes
            if batch.fault:
                raise batch.fault
            size = _size_after(batch)
    finally:
        for future in waiting:
            future.cancel()


def check_sendable(schedule: Schedule) -> None:
    for name, entrant in zip(schedule.names, schedule.entrants, strict=True):
        try:
            pickle.dumps(entrant)
        except Exception as error:  # Someone's own object may raise anything.
            raise ValueError(
                f"The bot {name} can't be sent to another process: {error}. "
                "Define it at the top of a module, or leave out `jobs`."
            ) from error


def _size_after(batch: Batch) -> int:
    if not batch.seconds:
        return MOST_GAMES_IN_A_BATCH
    return min(int(len(batch.outcomes) * BATCH_SECONDS / batch.seconds), MOST_GAMES_IN_A_BATCH)

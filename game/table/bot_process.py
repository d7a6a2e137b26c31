"""Runs bots in a process of their own, so that the window and the table stay quick."""

import atexit
import multiprocessing
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from copy import deepcopy
from functools import cache
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from game.bot_lookup import bot
from game.core.errors import quoted, raised
from game.core.habits import Habits
from game.core.player_interfaces import Bot, Player, show_end
from game.core.views import View
from game.core.worker_startup import end_group, tie_to_parent
from game.games import find_game
from game.match import Match

T = TypeVar("T")

NICENESS = 5
EXPERT_SECONDS, OTHER_SECONDS = 1.2, 0.35
"""When a search is cut short, which leaves time to answer within 1.5 and 0.5 seconds."""
TIMES_REMEMBERED = 8

_seated_bots: dict[tuple[str, str, int | None], Player] = {}


class WorkFailed(Exception):
    """Says that a worker's job raised an error, or that its process ended."""


class NotAMove(Exception):
    """Says that a bot returned something other than a move, in words to follow its name."""

    def __init__(self, returned: object) -> None:
        super().__init__(f"returned {quoted(returned)}, not a move")


class Worker:
    """Runs one job at a time. The process starts with the first, and ends with its parent."""

    def __init__(self) -> None:
        self._pipe_thread = ThreadPoolExecutor(1, "worker")
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._closed = False

    def run(self, job: Callable[..., T], *arguments: object) -> Future[T]:
        """Run a top-level function in the process. What it raises arrives as `WorkFailed`."""
        return self._pipe_thread.submit(self._run, job, arguments)

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
            self._end_process()
        # The pipe belongs to that thread, which may be reading it.
        self._pipe_thread.submit(self._close_pipe)
        self._pipe_thread.shutdown(wait=False)

    def _run(self, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        for _attempt in range(2):
            with suppress(EOFError, OSError):
                self._ensure_started()
                self._pipe.send((job, arguments))
                answer: T | WorkFailed = self._pipe.recv()
                if isinstance(answer, WorkFailed):
                    raise answer
                return answer
            self._close_pipe()
        raise WorkFailed("its process ended")

    def _close_pipe(self) -> None:
        if self._pipe:
            self._pipe.close()
        self._pipe = None

    def _end_process(self) -> None:
        atexit.unregister(self._end_at_exit)
        if self._process and self._process.pid:
            self._process.kill()
            end_group(self._process.pid)
            self._process.join()
        self._process = None  # Not closed, since the pipe's thread may be waiting on its handle.

    def _end_at_exit(self) -> None:
        """End the process before `multiprocessing` does, which would spare its children."""
        with self._lock:
            self._end_process()

    def _ensure_started(self) -> None:
        with self._lock:
            if self._closed:
                raise WorkFailed("the table has closed")
            if self._pipe is not None:
                return
            self._end_process()
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end,), daemon=True)
            process.start()
            self._process, ended = process, process.sentinel
            atexit.register(self._end_at_exit)
            far_end.close()
        # On Windows this process holds the far end until the child has taken it, so a child that
        # ended any sooner would leave a read of the pipe waiting for ever.
        if self._pipe not in wait([self._pipe, ended]):
            raise EOFError
        self._pipe.recv()


def _serve(pipe: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    tie_to_parent(parent.join)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            job, arguments = pipe.recv()
            try:
                answer = job(*arguments)
            except WorkFailed as error:
                answer = error
            except NotAMove as error:
                answer = WorkFailed(f"it {error}")
            except (Exception, SystemExit) as error:  # Someone's own bot may raise anything.
                answer = WorkFailed(f"it {raised(error)}")
            pipe.send(answer)


def choose_move(
    game: str,
    name: str,
    seed: str | None,
    view: View,
    legal: list[str],
    habits: Habits | None = None,
) -> str:
    """Ask a bot for its move at a live table, under a deadline."""
    number = None if seed is None else Random(seed).getrandbits(64)
    player = _seated_bot(game, name, view.seat, number)
    began, usual, forced = time.monotonic(), _thinking_times(game, name), len(legal) == 1
    if isinstance(player, Bot):
        # Seeded for each move, so that a seeded game goes the same way after Continue or undo.
        player.rng.seed(number)
        player.habits = habits or {}
        is_expert = find_game(game).level_of(name) == "expert"
        player.deadline = began + (EXPERT_SECONDS if is_expert else OTHER_SECONDS)
    move = player.choose(view, legal)
    if forced and not usual and isinstance(player, Bot):
        _think_ahead(deepcopy(player), view)
    _pad_forced_move(usual, time.monotonic() - began, forced)
    if not isinstance(move, str):
        raise NotAMove(move)
    return move


def show_game_over(game: str, name: str, view: View) -> None:
    """Show the bot of a seat how its game has ended."""
    show_end(_seated_bot(game, name, view.seat, None), view)


def run_in(folder: bytes, job: Callable[..., T], *arguments: object) -> T:
    """Run a job in the folder where a user's bots were found, if there is one and it exists."""
    with suppress(OSError):
        if folder and os.fsencode(Path.cwd()) != folder:
            sys.path.append(str(Path.cwd()))  # In case the bot's file was moved here.
            os.chdir(folder)
    return job(*arguments)


def warm_up() -> None:
    """Do nothing. The process that runs this is then ready for the first move."""


def _pad_forced_move(usual: deque[float], taken: float, forced: bool) -> None:
    """Delay a forced move, since a quick answer would tell the table that there was no choice."""
    if not forced:
        usual.append(min(taken, EXPERT_SECONDS))
    elif usual:
        time.sleep(max(0, Random().choice(usual) - taken))


def _think_ahead(player: Bot[Any], view: View) -> None:
    """Take as long as a choice does, before any has been timed, by making one in a made-up game."""
    match = Match.from_view(view)
    while match.to_act:
        seat = match.to_act[0]
        legal = match.legal(seat)
        if len(legal) > 1:
            player.choose(match.view(seat), legal)
            return
        match.play(seat, legal[0])


@cache
def _thinking_times(game: str, name: str) -> deque[float]:
    return deque(maxlen=TIMES_REMEMBERED)


def _seated_bot(game: str, name: str, seat: int | None, seed: int | None) -> Player:
    """Return the bot of one seat, which lives as long as this process, from game to game."""
    if (game, name, seat) not in _seated_bots:
        try:
            _seated_bots[game, name, seat] = bot(game, name, seed)
        except ValueError as error:
            raise WorkFailed(str(error)) from error
    return _seated_bots[game, name, seat]

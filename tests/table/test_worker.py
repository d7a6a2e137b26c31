"""The process in which bots think."""

import os
import select
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game import Match
from game.core import player_interfaces
from game.games import GAMES
from game.table import bot_process as worker_module
from game.table.bot_process import Worker, WorkFailed, choose_move

PATIENCE = 60
BUSY_PARENT = """
from game.table.bot_process import Worker
Worker().run(exec, "print('thinking', flush=True)\\nwhile True: pass", {}).result()
"""


def test_a_worker_outlives_a_failed_job_and_its_own_process():
    worker = Worker()
    with pytest.raises(WorkFailed, match="ZeroDivisionError"):
        worker.run(divmod, 1, 0).result(PATIENCE)
    first = worker.run(os.getpid).result(PATIENCE)
    os.kill(first, 9)
    assert worker.run(os.getpid).result(PATIENCE) not in (first, os.getpid())
    endless = worker.run(time.sleep, 1000)
    while not endless.running():
        time.sleep(0.001)
    worker.close()
    with pytest.raises(WorkFailed, match="closed"):
        endless.result(PATIENCE)


def test_a_worker_that_is_closed_as_its_process_starts_leaves_nothing_waiting():
    worker = Worker()
    job = worker.run(time.sleep, 1000)
    while not worker._process:
        time.sleep(0.001)
    worker.close()
    with pytest.raises(WorkFailed, match="closed"):
        job.result(PATIENCE)


@pytest.mark.skipif(sys.platform != "linux", reason="it lists open files as Linux does")
def test_a_closed_worker_keeps_no_file_open():
    def use():
        with closing(Worker()) as worker:
            worker.run(os.getpid).result(PATIENCE)
        worker._pipe_thread.shutdown()
        return worker, set(Path("/proc/self/fd").iterdir())

    (_first, before), (_second, after) = use(), use()
    assert len(after) <= len(before)


@pytest.mark.skipif(sys.platform == "win32", reason="select takes no pipes on Windows")
def test_no_process_outlives_a_killed_parent():
    with subprocess.Popen([sys.executable, "-c", BUSY_PARENT], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"thinking\n"
        parent.kill()
        # Every descendant holds the pipe, so it ends only with the last of them.
        assert select.select([parent.stdout], [], [], PATIENCE)[0]
        assert parent.stdout.read() == b""


def test_a_seeded_table_makes_its_bots_repeatable():
    match = Match("rainet", seed=1)

    def moves(seeds):
        return {choose_move("rainet", "random", s, match.view(0), match.legal(0)) for s in seeds}

    assert len(moves(["1/0/0"] * 10)) == 1
    assert len(moves([None] * 10)) > 1


class Clock:
    """Stands in for the module `time`."""

    now = 100.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def seconds_to_answer(monkeypatch):
    """Times a bot whose search would take `needed` seconds, and none if it has no choice."""
    clock, match = Clock(), Match("presidents", seed=1)
    seat = match.to_act[0]
    for module in (worker_module, player_interfaces):
        monkeypatch.setattr(module, "time", clock)

    def seconds_to_answer(name, needed, forced=False):
        class Searcher(player_interfaces.Bot):
            def choose(self, view, legal):
                for _ in range(round(needed * 100) if len(legal) > 1 else 0):
                    if self.out_of_time():
                        break
                    clock.sleep(0.01)
                return legal[0]

        monkeypatch.setitem(GAMES["presidents"].bots, name, Searcher)
        monkeypatch.setattr(worker_module, "_seated_bots", {})
        began, legal = clock.now, match.legal(seat)[: 1 if forced else None]
        assert choose_move("presidents", name, None, match.view(seat), legal) == legal[0]
        return pytest.approx(clock.now - began, abs=0.015)

    worker_module._thinking_times.cache_clear()
    yield seconds_to_answer
    worker_module._thinking_times.cache_clear()


@pytest.mark.parametrize(("name", "limit"), [("expert", 1.2), ("hard", 0.35)])
def test_a_long_search_is_cut_short(seconds_to_answer, name, limit):
    assert seconds_to_answer(name, needed=60) == limit


def test_a_forced_move_takes_as_long_as_a_choice_did(seconds_to_answer):
    assert seconds_to_answer("expert", needed=0.8) == 0.8
    for _ in range(20):
        assert seconds_to_answer("expert", needed=0, forced=True) == 0.8
    assert seconds_to_answer("expert", needed=0.1) == 0.1


def test_a_forced_first_move_takes_as_long_as_a_choice_would(seconds_to_answer):
    assert seconds_to_answer("expert", needed=0.8, forced=True) == 0.8

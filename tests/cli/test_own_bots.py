"""Tests that someone's own bot may start processes, and is found again for a saved game."""

import pytest

from tests.cli.running import SHORT_DUEL, Process, assert_one_line

POOLED = """
import time
from concurrent.futures import ProcessPoolExecutor

class Pooled:
    def choose(self, view, legal):
        self.pool = ProcessPoolExecutor(1)
        move = self.pool.submit(min, legal).result()
        self.pool.submit(time.sleep, 1000)
        return move
"""


@pytest.mark.parametrize("killed", [False, True], ids=["quit", "killed"])
def test_a_bot_may_use_a_process_pool_and_nothing_outlives_the_app(launch, folder, killed):
    (folder / "pooled.py").write_text(POOLED)
    ann = launch("Ann", "play rainet --text --bots pooled:Pooled")
    ann.expect("Pooled.* set out")
    if killed:
        ann.kill()
    else:
        ann.type("quit")
    assert ann.output_ends()  # Every descendant holds the pipe, so it ends with the last of them.
    if not killed:
        assert ann.finish().status == 0


@pytest.fixture
def elsewhere(launch, folder):
    """Gives another folder, once a game against `mine:First` has been saved."""
    ann = launch("Ann", f"play {SHORT_DUEL} -o first=0 --text --bots mine:First")
    ann.type("setup LLLLVVVV")
    ann.expect("You set out")
    ann.type("quit")
    ann.succeed()
    (folder / "elsewhere").mkdir()
    return folder / "elsewhere"


def continue_in(current, home):
    process = Process("continue --text", home, current, (), at_terminal=False)
    process.type("h1-h2")
    return process.finish()


def test_a_game_against_ones_own_bot_goes_on_from_another_folder(elsewhere, folder):
    outcome = continue_in(elsewhere, folder / "Ann")
    assert (outcome.status, outcome.err, "A draw" in outcome.out) == (0, "", True)


def test_a_bot_whose_file_has_moved_is_asked_for_and_then_goes_on(elsewhere, folder):
    (folder / "mine.py").rename(elsewhere / "mine.py")
    asked = continue_in(folder, folder / "Ann")
    assert_one_line(asked, 1, "Start Facedown in the folder that has mine.py.")
    assert "A draw" in continue_in(elsewhere, folder / "Ann").out

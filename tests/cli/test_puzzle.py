import pytest

from game.puzzles.collection import Collection
from tests.puzzles.positions import THREE_LINKS, board, guarded, tenace
from tools.screenshots.puzzle_tours import THURSDAY, on_day


@pytest.fixture(autouse=True)
def known_puzzles(monkeypatch):
    makers = {"rainet": lambda: board(THREE_LINKS, 2), "wizard": guarded}
    makers["callbreak"] = lambda: tenace(2)
    monkeypatch.setattr(Collection, "of_day", lambda self, day: makers[self.game.id]())
    with on_day(THURSDAY):
        yield


def test_a_clean_solution_starts_a_streak(run):
    done = run("puzzle rainet --text", "c8-d8", "fly", "d8-srv")
    assert (done.status, done.err) == (0, "")
    assert done.out.startswith("Rai-Net puzzle for 2026-12-31: medium.")
    assert "Face down: 1 link, 4 viruses." in done.out
    assert "Right so far. Now win with this move." in done.out
    assert "'fly' is not a move" in done.out
    assert done.out.endswith("Solved! At the first try, and with no hint.\nYour streak is 1 day.\n")


def test_a_wrong_try_is_refuted_and_the_puzzle_starts_again(run):
    done = run("puzzle callbreak --text", "AS", "hint", "quit")
    before, after = done.out.split("That can be beaten, like this:")
    assert "holds 3 of: QD 9D 8D 7D" in before
    assert "you miss your bid of 4" in after
    assert "Your hand: AS QS   TD" in after
    assert (done.status, "Try TD." in after) == (0, True)


def test_a_duel_names_the_move_that_lost_the_win(run):
    wrong, right = ("play matchstick opponent", "end"), ("play matchstick 2", "attack 1 opponent")
    done = run("puzzle wizard --date 2026-12-01 --text", *wrong, *right)
    assert "Bolt is left on 1 life. The slip was move 1, when you played Matchstick" in done.out
    assert "Solved! That wins for sure. Only a puzzle that is solved on its own day" in done.out


def test_input_that_ends_too_soon_is_a_failure(run):
    done = run("puzzle rainet --text", "c8-d8")
    assert (done.status, done.err) == (
        1,
        "facedown: The input ended before the puzzle was solved.\n",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bob9", "BoB9 has no daily puzzle. These have: rainet, wizard, callbreak."),
        ("rainet --date 2026-02-30", "'2026-02-30' is not a date."),
        ("rainet --date 31/12/2026", "as in 2026-12-31."),
        ("rainet --date 0001-01-01", "so 0001-01-01 has none."),
    ],
)
def test_a_bad_game_or_date_is_named(run, arguments, cause):
    done = run(f"puzzle {arguments} --text")
    assert (done.status, done.out) == (2, "")
    assert cause in done.err

import json
import sys
from types import SimpleNamespace

import pytest
from openskill.models import BradleyTerryFull

from game.core.player_interfaces import LEVELS
from game.games import GAMES
from game.store.ratings import fixed_rating, rate
from tests.lab.entrants import First
from tools.benchmarks.ladder import Rung
from tools.benchmarks.ladder.__main__ import main, ratings_line, rungs_of
from tools.benchmarks.ladder.ratings import BETA, ratings, step
from tools.benchmarks.ladder.rungs import Result

ONE_SET = {"sets_to_win": 1}


def result(share, low=0.0, games=1000, seats=2, draws=0):
    return Result(games, seats, share, (low, 1), draws, rivals_beaten=share, slowest_move=0)


@pytest.fixture
def ladder(monkeypatch, capsys):
    def climb(rungs, *arguments):
        module = SimpleNamespace(RUNGS=rungs)
        monkeypatch.setitem(sys.modules, "tools.benchmarks.ladder.bob9", module)
        status = main(["bob9", "--jobs", "1", *arguments])
        return status, capsys.readouterr().out.splitlines()

    return climb


def test_a_win_must_lie_outside_the_interval():
    rung = Rung("hard", "normal", games=10)
    assert rung.targets(result(0.6, low=0.49)) == {"interval above 50%": False}
    assert rung.targets(result(0.4, low=0.26, seats=4)) == {"interval above 25%": True}


def test_fixed_targets_are_met_at_their_edge_and_draws_below_it():
    rung = Rung("expert", "expert", games=10, wins=False, at_least=0.8, draws_under=0.05)
    assert list(rung.targets(result(0.8, draws=49)).values()) == [True, True]
    assert list(rung.targets(result(0.799, draws=50)).values()) == [False, False]


def test_a_step_is_the_gap_at_which_such_results_move_no_rating():
    assert BradleyTerryFull().beta == BETA
    pair = [fixed_rating(1100 + step(result(0.75))), fixed_rating(1100)]
    won, lost = (rate(pair, places)[0].mu - pair[0].mu for places in ([1, 2], [2, 1]))
    assert -lost / (won - lost) == pytest.approx(0.75, abs=0.005)


def test_ratings_stay_ordered_and_finite_after_a_sweep_or_an_upset():
    steps = dict(zip(LEVELS[1:], map(result, (1, 1, 0, 0.75)), strict=True))
    assert ratings(steps) == {
        "random": 100,
        "easy": 600,
        "normal": 1100,
        "hard": 1110,
        "expert": 1400,
    }


def test_ratings_wait_for_every_step():
    measured = dict.fromkeys(("easy-random", "normal-easy", "expert-hard"), result(0.7))
    assert ratings_line(measured) == "Ratings also need: hard-normal"


def test_a_miss_fails_the_ladder(ladder):
    strong, weak = Rung("normal", "random", 20, ONE_SET), Rung(First, "normal", 4, ONE_SET)
    assert ladder([strong])[0] == 0
    status, lines = ladder([weak, strong])
    assert status == 1
    assert lines[1].startswith("  First-normal")
    assert lines[1].endswith("above 50%: MISSED")


def test_a_match_played_alone_joins_the_kept_results(ladder, tmp_path):
    rungs = [Rung("easy", "random", 10, ONE_SET), Rung("normal", "easy", 10, ONE_SET)]
    keep = tmp_path / "ladder.json"
    ladder(rungs, "--keep", str(keep), "--match", "easy-random", "--scale", "0.3")
    _, lines = ladder(rungs, "--keep", str(keep), "--match", "normal-easy")
    kept = json.loads(keep.read_text())["bob9"]
    assert {title: kept[title]["games"] for title in kept} == {"easy-random": 4, "normal-easy": 10}
    assert [line.endswith("(from an earlier run)") for line in lines[1:3]] == [True, False]


def test_an_unknown_match_is_refused(ladder, capsys):
    with pytest.raises(SystemExit, match="2"):
        ladder([Rung("easy", "random", 10)], "--match", "easy")
    assert "the matches are easy-random" in capsys.readouterr().err


def test_two_matches_cannot_share_a_name(monkeypatch):
    module = SimpleNamespace(RUNGS=[Rung("easy", "random", 10)] * 2)
    monkeypatch.setitem(sys.modules, "tools.benchmarks.ladder.bob9", module)
    with pytest.raises(ValueError, match="have one name"):
        rungs_of(GAMES["bob9"])

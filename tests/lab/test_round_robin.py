from collections import Counter
from itertools import permutations

import pytest

from game import BotError, simulate
from game.lab.report import report_of
from game.lab.schedule import Schedule
from game.lab.simulation import Simulation
from tests.lab.entrants import Cheat, First

BOTS = ["random", "normal", "easy"]


@pytest.fixture(scope="module")
def report():
    return simulate("rainet", BOTS, games=18, seed=1, quiet_limit=30)


def test_each_pair_plays_from_both_seats_equally_often():
    schedule = Schedule.of("bob9", ["easy"] * 4, games=100, seed=1, options={})
    assert schedule.games == 108
    seatings = Counter(tuple(schedule.seating(number)) for number in range(108))
    assert seatings == dict.fromkeys(permutations(range(4), 2), 9)


def test_a_table_of_four_seats_each_of_five_bots_everywhere_equally_often():
    schedule = Schedule.of("callbreak", ["easy"] * 5, games=40, seed=1, options={})
    places = Counter(place for n in range(40) for place in enumerate(schedule.seating(n)))
    assert places == {(seat, bot): 8 for seat in range(4) for bot in range(5)}


def test_bots_set_the_size_of_a_table_that_can_grow_unless_an_option_does():
    def seats(bots, **options):
        return Schedule.of("presidents", ["easy"] * bots, 1, 1, options).seats

    assert (seats(6), seats(6, players=3), seats(9)) == (6, 3, 4)


def test_the_bots_stay_in_order_and_are_ranked_by_win_share(report):
    assert [(bot.name, bot.games, bot.rank) for bot in report.bots] == [
        ("random", 12, 3),
        ("normal", 12, 1),
        ("easy", 12, 2),
    ]
    ranking = str(report).split("\n\n")[1].splitlines()
    assert [line.split()[0] for line in ranking] == ["Ranking", "Win", "normal", "easy", "random"]


def test_the_pairs_add_up_to_the_win_shares(report):
    pairs = report.statistics["head_to_head"]
    for bot in report.bots:
        assert sum(figure.value for figure in pairs[bot.name].values()) / 2 == pytest.approx(
            bot.win_share
        )
    assert pairs["easy"]["vs normal"].value + pairs["normal"]["vs easy"].value == pytest.approx(1)
    assert "head_to_head,normal,vs easy," in report.csv()


def test_one_table_has_no_such_section():
    assert "head_to_head" not in simulate("bob9", ["easy", "easy"], games=2).statistics


def test_a_run_that_stops_early_reports_those_that_have_played():
    simulation = Simulation(Schedule.of("bob9", ["easy", "easy", Cheat], 6, 1, {}))
    with pytest.raises(BotError):
        simulation.run()
    report = report_of(simulation.schedule, simulation.totals)
    assert [(bot.name, bot.games) for bot in report.bots] == [("easy", 2), ("easy", 2)]
    assert "vs easy #2" in str(report)


def test_a_name_stays_text_as_a_column(tmp_path):
    odd = type("$\\frac{$\x1b", (First,), {})
    report = simulate("bob9", [odd, "easy", "random"], games=6, seed=1, sets_to_win=1)
    assert "\x1b" not in str(report) + report.csv()
    report.plot(tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_too_many_tables_are_refused():
    with pytest.raises(ValueError, match="20 bots make 4,845 tables of 4"):
        simulate("callbreak", ["easy"] * 20)

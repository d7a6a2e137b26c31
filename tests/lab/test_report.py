import csv
import io
import json
import sys

import pytest
from msgspec.structs import replace

from game import simulate
from game.core.errors import Failure
from game.lab.report import Report
from game.lab.summary import BotResult, Figure

REPORT = Report(
    game="bob9",
    options={"sets_to_win": 5},
    seed=2**100,
    games=1200,
    draws=0,
    bots=[
        BotResult("easy", 0.75, (0.7, 0.8), 4.5, (4.25, 4.75), games=1200, rank=1),
        BotResult("random", 0.25, (0.2, 0.3), -0.001, (-1, 1), games=1200, rank=2),
    ],
    statistics={
        "play": {
            "easy": {"Points a turn": Figure(6, (5.5, 6.5), 90), "Sets won": Figure(1, None, 9)},
            "random": {"Points a turn": Figure(12.25, (12, 12.5), 90)},
        }
    },
)


def named(name):
    return replace(REPORT, bots=[replace(REPORT.bots[0], name=name)], statistics={})


def test_a_report_prints_as_tables():
    assert str(REPORT).splitlines() == [
        "BoB9: 1,200 games",
        f"sets_to_win=5, seed {2**100}",
        "",
        "Results",
        "         Win share                Mean score",
        "easy     75.0% (70.0% to 80.0%)   4.50 (4.25 to 4.75)",
        "random   25.0% (20.0% to 30.0%)   0.00 (-1.00 to 1.00)",
        "",
        "Turns and sets",
        "         Points a turn   Sets won",
        "easy      6.00 ±0.50     100.0%",
        "random   12.25 ±0.25          -",
        "",
        "Ranges and ± are 95% intervals.",
    ]


def test_json_has_the_games_and_each_bot():
    found = json.loads(REPORT.json())
    assert (found["games"], found["seed"]) == (1200, str(2**100))
    assert found["bots"][0] == {
        "name": "easy",
        "win_share": 0.75,
        "win_share_interval": [0.7, 0.8],
        "mean_score": 4.5,
        "mean_score_interval": [4.25, 4.75],
        "games": 1200,
        "rank": 1,
    }
    sets_won = found["statistics"]["play"]["easy"]["Sets won"]
    assert sets_won == {"value": 1, "interval": None, "out_of": 9}


def test_csv_has_a_line_for_each_figure():
    assert REPORT.csv().splitlines() == [
        "section,row,measure,value,low,high,out_of",
        "results,easy,Win share,0.75,0.7,0.8,1200",
        "results,easy,Mean score,4.5,4.25,4.75,1200",
        "results,random,Win share,0.25,0.2,0.3,1200",
        "results,random,Mean score,-0.001,-1,1,1200",
        "play,easy,Points a turn,6,5.5,6.5,90",
        "play,easy,Sets won,1,,,9",
        "play,random,Points a turn,12.25,12,12.5,90",
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), (" @x", "' @x"), ("-x:Y", "'-x:Y"), ('a,"b"', 'a,"b"'), ("\t=x", "?=x")],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    _, row, _ = csv.reader(io.StringIO(named(name).csv()))
    assert row[1] == cell


def test_a_name_stays_text_in_a_terminal():
    assert "\n[bold]:smile:?[2J " in str(named("[bold]:smile:\x1b[2J"))


def test_a_name_stays_text_in_a_plot(tmp_path):
    named(r"$\oops{$").plot(tmp_path / "plot.svg")
    assert r"$\oops{$" in (tmp_path / "plot.svg").read_text()


def test_bots_of_one_name_keep_a_row_each():
    report = simulate("bob9", ["easy", "easy"], games=2, seed=1, sets_to_win=1)
    assert list(report.statistics["play"]) == ["easy #1", "easy #2"]


def test_a_plot_without_matplotlib_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    with pytest.raises(Failure, match="pip install matplotlib"):
        REPORT.plot(tmp_path / "plot.png")

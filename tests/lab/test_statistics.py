from types import SimpleNamespace

import pytest

from game import Match, simulate
from game.games.presidents.roles import result_of
from game.games.presidents.statistics import PresidentsStatistics
from game.games.presidents.view import RoundScored
from game.lab.schedule import Schedule
from game.match import events_of
from tests.lab.entrants import First


def counts_after(*orders):
    statistics = PresidentsStatistics()
    for number, order in enumerate(orders, 1):
        statistics.note(RoundScored(result_of(number, order), scores=()))
    statistics.finish(SimpleNamespace(tricks=()))
    return statistics.counts


def one_game(game, seats, **options):
    """The figures of one game, with the events and last view of the same match."""
    schedule = Schedule.of(game, [First] * seats, games=1, seed=5, options=options)
    match = Match(game, schedule.deal_seed(0), **options)
    events = []
    while match.to_act:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
        events += events_of(match, None)
    report = simulate(game, schedule.entrants, games=1, seed=5, **options)
    return report.statistics, events, match.view(None)


def values(row):
    return {measure: figure.value for measure, figure in row.items()}


def of_kind(events, kind):
    return [event for event in events if type(event).__name__ == kind]


def test_transitions_count_each_role_into_the_next():
    counts = counts_after((0, 1, 2), (0, 2, 1), (0, 2, 1), (1, 0, 2))
    assert counts["transitions", "President", "President"] == (2, 3)
    assert counts["transitions", "President", "Citizen"] == (1, 3)
    assert counts["transitions", "President", "Ass"] == (0, 3)
    assert counts["prospects", "Ass", "Next President"] == (1, 3)
    assert counts["roles", 0, "President"] == (3, 4)
    assert ("transitions", "President", "Vice Ass") not in counts


def test_a_streak_lasts_until_the_role_or_the_game_ends():
    counts = counts_after(*[(0, 1, 2)] * 7, *[(1, 0, 2)] * 2)
    assert counts["streaks", "President", "5+"] == (1, 2)
    assert counts["streaks", "President", "2"] == (1, 2)
    assert counts["prospects", "President", "Mean streak"] == (9, 2)
    assert counts["prospects", "Ass", "Mean streak"] == (9, 1)


def test_each_row_of_transitions_adds_up_to_one():
    report = simulate("presidents", ["easy"] * 6, games=3, seed=1, rounds=8)
    rows = report.statistics["transitions"].values()
    assert [sum(values(row).values()) for row in rows] == pytest.approx([1] * 5)


def test_a_single_round_has_no_transitions_or_streaks():
    report = simulate("presidents", ["easy"] * 4, games=2, seed=1, rounds=1)
    assert list(report.statistics) == ["roles", "style"]


def test_a_bots_figures_follow_it_from_seat_to_seat():
    report = simulate("presidents", ["easy", "highest", "lowest"], games=9, seed=1, rounds=4)
    for result in report.bots:
        held = values(report.statistics["roles"][result.name])
        assert result.mean_score == pytest.approx(4 * 2 * (held["President"] - held["Ass"]))


def test_callbreak_agrees_with_the_score_sheet():
    statistics, _, view = one_game("callbreak", 4, rules="standard", deals=3)
    assert values(statistics["deals"]["First #3"]) == pytest.approx(
        {
            "Bid": sum(line.bids[2] for line in view.sheet) / 3,
            "Tricks": sum(line.won[2] for line in view.sheet) / 3,
            "Bid made": sum(line.points[2] > 0 for line in view.sheet) / 3,
            "Called trump": 0,
            "Points": view.scores[2] / 3,
        }
    )


def test_bob9_agrees_with_the_sets_and_turns():
    statistics, events, view = one_game("bob9", 2)
    first, second = map(values, statistics["play"].values())
    points = [event.turn.played[1].points for event in of_kind(events, "Revealed")]
    assert second["Points a turn"] == sum(points) / len(points)
    assert second["Sets won"] == view.scores[1] / view.set_number
    assert first["Turns won"] + second["Turns won"] + first["Turns tied"] == pytest.approx(1)


def test_wizard_poker_agrees_with_the_duel():
    statistics, events, view = one_game("wizard", 2)
    played = [event for event in of_kind(events, "Played") if event.seat == 1]
    assert values(statistics["play"]["First #2"]) == {
        "Creatures": sum(not event.spell for event in played),
        "Spells": sum(event.spell for event in played),
        "Energy spent": sum(event.cost for event in played),
        "Attacks": sum(event.attacker.seat == 1 for event in of_kind(events, "Attacked")),
        "Life left": max(view.life[1], 0),
    }
    assert statistics["games"]["Mean"]["Turns"].value == len(of_kind(events, "TurnBegan"))


def test_a_game_of_rai_net_ends_with_four_links_in_the_winners_stack():
    report = simulate("rainet", ["easy", "random"], games=1, seed=1)
    stack = values(report.statistics["stacks"]["easy"])
    assert report.bots[0].win_share == 1
    assert stack["Links captured"] + stack["Links delivered"] == 4
    assert stack["Viruses captured"] < 4

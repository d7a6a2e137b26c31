"""Tests the statistics of roles that are shown beside the result."""

from collections import Counter

import pytest

from game import Match
from game.app.play.result import ResultPanel
from game.screens.base.screen import SIDE_PANEL
from game.screens.presidents import layout
from game.screens.presidents.role_history import RoleHistory
from tests.screens.reading import words_on


def long_game(rounds, seed=1):
    """A finished game of three, and the result of each round."""
    match, results = Match("presidents", seed, players=3, rounds=rounds), {}
    while match.to_act:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
        results |= {result.round: result for result in match.view(None).sheet[-1:]}
    return match, list(results.values())


def history_of(match, record):
    history = RoleHistory(match.view(None))
    list(history.read(record))
    return history


def test_every_round_is_counted_though_the_sheet_keeps_twenty():
    match, results = long_game(25)
    history = history_of(match, match.record())
    assert history.span == "25 rounds"
    assert history.counts == [Counter(r.roles[seat] for r in results) for seat in range(3)]
    assert history.lines == [[r.points[seat] for r in results] for seat in range(3)]


def test_the_line_of_a_long_game_has_the_means_of_stretches():
    match, results = long_game(100)
    points = [result.points[0] for result in results]
    means = [sum(points[start : start + 2]) / 2 for start in range(0, 100, 2)]
    assert history_of(match, match.record()).lines[0] == means


def test_without_the_games_record_it_says_which_rounds_it_has():
    match, _ = long_game(25)
    for record in ("", "{", long_game(25, seed=2)[0].record(), Match("bob9", 1).record()):
        history = history_of(match, record)
        assert (history.span, history.counts[0].total()) == ("Rounds 6 to 25", 20)


@pytest.mark.parametrize("players", range(3, 9))
def test_the_panel_covers_no_seat_and_no_card(players):
    seats = [layout.seat_panel(place, players) for place in range(players)]
    assert layout.statistics(players).collidelistall([*seats, layout.HAND, SIDE_PANEL]) == []


def test_the_result_of_a_watched_game_shows_the_roles_of_all_its_rounds(app, monkeypatch):
    monkeypatch.setattr("game.games.presidents.rules.SHEET_LENGTH", 1)
    app.store.settings.change(animation_speed="instant")
    app.start("presidents", bot="lowest", seated=False, seed=1, players=3, rounds=2)
    app.until_on(ResultPanel)
    app.until(lambda: app.screen.history.span == "2 rounds")
    assert len(app.screen.view.sheet) == 1
    assert {"Roles", "2 rounds", "Round by round"} <= set(words_on(app))
    app.tap("escape")
    app.press("scores")
    assert "Finishing order" in words_on(app)

"""Tests the record against friends as it is stored, migrated from 0.1.0 and repaired."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from game.store import Store, connections
from game.store.history import Entrant, Standing
from game.store.ratings import Rating
from game.store.rivalries.read_totals import Score
from tests.store.test_repair import zero_root

HOUR = 3600
PLACES = {"W": (1, 2), "D": (1, 1), "L": (2, 1)}


def play(store, results, game="rainet", friend="bo", hours_ago=0, rated=False, **theirs):
    for own, other in map(PLACES.get, results):
        me = Standing("Ann", "fox", "blue", own, 0, player="ann", counts=True)
        fields = {"name": friend.title(), "player": friend, "counts": True, **theirs}
        them = Standing(portrait="owl", colour="red", place=other, score=0, **fields)
        entrants = [Entrant("ann", me, Rating(), True), Entrant(friend, them, Rating(), False)]
        when = time.time() - hours_ago * HOUR
        store.history.add(str(store.history.count()), game, "record", entrants, 0, rated, when)


def records(store):
    return {friend.player: friend.by_game for friend in store.rivalries.friends()}


def test_the_record_is_kept_by_friend_and_game_and_bots_are_apart():
    store = Store()
    play(store, "WWLD")
    play(store, "L", "bob9")
    play(store, "W", friend="cy")
    play(store, "WWL", friend="bot:easy", rated=True, bot="easy", player="")
    play(store, "W", friend="bot:easy", bot="easy", player="")
    assert list(records(store).items()) == [
        ("cy", {"rainet": Score(1, 0, 0)}),
        ("bo", {"rainet": Score(2, 1, 1), "bob9": Score(0, 0, 1)}),
    ]
    assert store.rivalries.against("bo").friend.overall == Score(2, 1, 2)
    assert (store.rivalries.against_bots("rainet"), store.rivalries.against("di")) == (
        Score(2, 0, 1),
        None,
    )


@pytest.mark.parametrize(("results", "streak"), [("LWW", 2), ("WLLL", -3), ("WWD", 0), ("WDW", 1)])
def test_a_streak_is_the_latest_wins_in_a_row(results, streak):
    play(store := Store(), results)
    assert store.rivalries.against("bo").streak == streak


def test_an_evening_lasts_until_four_hours_pass_without_a_game():
    store = Store()
    play(store, "WW", hours_ago=11)
    assert store.rivalries.against("bo").evening == Score()
    play(store, "L", hours_ago=6)
    play(store, "W", "bob9", hours_ago=3)
    assert store.rivalries.against("bo").evening == Score(1, 0, 1)


def test_games_are_listed_by_friend_by_game_or_by_both():
    store = Store()
    play(store, "WL")
    play(store, "W", "bob9")
    play(store, "W", friend="cy")
    wanted = {("", ""): [4, 3, 2, 1], ("rainet", ""): [4, 2, 1], ("", "bo"): [3, 2, 1]}
    for narrowed, numbers in {**wanted, ("rainet", "bo"): [2, 1], ("bob9", "cy"): []}.items():
        assert store.history.count(*narrowed) == len(numbers)
        assert [game.number for game in store.history.page(1, 9, *narrowed)] == numbers[1:]


def test_a_friends_games_follow_a_new_identity_but_not_those_of_whom_they_copied():
    store = Store()
    play(store, "WW", friend="shared", name="Bo")
    play(store, "L", friend="shared", name="Cy")
    assert store.rivalries.against("new", "Di", ["shared"]) is None
    assert store.rivalries.against("new", "Cy", ["shared"]) is not None
    play(store, "L", friend="new", name="Cy", former_ids=("shared",))
    assert records(store) == {"new": {"rainet": (0, 0, 2)}, "shared": {"rainet": (2, 0, 0)}}


@pytest.mark.parametrize(
    "tree", ["meetings", "rivalries", "meetings_by_opponent", "games", "header"]
)
def test_the_record_survives_a_repair(home, tree):
    with closing(Store()) as store:
        play(store, "WWLD")
        play(store, "L", "bob9", friend="new", name="Bo", former_ids=("bo",))
        before = records(store)
        roots = dict(store.database.read("SELECT name, rootpage FROM sqlite_master"))
        ((size,),) = store.database.read("PRAGMA page_size")
    with (home / "facedown.db").open("r+b") as file:
        file.seek((roots.get(tree, 1) - 1) * size)
        file.write(b"\xff" * size)
    store = Store()
    store.history.page(0, 9)
    assert records(store) == before == {"new": {"rainet": (2, 1, 1), "bob9": (0, 0, 1)}}
    assert "was damaged" in store.problems()[0]


def test_someone_who_has_played_only_friendly_games_keeps_their_id_through_a_repair(home):
    with closing(Store()) as store:
        play(store, "W")
    zero_root(home / "facedown.db", "settings")
    assert Store().settings.now.player_id == "ann"


def old_seat(name, place, rating=None, change=0, bot=None):
    fields = {"name": name, "portrait": "fox", "colour": "red", "place": place, "score": 0}
    return fields | {"resigned": False, "bot": bot, "rating": rating, "change": change}


def migrated(home, games, ratings):
    """Open a database of 0.1.0's shape. Ann owns it, and has the first seat of each game."""
    home.mkdir()
    with closing(sqlite3.connect(home / "facedown.db", isolation_level=None)) as sql:
        connections.migrate(sql, 2)
        sql.execute("INSERT INTO settings VALUES ('player_id', ?)", ('"ann"',))
        for number, seats in enumerate(games, 1):
            row = (number, number, seats[0]["rating"], json.dumps(seats))
            sql.execute("INSERT INTO games VALUES (?, ?, 'rainet', 1, 0, ?, ?, '')", row)
        for player, name, points, played in [("ann", "Ann", 1000, len(games)), *ratings]:
            row = (player, name, points / 40, played)
            sql.execute("INSERT INTO ratings VALUES ('rainet', ?, ?, 'fox', ?, 5, ?)", row)
    return Store()


WON, LOST = old_seat("Ann", 1, 1000), old_seat("Ann", 2, 1000)


def test_a_friend_of_0_1_0_is_known_through_a_change_of_name(home):
    games = [
        (WON, old_seat("Player", 2, 926, -74)),
        (LOST, old_seat("Player", 1, 1074, 74)),
        (WON, old_seat("Bo", 2, 880, -46)),
        (LOST, old_seat("Cy", 1, 1120, 46)),
        (WON, old_seat("Easy bot", 2, 600, bot="easy")),
    ]
    ratings = [("bo", "Bo", 880, 2), ("cy", "Cy", 1120, 2), ("bot:easy", "Easy bot", 600, 1)]
    store = migrated(home, games, ratings)
    assert records(store) == {"bo": {"rainet": (2, 0, 0)}, "cy": {"rainet": (0, 0, 2)}}
    assert (store.rivalries.against_bots("rainet"), store.problems()) == ((1, 0, 0), [])


def test_two_friends_of_0_1_0_with_one_name_are_told_apart_by_their_ratings(home):
    games = [(WON, old_seat("Sam", 2, 926, -74)), (LOST, old_seat("Sam", 1, 1074, 74))]
    store = migrated(home, games, [("a", "Sam", 926, 1), ("b", "Sam", 1074, 1)])
    assert records(store) == {"a": {"rainet": (1, 0, 0)}, "b": {"rainet": (0, 0, 1)}}


def test_an_unrated_game_of_0_1_0_is_listed_under_its_friend_but_does_not_count(home):
    unrated = [(old_seat("Ann", 1), old_seat(name, 2)) for name in ("Bo", "Stranger")]
    games = [*unrated, (LOST, old_seat("Bo", 1, 1074, 74))]
    store = migrated(home, games, [("bo", "Bo", 1074, 1)])
    assert records(store) == {"bo": {"rainet": (0, 0, 1)}}
    assert (store.history.count(opponent="bo"), store.history.count()) == (2, 3)

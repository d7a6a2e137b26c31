"""How places move ratings, and what the history adds up."""

import pytest

from game.store import Store
from game.store.history import Entrant, Standing, Tally
from game.store.ratings import Rating, fixed_rating, rate


def changes(places, ratings=None):
    before = ratings or [Rating()] * len(places)
    return [new.points - old.points for old, new in zip(before, rate(before, places), strict=True)]


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_better_place_gains_more(seats):
    moved = changes(range(seats, 0, -1))
    assert moved == sorted(set(moved))
    assert moved[0] == -moved[-1] < 0


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_draw_between_equals_moves_nobody(seats):
    assert changes([1] * seats) == [0] * seats


def test_a_shared_place_gains_the_mean_of_the_places_that_it_covers():
    assert changes([1, 2, 3, 4]) == [105, 35, -35, -105]
    assert changes([3, 1, 1, 3]) == [-70, 70, 70, -70]


def test_a_stronger_opponent_is_worth_more():
    wins = [changes([1, 2], [Rating(), fixed_rating(points)])[0] for points in (400, 1100, 1700)]
    assert 0 < wins[0] < wins[1] < wins[2]
    assert changes([1, 1], [Rating(), fixed_rating(1700)])[0] > 0


def add(history, number, level, places):
    you = Entrant("me", Standing("Ann", "fox", "blue", places[0], 0), Rating(400), here=True)
    bot = Standing("Bot", "bot", "red", places[1], 0, bot=level)
    entrants = [you, Entrant(f"bot:{level}", bot, fixed_rating(1000), here=False)]
    return history.add(f"game{number}", "rainet", f"record {number}", entrants, 0, rated=True)


def test_the_history_builds_on_the_stored_rating_and_tallies_each_game():
    games = [("normal", (1, 2)), ("easy", (1, 2)), ("hard", (1, 1)), ("expert", (2, 1))]
    yours = [add(Store().history, number, *game)[0] for number, game in enumerate(games, 1)]
    history, ratings = Store().history, [standing.rating for standing in yours]
    assert [standing.rating - standing.change for standing in yours] == [1000, *ratings[:-1]]
    assert history.ratings_over_time("rainet", 3) == ratings[1:]
    assert history.tally("rainet") == Tally(wins=2, draws=1, losses=1, best_beaten="normal")
    assert (history.tally("bob9"), history.ratings_over_time("bob9", 3)) == (Tally(), [])
    assert [game.number for game in history.page(skip=1, size=2)] == [3, 2]
    assert (history.record(2), history.record(9)) == ("record 2", "")


def test_a_result_that_fails_half_way_leaves_nothing_behind():
    store = Store()
    refuse = "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'full'); END"
    store.database.write("A trigger", refuse)
    assert add(store.history, 1, "easy", (1, 2))[0].rating is None
    assert (store.history.leaderboard("rainet"), store.history.tally("rainet")) == ([], Tally())


@pytest.mark.parametrize("seats", range(2, 9))
def test_last_place_among_equals_costs_the_same_at_any_table(seats):
    assert rate([Rating()] * seats, range(1, seats + 1))[-1].points == 895


def test_a_rating_never_falls_below_zero():
    assert rate([Rating(mu=1), Rating(mu=1)], [1, 2])[1].points == 0

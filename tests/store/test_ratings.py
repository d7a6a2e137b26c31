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
    assert changes([1, 2, 3, 4]) == [47, 16, -16, -47]
    assert changes([3, 1, 1, 3]) == [-31, 31, 31, -31]


def test_a_stronger_opponent_is_worth_more():
    wins = [changes([1, 2], [Rating(), fixed_rating(points)])[0] for points in (400, 1100, 1700)]
    assert 0 < wins[0] < wins[1] < wins[2]
    assert changes([1, 1], [Rating(), fixed_rating(1700)])[0] > 0


NEWCOMERS = [Rating(), Rating(25, 25 / 3)]
"""This release's, and one as uncertain as 0.1.0 stored them."""


@pytest.mark.parametrize("own", NEWCOMERS)
def test_losing_to_a_bot_of_1770_at_1000_costs_under_ten_points(own):
    assert changes([2, 1], [own, fixed_rating(1770)])[0] == -8
    assert changes([4, 1, 2, 3], [own, *[fixed_rating(1770)] * 3])[0] == -8


@pytest.mark.parametrize("sigma", [1, 2, 4.5, 25 / 3, 25])
def test_the_more_a_result_is_expected_the_less_it_moves_a_rating(sigma):
    own, gaps = Rating(75, sigma), range(0, 3000, 50)
    costs = [-changes([2, 1], [own, fixed_rating(3000 + gap)])[0] for gap in gaps]
    gains = [changes([1, 2], [own, fixed_rating(3000 - gap)])[0] for gap in gaps]
    assert costs == gains == sorted(gains, reverse=True)
    assert max(gain for gain, gap in zip(gains, gaps, strict=True) if gap >= 750) < 10
    assert gains[0] > gains[-1] == 0


def test_an_unequal_draw_moves_the_two_towards_each_other():
    assert changes([1, 1], [Rating(25), Rating(40)]) == [33, -33]


def test_a_rating_is_provisional_until_about_ten_close_games_have_settled_it():
    rating, shown = Rating(), []
    for _ in range(11):
        shown.append(rating.shown)
        rating = rate([rating, fixed_rating(1000)], [1, 1])[0]
    assert shown == ["1000?"] * 9 + ["1000"] * 2


def test_a_standing_tells_whose_rating_is_provisional():
    history = Store().history
    add(history, 1, "easy", (1, 2))
    (game,) = history.page(0, 1)
    assert [standing.shown_rating for standing in game.standings] == ["1053?", "1000"]
    assert [rival.rating.shown for rival in history.leaderboard("rainet")] == ["1053?", "1000"]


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
    assert rate([Rating()] * seats, range(1, seats + 1))[-1].points == 953


def test_a_rating_never_falls_below_zero():
    assert rate([Rating(mu=1), Rating(mu=1)], [1, 2])[1].points == 0

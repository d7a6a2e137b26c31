from collections import namedtuple

from game.search.earlier_rounds import EarlierRounds

View = namedtuple("View", "seat name")


def noted(*numbered, most=3):
    rounds = EarlierRounds(most)
    for number, name in numbered:
        rounds.note(number, View(0, name))
    return rounds


def names(rounds, number, seat=0):
    return [view.name for view in rounds.before(number, View(seat, "now"))]


def test_it_keeps_the_last_view_of_each_round_before_this_one():
    assert names(noted((1, "a"), (1, "b"), (2, "c"), (3, "d")), 3) == ["b", "c"]


def test_it_keeps_only_the_latest_rounds():
    assert names(noted(*enumerate("abcde"), most=2), 5) == ["d", "e"]


def test_rounds_that_were_undone_are_forgotten():
    assert names(noted((1, "a"), (2, "b"), (3, "c"), (2, "again")), 4) == ["a", "again"]


def test_one_seat_is_never_given_the_views_of_another():
    assert names(noted((1, "a")), 2, seat=1) == []


def test_it_can_forget_everything():
    rounds = noted((1, "a"))
    rounds.forget()
    assert names(rounds, 2) == []

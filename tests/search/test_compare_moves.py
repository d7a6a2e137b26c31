from collections import Counter
from itertools import cycle

import pytest

from game.search.compare_moves import FIRST_CUT, best_move, mean_values


class Trials:
    """Gives each move its values in turn, over and over, and counts the tries."""

    def __init__(self, **values):
        self.values = {move: cycle(series) for move, series in values.items()}
        self.moves = list(values)
        self.tries = Counter()

    def __call__(self, moves):
        self.tries.update(moves)
        return [next(self.values[move]) for move in moves]

    def best(self, guesses=100, late=False):
        return best_move(self.moves, self, guesses, lambda: late)


def test_the_move_with_the_best_average_wins():
    assert Trials(steady=[2], rash=[9, -9], bold=[5, 1]).best() == "bold"


def test_a_move_that_falls_clearly_behind_is_tried_no_more():
    trials = Trials(poor=[-5], close=[1, 0], closer=[0, 1.01])
    trials.best()
    assert trials.tries == {"poor": FIRST_CUT, "close": 100, "closer": 100}


def test_the_first_move_is_kept_while_it_is_barely_behind():
    assert Trials(first=[1, 0], second=[0, 1.01]).best() == "first"
    assert Trials(first=[1, 0], second=[0, 1.2]).best() == "second"


def test_the_first_of_equal_moves_wins():
    assert Trials(poor=[0], one=[1], other=[1]).best() == "one"


def test_an_only_move_is_not_tried():
    trials = Trials(only=[1])
    assert (trials.best(), trials.tries) == ("only", {})


def test_out_of_time_the_first_guess_decides():
    trials = Trials(slow=[0, 9], quick=[1, 0])
    assert (trials.best(late=True), trials.tries) == ("quick", {"slow": 1, "quick": 1})


@pytest.mark.parametrize(("late", "means"), [(False, [2, 5]), (True, [1, 5])])
def test_mean_values_average_the_guesses_that_there_is_time_for(late, means):
    trials = Trials(one=[1, 3], other=[5])
    assert mean_values(trials.moves, trials, 10, lambda: late) == means

from contextlib import closing

from tools.crashes import kill_and_check
from tools.monkey import Monkey


def test_a_monkey_breaks_nothing_and_always_gets_home():
    with closing(Monkey(seed=1)) as monkey:
        monkey.run(2500)
    assert len(monkey.visits) >= 10


def test_a_killed_app_keeps_every_move_that_it_showed():
    kept = kill_and_check(kills=4, seed=1)
    assert kept.steps
    assert kept.decks

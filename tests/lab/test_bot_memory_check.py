"""Bots that outlive a game."""

import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from random import Random, choice
from typing import ClassVar, NamedTuple

import pytest

from game import Match, bot, simulate
from game.games import GAMES
from game.lab.bot_memory_check import Memory, memory_of
from game.lab.intervals import Sample
from game.lab.schedule import Schedule
from tests.lab.entrants import Dicey, First

NOTES = []
VALUES = {"A": 14}
log = logging.getLogger(__name__)
last_view = None


class Keeper(First):
    def __init__(self, notes=None):
        self.notes = [] if notes is None else notes

    def choose(self, view, legal):
        self.notes.append(view)
        return legal[0]


class Learner:
    """Plays worse in its first hundred moves."""

    moves = 0

    def choose(self, view, legal):
        self.moves += 1
        return legal[0 if self.moves > 100 else -1]


class InClass(First):
    notes: ClassVar = {}


class Heir(InClass):
    pass


class InModule:
    def choose(self, view, legal):
        return [note(view) or move for move in legal][-1]


class InGlobal:
    def choose(self, view, legal):
        global last_view
        last_view = view


class InAttribute:
    last = None

    def choose(self, view, legal):
        InAttribute.last = view


class InDefault(First):
    def __init__(self, notes=[]):  # noqa: B006
        self.notes = notes


class WithTable:
    def choose(self, view, legal):
        return max(legal, key=lambda move: VALUES.get(move[0], 0))


class WithCache:
    def choose(self, view, legal):
        return max(legal, key=worth)


class Scored(NamedTuple):
    move: str


@dataclass
class Forgetful:
    depth: int = 1
    notes: list = field(default_factory=list)
    SUITS = ("S", "H")

    def choose(self, view, legal):
        self.depth += 1
        log.debug("%s", Match.from_view(view))
        return Scored(choice(legal)).move


def note(view):
    NOTES.append(view)


@cache
def worth(move):
    return len(move)


def handing_out(player):
    return lambda: player


@pytest.mark.parametrize(
    ("memory", "entrants"),
    [
        (Memory.NONE, ["easy", bot("bob9", "hard"), First, Dicey, "tests.lab.entrants:First"]),
        (Memory.NONE, [Keeper, Learner, Forgetful, partial(Forgetful, 3), lambda: Keeper([])]),
        (Memory.UNLIKELY, [WithTable, WithCache]),
        (Memory.LIKELY, [First(), handing_out(Keeper()), partial(Keeper, []), cache(Keeper)]),
        (Memory.LIKELY, [InClass, Heir, InModule, InGlobal, InAttribute, InDefault]),
        (Memory.LIKELY, [f"{__name__}:InClass", lambda: InModule(), lambda: Keeper(NOTES)]),
        (Memory.LIKELY, [partial(Forgetful, Random(1))]),
    ],
)
def test_a_memory_is_found_wherever_it_is_kept(memory, entrants):
    assert [memory_of(GAMES["bob9"], each) for each in entrants] == [memory] * len(entrants)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("entrant", [Keeper(), InClass, WithTable])
def test_a_bot_with_a_memory_takes_every_seat_but_no_deal_twice(game, entrant):
    seats = game.seats(game.options())
    schedule = Schedule.of(game.id, [entrant] + ["easy"] * (seats - 1), 2 * seats, 1, {})
    numbers = range(schedule.games)
    assert len(set(map(schedule.deal_seed, numbers))) == schedule.games
    assert sorted(schedule.seating(number).index(0) for number in numbers) == sorted(
        [*range(seats)] * 2
    )


def test_a_bot_that_keeps_notes_does_not_hold_all_four_hands_of_a_deal():
    keeper = Keeper()
    simulate("callbreak", [keeper, First, First, First], games=4, seed=1, deals=1)
    hands = {view.seat: view.hand for view in keeper.notes if len(view.hand) == 13}
    assert len(hands) == 4
    assert len({card for hand in hands.values() for card in hand}) < 52


def test_games_with_a_deal_each_are_an_observation_each():
    result = simulate("rainet", [First(), "easy"], games=10, seed=1, quiet_limit=2).bots[0]
    draws = Sample(10, 5, 10, 2.5, 5, 10)
    assert result.win_share_interval == pytest.approx(draws.interval_within(0, 1))


@pytest.mark.parametrize("enter", [lambda learner: learner, handing_out])
def test_a_bot_that_learns_learns_the_same_with_jobs_or_an_executor(enter):
    def run(**sharing):
        learner = Learner()
        bots = [enter(learner), "easy", "easy"]
        return simulate("presidents", bots, 24, seed=1, rounds=1, **sharing), learner.moves

    with ThreadPoolExecutor(3) as threads:
        assert run() == run(jobs=2) == run(executor=threads)

import gc
import random
import subprocess
import sys
import tracemalloc
from collections import Counter
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial

import pytest

from game import Match, bot, simulate
from game.games import GAMES
from game.lab import one_game
from game.lab.entrants import player_for
from game.lab.one_game import SimulatedGame
from game.lab.schedule import Schedule
from tests.lab.entrants import Dicey, First


class Diarist(First):
    """Prints each view in which it has made no move yet."""

    def __init__(self, name):
        self.name = name

    def choose(self, view, legal):
        if not view.turns and view.set_number == 1:
            print(self.name, view.seat, view.board, view.hand)
        return legal[0]


class Gauge:
    """Reads the memory in use at every 500th move."""

    def __init__(self):
        self.moves = 0
        self.readings = []

    def choose(self, view, legal):
        self.moves += 1
        if self.moves % 500 == 0:
            gc.collect()
            self.readings.append(tracemalloc.get_traced_memory()[0])
        return legal[0]


def short_presidents(bots, games=4, **arguments):
    return simulate("presidents", bots, games, seed=1, rounds=2, **arguments)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_in_the_lab_is_the_game_that_a_match_plays(game):
    seats = game.seats(game.options())
    schedule = Schedule.of(
        game.id, ["easy"] + ["random"] * (seats - 1), games=2, seed=3, options={}
    )
    seating = schedule.seating(1)
    match = Match(game.id, schedule.deal_seed(1))
    match.run(
        [
            player_for(game, schedule.entrants[place], schedule.seed_for(f"bot 1 {seat}"))
            for seat, place in enumerate(seating)
        ]
    )
    played = SimulatedGame(schedule, 1)
    scores = played.play().scores
    assert played.rules.view(None) == match.view(None)
    assert tuple(scores[place] for place in seating) == match.scores


def test_each_deal_is_played_from_every_seat(capsys):
    simulate("bob9", [partial(Diarist, name) for name in "AB"], games=6, seed=1, sets_to_win=1)
    lines = capsys.readouterr().out.splitlines()
    first, second = ([line[2:] for line in lines if line[0] == name] for name in "AB")
    assert [opening[0] for opening in first] == ["0", "1"] * 3
    assert sorted(first) == sorted(second)
    assert len(set(first)) == 6


def test_a_bot_does_not_always_follow_the_same_neighbour():
    schedule = Schedule.of("callbreak", ["easy"] * 4, games=80, seed=1, options={})
    seatings = [schedule.seating(number) for number in range(80)]
    assert Counter(seating.index(0) for seating in seatings) == dict.fromkeys(range(4), 20)
    assert {seating[seating.index(0) - 1] for seating in seatings} == {1, 2, 3}


def test_luck_cancels_between_bots_that_play_alike():
    report = short_presidents(
        ["lowest", First, partial(First), "tests.lab.entrants:First"], games=8
    )
    assert [result.win_share for result in report.bots] == pytest.approx([0.25] * 4)
    assert [result.mean_score for result in report.bots] == [0] * 4


def test_bots_are_named_in_the_order_given():
    bots = ["easy", First, Dicey(), bot("presidents", "hoarder"), partial(First)]
    names = [result.name for result in short_presidents(bots, games=1).bots]
    assert names == ["easy", "First", "Dicey", "hoarder", "First"]


def test_the_table_has_a_seat_for_each_bot():
    assert short_presidents(["lowest"] * 7, games=1).options["players"] == 7


def test_exactly_the_games_asked_for_are_played():
    report = short_presidents(["easy"] * 4, games=7)
    assert report.games == 7
    assert sum(result.win_share for result in report.bots) == pytest.approx(1)


def test_callbreak_stops_after_five_deals():
    report = simulate("callbreak", [First] * 4, games=1, seed=1)
    assert report.statistics["deals"]["First #1"]["Tricks"].out_of == 5


def test_a_move_may_be_spelled_in_any_way_that_a_match_takes():
    class Mumbler:
        def choose(self, view, legal):
            move = legal[0]
            legal.reverse()
            return f"  {move.swapcase()} " if view.round == 1 else move

    mumbled, plain = (short_presidents([own, "easy", "easy"]) for own in (Mumbler, First))
    assert mumbled.statistics["transitions"] == plain.statistics["transitions"]


def test_worker_processes_change_nothing():
    bots = ["easy", Dicey, bot("presidents", "random"), "tests.lab.entrants:Dicey"]
    assert short_presidents(bots, games=30, jobs=2) == short_presidents(bots, games=30)


def test_threads_change_nothing():
    bots = ["easy", "random", bot("presidents", "easy"), First]
    with ThreadPoolExecutor(3) as threads:
        assert short_presidents(bots, games=30, executor=threads) == short_presidents(bots, 30)


def test_a_report_tells_the_seed_that_repeats_it():
    report = simulate("bob9", ["easy", Dicey], games=4, sets_to_win=1)
    assert simulate("bob9", ["easy", Dicey], 4, report.seed, sets_to_win=1) == report
    assert simulate("bob9", ["easy", Dicey], 4, sets_to_win=1).seed != report.seed


def test_the_callers_random_numbers_are_left_alone():
    before = random.getstate()
    short_presidents([Dicey] * 3)
    assert random.getstate() == before


def test_an_executor_is_not_flooded():
    class Counting(Executor):
        waiting = most_waiting = 0

        def submit(self, job, *arguments):
            self.waiting += 1
            self.most_waiting = max(self.most_waiting, self.waiting)
            future = Future()
            future.result = partial(self.finish, job, arguments)
            return future

        def finish(self, job, arguments):
            self.waiting -= 1
            return job(*arguments)

    executor = Counting()
    assert short_presidents([First] * 3, games=60, executor=executor, jobs=2).games == 60
    assert executor.most_waiting == 8


def test_an_interrupt_prints_the_finished_games_and_goes_on_up(capsys):
    made = []

    def tiring():
        made.append(First())
        if len(made) == 4:
            raise KeyboardInterrupt
        return made[-1]

    with pytest.raises(KeyboardInterrupt):
        short_presidents([tiring, "easy", "easy"], games=100)
    assert capsys.readouterr().err.startswith("Presidents: 3 games")


@pytest.mark.parametrize(("games", "rounds"), [(1, 300), (300, 1)])
def test_memory_grows_with_neither_rounds_nor_games(games, rounds, monkeypatch):
    monkeypatch.setattr(one_game, "MOVES_KEPT", 100)
    gauge = Gauge()
    # The same deals first, to fill the game's caches.
    simulate("presidents", [First(), First, First], games, seed=1, rounds=rounds)
    tracemalloc.start()
    try:
        simulate("presidents", [gauge, First, First], games, seed=1, rounds=rounds)
    finally:
        tracemalloc.stop()
    # Keeping no more than each round's shuffle would add twice this.
    assert gauge.readings[-1] - gauge.readings[0] < 70_000


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"bots": "easy,easy"}, "Give the bots as a list"),
        ({"bots": ["easy"] * 2}, "Presidents needs 3 to 8 bots here, one for each seat, not 2"),
        ({"players": 5}, "Presidents needs 5 bots here, one for each seat, not 4"),
        ({"bots": ["easy", "easy", "clever"]}, "Unknown bot 'clever'"),
        ({"bots": ["easy", "easy", dict]}, "The bot dict has no method choose"),
        ({"bots": ["easy", "easy", 7]}, "A bot is a name, a class, or an object"),
        ({"bots": ["easy", "easy", lambda: First()], "jobs": 2}, "can't be sent to another"),
        ({"games": 0}, "The number of games is a whole number from 1, not 0"),
        ({"games": 2.5}, "The number of games is a whole number from 1, not 2.5"),
        ({"jobs": -1}, "The number of jobs is a whole number from 1, not -1"),
        ({"executor": 4}, "Expected a concurrent.futures executor"),
        ({"seed": "one"}, "A seed is a whole number"),
        ({"round": 3}, "Unknown option 'round'"),
        ({"rounds": 0}, "Option rounds must be a whole number from 1"),
    ],
)
def test_what_cannot_be_played_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate(**{"game": "presidents", "bots": ["easy"] * 4, **arguments})


def test_a_plain_simulation_loads_nothing_heavy():
    heavy = {"matplotlib", "rich", "pygame", "multiprocessing", "concurrent.futures"}
    script = (
        "import sys, game; str(game.simulate('bob9', ['easy', 'random'], 2)); "
        f"print(sorted({heavy} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"

"""What someone's own bot is given besides its turns: a seed, and the end of each game."""

from functools import partial

import pytest

from game import BotError, Match, bot, simulate
from game.games import GAMES
from game.table import bot_process
from tests.lab.entrants import First, Seeded, SoreLoser


class Witness(First):
    def __init__(self):
        self.ends = []

    def game_over(self, view):
        self.ends.append(view)


class Announcer(First):
    def __init__(self, seed=None):
        print(seed)


def duel(entrant, seed=1):
    return simulate("bob9", [entrant, "random"], games=4, seed=seed, sets_to_win=1)


@pytest.mark.parametrize("entrant", [Seeded, "tests.lab.entrants:Seeded", partial(Seeded)])
def test_a_bot_that_takes_a_seed_repeats_with_the_simulation(entrant):
    assert duel(entrant).json() == duel(entrant).json()


def test_each_game_gives_it_another_seed_that_numpy_would_take(capsys):
    duel(Announcer)
    seeds = {int(line) for line in capsys.readouterr().out.split()}
    assert len(seeds) == 4
    assert all(0 <= seed < 2**32 for seed in seeds)


def test_a_seed_that_is_bound_already_stays(capsys):
    duel(partial(Announcer, seed=7))
    duel(partial(Announcer, 7))
    assert capsys.readouterr().out.split() == ["7"] * 8


def test_a_named_bot_is_given_the_seed_that_was_asked_for(capsys):
    bot("bob9", f"{__name__}:Announcer", seed=12)
    assert capsys.readouterr().out == "12\n"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_shows_each_bot_its_own_view_of_the_end(game):
    match = Match(game.id, seed=1)
    witnesses = [Witness() for _ in match.scores]
    match.resign(0)
    match.run(witnesses)
    assert [each.ends for each in witnesses] == [[match.view(n)] for n in range(len(witnesses))]


def test_a_simulation_shows_the_end_of_every_game():
    witness = Witness()
    report = duel(witness)
    assert [(view.seat, view.over) for view in witness.ends] == [(0, True), (1, True)] * 2
    assert sum(view.scores[view.seat] for view in witness.ends) / 4 == report.bots[0].mean_score


def test_an_error_at_the_end_is_blamed_on_the_bot():
    with pytest.raises(BotError, match="SoreLoser, in seat 0 of game 1, raised KeyError") as caught:
        duel(SoreLoser)
    assert Match.from_record(caught.value.record).winners


def test_an_attribute_of_that_name_is_left_alone():
    flagged = type("Flagged", (First,), {"game_over": False})
    assert duel(flagged).games == 4


def test_the_bot_of_a_seat_lives_from_game_to_game(monkeypatch):
    monkeypatch.setattr(bot_process, "_seated_bots", {})
    name = f"{__name__}:Witness"
    for seed in range(2):
        match = Match("bob9", seed)
        bot_process.choose_move("bob9", name, None, match.view(1), match.legal(1))
        match.resign(0)
        bot_process.show_game_over("bob9", name, match.view(1))
    [witness] = bot_process._seated_bots.values()
    assert len(witness.ends) == 2

import json

import pytest

from game import BotError, IllegalMove, Match, simulate
from game.core.errors import Failure
from game.lab import one_game
from tests.lab.entrants import Cheat, Crasher, First, Quitter, Raiser, Shy


def fault_of(entrant, **arguments):
    with pytest.raises(BotError) as caught:
        simulate("presidents", ["easy", entrant, "easy"], games=6, seed=1, **arguments)
    return caught.value


def test_a_bot_that_raises_is_named_with_a_record_that_makes_it_raise_again():
    fault = fault_of(Raiser)
    assert (fault.bot, fault.seat) == ("Raiser", 1)
    assert str(fault).startswith("The bot Raiser, in seat 1 of game 1, raised KeyError at entrants")
    match = Match.from_record(fault.record)
    assert "view" not in json.loads(fault.record)
    with pytest.raises(KeyError):
        Raiser().choose(match.view(fault.seat), match.legal(fault.seat))


def test_a_bot_that_plays_an_illegal_move_is_named_with_the_reason():
    fault = fault_of(Cheat)
    with pytest.raises(IllegalMove) as refused:
        Match.from_record(fault.record).play(fault.seat, "fly away")
    assert str(fault) == (
        f"The bot Cheat, in seat 1 of game 1, played the illegal move 'fly away': {refused.value}"
    )


def test_a_bot_that_answers_nothing_is_named():
    class Mute:
        def choose(self, view, legal):
            pass

    assert str(fault_of(Mute)).endswith("illegal move None: A move is a short text, not None.")


def test_a_bot_cannot_make_a_move_legal_by_listing_it():
    class Forger:
        def choose(self, view, legal):
            legal[0] = "2S 2H"
            return legal[0]

    assert str(fault_of(Forger)).endswith("A two is always played alone.")


def test_a_bot_that_exits_is_named():
    assert "raised SystemExit" in str(fault_of(Quitter))


def test_a_bot_that_cannot_be_made_is_named():
    class Needy(First):
        def __init__(self, weights):
            pass

    assert "The bot Needy, in seat 1 of game 1, raised TypeError" in str(fault_of(Needy))


def test_late_in_a_long_game_the_record_begins_at_the_bots_view(monkeypatch):
    whole = Match.from_record(fault_of(Raiser).record)
    monkeypatch.setattr(one_game, "MOVES_KEPT", 10)
    fault = fault_of(Raiser)
    assert str(fault).endswith(
        "'AS'. After 10 moves the record is not the game that was played, "
        "but a position with the bot's view, whose hidden cards are made up."
    )
    record = fault.record
    assert "view" in json.loads(record)
    late = Match.from_record(record)
    assert (late.view(1), late.legal(1)) == (whole.view(1), whole.legal(1))


def test_a_fault_comes_back_from_a_worker_with_its_traceback():
    here, there = fault_of(Raiser), fault_of(Raiser, jobs=2)
    assert (str(there), there.record) == (str(here), here.record)
    assert '{}["AS"]' in there.__notes__[0]


def test_a_worker_that_dies_ends_the_run():
    with pytest.raises(Failure, match="A worker process ended without an answer"):
        simulate("bob9", ["easy", Crasher], jobs=2)


def test_the_games_before_a_fault_are_printed(capsys):
    with pytest.raises(BotError):
        simulate("bob9", [Shy, "easy"], sets_to_win=1)
    assert capsys.readouterr().err.startswith("BoB9: 1 game")

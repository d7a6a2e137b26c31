"""Any winning line is accepted, and any other move is refuted."""

from itertools import pairwise

import pytest

from game import IllegalMove
from game.puzzles.attempt import Attempt
from game.puzzles.defence import Defence
from tests.puzzles.positions import EVEN_GUESS, THREE_LINKS, board, duel, guarded, tenace


def attempt(puzzle, *moves):
    trying = Attempt(Defence(puzzle))
    for move in moves:
        trying.play(move)
    return trying


@pytest.mark.parametrize(
    "moves",
    [
        ("play matchstick opponent", "attack 1 opponent", "attack 2 opponent"),
        ("attack 2 opponent", "PLAY  Matchstick opponent", "attack 1 opponent"),
        ("attack all", "play matchstick opponent"),
    ],
)
def test_every_order_that_wins_is_accepted(moves):
    done = attempt(duel(["matchstick"], ["wisp", "fire-ant"], life=6), *moves)
    assert (done.outcome, done.mistake) == (True, None)


@pytest.mark.parametrize("move", ["g7-g8", "g7-h8"])
def test_a_guess_at_a_face_down_card_is_always_wrong(move):
    done = attempt(board(EVEN_GUESS, 1), move)
    assert (done.outcome, done.match.winners) == (False, (1,))
    assert done.mistake.events[0].captured == "virus"
    assert done.mistake.was_gamble


def test_luck_falls_against_whoever_counts_on_it():
    gamble = attempt(duel(["tonic"], life=3, deck=["fireball"] * 5 + ["comet"]), "play tonic")
    assert gamble.match.view(0).hand == ("comet",)
    assert gamble.mistake.was_gamble


def test_a_wrong_card_is_played_out_to_a_missed_bid_in_one_deal():
    trying = attempt(tenace(2))
    matches = trying.play("AS")
    assert trying.outcome is False
    assert matches[-1].view(3).won[3] < 4
    hands = [[set(match.view(seat).hand) for seat in range(4)] for match in matches]
    for before, after in pairwise(hands):
        assert sum(len(old ^ new) for old, new in zip(before, after, strict=True)) == 1


def test_a_slow_move_is_answered_and_the_turns_run_out():
    trying = attempt(board(THREE_LINKS, 2))
    assert len(trying.play("c8-b8")) == 3
    assert trying.outcome is False
    assert trying.mistake.reply[0].seat == 1
    with pytest.raises(IllegalMove, match="The puzzle is over"):
        trying.play("b8-c8")


def test_a_duel_plays_on_after_a_mistake_and_remembers_the_first():
    trying = attempt(guarded(), "play matchstick opponent")
    assert (trying.outcome, trying.hint()) == (None, None)
    trying.play("end")
    assert trying.outcome is False
    assert trying.mistake.events[0].card == "matchstick"


@pytest.mark.parametrize("make", [guarded, lambda: tenace(2), lambda: board(THREE_LINKS, 2)])
def test_the_hints_lead_to_a_win(make):
    trying = attempt(make())
    while move := trying.hint():
        trying.play(move)
    assert (trying.outcome, trying.mistake) == (True, None)


def test_an_illegal_move_changes_nothing():
    trying = attempt(tenace(2))
    with pytest.raises(IllegalMove, match="king of spades"):
        trying.play("KS")
    assert (trying.match.view(3), trying.mistake) == (trying.puzzle.view, None)

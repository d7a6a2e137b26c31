"""Tests how `expert` mixes its play, takes a forced win and judges a move."""

from itertools import permutations

import pytest

from game import bot
from game.games.bob9.bots.forced_wins import forced_wins
from game.games.bob9.cards import CARDS, each
from game.games.bob9.hidden_cards import own_hand, possible_hands
from game.games.bob9.moves import best_move, moves_with
from game.games.bob9.position import Position
from game.match import rules_of
from tests.games.bob9.positions import (
    HIGH_BLACKS,
    LOW_BLACKS,
    dealt,
    play,
    turn_wins,
    wandering,
)


def chances(match, level="expert"):
    return bot("bob9", level, seed=1).chances(match.view(0), 0)


def weigh(match, *moves):
    return bot("bob9", "expert", seed=1).weigh(match.view(0), list(moves))


def test_the_possible_hands_are_all_that_agree_with_the_cards_shown():
    match = dealt(extras=["blue2"])
    assert len(set(possible_hands(match.view(1), 0))) == 126
    play(match, "blue1 black1", "black9 black2")
    assert len(set(possible_hands(match.view(1), 0))) == 35
    assert own_hand(match.view(0), 0) in possible_hands(match.view(1), 0)


def test_expert_gives_up_a_turn_to_keep_the_card_that_is_sure_to_win_the_last():
    match = play(
        dealt(second=HIGH_BLACKS, boards=(2, 3, 4, 5, 6, 7, 8, 1, 9), sets_to_win=1),
        *("blue1 black5", "blue2 black6", "black5 blue3", "black8 blue4"),
        *("black7 blue2", "blue3 black9", "blue4 black7"),
    )
    assert (turn_wins(match), match.legal(0)) == ((4, 3), ["black6", "black9"])
    assert list(chances(match)) == ["black6"]
    kept, spent = weigh(match, "black6", "black9")
    assert spent < 0.8 < 0.95 < kept


def test_with_no_colours_to_hide_behind_expert_mixes_its_first_card():
    assert max(chances(dealt(boards=(5, 1, 2, 3, 4, 6, 7, 8, 9), free_choice=True)).values()) < 0.7


def wins_whatever_happens(positions, card, turns, free_choice):
    """Tries every reply in positions that seat 0 can't tell apart, on the game's own rules."""
    outcomes = {}
    for position in positions:
        own = best_move(card, position.board, free_choice)
        for reply in moves_with(position.hands[1].distinct(), free_choice):
            after = position.after(own, reply)
            if after.winner() == 0:
                continue
            if after.winner() == 1 or turns == 1 or not after.stack:
                return False
            outcomes.setdefault((reply, after.stack[0]), []).append(after.turned_up())
    return all(
        any(
            wins_whatever_happens(alike, kept, 1, free_choice) for kept in alike[0].hands[0].cards()
        )
        for alike in outcomes.values()
    )


@pytest.mark.parametrize("free_choice", [False, True])
def test_expert_never_misses_a_forced_win_in_two(free_choice):
    found = {1: 0, 2: 0}
    for match in (turn for seed in range(3) for turn in wandering(seed, free_choice=free_choice)):
        view = match.view(0)
        if len(view.turns) < 4:
            continue
        hand = own_hand(view, 0)
        positions = [
            Position((hand, theirs), view.board, stack, turn_wins(match))
            for theirs in possible_hands(view, 1)
            for stack in permutations(view.stack, min(len(view.stack), 1))
        ]
        for turns in found:
            cards = each(hand.distinct())
            if sure := [
                c for c in cards if wins_whatever_happens(positions, c, turns, free_choice)
            ]:
                found[turns] += 1
                assert {CARDS[move.split()[0]] for move in chances(match)} <= set(sure)
                break
        assert forced_wins(view, 0) == sure
    assert min(found.values()) >= 2


def test_prospects_are_for_the_whole_game():
    ahead, behind = dealt(), dealt()
    rules_of(ahead).sets_won, rules_of(behind).sets_won = [1, 0], [0, 1]
    # Between equals, four sets are won before five with a chance of 163 in 256.
    assert weigh(ahead, "blue1")[0] - weigh(behind, "blue1")[0] == pytest.approx((163 - 93) / 256)


def test_with_free_choice_the_worse_board_card_weighs_less():
    better, worse = weigh(dealt(free_choice=True), "blue1 on blue", "blue1 on black")
    assert better > worse


def test_a_game_that_began_with_blue_is_played_as_its_mirror_image():
    black = play(dealt(extras=["blue2"]), "black5 black1")
    boards = tuple(range(9, 0, -1))
    blue = play(dealt(LOW_BLACKS, HIGH_BLACKS, boards, "blue", ["black8"]), "blue5 blue9")
    mirror = {"black": "blue", "blue": "black"}
    mirrored = {f"{mirror[m[:-1]]}{10 - int(m[-1])}": share for m, share in chances(blue).items()}
    assert mirrored == chances(black)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_hidden_colours_the_stack_and_a_face_down_card_change_no_chance(level):
    twins = dealt(), dealt(second=(1, 3, 5, 7, 9), boards=(1, 2, 9, 8, 7, 6, 5, 4, 3))
    for twin, card in zip(twins, ("black2", "blue2"), strict=True):
        play(twin, "black5 black1").play(1, card)
    assert chances(twins[0], level) == chances(twins[1], level)

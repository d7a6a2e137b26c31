"""Tests the critic's arithmetic, and the solving of a turn, against the game's own rules."""

import numpy as np
import pytest

from game.games.bob9.bots.assessment import counts, progress_of
from game.games.bob9.bots.balance import balance_of
from game.games.bob9.bots.critic import trained_critic
from game.games.bob9.bots.endgame import BOARDS_SEARCHED
from game.games.bob9.bots.equilibrium import solve
from game.games.bob9.bots.situation import mirrored, situation_of
from game.games.bob9.hidden_cards import possible_hands
from game.games.bob9.moves import best_move
from game.match import rules_of
from tests.games.bob9.positions import dealt, play, wandering

both_options = pytest.mark.parametrize("free_choice", [False, True])


def real_hands(match):
    return [counts(match.view(0), hand.cards()) for hand in rules_of(match).position.hands]


def turn_values(match):
    view, (own, other) = match.view(0), real_hands(match)
    critic, board = trained_critic(view.options.free_choice), np.array([situation_of(view).board])
    return critic.turn_values(own[None], other[None], progress_of(view, 0), board)[0]


def test_the_solver_finds_the_mix_of_a_lopsided_rock_paper_scissors():
    payoffs, hand = np.array([(0, -1, 2), (1, 0, -1), (-2, 1, 0)]), np.ones((1, 3))
    gains = (lambda _, mixes: mixes @ payoffs.T, lambda _, mixes: -mixes @ payoffs)
    for [mix] in solve((hand, hand), gains, rounds=50):
        assert mix == pytest.approx([0.25, 0.5, 0.25], abs=0.01)


@both_options
def test_a_solved_turn_agrees_with_the_view_and_with_the_critic(free_choice):
    starts = set()
    for match in (
        m for seed in (0, 6) for m in wandering(seed, sets_to_win=2, free_choice=free_choice)
    ):
        view, hands = match.view(0), real_hands(match)
        balance = balance_of(situation_of(view))
        starts.add(view.start_colour)
        assert all(map(np.array_equal, balance.progress, progress_of(view, 0)))
        for seat, values in enumerate((turn_values(match), -turn_values(match).T)):
            own, other = balance.ranges[seat], balance.ranges[1 - seat]
            possible = {tuple(counts(view, hand.cards())) for hand in possible_hands(view, seat)}
            assert set(map(tuple, own.hands)) == possible
            replies = np.zeros_like(other.hands)
            replies[other.row_of(hands[1 - seat])] = hands[1 - seat]
            gains = balance.payoffs.gains(seat, replies)[own.row_of(hands[seat])]
            if len(view.stack) not in BOARDS_SEARCHED:
                assert gains == pytest.approx(values @ hands[1 - seat], abs=1e-3)
    assert starts == {"black", "blue"}


def test_the_first_card_tells_less_about_the_hand_than_it_would_if_that_cost_nothing(monkeypatch):
    def told():
        own = balance_of.__wrapped__(situation_of(dealt().view(0))).ranges[0]
        shown = (own.mixes + 1e-9) / (own.plays().sum(0) + 1e-9)
        return (own.plays() * np.log(shown)).sum()

    discreet = told()
    monkeypatch.setattr("game.games.bob9.bots.balance.SECRECY", [0] * 10)
    assert discreet < 0.7 * told()


@pytest.mark.parametrize(("free_choice", "most"), [(False, 0.04), (True, 0.01)])
def test_no_answer_gains_much_against_a_solved_turn(free_choice, most):
    """With hidden colours, a little is given up for secrecy."""
    for match in wandering(3, sets_to_win=2, free_choice=free_choice):
        balance = balance_of(situation_of(match.view(0)))
        for seat, own in enumerate(balance.ranges):
            gains = balance.payoffs.gains(seat, balance.ranges[1 - seat].plays())
            best = np.where(own.hands > 0, gains, -np.inf).max(1)
            assert own.chances @ best - (own.plays() * gains).sum() < most


@both_options
def test_the_values_of_the_last_two_turns_are_the_results_by_the_rules(free_choice):
    results = set()
    for match in (
        m for s in range(30) for m in wandering(s, sets_to_win=1, free_choice=free_choice)
    ):
        view, position = match.view(0), rules_of(match).position
        if len(view.stack) > 1:
            continue
        values = turn_values(match)
        for own, other in (
            (a, b) for a in position.hands[0].cards() for b in position.hands[1].cards()
        ):
            after = position.after(
                *(best_move(card, view.board, free_choice) for card in (own, other))
            )
            if after.winner() is None and after.stack:
                last = after.turned_up()
                after = last.after(
                    *(best_move(*hand.cards(), last.board, free_choice) for hand in last.hands)
                )
            results.add(result := {0: 1, None: 0, 1: -1}[after.winner()])
            assert values[mirrored(view, own), mirrored(view, other)] == result
    assert results == {1, 0, -1}


def test_an_early_win_is_worth_more_unless_it_ends_the_game():
    opening = ("blue1 black1", "blue2 black2", "blue3 black3", "blue4 black4")
    boards = (1, 2, 3, 4, 9, 5, 6, 7, 8)
    going_on, ending = (play(dealt(boards=boards, sets_to_win=n), *opening) for n in (2, 1))
    assert turn_values(ending).max() == pytest.approx(1, abs=0.03)
    assert turn_values(going_on).max() > 1.1

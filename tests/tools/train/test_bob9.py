"""Tests BoB9's trainer and its exploiter."""

import numpy as np
import pytest

from game.games.bob9.bots.critic import trained_critic, weights_file
from game.search.weights import read_weights
from tests.games.bob9.positions import HIGH_BLACKS, dealt, play
from tools.train.bob9 import exploit
from tools.train.bob9.examples import examples_of
from tools.train.bob9.luck import Luck
from tools.train.bob9.self_play import deal, play_sets


def values_of(critic, hands, progress):
    own, other = (
        critic.vectors(hands[:, 0], progress),
        critic.vectors(hands[:, 1], progress.swapped()),
    )
    return np.einsum("ni,nij,nj->n", own, critic.matrices(progress), other)


def test_a_deal_has_each_value_five_black_cards_and_blue_extras_for_one_side():
    hands, _ = deal(200, False, np.random.default_rng(1))
    assert (hands[..., ::2].sum(2) == 5).all()
    assert set(np.unique(hands[..., ::2] + hands[..., 1::2])) == {1, 2}
    assert (hands.sum(2).min(1) == 9).all()
    assert set(hands.sum(2).max(1)) == {9, 10, 11, 12, 13}


@pytest.mark.parametrize("free_choice", [False, True])
def test_the_trained_critic_foretells_the_value_of_a_solved_first_turn(free_choice):
    critic = trained_critic(free_choice)
    foretold = values_of(critic, *deal(100, free_choice, np.random.default_rng(1)))
    solved = play_sets(critic, 100, np.random.default_rng(1))[0].values
    assert (foretold - solved).std() < 0.25 * solved.std()


def test_pytorch_and_numpy_agree_and_learning_lowers_the_error():
    torch = pytest.importorskip("torch")
    from tools.train.bob9.learner import Learner

    learner = Learner(free_choice=False, is_symmetric=True, seed=1)
    learner.load(read_weights(weights_file(False)))
    hands, progress = deal(50, False, np.random.default_rng(1))
    progress.turn_wins[:] = np.random.default_rng(1).integers(2, size=(50, 2))
    values = values_of(learner.critic(), hands, progress)
    examples = examples_of(hands[:, 0], hands[:, 1], progress, values / 2, False)
    guesses = learner.network(*map(torch.from_numpy, examples[:2]))
    assert guesses.detach().numpy() == pytest.approx(values, abs=0.03)
    first, second = (learner.learn([examples], steps=4, rate=1e-3) for _ in range(2))
    assert second < first


def test_the_exploiter_beats_a_scripted_habit_and_a_miss_fails(capsys, monkeypatch):
    arguments = ["--against", "dumper", "--rounds", "0", "--deals", "2"]
    assert exploit.main(arguments) == 0
    monkeypatch.setattr(exploit, "LEAST_AGAINST_HABIT", 1)
    assert exploit.main(arguments) == 1
    assert capsys.readouterr().out.endswith("MISSED\n")


def test_luck_averages_zero_over_the_boards_and_the_cards_that_may_be_drawn():
    chances, critic = {"black7": 1, "blue1": 3}, trained_critic(False)

    def luck_of(boards, drawn):
        match = play(
            dealt(second=HIGH_BLACKS, boards=(2, 3, 4, 5, 6, 7, *boards)),
            *("blue1 black5", "blue2 black6", "black5 blue3"),
            *("black8 blue4", "black7 blue2", "blue3 black9"),
        )
        luck = Luck(critic)
        luck.note([match.view(0), match.view(1)], [match.legal(0)[0], drawn], chances)
        return luck.in_sets()

    orders = (1, 8, 9), (8, 9, 1), (9, 1, 8)
    lucks = np.array([[luck_of(boards, drawn) for drawn in chances] for boards in orders])
    assert np.abs(lucks).max() > 0.01
    assert (lucks @ list(chances.values())).sum() == pytest.approx(0, abs=1e-4)

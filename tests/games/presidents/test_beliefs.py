"""Tests what the strong bots make of the hidden hands."""

import numpy as np
import pytest

from game import Match, bot
from game.games.presidents.bots.beliefs import CLUES, COUNTS, disorder_of, holding_chances
from game.games.presidents.bots.network import POLICY
from game.games.presidents.bots.numeric_round import memory_of, round_of
from game.games.presidents.bots.outlook import rivals_of
from game.games.presidents.packed_hands import counts_of, pack_of
from game.search.weights import read_weights

NO_CLUES = np.ones((CLUES, COUNTS))


def games(levels, seed, **options):
    """Yields the match at each turn of seat 0, with the bot there."""
    match = Match("presidents", seed=seed, players=len(levels), **options)
    players = [bot("presidents", level, number) for number, level in enumerate(levels)]
    while match.to_act:
        (seat,) = match.to_act
        if seat == 0:
            yield match, players[0]
        match.play(seat, players[seat].choose(match.view(seat), match.legal(seat)))


def beliefs_and_truth(match, clue_odds):
    view = match.view(0)
    state, pack = round_of(view), pack_of(view.options)
    rivals = rivals_of(state, 0)
    truth = np.array([counts_of(pack.hand_of(match.view(int(seat)).hand)) for seat in rivals])
    return holding_chances(state, 0, rivals, clue_odds), truth


def chances_of_the_truth(match, clue_odds):
    chances, truth = beliefs_and_truth(match, clue_odds)
    return np.take_along_axis(chances, truth.clip(max=COUNTS - 1)[..., None], 2).ravel()


def trained_odds():
    return np.exp(read_weights(POLICY)["clues"])


@pytest.mark.parametrize("exchange", ["classic", "fair"])
def test_every_unseen_card_is_in_some_hand_and_the_truth_is_never_ruled_out(exchange):
    clue_odds = trained_odds()
    for match, _ in games(["random"] * 4, seed=1, rounds=3, exchange=exchange):
        chances, truth = beliefs_and_truth(match, clue_odds)
        assert chances.sum(axis=2) == pytest.approx(1)
        assert (chances @ np.arange(COUNTS)).sum(axis=0) == pytest.approx(truth.sum(axis=0))
        assert chances_of_the_truth(match, clue_odds).min() > 1e-7


def test_a_last_rival_is_known_to_hold_all_that_is_left():
    turns = games(["random"] * 3, seed=2, rounds=3)
    duels = [chances_of_the_truth(match, NO_CLUES) for match, _ in turns if match.view(0).out]
    assert duels
    assert np.concatenate(duels) == pytest.approx(1)


def test_the_trained_clues_read_hands_better_than_counting_does():
    def surprise(clue_odds):
        turns = games(["normal"] * 4, seed=3, rounds=3)
        return -sum(np.log(chances_of_the_truth(match, clue_odds)).sum() for match, _ in turns)

    assert surprise(trained_odds()) < 0.85 * surprise(NO_CLUES)


def test_earlier_rounds_show_who_sheds_in_order():
    turns = games(["expert", "normal", "random", "normal"], seed=1, rounds=4)
    view, expert = next(
        (match.view(0), seated) for match, seated in turns if match.view(0).round == 4
    )
    state = round_of(view)
    assert [disorder_of(state, 0, rival) for rival in (1, 2, 3)] == [1, 1, 1]
    state["memory"][0] = memory_of(expert.rounds.before(view.round, view))
    assert [disorder_of(state, 0, rival) for rival in (1, 2, 3)] == [0, 2, 0]
    remembering = expert.chances(view)
    expert.game_over(view)
    assert expert.chances(view) == bot("presidents", "expert").chances(view) != remembering

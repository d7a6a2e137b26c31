"""Tests how `hard` and `expert` read an opponent, mix their play and judge a move."""

import pytest

from game import Match, bot
from game.games.bob9.bots.beliefs import updated_belief
from game.games.bob9.bots.evaluation import set_chance
from game.games.bob9.cards import CARDS
from game.games.bob9.hidden_cards import own_hand, possible_hands
from game.search import regret
from tests.games.bob9.positions import HIGH_BLACKS, LOW_BLACKS, SWEEP, dealt, play, turn_wins

SEARCHERS = ["hard", "expert"]


def choices(level, match, seeds=12):
    view, legal = match.view(0), match.legal(0)
    return [bot("bob9", level, seed=seed).choose(view, legal) for seed in range(seeds)]


def weigh(match, *moves):
    return bot("bob9", "expert", seed=1).weigh(match.view(0), list(moves))


def test_the_possible_hands_are_all_that_agree_with_the_cards_shown():
    match = dealt(extras=["blue2"])
    assert len(set(possible_hands(match.view(1), 0))) == 126
    play(match, "blue1 black1", "black9 black2")
    assert len(set(possible_hands(match.view(1), 0))) == 35
    assert own_hand(match.view(0), 0) in possible_hands(match.view(1), 0)


def test_low_scores_look_greedy_and_throwaways_do_not():
    greedy = play(dealt(), *SWEEP[:3])
    assert updated_belief(greedy.view(1), 0, greed=0.3).greed > 0.8
    assert updated_belief(greedy.view(0), 1, greed=0.3).greed < 0.01


def test_a_player_who_passes_over_blue_1_on_a_low_board_probably_lacks_it():
    match = play(dealt(second=(1, 6, 7, 8, 9)), "blue1 blue2")
    hands = updated_belief(match.view(0), 1, greed=1).hands()
    assert sum(chance for hand, chance in hands.items() if CARDS["blue1"] in hand.cards()) < 0.2


@pytest.mark.parametrize(
    ("turn_wins", "turns_left", "edge", "chance"),
    [((5, 4), 0, -100, 1), ((4, 5), 2, 100, -0.08), ((5, 5), 0, 0, 0.5), ((4, 4), 1, 60, 0.8)],
)
def test_a_set_is_worth_its_chance_and_its_extras(turn_wins, turns_left, edge, chance):
    assert set_chance(*turn_wins, turns_left, edge) == pytest.approx(chance)


def test_expert_gives_up_a_turn_to_keep_the_card_that_is_sure_to_win_the_last():
    match = play(
        dealt(second=HIGH_BLACKS, boards=(2, 3, 4, 5, 6, 7, 8, 1, 9), sets_to_win=1),
        *("blue1 black5", "blue2 black6", "black5 blue3", "black8 blue4"),
        *("black7 blue2", "blue3 black9", "blue4 black7"),
    )
    assert (turn_wins(match), match.legal(0)) == ((4, 3), ["black6", "black9"])
    assert set(choices("expert", match)) == {"black6"}
    kept, spent = weigh(match, "black6", "black9")
    assert spent < 0.8 < 0.95 < kept


def test_expert_mixes_its_play_when_the_right_card_depends_on_the_opponents():
    match = play(
        dealt(second=HIGH_BLACKS, boards=(2, 3, 4, 5, 1, 7, 6, 8, 9)),
        *("blue1 blue4", "blue2 blue3", "blue3 blue1", "blue4 blue2"),
    )
    assert len(set(choices("expert", match))) > 1


def test_prospects_are_for_the_whole_game():
    ahead = play(dealt(), *SWEEP)
    behind = play(dealt(LOW_BLACKS, HIGH_BLACKS), *(" ".join(t.split()[::-1]) for t in SWEEP))
    assert max(weigh(ahead, *ahead.legal(0))) > 0.6
    assert max(weigh(behind, *behind.legal(0))) < 0.4


def test_with_free_choice_the_worse_board_card_weighs_less():
    better, worse = weigh(dealt(free_choice=True), "blue1 on blue", "blue1 on black")
    assert better > worse


@pytest.mark.parametrize("level", SEARCHERS)
def test_hidden_colours_the_stack_and_a_face_down_card_change_no_move(level):
    twins = dealt(), dealt(second=(1, 3, 5, 7, 9), boards=(1, 2, 9, 8, 7, 6, 5, 4, 3))
    for twin, card in zip(twins, ("black2", "blue2"), strict=True):
        play(twin, "black5 black1").play(1, card)
    assert choices(level, twins[0]) == choices(level, twins[1])


def test_past_the_deadline_expert_answers_after_one_round(monkeypatch):
    weights = set()
    learn = regret.Mixer.learn

    def noting(mixer, gains, weight):
        weights.add(weight)
        learn(mixer, gains, weight)

    monkeypatch.setattr(regret.Mixer, "learn", noting)
    match, expert = dealt(), bot("bob9", "expert", seed=1)
    expert.deadline = 0
    assert expert.choose(match.view(0), match.legal(0)) in match.legal(0)
    assert weights == {1}


@pytest.mark.parametrize("free_choice", [False, True])
def test_they_play_whole_games_with_extras(free_choice):
    match = Match("bob9", seed=1, sets_to_win=3, free_choice=free_choice)
    match.run([bot("bob9", level, seed=1) for level in SEARCHERS])
    assert max(match.scores) == 3

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from game import IllegalMove, Match
from game.games import GAMES
from game.pettingzoo import env
from tests.games.playing import VARIANTS, positions, variant_id

every_game = pytest.mark.parametrize("game", GAMES)


def play_out(environment, rng):
    """Plays at random, and gives each agent's reward."""
    rewards = {}
    for agent in environment.agent_iter():
        seen, rewards[agent], over, _, _ = environment.last()
        environment.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return [rewards[agent] for agent in environment.possible_agents]


# PettingZoo warns of these for every environment with a mask, but for those of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@every_game
def test_pettingzoo_accepts_the_environment(game):
    api_test(env(game), num_cycles=60)
    seed_test(lambda: env(game), num_cycles=30)


@pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)
def test_each_legal_move_has_an_action_and_each_view_fits_the_space(variant):
    game, options = variant
    environment = env(game, **options)
    assert len(set(environment.actions)) == len(environment.actions)
    for match, _ in zip(positions(*variant, 1, 3), range(60), strict=False):
        for seat, agent in enumerate(environment.possible_agents):
            view, legal = match.view(seat), match.legal(seat)
            assert list(environment.moves(view, legal).values()) == legal
            assert environment.encode(view, legal) in environment.observation_space(agent)


@every_game
def test_an_agent_observes_nothing_that_its_view_hides(game):
    environment, rng = env(game), Random(1)
    environment.reset(seed=1)
    for _ in range(12):
        environment.step(rng.choice(np.flatnonzero(environment.last()[0]["action_mask"])))
    real = environment.match
    for seat, agent in enumerate(environment.possible_agents):
        environment.unwrapped.match = real
        seen = environment.observe(agent)
        environment.unwrapped.match = Match.from_view(real.view(seat), seed=2)
        assert all((seen[key] == part).all() for key, part in environment.observe(agent).items())


def test_a_duel_rewards_one_and_minus_one():
    environment = env("bob9", sets_to_win=1)
    environment.reset(seed=3)
    rewards = play_out(environment, Random(1))
    assert rewards == [1 if seat in environment.match.winners else -1 for seat in (0, 1)]


def test_a_larger_table_is_rewarded_by_place():
    environment = env("presidents", rounds=1, players=3)
    environment.reset(seed=3)
    rewards, scores = play_out(environment, Random(1)), environment.match.scores
    assert [reward for _, reward in sorted(zip(scores, rewards, strict=True))] == [-1, 0, 1]


def test_a_game_that_could_go_on_for_ever_stops_as_in_a_simulation():
    environment = env("callbreak")
    environment.reset(seed=1)
    again = environment.actions.index("again")
    while not any(environment.terminations.values()):
        mask = environment.last()[0]["action_mask"]
        environment.step(again if mask[again] else mask.argmax())
    assert environment.match.view(0).deal == 5


def test_both_seats_of_rainet_see_the_board_from_their_own_side():
    environment, seen = env("rainet"), []
    for first in (0, 1):
        match = Match("rainet", first=first)
        for seat in (0, 1):
            match.play(seat, "setup LLVVLVLV")
        seen.append(environment.encode(match.view(first), match.legal(first)))
    assert all((seen[0][key] == seen[1][key]).all() for key in seen[0])


def test_a_seed_deals_as_it_does_in_a_match_and_repeats_the_next_deal_too():
    hands = []
    for _ in range(2):
        environment = env("callbreak")
        environment.reset(seed=np.int64(5))
        assert environment.match.view(0) == Match("callbreak", 5).view(0)
        environment.reset()
        hands.append(environment.match.view(0).hand)
    assert hands[0] == hands[1] != Match("callbreak", 5).view(0).hand


@pytest.mark.parametrize("action", [-1, 10**6, None, "black7", 0.5, [0]])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    environment = env("bob9")
    environment.reset(seed=1)
    before = environment.match.record()
    with pytest.raises(IllegalMove, match="is not in the mask of player_0"):
        environment.step(action)
    assert environment.match.record() == before


def test_a_bad_game_or_option_is_named():
    with pytest.raises(ValueError, match="chess"):
        env("chess")
    with pytest.raises(ValueError, match="sets_to_win"):
        env("bob9", sets_to_win=99)


def test_the_rest_of_the_package_does_not_load_it():
    script = "import sys, game; game.Match('bob9'); sys.exit('pettingzoo' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

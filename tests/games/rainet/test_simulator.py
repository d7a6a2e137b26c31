"""The simulator, on which the network trains and looks ahead, against the real rules."""

from collections import Counter
from random import Random

import numpy as np

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.habits import play_and_record
from game.games.rainet.bots.network.layout import ACTIONS, Verb
from game.games.rainet.bots.network.observation import observe
from game.games.rainet.bots.network.replay import Replay
from game.games.rainet.moves import SETUPS, read_move
from tests.games.rainet.positions import opening
from tests.games.rainet.random_play import OPTIONS, eventful


def start(rng):
    matches, rows = [], []
    for number, options in enumerate(OPTIONS):
        setups, first = rng.choices(SETUPS, k=2), number % 2
        matches.append(opening(setups=setups, first=first, **options))
        rules = options["firewall"] == "opponent", options["secret_server"]
        rules = options["quiet_limit"], *rules, options["exits"] == "open"
        links = [letter == "L" for letter in setups[first] + setups[1 - first]]
        rows.append((links, *([value] for value in rules)))
    return matches, sim.new_games(*map(np.array, zip(*rows, strict=True)))


def test_moves_results_and_what_is_seen_agree_with_a_replay_of_the_view_under_every_option():
    rng, met = Random(2), Counter()
    matches, games = start(rng)
    while matches:
        seen, actions, scores = observe(games), [], []
        for row, match in enumerate(matches):
            seat = match.to_act[0]
            replay = Replay(match.view(seat))
            numbers = sorted(replay.number(read_move(move)) for move in match.legal(seat))
            assert numbers == seen.legal[row].nonzero()[0].tolist()
            assert games.link[row].tolist() in replay.worlds.tolist()
            for from_view, simulated in zip(observe(replay.game), seen, strict=True):
                assert np.allclose(from_view[0], simulated[row], atol=1e-5)
            move = eventful(match, rng)
            actions.append(replay.number(read_move(move)))
            match.play(seat, move)
            scores.append(0.5 if match.to_act else match.scores[seat])
            met.update([ACTIONS[actions[-1]][0] if match.to_act else f"ends {scores[-1]:g}"])
        games = play_and_record(games, np.array(actions))
        outcome, over = sim.result(games)
        assert over.tolist() == [not match.to_act for match in matches]
        assert ((outcome + 1) / 2).tolist() == scores
        games = sim.turn_round(games.rows(~over))
        matches = [match for match in matches if match.to_act]
    assert set(met) == {*Verb, "ends 0", "ends 0.5", "ends 1"}

"""The simulator against the real rules, and the numpy policy against PyTorch, move for move."""

from collections import Counter
from random import Random

import numpy as np
import pytest

pytest.importorskip("torch", reason="needs the extra `train`")

import torch

from game import Match
from game.games.rainet.moves import SETUPS
from tests.tools.train.games import OPTIONS, eventful
from tools.train.rainet.policy.features import action_number, card_features, table_features
from tools.train.rainet.policy.history import KnownGame
from tools.train.rainet.policy.layout import ACTIONS, Verb
from tools.train.rainet.policy.network import TRAINED, Network
from tools.train.rainet.trainer import simulator as sim
from tools.train.rainet.trainer.checkpoints import load
from tools.train.rainet.trainer.constants import DEVICE
from tools.train.rainet.trainer.habits import HABITS, record
from tools.train.rainet.trainer.observation import observe

pytestmark = pytest.mark.skipif(DEVICE.type != "cpu", reason="set CUDA_VISIBLE_DEVICES=")


def start(matches, rng):
    rows = []
    for match in matches:
        setups = [rng.randrange(len(SETUPS)) for _ in range(2)]
        for seat in (0, 1):
            match.play(seat, f"setup {SETUPS[setups[seat]]}")
        options = match.view(None).options
        switches = options.firewall == "opponent", options.secret_server, options.exits == "open"
        rules = ([value] for value in (options.quiet_limit, *switches))
        rows.append((setups[::-1] if match.to_act[0] else setups, *rules))
    return sim.new_games(*(torch.tensor(column) for column in zip(*rows, strict=True)))


def side_by_side(repeats):
    """Yields each turn of games that both play, and checks their results as it goes."""
    rng, met = Random(repeats), Counter()
    matches = [Match("rainet", seed=seed, **rules) for seed, rules in enumerate(OPTIONS * repeats)]
    games, habits = start(matches, rng), torch.zeros(len(matches), 16, 2 * HABITS)
    while matches:
        yield matches, observe(games, habits)
        actions, scores = [], []
        for match in matches:
            seat, move = match.to_act[0], eventful(match, rng)
            actions.append(action_number(KnownGame(match.view(seat)), move))
            match.play(seat, move)
            scores.append(0.5 if match.to_act else match.scores[seat])
            met.update([ACTIONS[actions[-1]][0] if match.to_act else f"ends {scores[-1]:g}"])
        after = sim.play(games, torch.tensor(actions))
        outcome, over = sim.result(after)
        assert over.tolist() == [not match.to_act for match in matches]
        assert ((outcome + 1) / 2).tolist() == scores
        habits = record(habits, games, torch.tensor(actions), after).roll(8, 1)[~over]
        games = sim.Games(*(field[~over] for field in sim.turn_round(after)))
        matches = [match for match in matches if match.to_act]
    assert set(met) == {*Verb, "ends 0", "ends 0.5", "ends 1"}


def test_legal_moves_results_and_features_agree_under_every_option():
    for matches, seen in side_by_side(repeats=3):
        for row, match in enumerate(matches):
            game, legal = KnownGame(match.view(match.to_act[0])), match.legal(match.to_act[0])
            numbers = sorted(action_number(game, move) for move in legal)
            assert numbers == seen.legal[row].nonzero()[:, 0].tolist()
            assert game.square == seen.square[row].tolist()
            assert np.allclose(card_features(game), seen.cards[row].numpy(), atol=1e-5)
            assert np.allclose(table_features(game), seen.table[row].numpy(), atol=1e-5)


@torch.no_grad()
def test_numpy_gives_the_same_outputs_so_only_the_critic_reads_secrets():
    network, twin = load(TRAINED), Network(TRAINED)
    for turn, (matches, seen) in enumerate(side_by_side(repeats=2)):
        if turn % 9:
            continue
        out = network(seen, torch.randn(len(matches), 16))
        for row, match in enumerate(matches):
            game, legal = KnownGame(match.view(match.to_act[0])), seen.legal[row].numpy()
            mine = twin(card_features(game), table_features(game), np.array(game.square))
            assert np.allclose(mine.logits[legal], out.logits[row].numpy()[legal], atol=1e-3)
            assert np.allclose(mine.belief, out.belief[row].numpy(), atol=1e-3)
            assert mine.value == pytest.approx(out.value[row].item(), abs=1e-3)

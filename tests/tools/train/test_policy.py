"""The numpy policy on the real rules. None of this needs PyTorch."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from game import Match, bot
from game.search.weights import read_weights, write_weights
from tests.games.rainet.positions import opening
from tests.tools.train.games import OPTIONS, eventful
from tools.environment import ROOT
from tools.train.rainet.policy.bot import NetworkBot
from tools.train.rainet.policy.features import action_number, card_features, table_features
from tools.train.rainet.policy.history import KnownGame
from tools.train.rainet.policy.layout import CARD_FEATURES, OFF, TABLE_FEATURES, Habit
from tools.train.rainet.policy.network import TRAINED


def turns(options, seed, every):
    """Yields the mover's view and its legal moves, through a random game."""
    match, rng = opening(first=seed % 2, **options), Random(seed)
    while match.to_act:
        view = match.view(match.to_act[0])
        if len(view.history) % every == 0:
            yield view, match.legal(view.seat)
        match.play(view.seat, eventful(match, rng))


@pytest.mark.parametrize("seed", range(len(OPTIONS)))
def test_the_replayed_history_agrees_with_the_view(seed):
    for view, legal in turns(OPTIONS[seed], seed, every=7):
        game = KnownGame(view)
        assert {
            (game.names[square], (card < 8) == (view.seat == 1), game.kind[card])
            for card, square in enumerate(game.square)
            if square != OFF
        } == {(card.square, card.owner, card.kind) for card in view.cards}
        enemies = {card.square for card in view.cards if card.owner != view.seat}
        in_reach = {name for name in enemies if game.reach[0].zone >> game.squares[name] & 1}
        assert in_reach == {move[3:] for move in legal} & enemies
        assert game.reach[0].servers.bit_count() == sum(move.endswith("srv") for move in legal)
        assert len({action_number(game, move) for move in legal}) == len(legal)
        assert card_features(game).shape == (16, CARD_FEATURES)
        assert table_features(game).shape == (TABLE_FEATURES,)


def test_a_card_keeps_a_record_of_its_conduct():
    moves = ("d2-d3", "d7-d6", "d3-d4", "d6-d5", "d4-c4", "a8-a7", "firewall c4")
    game = KnownGame(opening(*moves).view(1))
    records = {square: game.habits[game.card_at(square)] for square in ("c4", "d5")}
    counted = [habit for habit in Habit if habit < Habit.EARLY]
    assert {s: {h: row[h] for h in counted if row[h]} for s, row in records.items()} == {
        "c4": {
            Habit.FORWARD: 2,
            Habit.SIDEWAYS: 1,
            Habit.FLED: 1,
            Habit.SPARED: 1,
            Habit.WALLED: 1,
        },
        "d5": {Habit.FORWARD: 2, Habit.DARED: 1},
    }


def test_both_seats_see_the_same_game_alike():
    setups = ("LLVVLVLV", "LLVVLVLV")
    south = opening("d2-d3", "boost b8", setups=setups, first=0)
    north = opening("d7-d6", "boost b1", setups=setups, first=1)
    for features in (card_features, table_features):
        assert np.array_equal(
            features(KnownGame(south.view(0))), features(KnownGame(north.view(1)))
        )


@pytest.mark.parametrize("exits", ["closed", "open"])
def test_it_assesses_every_move_and_every_hidden_card_from_the_view_alone(exits):
    player = NetworkBot(0)
    for view, legal in turns({"exits": exits, "secret_server": True}, seed=1, every=11):
        found = player.assess(view, legal)
        assert found == NetworkBot(1).assess(view, legal)
        assert list(found.chances) == legal
        assert sum(found.chances.values()) == pytest.approx(1)
        assert set(found.links) == {card.square for card in view.cards if not card.kind}
        assert all(0 <= chance <= 1 for chance in (found.score, *found.links.values()))


@pytest.mark.parametrize("exits", ["closed", "open"])
def test_the_trained_weights_beat_easy_from_either_seat(exits):
    points = 0
    for seed in range(6):
        match = Match("rainet", seed=seed, exits=exits)
        players = [NetworkBot(seed), bot("rainet", "easy", seed)]
        match.run(players[::-1] if seed % 2 else players)
        points += match.scores[seed % 2]
    assert points >= 5


def test_it_plays_by_name_and_never_imports_torch():
    script = (
        "import sys, game; match = game.Match('rainet', quiet_limit=4); "
        "match.run([game.bot('rainet', 'tools.train.rainet.policy.bot:NetworkBot')] * 2); "
        "print(sum(match.scores), 'torch' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.split() == ["1.0", "False"], done.stderr


def test_a_temperature_of_zero_is_refused():
    with pytest.raises(ValueError, match="temperature must be above 0"):
        NetworkBot(temperature=0)


def test_the_trained_weights_are_small():
    assert TRAINED.stat().st_size < 1_500_000


def test_weights_come_back_to_within_half_a_step_of_each_row(tmp_path):
    matrix = np.array([[127, -3.4, 0.6], [0.0127, 0.00012, 0], [0, 0, 0]], np.float32)
    write_weights(tmp_path / "w.npz", {"matrix": matrix, "bias": matrix[0]})
    back = read_weights(tmp_path / "w.npz")
    assert np.allclose(back["matrix"], [[127, -3, 1], [0.0127, 0.0001, 0], [0, 0, 0]])
    assert np.array_equal(back["bias"], matrix[0])


def test_diverged_weights_do_not_replace_a_checkpoint(tmp_path):
    write_weights(tmp_path / "w.npz", {"bias": np.ones(1, np.float32)})
    with pytest.raises(ValueError, match="diverged: bias"):
        write_weights(tmp_path / "w.npz", {"bias": np.full(1, np.nan, np.float32)})
    assert read_weights(tmp_path / "w.npz")["bias"].tolist() == [1]

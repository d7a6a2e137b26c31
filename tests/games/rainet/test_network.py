import subprocess
import sys
from random import Random

import numpy as np
import pytest

from game import bot
from game.games.rainet.board import SQUARES
from game.games.rainet.bots.levels import TRAINED
from game.games.rainet.bots.network.layout import Habit
from game.games.rainet.bots.network.observation import observe
from game.games.rainet.bots.network.replay import Replay
from tests.games.rainet.positions import THREE_VIRUSES, match_with, opening
from tests.games.rainet.random_play import eventful
from tools.environment import ROOT


def turns(options, seed, every):
    """Yields the mover's view and its legal moves, through a random game."""
    match, rng = opening(first=seed % 2, **options), Random(seed)
    while match.to_act:
        view = match.view(match.to_act[0])
        if len(view.history) % every == 0:
            yield view, match.legal(view.seat)
        match.play(view.seat, eventful(match, rng))


def links(match, level="hard"):
    return bot("rainet", level).assess(match.view(0)).links()


def test_a_card_keeps_a_record_of_its_conduct():
    moves = ("d2-d3", "d7-d6", "d3-d4", "d6-d5", "d4-c4", "a8-a7", "firewall c4")
    replay = Replay(opening(*moves).view(1))
    records = {
        square: replay.game.habits[0, replay.card_on(SQUARES[square])] for square in ("c4", "d5")
    }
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
    south = opening("d2-d3", "boost b8", setups=setups, first=0).view(0)
    north = opening("d7-d6", "boost b1", setups=setups, first=1).view(1)
    for ours, theirs in zip(observe(Replay(south).game), observe(Replay(north).game), strict=True):
        assert np.array_equal(ours, theirs)


@pytest.mark.parametrize("exits", ["closed", "open"])
def test_its_beliefs_cover_every_enemy_card_and_add_up_to_the_links_that_are_left(exits):
    for view, _ in turns({"exits": exits}, seed=1, every=11):
        found = bot("rainet", "hard").assess(view)
        assert set(found.links()) == {c.square for c in view.cards if c.owner != view.seat}
        stacked = (c for side in view.sides for c in side.stack if c.owner != view.seat)
        gone = sum(card.kind == "link" for card in stacked)
        assert sum(found.links().values()) == pytest.approx(4 - gone)
        assert 0 <= found.score <= 1


def test_what_is_proved_is_believed():
    believed = links(match_with(THREE_VIRUSES, ours=["check e7"]))
    assert believed == pytest.approx({"a8": 1, "b8": 1, "c8": 1, "d7": 1, "e7": 0})


def test_a_checked_link_is_remembered_behind_a_404():
    believed = links(match_with(ours=["check a8"], theirs=["404 a8 h8 swap"]))
    assert believed["a8"] + believed["h8"] >= 1


def test_hard_suspects_a_card_that_fled_to_a_firewall_and_normal_less_so():
    match = opening("d2-d3", "d7-d6", "d3-d4", "a8-a7", "d4-d5", "d6-c6", "d5-c5", "firewall c6")
    assert links(match, "hard")["c6"] > max(0.6, links(match, "normal")["c6"])


def test_the_trained_weights_are_small():
    assert TRAINED.stat().st_size < 500_000


def test_numpy_is_loaded_when_a_bot_first_thinks_and_torch_never():
    script = (
        "import sys, game; match = game.Match('rainet', quiet_limit=4); "
        "expert = game.bot('rainet', 'expert'); print('numpy' in sys.modules); "
        "match.run([expert] * 2); print('numpy' in sys.modules, 'torch' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.split() == ["False", "True", "False"], done.stderr

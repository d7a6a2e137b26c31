import json

import pytest

from game import Match
from game.games.rainet import GAME


def set_out(seed, **options):
    match = Match("rainet", seed=seed, **options)
    for seat in (1, 0):
        match.play(seat, "setup LVLVLVLV")
    return match


def test_chance_picks_who_starts_by_default():
    assert {set_out(seed).to_act for seed in range(10)} == {(0,), (1,)}


@pytest.mark.parametrize("first", [0, 1])
def test_the_chosen_side_starts_whatever_the_seed(first):
    for seed in range(10):
        match = set_out(seed, first=first)
        assert (match.to_act, match.view(None).first) == ((first,), first)
        assert Match.from_record(match.record()).to_act == (first,)


def test_a_record_without_the_option_is_left_to_chance():
    for seed in range(4):
        match = set_out(seed)
        record = json.loads(match.record())
        del record["options"]["first"]
        assert Match.from_record(json.dumps(record)).view(0) == match.view(0)


@pytest.mark.parametrize(("typed", "value"), [("0", 0), ("1", 1), ("auto", None)])
def test_the_option_is_typed_as_a_seat(typed, value):
    assert GAME.options.read({"first": typed}).first is value


def test_there_is_no_third_seat_to_start():
    with pytest.raises(ValueError, match="first must be a whole number from 0 to 1, not 2"):
        Match("rainet", first=2)


def test_a_rematch_changes_who_starts_unless_nobody_did():
    assert GAME.rematch_options(set_out(1, first=0).view(None)) == {"first": 1}
    assert GAME.rematch_options(set_out(1, first=1).view(None)) == {"first": 0}
    assert GAME.rematch_options(Match("rainet").view(None)) == {}

"""Tests `seating="finish"`, where the turns go round in the last round's finishing order."""

import json

import pytest
from msgspec.structs import replace

from game import Match
from game.games.presidents.view import Skipped
from game.match import events_of
from tests.games.presidents.rounds import holding, lay_out, play

FINISH = (0, 3, 1, 2)


def after_one_round(**options):
    match = holding("4C", "6C", "7C", "5C", exchange="none", **options)
    return play(match, "4C", "pass", "pass", "5C", "6C")


def turns_of_a_trick(match):
    play(match, match.legal(0)[0], "pass", "pass", "pass")
    return tuple(turn.seat for turn in match.view(None).tricks[-1].turns)


def test_the_first_round_goes_by_seat_number():
    assert Match("presidents", seed=1, seating="finish").view(None).order == (0, 1, 2, 3)


@pytest.mark.parametrize(("seating", "order"), [("fixed", (0, 1, 2, 3)), ("finish", FINISH)])
def test_the_next_round_goes_by_the_seating(seating, order):
    match = after_one_round(seating=seating)
    assert (match.view(None).order, match.scores) == (order, (2, -1, -2, 1))
    assert turns_of_a_trick(Match.from_view(match.view(0), seed=1)) == order
    assert turns_of_a_trick(match) == order


def test_the_lead_of_a_winner_who_is_out_goes_to_the_next_in_the_order():
    match = lay_out(after_one_round(seating="finish"), ("2C", "4C", "5C", "6C"))
    assert play(match, "2C").to_act == (3,)


def test_a_match_skips_the_next_in_the_order():
    hands = ("7C 4C", "8C 4D", "9C 4H", "7D 4S")
    match = play(lay_out(after_one_round(seating="finish", rules="common"), hands), "7C", "7D")
    assert (events_of(match, None)[-1], match.to_act) == (Skipped(1), (2,))


def test_a_finished_game_keeps_the_order_of_its_last_round():
    match = lay_out(after_one_round(seating="finish", rounds=2), ("4C", "7C", "6C", "8C"))
    view = play(match, "4C", "pass", "pass", "6C", "8C").view(None)
    assert (view.over, view.sheet[-1].order, view.order) == (True, (0, 2, 3, 1), FINISH)


def test_a_view_whose_order_leaves_out_a_seat_is_refused():
    view = after_one_round(seating="finish").view(0)
    with pytest.raises(ValueError, match="each seat once"):
        Match.from_view(replace(view, sheet=(replace(view.sheet[0], order=(0, 0, 1, 2)),)))


def test_a_record_without_the_newer_options_has_the_original_rules_and_fixed_seats():
    record = json.loads(Match("presidents", seed=1).record())
    del record["options"]["rules"], record["options"]["seating"]
    options = Match.from_record(json.dumps(record)).view(None).options
    assert (options.rules, options.seating) == ("original", "fixed")

"""Twin games of BoB9 differ in one secret, and only its owner can tell them apart."""

import pytest

from game import Match
from game.games.bob9.view import PutDown
from game.match import events_of
from tests.games.bob9.positions import HIGH_BLACKS, SWEEP, dealt, play
from tests.games.playing import positions

OTHERS = (1, None)
"""Those who may not know the secrets of seat 0."""


def told(match, viewers=OTHERS):
    return tuple((match.view(viewer), events_of(match, viewer)) for viewer in viewers)


@pytest.mark.parametrize("free_choice", [False, True])
def test_nothing_tells_which_card_is_face_down(free_choice):
    setup = {"extras": ["blue2", "blue8"], "free_choice": free_choice}
    seen = set()
    for move in dealt(**setup).legal(0):
        match = dealt(**setup)
        match.play(0, move)
        assert events_of(match, 0) == (PutDown(0, move),)
        seen.add(told(match))
    assert len(seen) == 1
    side = match.view(1).sides[0]
    assert (side.card_down, side.hand_size, len(side.values), len(side.extras)) == (True, 10, 9, 2)


def test_the_colours_of_unplayed_cards_are_secret_even_after_the_game():
    twins = [dealt(five, sets_to_win=1) for five in (HIGH_BLACKS, (3, 4, 5, 6, 9))]
    turns = ("blue1 black1", "blue2 black2", "black5 black3", "black6 black4", "black9 black5")
    for turn in turns:
        first, second = (play(twin, turn) for twin in twins)
        assert told(first) == told(second)
        assert first.view(0).hand != second.view(0).hand
    assert first.winners == (0,)


def test_playing_an_extra_does_not_tell_whether_the_dealt_card_equals_it():
    pair, no_pair = (dealt(five, extras=["blue2"]) for five in (HIGH_BLACKS, (2, 6, 7, 8, 9)))
    assert told(play(pair, "blue2 black1")) == told(play(no_pair, "blue2 black1"))
    assert "blue2" in pair.view(0).hand
    assert "black2" in no_pair.view(0).hand


def test_the_order_of_the_stack_is_secret_even_as_extras():
    twins = [dealt(boards=(1, 2, 3, 4, 5, *rest)) for rest in ((6, 7, 8, 9), (9, 7, 6, 8))]
    for turn in SWEEP:
        first, second = (told(play(twin, turn), viewers=(0, 1, None)) for twin in twins)
        assert first == second


def test_the_deal_shows_a_hand_to_its_owner_alone():
    match = Match("bob9", seed=1)
    hands = [events_of(match, viewer)[0].hand for viewer in (0, 1, None)]
    assert hands == [match.view(0).hand, match.view(1).hand, ()]
    assert (match.view(None).hand, match.view(None).face_down) == ((), None)


def test_resigning_does_not_turn_up_a_face_down_card():
    twins = [play(dealt(), card) for card in ("blue1", "black9")]
    for twin in twins:
        twin.resign(1)
    assert told(twins[0]) == told(twins[1])


def test_an_imagined_hand_has_five_cards_of_the_start_colour_counting_its_trash():
    for seed, match in enumerate(positions("bob9", {}, seed=1, every=3)):
        view = Match.from_view(match.view(1), seed=seed).view(0)
        cards = [*view.hand, view.face_down or "", *(turn.played[0].card for turn in view.turns)]
        assert sum(card.startswith(view.start_colour) for card in cards) == 5


def test_any_card_may_be_imagined_face_down():
    view = play(dealt(), "blue1").view(1)
    imagined = {Match.from_view(view, seed=seed).view(0).face_down for seed in range(200)}
    assert len(imagined) == 18

import pytest

from game import IllegalMove, Match
from game.games.rainet.view import Card, Infiltrated, NotFound, Stacked, Turn
from game.match import events_of
from tests.games.rainet.positions import opening

RUN_TO_THE_SERVER = (
    "boost e2", "e7-f7", "e2-e4", "a8-a7", "e4-e6", "a7-a8", "e6-e8", "a8-a7", "e8-srv",
)  # fmt: skip


def card_on(match, viewer, square):
    return next(card for card in match.view(viewer).cards if card.square == square)


def told(match, viewer):
    return match.view(viewer), events_of(match, viewer)


@pytest.mark.parametrize("viewer", [0, None])
def test_a_setup_is_secret(viewer):
    one, other = (
        opening("a1-a2", "d7-d6", setups=("LLLLVVVV", s)) for s in ("LLLLVVVV", "VVVVLLLL")
    )
    assert told(one, viewer) == told(other, viewer)
    assert card_on(one, viewer, "d6") == Card("d6", 1, None, face_up=False)


@pytest.mark.parametrize("viewer", [1, None])
def test_a_404_looks_the_same_swapped_or_not(viewer):
    swapped, kept = opening("404 a1 b1 swap"), opening("404 a1 b1 keep")
    assert told(swapped, viewer) == told(kept, viewer)
    assert events_of(swapped, viewer) == (NotFound(0, ("a1", "b1"), None),)
    assert swapped.view(viewer).history == (Turn(0, "404 a1 b1", None),)


def test_a_404_swaps_for_its_player():
    match = opening("404 a1 b1 swap")
    assert [card_on(match, 0, square).kind for square in ("a1", "b1")] == ["virus", "link"]
    assert match.view(0).history == (Turn(0, "404 a1 b1 swap", None),)


def test_a_checked_card_stays_face_up_as_it_moves():
    match = opening("check d7", "d7-d6")
    assert card_on(match, None, "d6") == Card("d6", 1, "virus", face_up=True)


def test_a_404_turns_a_checked_card_face_down():
    match = opening("check d7", "404 d7 e7 keep")
    assert card_on(match, 0, "d7") == Card("d7", 1, None, face_up=False)


def test_imagined_games_remember_a_checked_card_behind_a_404():
    view = opening("check d7", "404 d7 e7 keep").view(0)
    games = [Match.from_view(view, seed) for seed in range(60)]
    pairs = {tuple(card_on(game, 1, square).kind for square in ("d7", "e7")) for game in games}
    assert pairs == {("virus", "link"), ("link", "virus"), ("virus", "virus")}


def test_an_infiltrating_card_is_turned_up():
    match = opening(*RUN_TO_THE_SERVER)
    assert match.view(1).sides[0].stack == (Stacked(0, "link", face_up=True),)


def test_a_secret_server_hides_the_card_from_all_but_its_owner():
    match = opening(*RUN_TO_THE_SERVER, secret_server=True)
    assert events_of(match, 1) == (Infiltrated(0, "e8", None),)
    assert match.view(1).sides[0].stack == (Stacked(0, None, face_up=False),)
    assert match.view(1).history[-1] == Turn(0, "e8-srv", None)
    assert match.view(0).sides[0].stack == (Stacked(0, "link", face_up=False),)


def test_a_secret_server_does_not_hide_a_checked_card():
    moves = (*RUN_TO_THE_SERVER[:-2], "check e8", "e8-srv")
    assert events_of(opening(*moves, secret_server=True), 1) == (Infiltrated(0, "e8", "link"),)


def test_the_end_turns_every_card_up():
    match = opening(*RUN_TO_THE_SERVER, secret_server=True)
    match.resign(0)
    view = match.view(None)
    assert all(card.kind for card in (*view.cards, *view.sides[0].stack))
    assert match.scores == (0, 1)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("e7-e6", "You have no card on e7."),
        ("a1-b1", "Your own card is on b1."),
        ("d2-d1", "You can't enter your own EXIT."),
        ("a1-a3", "A card moves one square up, down, left or right."),
        ("a1-srv", "A card enters the server from an enemy EXIT."),
        ("firewall d8", "A firewall can't go on an EXIT."),
        ("check a1", "There is no enemy card on a1."),
        ("404 b1 a1 swap", "Name the squares in alphabetical order: a1 b1."),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMove) as refusal:
        opening().play(0, move)
    assert str(refusal.value) == reason

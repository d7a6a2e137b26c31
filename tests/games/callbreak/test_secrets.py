import re

import pytest

from game import Match
from game.games.callbreak.view import DealBegan, Dealt
from game.match import events_of
from tests.games.callbreak.deals import NO_CALLS, WHOLE_SUITS, dealt, play
from tests.games.playing import positions

SPADES, HEARTS, DIAMONDS, CLUBS = WHOLE_SUITS


def told(match, viewer):
    return match.view(viewer), events_of(match, viewer)


@pytest.mark.parametrize("viewer", [0, None])
def test_other_hands_are_secret(viewer):
    one, other = dealt(WHOLE_SUITS), dealt((SPADES, CLUBS, HEARTS, DIAMONDS))
    for move in (*NO_CALLS, *["bid 1"] * 4, "2S"):
        assert told(one, viewer) == told(other, viewer)
        play(one, move)
        play(other, move)
    assert one.view(1) != other.view(1)


def test_the_eight_cards_to_come_are_secret_from_their_owner():
    one, other = dealt(WHOLE_SUITS), dealt(("2S 3S 4S 5S 6S", "", "", ""))
    assert told(one, 0) == told(other, 0)
    assert play(one, *NO_CALLS).view(0) != play(other, *NO_CALLS).view(0)


def test_a_spectator_is_dealt_nothing():
    assert events_of(dealt(WHOLE_SUITS), None) == (DealBegan(1, 3), Dealt(5, ()))


def test_a_view_names_only_cards_that_its_seat_has_seen():
    seen = set()
    for match in positions("callbreak", {"deals": 1}, seed=1):
        seen |= set(re.findall(r"'(\w[CDHS])'", repr(events_of(match, 2))))
        assert set(re.findall(r"'(\w[CDHS])'", repr(match.view(2)))) == seen


@pytest.mark.parametrize("viewer", [0, None])
@pytest.mark.parametrize("rules", ["plus-minus", "standard"])
def test_imagined_hands_would_have_allowed_every_move_so_far(rules, viewer):
    """Standard would deal an unfit hand again, so its replay checks that too."""
    for number, match in enumerate(positions("callbreak", {"rules": rules, "deals": 1}, 3, 2)):
        view = match.view(viewer)
        if view.phase != "play":
            continue
        imagined = Match.from_view(view, seed=number)
        hands = [list(imagined.view(seat).hand) for seat in range(4)]
        tricks = [*view.tricks, *filter(None, [view.trick])]
        for trick in tricks:
            for step, card in enumerate(trick.cards):
                hands[(trick.leader + step) % 4].append(card)
        replayed = dealt([" ".join(hand) for hand in hands], rules=rules, deals=1)
        for call in view.calls:
            play(replayed, f"trump {call.suit} {call.promise}" if call.suit else "pass")
        while replayed.view(None).phase == "bid":
            play(replayed, f"bid {view.bids[replayed.to_act[0]]}")
        play(replayed, *(card for trick in tricks for card in trick.cards))
        assert replayed.view(None) == match.view(None)


def test_imagined_hands_vary():
    view = dealt(WHOLE_SUITS).view(0)
    assert len({Match.from_view(view, seed).view(1).hand for seed in range(10)}) == 10

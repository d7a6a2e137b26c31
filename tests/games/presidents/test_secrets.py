import re
from collections import Counter

import pytest
from msgspec.structs import replace

from game import Match
from game.core.cards import NAMES
from game.games.presidents.hidden_cards import all_turns
from game.games.presidents.packed_hands import pack_of
from game.games.presidents.view import Gave, Gift
from game.match import events_of
from tests.games.playing import positions, viewers
from tests.games.presidents.rounds import play, second_round, shuffle, stacked
from tests.games.presidents.test_rounds import HANDS


def told(match, viewer):
    return match.view(viewer), events_of(match, viewer)


@pytest.mark.parametrize("viewer", [0, None])
def test_other_hands_are_secret(viewer):
    one, other = (stacked(shuffle((HANDS[0], *rest))) for rest in (HANDS[1:], HANDS[:0:-1]))
    assert told(one, viewer) == told(other, viewer)
    assert one.view(1) != other.view(1)


@pytest.mark.parametrize("viewer", [1, 2, None])
def test_a_gift_is_secret_from_all_but_its_pair(viewer):
    one, other = (play(second_round(*HANDS), gift) for gift in ("give 4C 4D", "give 2H 2S"))
    assert told(one, viewer) == told(other, viewer)
    assert events_of(one, viewer) == (Gave(Gift(0, 3, 2, chosen=True, cards=None)),)


@pytest.mark.parametrize("viewer", [1, 2, None])
def test_the_best_cards_are_secret_from_all_but_their_pair(viewer):
    one, other = second_round(*HANDS), second_round(HANDS[3], HANDS[1], HANDS[2], HANDS[0])
    assert told(one, viewer) == told(other, viewer)


def test_a_view_names_only_cards_that_its_seat_has_seen_this_round():
    seen = set()
    for match in positions("presidents", {"rounds": 3}, seed=1):
        events = repr(events_of(match, 2))
        if "Dealt" in events:
            seen, events = set(), events[events.index("Dealt") :]
        seen |= set(re.findall(r"'(\w[CDHS])'", events))
        assert set(re.findall(r"'(\w[CDHS])'", repr(match.view(2)))) == seen


def test_the_imagined_opener_holds_the_four_of_clubs():
    view = play(stacked(shuffle(HANDS)), "5C").view(2)
    assert all("4C" in Match.from_view(view, seed).view(0).hand for seed in range(10))


def cards_dealt(match):
    """Each seat's hand with its plays and gifts undone. Checks each step on the way back."""
    views = [match.view(seat) for seat in range(len(match.scores))]
    hands = [Counter(view.hand) for view in views]
    for turn in all_turns(views[0]):
        hands[turn.seat].update(turn.cards)
    for number, gift in reversed([*enumerate(views[0].gifts)]):
        cards = views[gift.giver].gifts[number].cards
        assert len(cards) == gift.count
        assert hands[gift.receiver] >= Counter(cards)
        hands[gift.receiver] -= Counter(cards)
        hands[gift.giver] += Counter(cards)
        if not gift.chosen:
            ranked = sorted(hands[gift.giver].elements(), key=pack_of(views[0].options).singles.get)
            assert tuple(ranked[-gift.count :]) == cards
    return hands


@pytest.mark.parametrize("decks", [1, 2])
@pytest.mark.parametrize(
    ("exchange", "rules"), [("classic", "original"), ("fair", "original"), ("classic", "common")]
)
def test_an_imagined_round_could_have_been_dealt_and_exchanged(exchange, rules, decks):
    options = {"exchange": exchange, "rules": rules, "decks": decks, "rounds": 3}
    for number, match in enumerate(positions("presidents", options, seed=2)):
        if number % 11 == 0 or match.view(None).gift_due:
            for viewer in viewers(match):
                imagined = Match.from_view(match.view(viewer), seed=number)
                assert sum(cards_dealt(imagined), Counter()) == Counter(NAMES * decks)


def test_a_view_whose_hands_and_finishers_disagree_is_refused():
    view = replace(Match("presidents", seed=1).view(None), round=2, hand_sizes=(1, 0, 0, 0))
    with pytest.raises(ValueError, match="who is out"):
        Match.from_view(view)

from collections import Counter

import pytest

from game import Match, bot
from game.core.cards import NAMES
from game.games.presidents.view import SHEET_LENGTH, Gave, Gift, RoundScored
from game.match import events_of
from tests.games.presidents.rounds import holding, play, refusal, second_round, shuffle, stacked

HANDS = (
    "4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 2C",
    "7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S 2D",
    "TC TD TH TS JC JD JH JS AC AD 3C 3D 3H",
    "QC QD QH QS KC KD KH KS AH AS 3S 2H 2S",
)


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({"players": 3}, (18, 17, 17)),
        ({"players": 5}, (11, 11, 10, 10, 10)),
        ({"players": 6}, (18, 18, 17, 17, 17, 17)),
        ({"players": 8, "decks": 1}, (7, 7, 7, 7, 6, 6, 6, 6)),
        ({"decks": 2}, (26, 26, 26, 26)),
    ],
)
def test_the_whole_pack_is_dealt(options, sizes):
    match = Match("presidents", seed=1, **options)
    hands = [match.view(seat).hand for seat in range(len(sizes))]
    assert match.view(None).hand_sizes == tuple(map(len, hands)) == sizes
    assert Counter(sum(hands, ())) == Counter(NAMES * (sum(sizes) // 52))


def test_the_odd_card_goes_round():
    assert second_round("", "", "", exchange="none").view(None).hand_sizes == (17, 18, 17)


def test_the_four_of_clubs_leads_the_first_round_and_need_not_be_played():
    match = stacked(shuffle(("", "", "4C KH", "")))
    assert match.to_act == (2,)
    assert "4C" in play(match, "KH").view(2).hand


def test_with_two_decks_the_first_four_of_clubs_dealt_leads():
    order = [card for card in range(104) if NAMES[card % 52] != "4C"]
    order[3:3] = [54, 2]
    match = stacked(order, decks=2)
    assert "4C" in match.view(0).hand
    assert match.to_act == (3,)


@pytest.mark.parametrize(
    ("roles", "scores"),
    [
        (("President", "Citizen", "Ass"), (2, 0, -2)),
        (("President", "Vice President", "Vice Ass", "Ass"), (2, 1, -1, -2)),
        (
            ("President", "Vice President", "Citizen", "Citizen", "Vice Ass", "Ass"),
            (2, 1, 0, 0, -1, -2),
        ),
    ],
)
def test_the_finishing_order_gives_roles_and_points(roles, scores):
    match = second_round(*[""] * len(roles), decks=1)
    assert (match.view(None).roles, match.scores) == (roles, scores)


def test_the_round_ends_the_moment_one_player_is_left():
    match = play(holding("5C", "6C", "2C", rounds=1), "5C", "6C")
    assert (match.to_act, match.winners, match.scores) == ((), (0,), (2, 0, -2))


def test_classic_passes_the_best_cards_with_the_deal():
    match = second_round(*HANDS)
    assert match.view(0).gifts[0] == Gift(3, 0, 2, chosen=False, cards=("2H", "2S"))
    assert match.view(1).gifts[1] == Gift(2, 1, 1, chosen=False, cards=("3H",))
    assert match.view(None).hand_sizes == (15, 14, 12, 11)


def test_best_means_twos_then_threes_then_aces():
    ass = "4C 4D 4H 4S 5C 5D 5H 5S 6C 6D KS AS 3C"
    assert second_round("", "", "", ass).view(3).gifts[0].cards == ("AS", "3C")


def test_in_classic_the_president_gives_two_then_the_vice_one_and_the_president_leads():
    match = second_round(*HANDS)
    assert match.legal(0)[:5] == [f"give 4C {card}" for card in ("4D", "5C", "6C", "2C")] + [
        "give 5C 5D"
    ]
    match.play(0, "give 5S 4H")
    assert events_of(match, 3) == (Gave(Gift(0, 3, 2, chosen=True, cards=("4H", "5S"))),)
    assert match.legal(1) == ["give 7C", "give 8C", "give 9C", "give 3H", "give 2D"]
    view = play(match, "give 7S").view(3)
    assert (view.to_act, view.gift_due, view.hand_sizes) == ((0,), None, (13,) * 4)
    assert view.hand[:2] == ("4H", "5S")


def test_what_was_received_may_be_given_back():
    match = play(second_round(*HANDS), "give 2H 2S")
    assert match.view(3).hand == tuple(HANDS[3].split())


def test_fair_takes_one_best_card_and_lets_the_vice_ass_choose():
    match = second_round(*HANDS, exchange="fair")
    assert match.view(0).gifts == (Gift(3, 0, 1, chosen=False, cards=("2S",)),)
    for seat, receiver, card in [(0, 3, "4C"), (2, 1, "TC"), (1, 2, "7C")]:
        assert match.view(None).gift_due == Gift(seat, receiver, 1, chosen=True, cards=None)
        match.play(seat, f"give {card}")
        assert card in match.view(receiver).hand
    assert (match.to_act, match.view(0).gift_due) == ((0,), None)


def test_with_no_exchange_the_president_leads_at_once():
    view = second_round(*HANDS[::-1], exchange="none").view(0)
    assert (view.to_act, view.gifts, view.hand) == ((0,), (), tuple(HANDS[3].split()))


def test_three_players_have_no_vices_to_exchange():
    match = second_round("4C 4D", "", "")
    gifts = play(match, "give 4C 4D").view(None).gifts
    assert [(gift.giver, gift.receiver) for gift in gifts] == [(2, 0), (0, 2)]
    assert match.view(None).gift_due is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("4C", "First choose 2 cards to give away, as in 'give 4C 4D'."),
        ("give 4C", "Give exactly 2 cards."),
        ("give 4C AS", "You don't hold the ace of spades."),
    ],
)
def test_a_refused_gift_says_why(move, reason):
    assert refusal(second_round(*HANDS), move) == reason


def test_a_long_game_keeps_its_totals_and_only_the_latest_results():
    match = Match("presidents", seed=1, rounds=SHEET_LENGTH + 2)
    totals = Counter()
    while match.to_act:
        play(match, match.legal(match.to_act[0])[0])
        for event in events_of(match, None):
            if isinstance(event, RoundScored):
                totals.update(dict(enumerate(event.result.points)))
    assert match.scores == tuple(totals[seat] for seat in range(4))
    assert [result.round for result in match.view(0).sheet] == [*range(3, SHEET_LENGTH + 3)]


def test_a_game_has_five_rounds_or_many_thousands():
    match = Match("presidents", seed=1)
    match.run([bot("presidents", "lowest")] * 4)
    assert len(match.view(None).sheet) == 5
    assert Match("presidents", rounds=100_000).view(0).options.rounds == 100_000

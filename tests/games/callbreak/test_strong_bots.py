import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from game import bot
from game.core.cards import CARDS, OF_SUIT, SPADES, named
from game.games.callbreak.bots import beliefs
from game.games.callbreak.bots.decision import Decision
from game.games.callbreak.bots.strong import ExpertBot
from game.games.callbreak.dealing_and_sorting import fit_for_standard
from game.games.callbreak.hidden_cards import KnownCards
from game.games.callbreak.moves import Word
from tests.games.callbreak.deals import NO_CALLS, WHOLE_SUITS, dealt, play
from tests.games.callbreak.test_basic_bots import choice
from tests.games.callbreak.test_tricks import HANDS, after
from tests.games.playing import positions

both_levels = pytest.mark.parametrize("name", ["hard", "expert"])
both_rules = pytest.mark.parametrize("rules", ["plus-minus", "standard"])


def guesses(match, count):
    """All thirteen cards of each seat, as the seat whose turn it is guesses them."""
    view = match.view(match.to_act[0])
    decision = Decision(view, view.scores, 0)
    guessed = beliefs.guesses(decision.deal, view, decision.networks, Random(1), count)
    return (guessed.hands | guessed.played).tolist()


def mean_held(match, seat, cards):
    return sum((hands[seat] & cards).bit_count() for hands in guesses(match, 300)) / 300


def hurried(name):
    player = bot("callbreak", name, seed=1)
    player.deadline = float("-inf")
    return player


@both_levels
def test_five_top_cards_of_a_suit_are_called_with_the_least_promise(name):
    assert choice(name, dealt(("AH KH QH JH TH", "", "", ""))) == "trump H 6"


@both_levels
def test_a_plain_hand_passes(name):
    assert choice(name, dealt(("AH 9H 4C 7D QS", "", "", ""))) == "pass"


@both_levels
def test_a_whole_suit_is_called_for_every_trick(name):
    assert choice(name, play(dealt(WHOLE_SUITS), *NO_CALLS[:5])) == "trump H 13"


@both_levels
def test_the_top_trumps_and_nothing_else_are_bid_exactly(name):
    hand = "AS KS QS JS 2H 3H 4H 2D 3D 4D 2C 3C 4C"
    assert choice(name, play(dealt((hand, "", "", "")), *NO_CALLS)) == "bid 4"


@both_levels
def test_the_last_seat_wins_as_cheaply_as_it_can(name):
    assert choice(name, after("2H", "3H", "4H", hands=("2H", "3H", "4H", "AH 9H 5H"))) == "5H"


@both_levels
def test_a_lost_trick_gets_the_lowest_card(name):
    assert choice(name, after("AH")) == "3H"


@both_levels
@pytest.mark.parametrize(("bids", "lead"), [((1, 3), "2D"), ((3, 1), "2H")])
def test_once_safe_it_gives_the_last_tricks_to_the_seat_that_they_cannot_save(name, bids, lead):
    """Seat 1 ends with the last hearts and seat 2 with the last diamonds, and neither has won."""
    winners = "AS KS QS JS AH AD TS 9S 8S 7S 6S"
    hands = (
        f"{winners} 2H 2D",
        "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2C 3C",
        "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 4C 5C",
        "",
    )
    match = play(dealt(hands), *NO_CALLS, *(f"bid {bid}" for bid in (9, *bids, 1)))
    for winner in winners.split():
        play(match, winner)
        for seat in 1, 2, 3:
            play(match, min(match.legal(seat), key=CARDS.get))
    assert choice(name, match) == lead


@both_levels
def test_cards_that_it_cannot_see_do_not_change_its_move(name):
    twins = dealt(HANDS), dealt((HANDS[0], HANDS[3], HANDS[1], HANDS[2]))
    for moves in (), NO_CALLS[:4], NO_CALLS[4:], ["bid 2"] * 4:
        one, other = (play(twin, *moves) for twin in twins)
        assert one.view(1) != other.view(1)
        assert choice(name, one) == choice(name, other)


def test_past_its_deadline_it_answers_with_no_playout(monkeypatch):
    playouts = []
    monkeypatch.setattr(
        Decision, "second_look", lambda _, moves, *rest: playouts.append(1) or moves
    )
    match = after()
    assert hurried("expert").choose(match.view(0), match.legal(0)) in match.legal(0)
    assert not playouts
    choice("expert", match)
    assert playouts


def test_making_a_bot_does_not_load_numpy():
    program = "import game, sys; game.bot('callbreak', 'expert'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@both_levels
def test_it_does_not_undertrump(name):
    match = after("2H", "KS", hands=("AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H", "KS", "3S AD", ""))
    assert "3S" in match.legal(2)
    assert not any(choice(name, match, seed).endswith("S") for seed in range(3))


def test_far_behind_in_the_last_deal_it_makes_no_hopeless_call():
    view = dealt(("9H 5H 4H 7D 2C", "", "", ""), deals=1).view(0)
    assert list(Decision(view, [0, 9, 9, 9], 0).glance()) == [Word.PASS]


def test_in_the_last_deal_it_bids_what_it_needs_to_win():
    """Four tricks are sure and a fifth is likely, but the sure four leave it second."""
    hand = "AS KS QS JS KH 3H 4H 2D 3D 4D 2C 3C 4C"
    match = play(dealt(("", "", "", hand), deals=1), *NO_CALLS, "bid 3", "bid 1", "bid 2")
    ahead, behind = (replace(match.view(3), scores=(-9, lead, -9, 0)) for lead in (2, 3.5))
    assert [ExpertBot(1).choose(view, match.legal(3)) for view in (ahead, behind)] == [
        "bid 4",
        "bid 5",
    ]


@both_rules
def test_every_legal_move_in_every_phase_is_weighed(rules, monkeypatch):
    monkeypatch.setattr(ExpertBot, "PLAYOUTS_AT_ONCE", 1)
    for match in positions("callbreak", {"rules": rules, "deals": 2}, seed=2, every=3):
        for seat in match.to_act:
            legal = match.legal(seat)
            values = hurried("expert").weigh(match.view(seat), legal)
            assert len(values) == len(legal)
            assert all(0 <= value <= 1 for value in values)


def test_a_sure_win_and_a_sure_loss_weigh_one_and_nothing():
    match = play(dealt(WHOLE_SUITS, deals=1), *NO_CALLS[:5])
    assert ExpertBot(1).weigh(match.view(1), ["trump H 13", "trump C 13"]) == [1, 0]


@both_rules
def test_guesses_agree_with_all_that_play_has_proved(rules):
    for match in positions("callbreak", {"rules": rules, "deals": 1}, seed=3, every=5):
        if not match.to_act:
            break
        known = KnownCards(match.view(match.to_act[0]))
        for hands in guesses(match, 60):
            assert sum(hands) == sum(OF_SUIT)
            for hand, seen, lacks in zip(hands, known.seen, known.lacks, strict=True):
                assert (hand.bit_count(), hand & seen, hand & ~seen & lacks) == (13, seen, 0)
                assert rules != "standard" or fit_for_standard(hand)


def test_a_high_bidder_is_guessed_to_hold_more_trumps():
    match = play(dealt(HANDS), *NO_CALLS, "bid 3", "bid 1", "bid 6", "bid 1")
    assert mean_held(match, 2, OF_SUIT[SPADES]) > 5.5
    assert mean_held(match, 1, OF_SUIT[SPADES]) < 3.5


def test_a_caller_is_guessed_to_be_long_in_its_suit():
    match = play(dealt(HANDS), "pass", "pass", "trump S 6", "pass")
    assert mean_held(match, 2, OF_SUIT[SPADES]) > 5.5


def test_a_seat_that_lost_with_a_high_card_is_guessed_to_have_no_low_one():
    low = named(["3H", "4H", "5H", "6H"])
    assert mean_held(after("AH", "JH"), 1, low) < 0.5

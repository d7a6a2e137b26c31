from itertools import combinations

import pytest

from game import Match
from game.games.presidents.view import Played, Trick, TrickWon, Turn, WentOut
from game.match import events_of
from game.match import refusal as refusal_from_view
from tests.games.playing import positions
from tests.games.presidents.rounds import holding, play, refusal


def replies(lead, hand):
    return play(holding(f"{lead} 4S", hand, "4H"), lead).legal(1)


def test_a_leader_plays_any_number_of_one_rank_or_a_single_two():
    assert holding("5C 5D 9H 2C 2D", "4C", "4D").legal(0) == ["5C 5D", "5C", "9H", "2C"]


def test_threes_stand_in_for_any_card_but_never_go_with_a_two():
    assert holding("9C 3C 3D 2S", "4C", "4D").legal(0) == [
        "9C", "9C 3C", "9C 3C 3D", "3C 3D", "3C", "2S",
    ]  # fmt: skip


def test_a_follower_plays_the_same_number_of_a_higher_rank():
    assert replies("8C 8D", "5C 5D 9C TC TD TH") == ["TC TD", "pass"]


def test_a_nine_and_a_three_are_two_nines():
    match = play(holding("8C 8D 4S", "9C 3S 4H", "4D"), "8C 8D", "9C 3S")
    assert match.view(None).top == Turn(1, ("9C", "3S"), "9")


def test_threes_alone_count_as_aces():
    assert replies("KC KD", "3C 3D") == ["3C 3D", "pass"]
    assert replies("AC", "3C") == ["pass"]
    assert replies("3C", "KC AC 3D") == ["AC", "pass"]


def test_a_match_has_no_three_in_it():
    assert replies("8C 8D", "8H 3C") == ["pass"]


@pytest.mark.parametrize("lead", ["8C 8D", "8C 3D"])
def test_a_match_wins_the_trick_at_once(lead):
    match = play(holding(f"{lead} 4S", "8H 8S 4H", "2C"), lead, "8H 8S")
    assert events_of(match, None) == (Played(1, ("8H", "8S"), "8"), TrickWon(1, "match"))
    assert (match.to_act, match.view(1).top) == ((1,), None)


def test_a_single_two_wins_whatever_lies_there():
    match = play(holding("AC AD AH 4S", "2C 4H", "2D"), "AC AD AH", "2C")
    assert (events_of(match, None)[-1], match.legal(1)) == (TrickWon(1, "two"), ["4H"])


def test_a_player_who_leads_a_two_leads_again():
    assert play(holding("2C 4S", "2D", "5C"), "2C").legal(0) == ["4S"]


def test_a_follower_who_can_only_pass_is_still_asked():
    assert replies("AC", "5C") == ["pass"]


def test_a_pass_is_not_final():
    match = play(holding("5C 4S", "KC 4H", "6C 4D"), "5C", "pass", "6C", "pass")
    assert match.legal(1) == ["KC", "pass"]


def test_a_play_wins_when_everyone_else_has_passed_since():
    match = play(holding("5C 4S", "KC 4H", "6C 4D"), "5C", "pass", "6C", "pass", "pass")
    passes = [Turn(seat, (), None) for seat in (0, 1)]
    turns = (Turn(0, ("5C",), "5"), passes[1], Turn(2, ("6C",), "6"), *passes)
    assert match.view(None).tricks == (Trick(turns, winner=2),)
    assert (events_of(match, None)[-1], match.legal(2)) == (TrickWon(2, "passes"), ["4D"])


def test_all_may_answer_a_last_card_and_then_the_next_holder_leads():
    match = play(holding("9C", "4C", "5C", "6C"), "9C", "pass", "pass")
    assert match.legal(3) == ["pass"]
    assert play(match, "pass").legal(1) == ["4C"]


def test_a_player_who_is_out_is_skipped():
    match = play(holding("5C", "6C 4C", "7C 4D", "8C 4H"), "5C", "6C", "7C", "8C")
    assert match.to_act == (1,)
    assert play(match, "pass", "pass").legal(3) == ["4H"]


@pytest.mark.parametrize(("last_card", "how"), [("2C", "two"), ("7D", "match")])
def test_after_going_out_on_a_two_or_a_match_the_next_holder_leads(last_card, how):
    match = play(holding("7C 9C", last_card, "5C", "4C 6C", rounds=1), "7C", last_card)
    assert events_of(match, None)[1:] == (WentOut(1, 1, "President"), TrickWon(1, how))
    assert match.legal(2) == ["5C"]
    play(match, "5C", "6C", "9C")
    assert match.view(None).sheet[0].order == (1, 2, 0, 3)
    assert match.scores == (-1, 2, 1, -2)


def test_the_lead_skips_everyone_who_is_out():
    match = play(holding("4C 2C", "5C", "6C", "7C"), "4C", "5C", "pass", "pass", "2C")
    assert (match.view(None).out, match.legal(2)) == ((1, 0), ["6C"])


def test_any_held_cards_of_a_legal_combination_leave_the_hand_and_enter_the_record():
    match = holding("9C 9D 9H 3C 3S", "4C", "4D")
    assert "9D 9H 3S" not in match.legal(0)
    assert play(match, "3s 9h 9d").view(0).hand == ("9C", "3C")
    assert match.record().endswith('"move":"9D 9H 3S"}]}')


def test_with_two_decks_both_copies_of_a_card_can_be_played():
    match = holding("9C 9C 9D", "4C", "4D", decks=2)
    assert match.legal(0) == ["9C 9C 9D", "9C 9C", "9C"]
    assert play(match, "9C 9D").view(0).hand == ("9C",)


@pytest.mark.parametrize("decks", [1, 2])
def test_legal_lists_each_playable_combination_of_ranks_once(decks):
    def ranks(cards):
        return "".join(card[0] for card in cards if card != "give")

    compared = 0
    for match in positions("presidents", {"players": 8, "decks": decks, "rounds": 2}, 1, every=9):
        for view in (match.view(seat) for seat in match.to_act):
            if len(view.hand) <= 6:
                verb = "give " if view.gift_due else ""
                picks = (pick for size in range(1, 7) for pick in combinations(view.hand, size))
                taken = {ranks(p) for p in picks if not refusal_from_view(view, verb + " ".join(p))}
                listed = [ranks(move.split()) for move in match.legal(view.seat) if move != "pass"]
                assert sorted(listed) == sorted(taken)
                compared += len(taken)
    assert compared > 10


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("KC", "This trick takes 2 cards at a time, or a single two."),
        ("5C 5D", "That is too low: beat or match the eights, play a two, or pass."),
        ("8H 3C", "That only equals the last play, and a match can't use threes."),
        ("5C KC", "Play cards of one rank. Only threes are wild."),
        ("2C 2D", "A two is always played alone."),
        ("2C 3C", "A two is always played alone."),
        ("KC KD", "You don't hold the king of diamonds."),
        ("5C 5C", "You hold only one five of clubs."),
        ("5C 5C 5C 5C", "You can't hold the five of clubs that many times."),
        ("KC KX", "'kx' is not a card. Cards look like 4C, TH or AS."),
        ("give 5C", "It is time to play cards, as in '9C 9H', or to pass."),
    ],
)
def test_a_refusal_says_why(move, reason):
    match = play(holding("8C 8D 4S", "5C 5D 8H KC 3C 2C 2D", "4H"), "8C 8D")
    assert refusal(match, move) == reason


def test_a_leader_may_not_pass():
    assert refusal(Match("presidents"), "pass") == "You lead, so you must play something."

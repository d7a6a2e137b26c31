"""Tests each rule of BoB9, with its exact outcome."""

from collections import Counter

import pytest

from game import IllegalMove, Match
from game.games.bob9.view import (
    Dealt,
    Played,
    PutDown,
    Revealed,
    SetEnded,
    SetResult,
    Side,
    Turn,
    TurnedUp,
)
from game.match import events_of
from tests.games.bob9.positions import HIGH_BLACKS, LOW_BLACKS, SWEEP, dealt, play, turn_wins
from tests.games.playing import positions

ONE_TO_NINE = list(range(1, 10))
BOARD_FOUR = (4, 1, 2, 3, 5, 6, 7, 8, 9)
# For two hands of HIGH_BLACKS.
TIES = [f"blue{value} blue{value}" for value in (1, 2, 3, 4)]
FOUR_ALL = [
    *("blue1 blue2", "blue2 blue1", "blue3 blue4", "blue4 blue3"),
    *("black6 black5", "black5 black6", "black8 black7", "black7 black8"),
]


def mirrored(**keywords):
    return dealt(HIGH_BLACKS, HIGH_BLACKS, **keywords)


def refusal(match, seat, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move)
    return str(refused.value)


def test_a_hand_is_one_to_nine_with_five_in_the_start_colour():
    for seed in range(20):
        for view in map(Match("bob9", seed=seed).view, (0, 1)):
            assert [int(card[-1]) for card in view.hand] == ONE_TO_NINE
            assert sum(card.startswith(view.start_colour) for card in view.hand) == 5


def test_chance_picks_the_start_colour_and_the_board_and_colours_each_hand_apart():
    matches = [Match("bob9", seed=seed) for seed in range(60)]
    assert {match.view(0).start_colour for match in matches} == {"black", "blue"}
    assert {match.view(0).board for match in matches} == set(ONE_TO_NINE)
    assert sum(match.view(0).hand == match.view(1).hand for match in matches) < 5


def test_the_start_colour_lasts_the_whole_game():
    assert len({match.view(0).start_colour for match in positions("bob9", {}, seed=1)}) == 1


def test_each_value_is_turned_up_once_in_a_set():
    for match in positions("bob9", {}, seed=2):
        if match.to_act:
            view = match.view(None)
            trash = [turn.board for turn in view.turns]
            assert sorted([*trash, view.board, *view.stack]) == ONE_TO_NINE


def test_a_game_opens_with_the_deal_and_the_first_board():
    match = Match("bob9", seed=3)
    view = match.view(1)
    assert events_of(match, 1) == (
        Dealt(1, view.start_colour, extras=((), ()), hand=view.hand),
        TurnedUp(1, view.board),
    )


@pytest.mark.parametrize(("seat", "card"), [(0, "black9"), (1, "blue9")])
def test_either_player_may_put_a_card_down_first_and_only_one(seat, card):
    match = dealt()
    assert match.to_act == (0, 1)
    match.play(seat, card)
    assert match.to_act == (1 - seat,)
    assert match.view(seat).face_down == card
    assert card not in match.view(seat).hand
    assert refusal(match, seat, "black5") == "It is not your turn."


@pytest.mark.parametrize(
    ("cards", "points", "winners"),
    [
        ("black9 blue2", (7, 6), (1,)),
        ("black9 blue4", (7, 8), (0,)),
        ("black9 black8", (7, 8), (0,)),
        ("blue3 blue2", (7, 6), (1,)),
        ("black9 blue3", (7, 7), (0, 1)),
        ("black5 black5", (11, 11), (0, 1)),
    ],
)
def test_fewer_points_win_the_turn_and_equal_points_win_it_for_both(cards, points, winners):
    match = play(mirrored(boards=BOARD_FOUR), cards)
    turn = match.view(None).last_turn
    assert tuple(played.points for played in turn.played) == points
    assert turn.winners == winners
    assert turn_wins(match) == (0 in winners, 1 in winners)


def test_a_view_tells_what_each_move_would_score():
    view = dealt(boards=BOARD_FOUR).view(0)
    assert [view.points(card) for card in view.hand] == [5, 6, 7, 8, 11, 10, 9, 8, 7]


def test_revealed_cards_go_to_the_trashes_and_the_next_board_is_turned_up():
    match = play(mirrored(boards=BOARD_FOUR), "black9 blue2")
    turn = Turn(4, (Played("black9", "black", 7), Played("blue2", "blue", 6)), winners=(1,))
    view = match.view(None)
    assert (view.turns, view.board, view.stack) == ((turn,), 1, (2, 3, 5, 6, 7, 8, 9))
    assert view.sides[1] == Side(1, False, 8, values=(1, 3, 4, 5, 6, 7, 8, 9), extras=())
    assert events_of(match, None) == (PutDown(1, None), Revealed(turn, (0, 1)), TurnedUp(2, 1))
    assert refusal(match, 0, "black9") == "You have no black 9 in your hand."


def test_five_turn_wins_and_a_lead_win_the_set_at_once():
    match = play(dealt(), *SWEEP[:4])
    assert (turn_wins(match), match.scores) == ((4, 0), (0, 0))
    view = play(match, SWEEP[4]).view(0)
    result = SetResult(1, 0, (5, 0), extras=("blue6", "blue7", "blue8", "blue9"))
    assert (match.scores, view.set_number, view.turns, turn_wins(match)) == ((1, 0), 2, (), (0, 0))
    assert (view.last_set, view.last_turn.board) == (result, 5)
    assert events_of(match, 0)[1:] == (
        Revealed(view.last_turn, (5, 0)),
        SetEnded(result, sets_won=(1, 0)),
        Dealt(2, "black", extras=(result.extras, ()), hand=view.hand),
        TurnedUp(1, view.board),
    )


def test_five_all_plays_on_until_someone_leads():
    match = play(mirrored(), *TIES, "black5 black5")
    assert (turn_wins(match), match.scores) == ((5, 5), (0, 0))
    play(match, "black6 black7")
    assert match.view(0).last_set == SetResult(1, 1, (5, 6), ("blue7", "blue8", "blue9"))
    assert [side.hand_size for side in match.view(0).sides] == [9, 12]


def test_a_tied_turn_wins_the_set_for_the_player_who_leads():
    match = play(mirrored(), "black9 black8", *TIES)
    assert match.view(0).last_set.turn_wins == (5, 4)
    assert match.scores == (1, 0)


def test_a_set_can_be_won_on_the_ninth_card():
    match = play(dealt(HIGH_BLACKS, (4, 5, 6, 7, 8)), "blue1 blue2", "blue2 blue1", "blue3 black4")
    play(match, "blue4 blue3", *FOUR_ALL[4:])
    assert (turn_wins(match), match.view(0).stack) == ((4, 4), ())
    play(match, "black9 blue9")
    assert match.view(0).last_set == SetResult(1, 0, (5, 4), extras=())
    assert match.scores == (1, 0)
    assert len(match.view(0).hand) == 9


def test_a_set_level_after_the_ninth_card_is_drawn_and_leaves_no_extras():
    match = play(mirrored(extras=["blue9"], sets_to_win=1), *FOUR_ALL, "black9 black9")
    view = match.view(0)
    assert view.last_set == SetResult(1, None, (5, 5), extras=())
    assert (match.scores, match.to_act, view.set_number) == ((0, 0), (0, 1), 2)
    assert [side.hand_size for side in view.sides] == [9, 9]


def test_the_winner_takes_the_rest_of_the_stack_in_the_other_colour():
    match = dealt(LOW_BLACKS, HIGH_BLACKS, boards=(1, 2, 3, 4, 9, 8, 5, 7, 6), start="blue")
    view = play(match, *SWEEP[:4], "black9 blue5").view(0)
    assert view.sides[0].extras == ("black5", "black6", "black7", "black8")
    dealt_cards = Counter(view.hand) - Counter(view.sides[0].extras)
    assert sorted(int(card[-1]) for card in dealt_cards.elements()) == ONE_TO_NINE
    assert len(match.view(1).hand) == 9


def test_extras_last_one_set():
    match = play(dealt(extras=["blue5"]), *SWEEP)
    assert match.view(0).sides[0].extras == ("blue6", "blue7", "blue8", "blue9")
    assert len(match.view(0).hand) == 13


def test_equal_cards_are_listed_once_and_played_twice():
    match = dealt(extras=["blue2"])
    assert (match.view(0).hand.count("blue2"), match.legal(0).count("blue2")) == (2, 1)
    play(match, "blue2 black1", "blue2 black2")
    assert "blue2" not in match.legal(0)


@pytest.mark.parametrize("sets_to_win", [1, 2, 3, 4, 5])
def test_the_first_to_the_number_of_sets_wins_the_game(sets_to_win):
    for match in positions("bob9", {"sets_to_win": sets_to_win}, seed=4):
        assert bool(match.to_act) == (max(match.scores) < sets_to_win)
    assert match.winners == (match.scores.index(sets_to_win),)


def test_the_last_set_stays_on_the_table():
    view = play(dealt(sets_to_win=1), *SWEEP).view(0)
    assert (view.over, view.set_number, view.board, len(view.turns)) == (True, 1, 5, 5)
    assert view.last_set == SetResult(1, 0, (5, 0), extras=())


def test_by_default_a_game_is_to_five_sets_with_no_free_choice():
    assert Match("bob9").view(0).options.values() == {"sets_to_win": 5, "free_choice": False}


@pytest.mark.parametrize("sets_to_win", [0, 6])
def test_sets_to_win_is_from_one_to_five(sets_to_win):
    with pytest.raises(ValueError, match="from 1 to 5"):
        Match("bob9", sets_to_win=sets_to_win)


def test_with_free_choice_each_card_goes_on_either_board_card():
    match = dealt(free_choice=True)
    cards = match.view(0).hand
    assert match.legal(0) == [f"{card} on {on}" for card in cards for on in ("black", "blue")]


def test_with_free_choice_the_board_card_decides_the_formula():
    match = dealt(boards=BOARD_FOUR, free_choice=True)
    match.play(0, "black7 on blue")
    match.play(1, "blue9 on black")
    played = Played("black7", "blue", 11), Played("blue9", "black", 7)
    assert match.view(None).last_turn == Turn(4, played, winners=(1,))


@pytest.mark.parametrize(
    ("free_choice", "move", "reason"),
    [
        (False, "blue7", "You have no blue 7 in your hand."),
        (False, "black10", "Name a black or blue card from 1 to 9, as in black7."),
        (False, "black0", "Name a black or blue card from 1 to 9, as in black7."),
        (
            False,
            "black7 on blue",
            "Your card's colour chooses the board card, so just play black7.",
        ),
        (True, "black7", "Choose a board card too: black7 on black, or black7 on blue."),
        (True, "black7 on red", "Name a black or blue card from 1 to 9, as in black7 on blue."),
        (True, "blue7 on black", "You have no blue 7 in your hand."),
    ],
)
def test_a_refused_move_says_why(free_choice, move, reason):
    assert refusal(dealt(free_choice=free_choice), 0, move) == reason


def test_a_card_may_be_typed_with_a_space():
    match = dealt()
    match.play(0, "Black 7")
    assert match.view(0).face_down == "black7"

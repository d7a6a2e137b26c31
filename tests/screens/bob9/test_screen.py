from collections import Counter

import pytest
from msgspec.structs import replace

from game import Match
from game.core.portraits import PORTRAITS
from game.games.bob9.view import PutDown, Revealed, SetEnded
from game.match import events_of
from game.screens.base.screen import Beat
from game.screens.base.seat_names import names_for
from game.screens.bob9 import animation, layout, text
from game.table.protocol.snapshot import COLOURS, Roster
from game.ui.graphics.sprites import sprite
from game.ui.text.draw import measure
from tests.games.playing import positions
from tests.screens.reading import words_on
from tests.ui.pixels import pixels


def test_thirteen_cards_each_show_their_number_between_the_panels():
    hand = layout.hand(True, 13)
    assert hand[0].left >= layout.NEAR_SEAT.right
    assert hand[-1].right <= layout.LAST_TURN.left
    assert hand[1].x - hand[0].x >= 26


def test_the_log_gives_the_sums_that_decided_a_turn():
    match = Match("bob9", seed=3)
    match.play(0, "blue2")
    match.play(1, "black9")
    assert text.narrate(events_of(match, 0)[1], names_for(0, ["Robin", "Sam"])) == (
        "You played blue 2: 2 + 2 = 4. Sam played black 9: 20 - (9 + 2) = 9. You won the turn."
    )


def test_stepping_a_view_through_a_face_down_card_agrees_with_the_rules():
    match = Match("bob9", seed=3)
    before = match.view(0)
    match.play(0, "blue2")
    real = match.view(0)
    stepped = animation.apply_event(before, PutDown(0, "blue2"), real)
    assert (stepped.hand, stepped.face_down, stepped.sides) == (real.hand, "blue2", real.sides)


def test_a_card_is_played_by_dragging_it_to_the_table_and_not_elsewhere(app):
    app.start("bob9", seed=3)
    app.until_my_turn()
    app.drag("card 1", "card 5")
    assert app.screen.sent is None
    app.drag("card 1", "blue")
    assert app.screen.sent == "blue2"


def test_the_colours_that_the_opponent_has_left_are_counted_from_the_view_alone():
    with_extras = 0
    for match in positions("bob9", {}, seed=1):
        if match.to_act == (0, 1):
            theirs = match.view(1)
            dealt = Counter(theirs.hand) - Counter(theirs.sides[1].extras)
            colours = Counter(map(text.colour, dealt.elements()))
            assert Counter(text.colours_left(match.view(0), 1)) == colours
            with_extras += bool(theirs.sides[1].extras)
    assert with_extras


def test_stepping_a_view_through_a_showdown_agrees_with_the_rules():
    before, extras_played = None, 0
    for match in positions("bob9", {}, seed=1):
        real = match.view(0)
        if any(isinstance(event, Revealed) for event in events_of(match, 0)) and real.turns:
            for event in events_of(match, 0)[:2]:
                stepped = before = animation.apply_event(before, event, real)
            assert stepped.sides == real.sides
            extras_played += any(side.extras for side in real.sides)
        before = real
    assert extras_played


def test_the_start_colour_is_shown_as_a_count_and_explained(app):
    app.show(Match("bob9", seed=3), 0)
    assert "4 black and 5 blue" in words_on(app)
    assert app.controls()["may hold"].tip.startswith("The start colour is blue: five of")


def test_the_last_turn_names_its_winner_without_cutting_a_word(app):
    match = Match("bob9", seed=3)
    match.play(0, "black1")
    match.play(1, "black9")
    app.show(match, 0, Roster(("Robin", "Normal bot"), PORTRAITS[:2], COLOURS[:2]))
    assert "Normal won the turn" in words_on(app)
    outcome = text.outcome(match.view(0).last_turn, names_for(0, ["Robin", "Sam"]))
    assert outcome == "Sam won the turn, with 9 points against 17."


def test_with_free_choice_the_keyboard_starts_on_the_board_card_that_the_chip_counted(app):
    made, screen = [], app.show(Match("bob9", seed=3, free_choice=True), 0)
    screen.submit, app.device = made.append, "keyboard"
    app.press("card 0")
    assert app.prompt == "Pick a board card: black (17 points) or blue (3 points)."
    app.tap("enter")
    assert made == ["black1 on blue"]


def test_the_end_of_a_set_is_told_and_announces_no_further_turn(app):
    *_, match = positions("bob9", {"sets_to_win": 1}, seed=1)
    ended = next(event for event in events_of(match, 0) if isinstance(event, SetEnded))
    screen = app.show(match, 0)
    screen.view, screen.beat = replace(screen.view, to_act=(0,)), Beat("set", 1, event=ended)
    assert f"Over after {len(screen.view.turns)} turns" in words_on(app)
    assert f"won set {ended.result.number}" in app.prompt


def test_a_card_flies_over_its_slot(app):
    screen = app.show(Match("bob9", seed=3), 0)
    canvas, middle = app.picture(), layout.slot(False).inflate(-20, -20)
    screen.beat = Beat("put", 0.2, event=PutDown(1, None), progress=1)
    screen.draw(canvas)
    back = sprite(f"ui/back_{screen.roster.colours[1]}_42x58")
    shown = back.subsurface(middle.move_to(center=back.get_rect().center))
    assert pixels(canvas.subsurface(middle)) == pixels(shown)


@pytest.mark.parametrize(("count", "cards"), [(1, "1 extra card"), (4, "4 extra cards")])
def test_a_set_that_is_won_early_says_what_its_winner_gets(app, count, cards):
    *_, match = positions("bob9", {"sets_to_win": 1}, seed=1)
    ended = next(event for event in events_of(match, 0) if isinstance(event, SetEnded))
    early = replace(ended, result=replace(ended.result, extras=("blue1",) * count))
    app.show(match, 0).beat = Beat("set", 1, event=early)
    prize = f"Early win: {cards} for the next set"
    assert prize in words_on(app)
    assert measure(prize) < layout.SET_RESULT.width - 12

"""The mulligan, and the ways to attack and to end a turn, in the window."""

import gc
import weakref

import pytest

from game import Match
from game.games.wizard import view as told
from game.games.wizard.cards.catalog import card_set
from game.screens import GAME_UIS
from game.screens.base.seat_names import names_for
from game.screens.wizard import layout, text
from game.screens.wizard.cards import card_faces
from game.ui.graphics.palette import LIME, PAPER
from game.ui.text.draw import measure
from tests.screens.reading import words_on
from tests.screens.wizard.positions import match_with

TWO_READY = {"own": ["banshee", "grave-rat"]}


def shown(app, match, seat=0):
    made = []
    app.show(match, seat).submit = made.append
    return made


def at_the_mulligan():
    match = Match("wizard", seed=1, opening="even")
    for seat in (0, 1):
        match.play(seat, "deck stargazer")
    return match, match.to_act[0]


def test_the_window_starts_even_and_offers_the_rules_as_first_written():
    game_ui = GAME_UIS["wizard"]
    assert game_ui.window_options == {"opening": "even"}
    assert game_ui.original_options == {"strict_energy": True, "opening": "original"}


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
def test_cards_are_marked_unmarked_and_changed(app, device):
    match, seat = at_the_mulligan()
    app.device, made = device, shown(app, match, seat)
    app.press(f"hand {seat} 0", f"hand {seat} 4", f"hand {seat} 0")
    assert words_on(app).count("Change") == 1
    app.press("end")
    assert made == [f"mulligan {app.screen.input.hand[f'hand {seat} 4']}"]


def test_escape_takes_the_marks_back(app):
    match, seat = at_the_mulligan()
    made = shown(app, match, seat)
    app.press(f"hand {seat} 1")
    app.tap("escape", "e")
    assert made == ["keep"]


def test_the_log_names_changed_cards_only_to_their_player():
    events = [
        told.Compensated(1, 6, 26),
        told.Mulliganed(0, 2, ("wisp", "wisp")),
        told.Mulliganed(1, 1, None),
        told.Mulliganed(1, 0, None),
    ]
    assert [text.narrate(event, names_for(0, ["Robin", "Sam"])) for event in events] == [
        "Sam got 6 more life for going second.",
        "You changed Wisp x2.",
        "Sam changed 1 card.",
        "Sam kept all five cards.",
    ]


@pytest.mark.parametrize("opening", ["original", "even"])
def test_the_curtain_falls_after_the_coin_toss_and_before_the_first_card(app, opening):
    play = app.start("wizard", others=["Sam"], seed=1, opening=opening)
    for _ in range(2):
        app.until_my_turn()
        app.make("deck stargazer")
    watching = app.screen
    app.until(lambda: play.behind_curtain)
    before = ["DuelBegan", *["Compensated"] * (opening == "even")]
    assert [type(event).__name__ for event in watching.log[2:]] == before
    assert watching.view.hand == ()


def test_attack_with_all_is_one_press(app):
    made = shown(app, match_with(1, **TWO_READY))
    app.hover("attack all")
    assert app.prompt == "Attack the opponent with all: their life falls to 15."
    app.tap("a")
    assert made == ["attack all"]


def test_attack_with_all_names_the_guard_in_its_way(app):
    made = shown(app, match_with(1, theirs=["gargoyle"], **TWO_READY))
    app.press("attack all")
    assert (made, app.prompt) == ([], "Gargoyle has guard and must be attacked first.")


def test_ending_with_an_attack_unused_asks_once_and_a_double_click_is_no_answer(app):
    made = shown(app, match_with(1, **TWO_READY))
    app.wait(1)
    app.press("end", "end")
    assert (made, app.prompt) == ([], "2 creatures can still attack. End your turn anyway?")
    app.press("end")
    assert made == ["end"]


def test_ending_with_only_cards_left_asks_nothing(app):
    made = shown(app, match_with(1, hand=["grave-rat"]))
    app.wait(1)
    app.press("end")
    assert made == ["end"]


def test_a_turn_with_nothing_to_do_ends_by_itself_but_not_again_after_an_undo(app):
    dear = [card.id for card in card_set().all if card.cost > 2 and card.is_creature]
    app.start("wizard", seed=1, all_cards=True)
    app.until_my_turn()
    app.screen.submit("deck " + ", ".join(f"2 {card}" for card in dear[:10]))
    app.until(lambda: app.screen.view.sides[0].turns == 3 and app.screen.legal)
    app.tap("u")
    app.until(lambda: app.screen.view.sides[0].turns == 2 and app.screen.legal)
    for _ in range(5):
        app.wait(1)
    assert (app.screen.view.energy, app.screen.legal, app.screen.sent) == (2, ("end",), None)


@pytest.mark.parametrize(
    ("hand", "own", "move"), [([], [], "end"), (["sky-whale"], [], None), ([], ["banshee"], None)]
)
def test_a_turn_ends_without_a_pause_only_if_that_tells_nothing_of_the_hand(hand, own, move):
    view = match_with(1, hand=hand, own=own).view(0)
    assert GAME_UIS["wizard"].automatic_move(view) == move
    assert GAME_UIS["wizard"].automatic_move(Match("wizard").view(0)) is None


@pytest.mark.parametrize(("own", "band"), [([], LIME), (["banshee"], PAPER)])
def test_a_card_is_lit_only_while_its_player_is_outnumbered(app, own, band):
    match = match_with(3, hand=["salamander", "lava-hound"], own=own, theirs=["banshee"])
    app.show(match, 0)
    picture, boxes = app.picture(), layout.hand(True, 2)
    bands = [picture.get_at((box.x + 2, box.y + 40))[:3] for box in boxes]
    assert bands == [tuple(PAPER), tuple(band)]
    terminal = text.describe(match.view(0), names_for(0, ["Robin", "Sam"]))
    assert terminal.count("[outnumbered now]") == (band == LIME)


@pytest.mark.parametrize("short", [False, True])
def test_every_name_fits_its_band_with_paper_on_both_sides(short):
    band = card_faces.NAME_BAND
    for card in card_set().all:
        face = card_faces.hand_face(card, short)
        edges = (band.left, band.left + 1, band.right - 2, band.right - 1)
        seen = {face.get_at((x, y))[:3] for x in edges for y in range(band.y + 2, band.bottom - 1)}
        assert seen == {tuple(PAPER)}, card.name
        assert measure(card.name) <= card_faces.NAME_ROOM.width


@pytest.mark.parametrize("cards", range(2, 15))
def test_no_card_covers_its_neighbours_name(cards):
    boxes = layout.hand(True, cards)
    for index, box in enumerate(boxes):
        assert (
            card_faces.NAME_ROOM.move(box.topleft)
            .move_to(width=51, height=6)
            .collidelist(boxes[index + 1 :])
            == -1
        )


def test_a_closed_screen_and_its_picker_are_freed_without_the_collector(app):
    screen = app.show(Match("wizard"), 0)
    app.press("build")
    left = [weakref.ref(each) for each in (screen, screen.picker, app.top)]
    del screen
    gc.disable()
    try:
        app.go_home()
        app.picture()
        assert [each() for each in left] == [None] * 3
    finally:
        gc.enable()

"""Tests the marks on enemy cards: how they follow a card, how they score, and who sees them."""

from itertools import islice

import pygame
import pytest

from game.app.learn.lesson import LessonScene
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.screens.rainet import GAME_UI, layout
from game.screens.rainet.card_tracking import trails
from game.screens.rainet.lessons import BLUFFING
from game.screens.rainet.memory_aids.notes import Mark, Notes
from game.table.protocol import messages as m
from tests.app.test_several_players import join_a_table
from tests.games.playing import VARIANTS, positions, variant_id
from tests.games.rainet.positions import match_with, opening
from tests.screens.reading import words_on
from tools.app_driver import Driver

# In `opening`, seat 1 has viruses on a8, d7, g8 and h8, and links on b8, c8, e7 and f8.
LINK, VIRUS = Mark("link", doubtful=False), Mark("virus", doubtful=False)
SETUP = "setup LVLVLVLV"


def play(match, *moves):
    for move in moves:
        match.play(match.to_act[0], move)


def marked(match, *squares, notes=None):
    notes = notes or Notes()
    for square in squares:
        notes.mark_next(match.view(0), square)
    return notes


def final(match):
    match.resign(0)
    return match.view(0)


def begin(app, seed=1, **arguments):
    scene = app.start("rainet", seed=seed, first=0, **arguments)
    while app.until_my_turn() and app.screen.view.first is None:
        app.make(SETUP)
    return scene


def stored_notes(app):
    return app.store.documents.of("", "notes")


def test_a_mark_goes_from_link_to_virus_to_unknown():
    match = opening()
    marks = [marked(match, *["e7"] * times).marks(match.view(0)) for times in range(1, 5)]
    assert marks == [{"e7": LINK}, {"e7": VIRUS}, {}, {"e7": LINK}]


def test_a_mark_travels_with_its_card_and_leaves_the_board_with_it():
    match = opening()
    notes = marked(match, "e7")
    play(match, "e2-e3", "boost e7", "e3-e4", "e7-e5")
    assert notes.marks(match.view(0)) == {"e5": LINK}
    assert trails(match.view(0))["e5"].squares == ["e7", "e5"]
    play(match, "e4-e5", "f8-f7", "a1-a2", "f7-e7")
    assert notes.marks(match.view(0)) == {}
    assert trails(match.view(0))["e7"].squares == ["f8", "f7", "e7"]
    assert notes.score(final(match)) == (1, 1)


@pytest.mark.parametrize("variant", [v for v in VARIANTS if v[0] == "rainet"], ids=variant_id)
def test_every_card_has_a_trail_that_ends_where_it_stands(variant):
    for match in islice(positions(*variant, seed=1, every=7), 60):
        view = match.view(None)
        ends = {trail.squares[-1]: trail.owner for trail in trails(view).values()}
        assert ends == {card.square: card.owner for card in view.cards}


@pytest.mark.parametrize("word", ["swap", "keep"])
def test_a_404_makes_doubtful_just_the_marks_that_it_touches_swapped_or_not(word):
    match = opening()
    notes = marked(match, "b8", "c8")
    play(match, "a1-a2", f"404 a8 b8 {word}")
    assert notes.marks(match.view(0)) == {"b8": Mark("link", doubtful=True), "c8": LINK}
    assert marked(match, "b8", notes=notes).marks(match.view(0)) == {"b8": LINK, "c8": LINK}


def test_a_checked_card_needs_no_mark_until_a_404_hides_it_again():
    match = opening()
    notes = marked(match, "a8")
    play(match, "check a8")
    assert notes.marks(match.view(0)) == {}
    play(match, "404 a8 b8 swap")
    assert notes.marks(match.view(0)) == {"a8": Mark("virus", doubtful=True)}
    assert notes.score(final(match)) == (0, 1)


@pytest.mark.parametrize(("word", "score"), [("swap", (2, 2)), ("keep", (1, 2))])
def test_a_guess_is_judged_by_the_card_that_it_was_put_on(word, score):
    match = opening()
    notes = marked(match, "b8")
    play(match, "a1-a2", f"404 a8 b8 {word}")
    assert marked(match, "a8", notes=notes).score(final(match)) == score


def test_a_guess_at_a_card_that_entered_the_server_in_secret_is_scored():
    match = match_with("h8-d1", secret_server=True)
    notes = marked(match, "d1", "d1", "a8", "a8")
    play(match, "a1-a2", "d1-srv")
    assert notes.score(final(match)) == (1, 2)


def test_taking_back_a_404_drops_the_guesses_that_followed_it():
    notes = marked(opening("a1-a2", "404 a8 b8 swap"), "a8", "c8")
    notes.forget_undone(opening().view(0))
    assert notes.marks(opening().view(0)) == {"c8": LINK}


@pytest.mark.parametrize("text", ["{", "[]", '{"8": ["link", false]}', '{"0": ["worm", false]}'])
def test_damaged_notes_are_no_notes(text):
    assert Notes(text).score(final(opening())) == (0, 0)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
def test_each_device_marks_a_card_and_the_result_scores_it(app, device):
    app.device = device
    scene = begin(app)
    for square in ("a8", "h8", "h8"):
        app.press_secondary(square)
    assert app.screen.frame().marks == {"a8": LINK, "h8": VIRUS}
    assert app.prompt == "You take this for a virus. Your move."
    scene.client.send(m.Resign(scene.mirror.latest.epoch, 0))
    app.until_on(ResultPanel)
    setup = app.screen.view.sides[1].setup
    assert f"Your guesses: {(setup[0] == 'L') + (setup[7] == 'V')} of 2 right." in words_on(app)
    app.until(lambda: not stored_notes(app))
    app.press("Rematch")
    assert app.until_on(PlayScene).screen.notes.text == "{}"


def test_a_right_click_first_drops_the_card_that_is_held(app):
    begin(app)
    app.press("e2")
    app.press_secondary("e7")
    assert (app.screen.held, app.screen.frame().marks) == (None, {})


def test_pointing_at_an_enemy_card_draws_its_trail(app):
    screen = app.show(opening("e2-e3", "e7-e6", "e3-e4", "e6-f6", "a1-a2", "a8-a7"), 0)

    def start_square():
        return pygame.image.tobytes(app.picture().subsurface(layout.square("e7", 0)), "RGB")

    app.hover("e4")
    plain = start_square()
    assert not screen.frame().trail
    app.hover("f6")
    assert screen.frame().trail == ["e7", "e6", "f6"]
    assert start_square() != plain


@pytest.mark.parametrize("help_taken", ["none", "hint", "undo", "undo after the end"])
def test_marks_survive_continue_also_when_help_has_ended_a_rated_game(home, help_taken):
    first = Driver(animation_speed="instant")
    scene = begin(first, seed=None)
    first.press_secondary("a8")
    first.make("a1-a2")
    first.until_my_turn()
    if help_taken == "hint":
        scene.client.send(m.TakeHint())
        first.until(lambda: scene.mirror.snapshot.unrated)
    elif help_taken != "none":
        if help_taken == "undo after the end":
            scene.client.send(m.Resign(scene.mirror.latest.epoch, 0))
            first.until(lambda: isinstance(first.top, ResultPanel) and not stored_notes(first))
        scene.client.send(m.Undo(scene.mirror.latest.epoch, 0))
        first.until(lambda: first.top is not scene and isinstance(first.top, PlayScene))
    marks = first.screen.frame().marks
    first.app.close()

    second = Driver()
    second.press("Continue")
    assert second.until_on(PlayScene).screen.frame().marks == marks
    assert [mark.kind for mark in marks.values()] == ["link"]
    second.app.close()


def test_on_a_shared_screen_the_other_seat_never_sees_a_mark(app):
    scene = begin(app, others=["Sam"])
    app.press_secondary("a8")
    app.make("a1-a2")
    app.until_my_turn()
    assert (scene.seat, app.screen.frame().marks) == (1, {})
    app.press_secondary("b1")
    assert app.screen.frame().marks == {"b1": LINK}
    scene.client.send(m.Resign(scene.mirror.latest.epoch, 1))
    app.until_on(ResultPanel)
    assert app.screen.frame().marks == {}
    assert {"Robin's guesses: 1 of 1 right.", "Sam's guesses: 0 of 1 right."} <= set(words_on(app))


def test_a_guest_stores_marks_at_home_and_sends_nothing(app, monkeypatch):
    host, mirror = join_a_table(app, "rainet")
    host.send(m.Play(m.Turn(1, 0, 0), SETUP))
    app.until_my_turn()
    app.make(SETUP)
    app.until(lambda: app.screen.view.first is not None and not app.top.playback.busy)
    sent = []
    with monkeypatch.context() as patch:
        patch.setattr(app.top.client, "send", sent.append)
        app.press_secondary("a1")
        app.wait(1)
    assert (sent, app.screen.frame().marks) == ([], {"a1": LINK})
    assert app.top.table.notes.of(mirror.snapshot.deal_id, 1) == '{"0":["link",false]}'
    assert len(stored_notes(app)) == 1
    host.close()


def test_a_card_can_be_marked_in_the_lesson_that_says_so(app):
    scene = LessonScene(app.scene_stack, GAME_UI, BLUFFING, "Done", lambda: None, print)
    app.scene_stack.open(scene)
    app.press_secondary("a8")
    assert scene.screen.frame().marks == {"a8": LINK}


def test_a_face_up_card_takes_no_mark(app):
    app.show(opening("check a8"), 0)
    app.press_secondary("a8")
    assert app.prompt == "That card is face up: it is a virus."

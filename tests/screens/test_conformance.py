"""Tests what holds of every game's screen."""

from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from random import Random

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from game import Match, bot
from game.app.learn.lesson import LessonScene
from game.app.learn.rule_pages import WORDS, RulesPages
from game.app.play.result import ResultPanel
from game.app.replay.review_panel import explanation, layout_in
from game.coach import Reason, hint, sentence
from game.games import GAMES
from game.match import events_of
from game.review import NO_REASON, Verdict
from game.screens import GAME_UIS
from game.screens.base import plain_text_view
from game.ui.graphics import image_cache
from game.ui.text.draw import BODY, measure, wrap
from game.ui.widgets.paint import EDGE, PROMPT_INDENT
from tests.games.playing import VARIANTS, positions, variant_id, viewers
from tools.app_driver import SHORT_GAMES
from tools.screenshots.positions import fullest_hand

CANVAS = Rect(0, 0, 640, 360)
PROMPT_ROOM = CANVAS.width - EDGE - PROMPT_INDENT
LESSONS = {
    (game, lesson.id, str(lesson.options)): (game, lesson)
    for game, options in VARIANTS
    if game in GAME_UIS
    for lesson in GAME_UIS[game].screen().lessons_for(GAMES[game].options.of(options))
}.values()

EVENT_APPLIERS = {
    game: import_module(module).apply_event
    for game in GAME_UIS
    for module in (f"game.screens.{game}.animation", f"game.games.{game}.apply_event")
    if find_spec(module) and hasattr(import_module(module), "apply_event")
}
LEFT_TO_THE_FINAL_VIEW = {
    ("bob9", "SetEnded"): ["last_set"],
    ("callbreak", "Dealt"): ["phase", "hand", "hand_sizes"],
    ("callbreak", "TrumpSettled"): ["phase"],
    ("callbreak", "Bid"): ["phase", "bids"],
    ("callbreak", "DealScored"): ["phase"],
    ("callbreak", "Answered"): ["phase"],
    ("presidents", "Gave"): ["gift_due"],
    ("presidents", "RoundScored"): ["scores", "roles", "sheet"],
    ("wizard", "DuelEnded"): ["scores", "sides"],
}
"""By a step's last event, the fields that `apply_event` may leave behind, besides `to_act`.

Nobody sees that, since the screen shows the step's final view straight after its last event.
"""

every_game = pytest.mark.parametrize("game", GAME_UIS)
every_variant = pytest.mark.parametrize(
    "variant", [variant for variant in VARIANTS if variant[0] in GAME_UIS], ids=variant_id
)


def after(match, seat, move):
    twin = Match.from_record(match.record())
    twin.play(seat, move)
    return twin.view(seat)


@every_game
@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_whole_game_is_played_with_one_device(app, game, device):
    app.device = device
    app.start(game, seed=1)
    app.play_out(bot(game, "normal", seed=1))
    assert isinstance(app.top, ResultPanel)
    assert Match.from_record(app.top.result.record).view(0) == app.screen.view
    app.press("Leave")
    assert len(app.scene_stack.scenes) == 1


@every_game
def test_two_people_share_a_screen_behind_a_curtain(app, game):
    play = app.start(game, others=["Sam"], seed=2)
    players, seen = bot(game, "easy", seed=1), []
    assert play.behind_curtain
    for _ in range(12):
        if app.until_my_turn():
            seen.append(app.screen.view.seat)
            app.move_as(players)
    assert set(seen) == {0, 1}


@every_variant
def test_the_screen_leads_to_legal_moves_and_has_words_for_them(app, variant):
    rng = Random(1)
    for match in islice(positions(*variant, seed=1, every=19), 6):
        for seat in match.to_act[:1]:
            for move in rng.choices(match.legal(seat), k=2):
                screen = app.show(match, seat)
                words = hint(screen.coach, screen.view, [move, screen.legal[0]], move)
                assert 0 < measure(f"Hint: {words}") <= PROMPT_ROOM
                assert words[0].isupper()
                assert 0 < measure(screen.prompt()) <= PROMPT_ROOM
                assert screen.coach.name(screen.view, move)
                assert all(map(CANVAS.contains, screen.sketch(move).ends))
                controls = screen.controls()
                assert len({control.id for control in controls}) == len(controls)
                assert all(CANVAS.contains(control.rect) for control in controls)
                assert after(match, seat, app.make(move)) == after(match, seat, move)


@pytest.mark.parametrize(
    "game", [game for game in GAME_UIS if hasattr(Match(game).view(0), "hand")]
)
def test_the_review_covers_no_card_of_the_fullest_hand(app, game):
    screen = app.show(fullest_hand(GAMES[game], GAMES[game].options()), 0)
    ids = ("card ", "hand ", *screen.view.hand)
    cards = [control.rect for control in screen.controls() if control.id.startswith(ids)]
    assert cards
    assert screen.review_area.collidelistall(cards) == []


@every_game
def test_a_sketch_rings_what_is_pressed_and_the_review_has_room_for_its_reasons(app, game):
    rng = Random(2)
    for match in islice(positions(game, SHORT_GAMES.get(game, {}), seed=2, every=7), 3, 9):
        for seat in match.to_act[:1]:
            screen, move = app.show(match, seat), rng.choice(match.legal(seat))
            view, coach, sketch = screen.view, screen.coach, screen.sketch(move)
            assert screen.boxes_of(screen.next_control(move))[0] in sketch.ends
            whys = [sentence(coach, view, Reason(move, fact)) for fact in coach.facts(view, move)]
            area, names = layout_in(screen.review_area).words, (coach.name(view, move),) * 2
            for why in (*whys, NO_REASON):
                verdict = Verdict(0, move, "", 0, 0, "", names, why, is_fatal=False)
                lines = sum(len(wrap(text, area.width)) for text in explanation(verdict))
                assert (lines - 1) * BODY.line_height + BODY.height <= area.height, (names, why)


@every_game
def test_cached_images_look_as_if_drawn_afresh(app, game, monkeypatch):
    def frame():
        app.app.router.draw(app.app.window.canvas)
        return pygame.image.tobytes(app.app.window.canvas, "RGB")

    def compare():
        frame()
        with_cache = frame()
        with monkeypatch.context() as patch:
            patch.setattr(image_cache, "_drawn", image_cache._drawn.__wrapped__)
            is_same = frame() == with_cache
        assert is_same

    app.start(game, seed=1)
    player = bot(game, "easy", seed=1)
    for _ in range(10):
        if not app.until_my_turn():
            break
        for control in [control for control in app.screen.controls() if control.tip][:4]:
            app.post(pygame.MOUSEMOTION, pos=control.rect.center)
            app.wait(0)
            compare()
        app.move_as(player)
        for _ in range(6):
            app.wait(0.1)
            compare()


@every_variant
def test_every_view_and_event_can_be_put_in_words(variant):
    for match in islice(positions(*variant, seed=2), 200):
        names = plain_text_view.seat_names(match.view(None))
        for viewer in viewers(match)[-2:]:
            view = match.view(viewer)
            lines = plain_text_view.narration(view, events_of(match, viewer), names)
            assert plain_text_view.position(view, names).strip()
            assert all(line.strip() and "None" not in line for line in lines)


@pytest.mark.parametrize(
    "variant",
    [v for v in VARIANTS if v[0] in GAME_UIS and find_spec(f"game.screens.{v[0]}.animation")],
    ids=variant_id,
)
def test_applying_the_events_of_a_step_gives_the_view_that_the_rules_give(variant):
    game, before, checked = variant[0], {}, 0
    for match in islice(positions(*variant, seed=1), 300):
        for viewer in (0, None):
            final, events = match.view(viewer), events_of(match, viewer)
            if viewer in before:
                shown = before[viewer]
                for event in events:
                    shown = EVENT_APPLIERS[game](shown, event, final)
                left = LEFT_TO_THE_FINAL_VIEW.get((game, type(events[-1]).__name__), [])
                caught_up = {field: getattr(final, field) for field in ("to_act", *left)}
                assert replace(shown, **caught_up) == final
                checked += 1
            before[viewer] = final
    assert checked


@every_game
@pytest.mark.parametrize("seat", [0, None])
def test_a_replay_animates_every_step_and_seeks_to_any(app, game, seat):
    options = SHORT_GAMES.get(game, {})
    match = Match(game, seed=3, **options)
    match.run([bot(game, "normal", seed=1) for _ in match.scores])
    replay = app.open_replay(match.record(), seat=seat)
    for _ in range(len(replay.cursor)):
        app.key("right")
        app.wait(0)
        while replay.playback.busy:
            app.wait(0.17)
    assert replay.screen.view == match.view(0)
    app.tap("home")
    assert replay.screen.view == Match(game, seed=3, **options).view(0)
    app.tap("end")
    assert replay.screen.view == match.view(0)
    assert bool(replay.screen.open_views) == (seat is None)


@every_game
def test_bots_can_be_watched_to_the_end(app, game):
    app.store.settings.change(animation_speed="instant")
    app.start(game, bot="easy", seated=False, seed=4)
    app.until_on(ResultPanel)
    assert app.screen.view.seat is None
    assert app.screen.view.over


@every_game
def test_resigning_shows_the_result(app, game):
    app.start(game, seed=5)
    app.until_my_turn()
    app.tap("m")
    app.press("Resign", "Resign")
    assert app.until_on(ResultPanel).outcome == "loss"


@pytest.mark.parametrize(("game", "lesson"), LESSONS, ids=lambda value: getattr(value, "id", value))
def test_a_lesson_plays_through_with_a_wrong_try(app, game, lesson):
    scene = LessonScene(
        app.scene_stack, GAME_UIS[game], lesson, "Done", lambda: None, lambda game_ui: None
    )
    app.scene_stack.open(scene)
    slips = 0
    for number, task in enumerate(lesson.tasks):
        app.until(lambda n=number: scene.number == n and not scene.playback.busy)
        area = task.area or scene.screen.coach_area
        target = scene.box_towards(task.move) if task.move else task.point
        assert not (target and area.colliderect(target)), task.say
        room = (area.height - (24 if task.move else 46)) // BODY.line_height
        assert len(wrap(task.say, area.width - 14)) <= room, task.say
        if task.move is None:
            app.press("next")
            continue
        assert len(wrap(task.wrong, area.width - 14)) <= room, task.wrong
        right = task.accepts or (lambda move: False)
        wrong = [move for move in scene.screen.legal if move != task.move and not right(move)]
        if wrong:
            before = scene.match.record()
            app.make(wrong[0])
            assert (scene.tried_wrong_move, scene.match.record()) == (True, before)
            slips += 1
        app.make(task.move)
    app.until(lambda: scene.number == len(lesson.tasks))
    assert slips
    assert lesson.id in app.scene_stack.settings.for_game(game).lessons_done


@every_game
def test_the_rules_are_one_key_away_and_fit_their_pages(app, game):
    app.start(game)
    app.tap("f1")
    assert isinstance(app.top, RulesPages)
    for number, page in enumerate(app.top.pages):
        app.press(f"page {number}")
        assert len(wrap(page.text, WORDS.width)) <= WORDS.height // BODY.line_height, page.title
    assert app.top.number >= 2


@every_variant
def test_the_rule_pages_of_every_table_fit(app, variant):
    game, options = variant
    for page in GAME_UIS[game].screen().rule_pages_for(GAMES[game].options.of(options)):
        assert len(wrap(page.text, WORDS.width)) <= WORDS.height // BODY.line_height, page.title


def test_every_game_can_be_played_by_people():
    assert GAME_UIS.keys() == GAMES.keys()

"""The daily puzzles in the window."""

from datetime import timedelta

import pytest

from game.app.puzzles.home_button import PUZZLES
from game.app.puzzles.scene import PuzzleScene
from game.puzzles.collection import Collection
from tests.puzzles.positions import THREE_LINKS, board, guarded, tenace
from tools.screenshots.puzzle_tours import THURSDAY, on_day, solve


@pytest.fixture(autouse=True)
def known_puzzles(monkeypatch):
    makers = {"rainet": lambda: board(THREE_LINKS, 2), "wizard": guarded}
    makers["callbreak"] = lambda: tenace(2)
    monkeypatch.setattr(Collection, "of_day", lambda self, day: makers[self.game.id]())
    with on_day(THURSDAY):
        yield


def open_puzzle(app, game, day=THURSDAY):
    app.press(PUZZLES, f"{game} {day}")
    return app.until_on(PuzzleScene)


def make(app, scene, *moves):
    for move in moves:
        app.make(move)
        app.until(lambda: scene.is_settled)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
def test_every_device_goes_from_home_through_a_refutation_to_a_streak(app, device):
    app.store.settings.change(animation_speed="instant")
    app.device = device
    scene = open_puzzle(app, "wizard")
    make(app, scene, "play matchstick opponent")
    assert not scene.is_refuted
    app.press("hint")
    assert app.prompt == "No sure win is left from here. Press Restart."
    app.wait(3)
    make(app, scene, "end")
    assert scene.words().startswith("Bolt is left on 1 life.")
    app.press("again")
    solve(app, scene)
    app.press("more")
    assert app.controls()[f"wizard {THURSDAY}"].icon == "ui/tick"
    app.press("back")
    assert app.controls()[PUZZLES].label == "Puzzle streak: 1"


def test_hands_open_only_for_a_refutation(app):
    app.store.settings.change(animation_speed="instant")
    scene = open_puzzle(app, "callbreak")
    app.make("AS")
    app.until(lambda: scene.screen.hand(0))
    assert scene.words() == "You led the ace of spades."
    app.press("again")
    make(app, scene, "TD")
    assert [scene.screen.hand(seat) for seat in range(3)] == [None] * 3


def test_a_clean_solution_gets_a_star_and_the_next_puzzle_gets_the_focus(app):
    scene = open_puzzle(app, "rainet")
    make(app, scene, "c8-d8", "d8-srv")
    assert scene.words() == "At the first try, and with no hint.\nYour streak is 1 day."
    app.press("more")
    assert app.controls()[f"rainet {THURSDAY}"].icon == "ui/star"
    assert app.scene_stack.focus.focused == f"wizard {THURSDAY}"


def test_an_earlier_day_opens_and_a_later_one_does_not(app):
    app.press(PUZZLES, f"rainet {THURSDAY + timedelta(1)}")
    assert app.prompt == "That puzzle comes on Friday."
    last_week = THURSDAY - timedelta(7)
    app.press("earlier", f"rainet {last_week}")
    assert app.top.daily.day == last_week


def test_a_press_skips_to_the_end_of_a_refutation_but_try_again_works_at_once(app):
    scene = open_puzzle(app, "callbreak")
    for press in ("felt", "again"):
        app.make("AS")
        app.until(lambda: scene.screen.view.hand_sizes[0] < 3 and scene.playback.busy)
        app.click(app.spot(press))
        assert scene.is_settled
        assert scene.is_refuted == (press == "felt")
        app.press("again")

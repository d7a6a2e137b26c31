"""Tests when the music plays, and which."""

import pygame
import pytest

from game import Match
from game.app.launch import MUSIC_AFTER
from game.store import Store
from game.ui.audio import FADE_IN_SECONDS, FADE_OUT_SECONDS
from tools.app_driver import Driver


@pytest.fixture
def app(home):
    pygame.mixer.quit()
    driver = Driver(music_volume=5)
    yield driver
    driver.app.close()


def volume_heard():
    is_playing = pygame.mixer.get_init() and pygame.mixer.music.get_busy()
    return pygame.mixer.music.get_volume() if is_playing else None


def settle(app):
    for _ in range(3):
        app.wait(FADE_IN_SECONDS)


def test_music_starts_after_the_first_frame_and_fades_from_homes_tune_to_the_tables(app):
    assert pygame.mixer.get_init() is None
    app.wait(MUSIC_AFTER + 0.1)
    assert volume_heard() == 0
    settle(app)
    assert (app.app.music.tune, volume_heard()) == ("home", 0.5)
    app.show(Match("bob9", 1), 0)
    app.wait(FADE_OUT_SECONDS / 2)
    assert (app.app.music.tune, volume_heard()) == ("home", 0.25)
    settle(app)
    assert (app.app.music.tune, volume_heard()) == ("table", 0.5)
    assert not app.app.router.needs_frame


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
def test_music_has_a_volume_of_its_own(app, device):
    app.device = device
    app.press("Settings", "volume:less", "music_volume:more")
    settle(app)
    assert volume_heard() == pytest.approx(0.6, abs=0.01)
    assert app.store.settings.now.volume == 5
    app.store.settings.change(music_volume=1)
    app.press("music_volume:less")
    assert volume_heard() is None


def test_a_minimised_window_lets_go_of_the_device(app):
    settle(app)
    app.post(pygame.WINDOWMINIMIZED)
    app.wait()
    assert pygame.mixer.get_init() is None
    app.post(pygame.WINDOWRESTORED)
    settle(app)
    assert volume_heard() == 0.5


def test_without_a_device_it_is_silent_and_stops_looking_until_a_sound_finds_one(app, monkeypatch):
    tries, init = [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: (tries.append(1), init(*a, **k)))
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    for _ in range(5):
        settle(app)
    assert (volume_heard(), len(tries)) == (None, 1)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    app.scene_stack.sound("click")
    settle(app)
    assert volume_heard() == 0.5


def reopened(store):
    store.close()
    store = Store()
    store.close()
    return store.settings.now


def test_whoever_silenced_a_release_without_music_gets_none():
    store = Store()
    store.settings._write({"volume": 0})
    assert reopened(store).music_volume == 0


def test_silencing_the_sounds_leaves_the_music_on():
    store = Store()
    store.settings.change(volume=0)
    assert reopened(store).music_volume == 5

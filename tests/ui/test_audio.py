import io
import time
import wave
from types import SimpleNamespace

import pygame
import pytest

import assets
from game.ui.audio import RETRY_SECONDS, Audio


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_device_is_opened_only_for_a_sound_that_is_heard():
    audio = Audio(volume=0)
    audio.play("click")
    assert pygame.mixer.get_init() is None
    audio.volume = 0.5
    audio.play("win")
    assert pygame.mixer.get_init() is not None


def test_every_sound_plays():
    audio = Audio()
    for name in assets.names("sounds", ".wav"):
        audio.play(name)
    pygame.mixer.quit()
    audio.play("click")
    # After any failure above, it would have stayed silent and left the device shut.
    assert pygame.mixer.get_init() is not None


def test_no_sound_has_to_be_converted():
    Audio().play("click")
    for name in assets.names("sounds", ".wav"):
        with wave.open(io.BytesIO(assets.read("sounds", f"{name}.wav"))) as sound:
            stored = sound.getframerate(), -8 * sound.getsampwidth(), sound.getnchannels()
        assert stored == pygame.mixer.get_init()


def test_no_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    Audio().play("click")
    assert pygame.mixer.get_init() is None


def test_device_that_goes_away_means_silence(monkeypatch):
    audio = Audio()
    audio.play("click")
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio.play("click")
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize(("given", "kept"), [(-1, 0), (0.3, 0.3), (7, 1)])
def test_volume_stays_between_nought_and_one(given, kept):
    assert Audio(given).volume == kept


def test_unknown_sound_is_named_even_when_muted():
    with pytest.raises(KeyError, match="no sound called 'clack'"):
        Audio(volume=0).play("clack")


def test_sound_comes_when_a_device_does(monkeypatch):
    audio, now = Audio(), time.monotonic()
    monkeypatch.setattr("game.ui.audio.time", SimpleNamespace(monotonic=lambda: now))
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "no-such-driver")
        audio.play("click")
    audio.play("click")
    assert pygame.mixer.get_init() is None
    now += RETRY_SECONDS
    audio.play("click")
    assert pygame.mixer.get_init() is not None


def test_an_unplugged_device_is_let_go_so_that_the_next_sound_finds_another(app):
    app.scene_stack.audio.play("click")
    app.post(pygame.AUDIODEVICEREMOVED)
    app.wait(0)
    assert pygame.mixer.get_init() is None
    app.scene_stack.audio.play("click")
    assert pygame.mixer.get_init() is not None

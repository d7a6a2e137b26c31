"""Plays the sound effects and the music. While there is no sound device, both are silent."""

import io
import time
from contextlib import suppress

import pygame

import assets

SAMPLE_RATE = 22050
BUFFER_SAMPLES = 256  # about 12 ms, so that a click sounds as it happens
RETRY_SECONDS = 5
"""Looking for a device can be slow, so it is not tried again for every click."""
FADE_IN_SECONDS, FADE_OUT_SECONDS = 1.5, 0.5
# A pygame built without a mixer raises NotImplementedError.
NO_DEVICE = (pygame.error, NotImplementedError)


class Audio:
    """Plays sound effects by name. The device is opened for the first one that is heard."""

    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self._names = assets.names("sounds", ".wav")
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._silent_until = 0.0

    @property
    def volume(self) -> float:
        """The volume, from 0 (silent) to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))

    def play(self, name: str) -> None:
        """Start a sound, and return at once."""
        if name not in self._names:
            raise KeyError(f"there is no sound called {name!r}")
        if not self.volume or time.monotonic() < self._silent_until:
            return
        try:
            sound = self._sound(name)
            sound.set_volume(self.volume)
            sound.play()
        except NO_DEVICE:
            self.close()
            self._silent_until = time.monotonic() + RETRY_SECONDS

    def rest(self) -> None:
        """Close the device, which takes CPU time even in silence. The next sound opens it."""
        with suppress(*NO_DEVICE):
            if pygame.mixer.get_init() and not pygame.mixer.get_busy():
                self.close()

    def close(self) -> None:
        """Let go of the device, so that the next sound goes to whichever one there is then."""
        self._sounds.clear()
        with suppress(*NO_DEVICE):
            pygame.mixer.quit()

    def _sound(self, name: str) -> "pygame.mixer.Sound":
        if not pygame.mixer.get_init():
            self._sounds.clear()
            _open_device()
        if name not in self._sounds:
            recording = io.BytesIO(assets.read("sounds", f"{name}.wav"))
            self._sounds[name] = pygame.mixer.Sound(file=recording)
        return self._sounds[name]


class Music:
    """Loops one tune, and fades from it to the next. SDL makes the samples as they are due."""

    def __init__(self) -> None:
        self.tune: str | None = None
        """The tune that was last started, even if there was no device to play it."""
        self._fade = 0.0
        self._had_device = False

    def update(self, seconds: float, tune: str, volume: float) -> None:
        """Move towards playing `tune` at a volume from 0 to 1. Call it for every frame."""
        if not volume:
            self.stop()
            return
        if tune == self.tune:
            self._fade = min(1.0, self._fade + seconds / FADE_IN_SECONDS)
        else:
            self._fade = max(0.0, self._fade - seconds / FADE_OUT_SECONDS)
        with suppress(*NO_DEVICE):
            # A missing device is sought once for each tune, or else found by a sound effect.
            has_device = bool(pygame.mixer.get_init())
            is_found, self._had_device = has_device and not self._had_device, has_device
            if is_found or (tune != self.tune and not self._fade):
                self._start(tune)
            elif has_device:
                pygame.mixer.music.set_volume(volume * self._fade)

    def stop(self) -> None:
        if self.tune:
            self.tune, self._fade = None, 0.0
            with suppress(*NO_DEVICE):
                pygame.mixer.music.unload()

    def _start(self, tune: str) -> None:
        self.tune, self._fade = tune, 0.0
        _open_device()
        self._had_device = True
        pygame.mixer.music.load(io.BytesIO(assets.read("music", f"{tune}.xm")), "xm")
        pygame.mixer.music.set_volume(0)
        pygame.mixer.music.play(loops=-1)


def _open_device() -> None:
    # In the sounds' own format, so that SDL converts as it plays, and not in a frame.
    pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=BUFFER_SAMPLES, allowedchanges=0)

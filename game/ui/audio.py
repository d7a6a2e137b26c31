"""Plays the sound effects. While there is no sound device, it is silent."""

import io
import time
from contextlib import suppress

import pygame

import assets

SAMPLE_RATE = 22050
BUFFER_SAMPLES = 256  # about 12 ms, so that a click sounds as it happens
RETRY_SECONDS = 5
"""Looking for a device can be slow, so it is not tried again for every click."""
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
            # In the sounds' own format, so that SDL converts as it plays, and not in a frame.
            pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=BUFFER_SAMPLES, allowedchanges=0)
        if name not in self._sounds:
            recording = io.BytesIO(assets.read("sounds", f"{name}.wav"))
            self._sounds[name] = pygame.mixer.Sound(file=recording)
        return self._sounds[name]

"""Opens the desktop window, and fits the canvas into it."""

import math
import os
import sys
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from game.ui.graphics.palette import VOID
from game.ui.graphics.sprites import sprite
from game.ui.input.intents import Position

WIDTH, HEIGHT = SIZE = (640, 360)
WELL_FILLED = 0.95
"""A whole-number scale is used if it is at least this near to the scale that would fill."""
DESKTOP_SHARE = 0.95
DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


def fitted(window: tuple[int, int]) -> Rect:
    """Return where the canvas goes in a window of this size."""
    scale = min(window[0] / WIDTH, window[1] / HEIGHT)
    if int(scale) >= scale * WELL_FILLED:
        scale = int(scale)
    box = Rect(0, 0, max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale)))
    return box.move((window[0] - box.width) // 2, (window[1] - box.height) // 2)


def size_to_suit(desktop: tuple[int, int]) -> tuple[int, int]:
    """Return a whole scale, unless that would leave a small desktop with a tiny window."""
    room = max(1, min(desktop[0] / WIDTH, desktop[1] / HEIGHT) * DESKTOP_SHARE)
    scale = int(room) if room >= 2 else room
    return round(WIDTH * scale), round(HEIGHT * scale)


def canvas_position(position: Position, window: tuple[int, int]) -> Position:
    """Return the canvas pixel that shows at the middle of a window pixel."""
    box = fitted(window)
    return (
        math.floor((position[0] - box.x + 0.5) * WIDTH / box.width),
        math.floor((position[1] - box.y + 0.5) * HEIGHT / box.height),
    )


def window_position(position: Position, window: tuple[int, int]) -> Position:
    """Return the window pixel at the middle of a canvas pixel."""
    box = fitted(window)
    return (
        box.x + math.floor((position[0] + 0.5) * box.width / WIDTH),
        box.y + math.floor((position[1] + 0.5) * box.height / HEIGHT),
    )


class Window:
    """Owns the desktop window, and shows the canvas in it at the right scale."""

    def __init__(self, scale: int, full_screen: bool) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "facedown"  # pygame has set the name of the script.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        if sys.platform == "linux" and not any(map(os.environ.get, DESKTOP_VARIABLES)):
            # Only the bare console is left. Trying Wayland would print an error of its own.
            os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise NoDisplay
            self._window = pygame.Window("Facedown", self._size_at(scale), resizable=True)
        except pygame.error as error:
            raise NoDisplay from error
        self._window.minimum_size = SIZE
        self._window.set_icon(sprite("ui/window_icon"))
        self.canvas = Surface(SIZE, 0, 32)
        self._enlarged = self._smoothed = self.canvas
        self._scale, self._full_screen = scale, False
        self._windowed_size = self._window.size
        self._field: Rect | None = None
        self._sleepless = False
        self.reshape(scale, full_screen)
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)

    @staticmethod
    def largest_scale() -> int:
        width, height = pygame.display.get_desktop_sizes()[0]
        return max(1, min(width // WIDTH, height // HEIGHT))

    def reshape(self, scale: int, full_screen: bool) -> None:
        """Follow the settings, if they have changed. A scale of 0 suits the desktop."""
        if full_screen and not self._full_screen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not full_screen:
            self._window.set_windowed()
            self.resize(self._windowed_size)  # SDL forgets that of a maximised window.
        self._full_screen = full_screen
        if scale != self._scale and not full_screen:
            self._scale = scale
            self._window.restore()
            self.resize(self._size_at(scale))

    def to_canvas(self, position: Position) -> Position:
        return canvas_position(position, self._window.size)

    def to_window(self, position: Position) -> Position:
        return window_position(position, self._window.size)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def show(self) -> None:
        screen = self._window.get_surface()
        box = fitted(screen.size)
        if box.size != screen.size:
            screen.fill(VOID)
        times = math.ceil(box.width / WIDTH)
        whole = (WIDTH * times, HEIGHT * times)
        if box.size == whole and screen.get_masks() == self.canvas.get_masks():
            pygame.transform.scale(self.canvas, whole, screen.subsurface(box))
        else:
            screen.blit(self._smoothly(whole, box.size), box)
        self._window.flip()

    def type_into(self, field: Rect | None) -> None:
        """Turn the input method on for a text field.

        Outside one it is off, so that it can't swallow shortcuts.
        """
        if field == self._field:
            return
        self._field = field
        if field is None:
            pygame.key.stop_text_input()
            return
        pygame.key.set_text_input_rect(Rect(self.to_window(field.bottomleft), (1, 1)))
        pygame.key.start_text_input()

    def stay_awake(self, sleepless: bool) -> None:
        if sleepless != self._sleepless:
            self._sleepless = sleepless
            pygame.display.set_allow_screensaver(not sleepless)

    def ask_for_attention(self) -> None:
        if not self._window.focused:
            with suppress(pygame.error):  # Not every desktop can.
                self._window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def close(self) -> None:
        self._window.destroy()

    def _size_at(self, scale: int) -> tuple[int, int]:
        if not scale:
            return size_to_suit(pygame.display.get_desktop_sizes()[0])
        scale = min(scale, self.largest_scale())
        return WIDTH * scale, HEIGHT * scale

    def _smoothly(self, whole: tuple[int, int], size: tuple[int, int]) -> Surface:
        """Scale up by a whole number, then smoothly down, so pixels stay even and sharp."""
        if (self._enlarged.size, self._smoothed.size) != (whole, size) or whole == SIZE:
            self._enlarged, self._smoothed = Surface(whole, 0, 32), Surface(size, 0, 32)
        pygame.transform.scale(self.canvas, whole, self._enlarged)
        return pygame.transform.smoothscale(self._enlarged, size, self._smoothed)

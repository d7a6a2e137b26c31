"""Opens the desktop window, and fits the canvas into it."""

import math
import os
import sys
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from game.store.settings import WindowPlace
from game.ui.canvas import HEIGHT, SIZE, WIDTH, canvas_position, fitted, window_position
from game.ui.graphics.palette import VOID
from game.ui.graphics.sprites import sprite
from game.ui.input.intents import Position
from game.ui.sdl_calls import resume_x11_screen_saver, usable_areas
from game.ui.window_place import TITLE_BAR, box_at, first_place, largest_scale, place_of

STILL_SECONDS = 0.5
"""A window may get its new size before it is told that it is maximised, but not by this long."""
DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


def _rescaled(position: Position, old: tuple[int, int], new: tuple[int, int]) -> Position:
    """Convert between the pointer's units and pixels, of which a Retina screen has more."""
    return position[0] * new[0] // old[0], position[1] * new[1] // old[1]


class Window:
    """Owns the desktop window, and shows the canvas in it at the right scale."""

    def __init__(self, scale: int, full_screen: bool, last: WindowPlace | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # `Devices` drops the click that focuses the window, which SDL does on some systems only.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # Under X11, a screen saver that SDL has stopped as it starts may never run again.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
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
            place = first_place(scale, last, usable_areas())
            self._box = Rect(place.box)
            """Where the window is, or would be if it were neither maximised nor full screen."""
            self._window = pygame.Window(
                "Facedown", self._box.size, self._box.topleft, resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplay from error
        self._window.minimum_size = SIZE
        self._window.set_icon(sprite("ui/window_icon"))
        self.canvas = Surface(SIZE, 0, 32)
        self._enlarged = self._smoothed = self.canvas
        self._scale, self._full_screen = scale, False
        self._maximised = place.maximised
        self._last_seen, self._still_seconds = self._box, 0.0
        self._window.get_surface()  # For this, SDL may make the window afresh.
        self._arrange()
        self._field: Rect | None = None
        self._sleepless = False
        self.reshape(scale, full_screen)
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)

    @staticmethod
    def largest_scale() -> int:
        return largest_scale(usable_areas()[0])

    def place(self) -> WindowPlace:
        """Return what the next window needs in order to open as this one is now."""
        self._note_box()
        return place_of(self._box, self._maximised, self._scale)

    def note_maximised(self, maximised: bool) -> None:
        if not self._full_screen:
            self._maximised, self._may_be_displaced = maximised, True

    def update(self, seconds: float) -> None:
        """Note where the player has put the window, once it has come to rest."""
        box = Rect(self._window.position, self._window.size)
        self._still_seconds = self._still_seconds + seconds if box == self._last_seen else 0
        self._last_seen = box
        if self._may_be_displaced:
            self._undo_displacement(box)
        if self._still_seconds > STILL_SECONDS:
            self._may_be_displaced = False
            self._note_box()

    def reshape(self, scale: int, full_screen: bool) -> None:
        """Follow the settings, if they have changed. A scale of 0 suits the desktop."""
        if full_screen and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not full_screen:
            self._window.set_windowed()
            self._arrange()  # SDL forgets the size of a maximised window.
        self._full_screen = full_screen
        if scale != self._scale and not full_screen:
            areas = usable_areas()
            area = next((one for one in areas if one.collidepoint(self._box.center)), areas[0])
            self._scale, self._box, self._maximised = scale, box_at(scale, area), False
            self._window.restore()
            self._arrange()

    def size(self) -> tuple[int, int]:
        return self._window.size

    def to_canvas(self, position: Position) -> Position:
        pixels = self._window.get_surface().size
        return canvas_position(_rescaled(position, self._window.size, pixels), pixels)

    def to_window(self, position: Position) -> Position:
        pixels = self._window.get_surface().size
        return _rescaled(window_position(position, pixels), pixels, self._window.size)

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
        pygame.key.stop_text_input()  # This also drops what was being composed.
        if field:
            pygame.key.set_text_input_rect(Rect(self.to_window(field.bottomleft), (1, 1)))
            pygame.key.start_text_input()

    def stay_awake(self, sleepless: bool) -> None:
        if sleepless != self._sleepless:
            self._sleepless = sleepless
            pygame.display.set_allow_screensaver(not sleepless)
            if not sleepless:
                resume_x11_screen_saver(self._window)

    def ask_for_attention(self) -> None:
        if not self._window.focused:
            with suppress(pygame.error):  # Not every desktop can.
                self._window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def close(self) -> None:
        self._window.destroy()

    def _note_box(self) -> None:
        if not (self._maximised or self._full_screen):
            self._box = Rect(self._window.position, self._window.size)

    def _arrange(self) -> None:
        self._window.size, self._window.position = self._box.size, self._box.topleft
        self._may_be_displaced, self._still_seconds = True, 0
        if self._maximised:
            self._window.maximize()

    def _undo_displacement(self, box: Rect) -> None:
        """Move back a window that X11 has shifted by its frame, which SDL had yet to measure."""
        shift = math.dist(box.topleft, self._box.topleft)
        is_plain = not (self._maximised or self._full_screen) and box.size == self._box.size
        if is_plain and 0 < shift < 2 * TITLE_BAR:
            self._window.position, self._may_be_displaced = self._box.topleft, False

    def _smoothly(self, whole: tuple[int, int], size: tuple[int, int]) -> Surface:
        """Scale up by a whole number, then smoothly down, so pixels stay even and sharp."""
        if (self._enlarged.size, self._smoothed.size) != (whole, size) or whole == SIZE:
            self._enlarged, self._smoothed = Surface(whole, 0, 32), Surface(size, 0, 32)
        pygame.transform.scale(self.canvas, whole, self._enlarged)
        return pygame.transform.smoothscale(self._enlarged, size, self._smoothed)

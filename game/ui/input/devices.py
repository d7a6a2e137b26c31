"""Turns the events of mouse, keyboard, gamepads and touch screens into intents."""

import math
from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from string import ascii_lowercase

import pygame
from pygame._sdl2 import controller

from game.ui.canvas import SIZE
from game.ui.input.fingers import FINGER_EVENTS, Fingers
from game.ui.input.intents import (
    DIRECTIONS,
    NOWHERE,
    Cancelled,
    Dropped,
    Intent,
    Key,
    Pointed,
    Position,
    Pressed,
    Released,
    Scrolled,
    Typed,
)

REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.07
STICK_ON = 20_000
STICK_OFF = 12_000
FOCUSING_SECONDS = 0.15
"""A click that comes so soon after the window gets the focus is the one that gave it."""
WHEEL = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
WAKE = pygame.event.custom_type()

REPEATING = {*DIRECTIONS, "backspace", "delete", "pageup", "pagedown"}
"""Never "enter": a held key must not make a second move."""
NAMED_KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
}
# Digits go by where the key is: AZERTY needs Shift for them, and the number pad Num Lock.
DIGIT_PLACES = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): digit for digit in "0123456789" for pad in ("", "KP_")
}
LETTER_PLACES = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase}
COMMANDS = {"v": "paste", "c": "copy", "a": "select_all", "z": "u"}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_START: "m",
    pygame.CONTROLLER_BUTTON_BACK: "f1",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "backtab",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "tab",
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}


def key_name(event: pygame.Event) -> str | None:
    name = NAMED_KEYS.get(event.key) or DIGIT_PLACES.get(event.scancode)
    if name is None and pygame.K_a <= event.key <= pygame.K_z:
        name = chr(event.key)
    elif name is None and not 0 < event.key < 128:  # A layout without Latin letters.
        name = LETTER_PLACES.get(event.scancode)
    # Windows reports AltGr as Ctrl and Alt.
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
        return COMMANDS.get(name or "")
    if event.mod & pygame.KMOD_ALT:
        return "f11" if name == "enter" else None
    return "backtab" if name == "tab" and event.mod & pygame.KMOD_SHIFT else name


def pending_events() -> list[pygame.Event]:
    """Return the waiting events, less each motion that the next event overtakes.

    A mouse or a finger may send sixteen motions in a frame.
    """
    # Windows stays in the event pump for as long as the title bar is held. `get` would keep the
    # GIL meanwhile, and so stop every table. `wait` lets go of it, and WAKE ends the wait at once.
    pygame.event.post(pygame.Event(WAKE))
    taken = (pygame.event.wait(1), *pygame.event.get(pump=False))
    events = [e for e in taken if e.type not in (WAKE, pygame.NOEVENT) and not _echoes_a_touch(e)]
    return [
        event
        for event, following in zip_longest(events, events[1:])
        if not (following and _overtakes(following, event))
    ]


def _echoes_a_touch(event: pygame.Event) -> bool:
    """Say whether this is a mouse event that SDL has made of a finger's."""
    return bool(getattr(event, "touch", False))


def _overtakes(event: pygame.Event, earlier: pygame.Event) -> bool:
    if earlier.type == event.type == pygame.FINGERMOTION:
        return bool(earlier.finger_id == event.finger_id)
    is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
    return earlier.type == pygame.MOUSEMOTION and (is_press or event.type == pygame.MOUSEMOTION)


class Devices:
    """Translates pygame's events into intents, and repeats a key that is held down."""

    def __init__(
        self,
        to_canvas: Callable[[Position], Position],
        window_size: Callable[[], tuple[int, int]] = lambda: SIZE,
    ) -> None:
        self._to_canvas = to_canvas
        self._window_size = window_size
        self._fingers = Fingers()
        self._gamepads: list[controller.Controller] = []
        self._tilts: dict[int, str] = {}
        self._held: Key | None = None
        self._until_repeat = 0.0
        self._focusing_seconds = 0.0
        """For how much longer a click would only be giving the window the focus."""
        self._was_clicked_on = False
        """Whether that click has come. On some desktops it comes before the focus does."""

    def watch_gamepads(self) -> None:
        """Start listening to gamepads, including those that are already plugged in."""
        with suppress(pygame.error):
            controller.init()

    def intent(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case kind if kind in FINGER_EVENTS:
                width, height = self._window_size()
                position = self._to_canvas((int(event.x * width), int(event.y * height)))
                return self._fingers.touch(event, position)
            case pygame.MOUSEMOTION if not self._fingers.is_in_use:
                return Pointed(self._to_canvas(event.pos))
            case pygame.WINDOWLEAVE:
                return Pointed(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._held, self._focusing_seconds = None, math.inf
                self._was_clicked_on = False
                return Typed("", composing=True)
            case pygame.WINDOWFOCUSGAINED if not self._was_clicked_on:
                self._focusing_seconds = FOCUSING_SECONDS
            case pygame.MOUSEBUTTONDOWN if self._focusing_seconds > 0 and event.button not in WHEEL:
                self._focusing_seconds, self._was_clicked_on = 0, True
                return Pointed(self._to_canvas(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Pressed(self._to_canvas(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Cancelled()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Released(self._to_canvas(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                return Scrolled(-event.y)
            case pygame.KEYDOWN if name := key_name(event):
                return self._hold(Key(name))
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                return Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._hold(Key(BUTTONS[event.button], gamepad=True))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._tilt(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.KEYUP | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERDEVICEREMOVED:
                self._held = None
        return None

    def repeated(self, seconds: float) -> Intent | None:
        """Let time pass, and return a long press, or a held key each time that it is due again."""
        self._focusing_seconds -= seconds
        self._until_repeat -= seconds
        if self._held is None or self._until_repeat > 0:
            return self._fingers.long_press(seconds)
        self._until_repeat = REPEAT_INTERVAL
        return self._held

    def _hold(self, key: Key) -> Key:
        self._held = key if key.name in REPEATING else None
        self._until_repeat = REPEAT_DELAY
        return key

    def _tilt(self, axis: int, value: int) -> Key | None:
        direction = STICK[axis][value > 0]
        if abs(value) > STICK_ON and self._tilts.get(axis) != direction:
            self._tilts[axis] = direction
            return self._hold(Key(direction, gamepad=True))
        if abs(value) < STICK_OFF and axis in self._tilts:
            del self._tilts[axis]
            self._held = None
        return None

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # It may be gone again already.
            self._gamepads = [pad for pad in self._gamepads if pad.attached()]
            self._gamepads.append(controller.Controller(index))

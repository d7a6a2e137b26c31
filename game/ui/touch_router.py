"""Gives each touch to the control or the scene that it is for.

A finger can't hover, so the control that it touched last keeps the player's attention, and shows
all that it would show under a pointer.
"""

import math
from collections.abc import Callable, Iterable, Mapping

from pygame import Rect

from game.ui.input.intents import Position, Touch
from game.ui.on_screen_keyboard import OnScreenKeyboard
from game.ui.prompt_bar import is_hint
from game.ui.scene_stack import SceneStack
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control
from game.ui.widgets.text_field import Field

REACH = 16
"""A touch that misses a control by no more than this many pixels still goes to it."""
SWIPE = 48


def control_near(controls: Iterable[Control], position: Position) -> Control | None:
    """Return the control that a touch is on, or else the nearest that is within reach."""
    top_first = [control for control in controls if control.rect][::-1]
    under = _control_at(top_first, position)
    if under and not under.is_backdrop:
        return under
    near = (c for c in top_first if not c.is_backdrop and _gap(c.rect, position) <= REACH)
    return min(near, key=lambda c: (_is_inert(c), _gap(c.rect, position)), default=under)


def _control_at(top_first: Iterable[Control], position: Position) -> Control | None:
    return next((control for control in top_first if control.rect.collidepoint(position)), None)


def _gap(box: Rect, position: Position) -> float:
    return math.dist(position, Rect(position, (1, 1)).clamp(box).topleft)


def _is_inert(control: Control) -> bool:
    return not (control.press or control.slide or isinstance(control, Field))


class TouchRouter:
    """Makes taps, long presses, drags and swipes of one finger's touches."""

    def __init__(self, scene_stack: SceneStack, activate: Callable[[Control], None]) -> None:
        self._scene_stack = scene_stack
        self._focus = scene_stack.focus
        self._activate = activate
        self._start: Position = (0, 0)
        self._scrolled_rows = 0

    def handle(self, touch: Touch, controls: Mapping[str, Control]) -> None:
        focus = self._focus
        focus.position = touch.position
        held = controls.get(focus.pressed or "")
        match touch.phase:
            case "down":
                self._land(control_near(controls.values(), touch.position))
            case "hold" if focus.is_touching:
                self._long_press(held)
            case "move" if focus.is_touching:
                self._move(held, controls)
            case "up" if focus.is_touching:
                if touch.position != self._start:
                    self._move(held, controls)
                self._lift(controls)

    def _land(self, control: Control | None) -> None:
        scene_stack, focus = self._scene_stack, self._focus
        scene_stack.refusal = scene_stack.news = None
        if focus.dragging:  # Another finger has taken over.
            scene_stack.top.cancel()
        focus.let_go()
        self._start, self._scrolled_rows = focus.position, 0
        name = control.id if control else None
        if not is_hint(name):  # A button in the bar may be about what was touched before.
            focus.attend_to(name)
            if scene_stack.top.skip():
                return
        focus.pressed, focus.is_touching = name, True
        if control and control.slide:
            control.slide(focus.position)

    def _long_press(self, held: Control | None) -> None:
        focus = self._focus
        if held is None:
            focus.magnified = focus.position
            return
        if held.secondary:
            held.secondary()
        elif held.refusal and not held.tip:
            self._scene_stack.refuse(held.refusal)
        elif not held.tip:
            if held.slide or isinstance(held, Button | Field) or is_hint(held.id):
                return  # It has nothing to explain, so this is only a slow tap.
            focus.magnified = held.shown_at or focus.position
        focus.pressed, focus.inspected = held.id if held.grab else None, held.id

    def _move(self, held: Control | None, controls: Mapping[str, Control]) -> None:
        focus, scene = self._focus, self._scene_stack.top
        across, down = (now - then for now, then in zip(focus.position, self._start, strict=True))
        may_scroll = scene.row_height and (self._scrolled_rows or abs(down) > abs(across))
        if held and held.slide:
            held.slide(focus.position)
        elif focus.dragging or (held and held.grab and (focus.inspected or not may_scroll)):
            self._drag(held, controls)
        elif focus.magnified:
            focus.magnified = focus.position
        elif may_scroll:
            rows = round(-down / scene.row_height)
            if rows != self._scrolled_rows:
                scene.scroll(rows - self._scrolled_rows)
                focus.pressed, self._scrolled_rows = None, rows
                focus.attend_to(None)
        elif abs(across) >= SWIPE and scene.swipe(1 if across < 0 else -1):
            focus.let_go()

    def _drag(self, held: Control | None, controls: Mapping[str, Control]) -> None:
        focus = self._focus
        if held and held.grab and not focus.dragging:
            focus.dragging, focus.magnified = True, None
            held.grab()
        under = _control_at(reversed(list(controls.values())), focus.position)
        under = under or control_near(controls.values(), focus.position)
        focus.hovered, focus.lifted, focus.inspected = under.id if under else None, None, None

    def _lift(self, controls: Mapping[str, Control]) -> None:
        focus = self._focus
        held, under = controls.get(focus.pressed or ""), controls.get(focus.hovered or "")
        was_dragged = focus.dragging
        focus.let_go()
        if held is None:
            return
        if not was_dragged:
            is_on_it = focus.position == self._start or _gap(held.rect, focus.position) <= REACH
            if is_on_it and focus.inspected != held.id:
                self._tap(held)
        elif held.lifts and under is held:  # A card that is put back must not be played.
            self._scene_stack.top.cancel()
            focus.lifted = held.id
        elif held.drop:
            held.drop(focus.hovered)
            focus.attend_to(None)
        elif under and under is not held:
            self._activate(under)

    def _tap(self, control: Control) -> None:
        focus = self._focus
        if control.focusable and not isinstance(self._scene_stack.top, OnScreenKeyboard):
            focus.focused = control.id
        if isinstance(control, Field):
            if not control.on_board:
                self._scene_stack.open(OnScreenKeyboard(self._scene_stack, control.line))
        elif control.lifts and focus.lifted != control.id:
            focus.lifted = focus.hovered = control.id
            self._scene_stack.sound("hover")
        elif control.press or control.refusal:
            if control.lifts:
                focus.attend_to(None)
            self._activate(control)
        else:
            focus.inspected = control.id

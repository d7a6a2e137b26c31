"""Gives each intent to the control or the scene that it is for, and draws the open scenes."""

from pygame import Rect, Surface

from game.ui import magnifier, prompt_bar
from game.ui.dialogs import Message
from game.ui.graphics.palette import PAPER, VOID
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
    Touch,
    Typed,
)
from game.ui.on_screen_keyboard import OnScreenKeyboard
from game.ui.scene_interface import BaseScene
from game.ui.scene_stack import SETTLE_SECONDS, SceneStack
from game.ui.touch_router import TouchRouter
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import SECONDARY_KEY, Control
from game.ui.widgets.text_field import Field, Line

MOVES = {*DIRECTIONS, "tab", "backtab"}
CONFIRMS = ("enter", "space")
Controls = dict[str, Control]


class InputRouter:
    """Routes input to the top scene of a stack, and draws each frame."""

    def __init__(self, scene_stack: SceneStack) -> None:
        self.scene_stack = scene_stack
        self.focus = scene_stack.focus
        self._touch = TouchRouter(scene_stack, self._activate)
        self._drawn_moving = False
        self._typed_into: Line | None = None

    def controls(self) -> Controls:
        """Return the top scene's controls, as they are now."""
        scene = self.scene_stack.top
        listed = [*scene.controls(), *prompt_bar.controls(self.scene_stack)]
        self.focus.refresh(listed, scene.first_focus)
        controls = {control.id: control for control in listed}
        self._end_composing_unless_in(controls.get(self.focus.focused or ""))
        return controls

    def handle(self, intent: Intent) -> None:
        self.scene_stack.stale = True
        self.scene_stack.inputs += 1
        scene = self.scene_stack.top
        match intent:
            case Touch():
                seen = self.controls()  # The first touch makes some of them move and grow.
                self.focus.by_touch, self.focus.by_keys, self.focus.by_gamepad = True, False, False
                self._touch.handle(intent, seen)
            case Pointed(position) if position != NOWHERE or not self.focus.by_touch:
                self._point(position)
            case Pressed(position) if self.focus.by_touch:
                self._point(position)  # Buttons shrink for the mouse, so it could hit another.
            case Pressed(position):
                self._point(position)
                self.scene_stack.refusal = self.scene_stack.news = None
                if prompt_bar.is_hint(self.focus.hovered) or not scene.skip():
                    self.focus.press()
                    self._slide(self.controls())
            case Released(position):
                self._release(self._point(position))
            case Cancelled():
                self.focus.let_go()
                if not scene.cancel():
                    self._press_secondary(self.controls().get(self.focus.hovered or ""))
            case Key():
                self._key(intent)
            case Typed() if control := self.controls().get(self.focus.focused or ""):
                control.take(intent)
            case Scrolled(rows):
                self.focus.end_touch()
                scene.scroll(rows)
            case Dropped(path) if not scene.take_file(path):
                self.scene_stack.take_file(path)

    @property
    def needs_frame(self) -> bool:
        return self.scene_stack.stale or self._drawn_moving or self._moving()

    def draw(self, canvas: Surface) -> Rect | None:
        """Draw a frame, and return the text field that has the focus, if one has."""
        controls = self.controls()
        for scene in self._in_sight():
            on_top = scene is self.scene_stack.top
            self._draw_scene(canvas, scene, list(controls.values()) if on_top else None)
        prompt_bar.draw(self.scene_stack, canvas)
        focused = controls.get(self.focus.focused or "")
        if focused and self.focus.by_keys:
            ring = focused.rect.inflate(6, 6).clip(canvas.get_rect())
            paint.brackets(canvas, ring.inflate(2, 2), VOID, 8, 3)
            paint.brackets(canvas, ring, PAPER, 6)
        explained = self.focus.inspected if self.focus.by_touch else self.focus.attention
        watched = controls.get(explained or "")
        if watched and watched.tip and not self.focus.dragging:
            paint.tooltip(canvas, watched.tip, watched.rect)
        if self.focus.magnified:
            magnifier.draw(canvas, self.focus.magnified, self.focus.position)
        # One more frame follows the last that moved, to show where things came to rest.
        self.scene_stack.stale, self._drawn_moving = False, self._moving()
        return focused.rect if isinstance(focused, Field) else None

    def _end_composing_unless_in(self, focused: Control | None) -> None:
        """Drop what an input method left unfinished in a field that has lost the focus."""
        line = focused.line if isinstance(focused, Field) else None
        if self._typed_into and self._typed_into is not line:
            self._typed_into.composing = ""
        self._typed_into = line

    def _moving(self) -> bool:
        return prompt_bar.is_wiggling(self.scene_stack) or any(s.moving for s in self._in_sight())

    def _in_sight(self) -> list[BaseScene]:
        scenes = self.scene_stack.scenes
        bottom = max((n for n, scene in enumerate(scenes) if not scene.overlay), default=0)
        # One message under another of the same width would only blur its edges.
        return [
            s for s in scenes[bottom:] if s is self.scene_stack.top or not isinstance(s, Message)
        ]

    def _draw_scene(
        self, canvas: Surface, scene: BaseScene, controls: list[Control] | None
    ) -> None:
        """Draw one scene.

        One under a dialog has no current `controls`, and sees no hover or focus.
        """
        focus = self.focus
        kept = focus.hovered, focus.focused
        if controls is None:
            focus.hovered = focus.focused = None
        try:
            scene.draw(canvas)
            for control in scene.controls() if controls is None else controls:
                if type(control) is not Control:  # A plain one is drawn by its scene.
                    control.draw(canvas, focus.look(control))
            scene.draw_over(canvas)
        finally:
            focus.hovered, focus.focused = kept

    def _point(self, position: Position) -> Controls:
        """Move the pointer, and return the current controls, since listing them is slow."""
        focus, before = self.focus, self.focus.hovered
        focus.position = position
        focus.by_keys = focus.by_gamepad = False
        focus.end_touch()
        controls = self.controls()
        if focus.hovered != before and isinstance(controls.get(focus.hovered or ""), Button):
            self.scene_stack.sound("hover")
        held = controls.get(focus.pressed or "")
        if held and held.grab and not focus.dragging and focus.has_left_the_press():
            focus.dragging = True
            held.grab()
            return self.controls()
        self._slide(controls)
        return controls

    def _slide(self, controls: Controls) -> None:
        held = controls.get(self.focus.pressed or "")
        if held and held.slide and self.focus.position != NOWHERE:
            held.slide(self.focus.position)

    def _release(self, controls: Controls) -> None:
        focus = self.focus
        held, under = controls.get(focus.pressed or ""), controls.get(focus.hovered or "")
        dragged = focus.dragging
        focus.let_go()
        if held is None:
            return
        if dragged and held.drop:
            held.drop(focus.hovered)
        elif under and dragged != (under is held):
            if under.focusable:
                focus.focused = under.id
            if not isinstance(under, Field):
                self._activate(under)
            elif under.keyboard_button.collidepoint(focus.position) and not under.on_board:
                self.scene_stack.open(OnScreenKeyboard(self.scene_stack, under.line))

    def _key(self, key: Key) -> None:
        focus, scene, name = self.focus, self.scene_stack.top, key.name
        self.scene_stack.refusal = self.scene_stack.news = None
        focus.by_gamepad = key.gamepad
        focus.end_touch()
        controls = self.controls()
        focused = controls.get(focus.focused or "")
        if (focused and focused.take(key)) or scene.key(name):
            return
        shortcut = next((control for control in controls.values() if control.key == name), None)
        if name == "escape":
            focus.let_go()
            self.scene_stack.sound("back")
            if not scene.cancel():
                scene.back()
        elif name in MOVES:
            if focus.by_keys or focused is None or isinstance(focused, Button | Field):
                focus.move(list(controls.values()), name)
            focus.by_keys = True
        elif name == SECONDARY_KEY and self._press_secondary(controls.get(focus.attention or "")):
            return
        elif shortcut and prompt_bar.is_hint(shortcut.id):
            self._activate(shortcut)
        elif scene.skip():
            return
        elif shortcut:
            self._activate(shortcut)
        elif name in CONFIRMS:
            self._confirm(focused, key)
        else:
            for control in controls.values():
                if control.more_keys and name in control.more_keys:
                    control.more_keys[name]()

    def _confirm(self, focused: Control | None, key: Key) -> None:
        # A card or a square is never pressed unseen: the first Enter only shows the focus.
        in_sight, self.focus.by_keys = self.focus.by_keys, True
        if isinstance(focused, Field) and key.gamepad:
            self.scene_stack.open(OnScreenKeyboard(self.scene_stack, focused.line))
        elif focused and (in_sight or isinstance(focused, Button | Field)):
            self._activate(focused)

    def _press_secondary(self, control: Control | None) -> bool:
        """Do a control's secondary action, and say whether it has one."""
        if control is None or control.secondary is None:
            return False
        self.scene_stack.refusal = None
        control.secondary()
        return True

    def _activate(self, control: Control) -> None:
        if self.scene_stack.time < self.scene_stack.changed_at + SETTLE_SECONDS:
            return
        if control.refusal:
            self.scene_stack.refuse(control.refusal)
        elif control.press:
            if control.sound:
                self.scene_stack.sound(control.sound)
            control.press()

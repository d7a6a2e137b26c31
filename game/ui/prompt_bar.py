"""Draws the line at the foot of every screen, which says what to do next and lists the keys."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.ui import touch_bar
from game.ui.canvas import SIZE
from game.ui.graphics import tween
from game.ui.graphics.image_cache import draw_part
from game.ui.graphics.palette import CYAN, PINK
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text, plain
from game.ui.text.measure_and_wrap import spans_of
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control, KeyHint

BAR = Rect(0, SIZE[1] - paint.PROMPT_HEIGHT, SIZE[0], paint.PROMPT_HEIGHT)
WIGGLE_SECONDS = 0.15
KEY_CAPTIONS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}
GAMEPAD_CAPTIONS = {
    "enter": "A",
    "escape": "B",
    "x": "X",
    "m": "Start",
    "f1": "Select",
    "arrows": "D-pad",
}
NO_BUTTON = "·"

_hint_boxes = lru_cache(1)(paint.hint_boxes)


def is_hint(control: str | None) -> bool:
    """Say whether a control is one of the bar's."""
    return control is not None and control.startswith("hint:")


def draw(scene_stack: SceneStack, canvas: Surface) -> None:
    if scene_stack.focus.by_touch:
        hints = [hint for hint in scene_stack.top.key_hints() if hint.action]
        pressed = next((h.label for h in hints if _id(h) == scene_stack.focus.pressed), None)
        shown = spans_of(_sentence(scene_stack)), tuple(hint.label for hint in hints), pressed
        draw_part(canvas, touch_bar.BAR, touch_bar.draw, *shown, _wiggle(scene_stack))
        return
    sentence, captions = (
        spans_of(_sentence(scene_stack)),
        _captions(scene_stack, scene_stack.top.key_hints()),
    )
    draw_part(canvas, BAR, paint.prompt_bar, sentence, captions, _wiggle(scene_stack))


def controls(scene_stack: SceneStack) -> list[Control]:
    """Make controls of the hints that do something.

    A gamepad reaches them by focus, since it has too few buttons.
    """
    key_hints = scene_stack.top.key_hints()
    if scene_stack.focus.by_touch:
        return _buttons(_sentence(scene_stack), [hint for hint in key_hints if hint.action])
    boxes = _hint_boxes(SIZE, spans_of(_sentence(scene_stack)), _captions(scene_stack, key_hints))
    return [
        Control(
            _id(hint),
            box,
            hint.action,
            key=hint.key,
            focusable=bool(box)
            and scene_stack.focus.by_gamepad
            and hint.key not in GAMEPAD_CAPTIONS,
            sound="click",
        )
        for hint, box in zip(key_hints, boxes, strict=True)
        if hint.action
    ]


def is_wiggling(scene_stack: SceneStack) -> bool:
    return (
        scene_stack.refusal is not None
        and scene_stack.time < scene_stack.refusal[1] + WIGGLE_SECONDS
    )


def _id(hint: KeyHint) -> str:
    return f"hint:{hint.key}"


def _buttons(sentence: Text, key_hints: Sequence[KeyHint]) -> list[Control]:
    boxes = touch_bar.button_boxes(spans_of(sentence), tuple(hint.label for hint in key_hints))
    return [
        Control(_id(hint), box, hint.action, focusable=False, sound="click")
        for hint, box in zip(key_hints, boxes, strict=True)
    ]


def _wiggle(scene_stack: SceneStack) -> int:
    if (
        scene_stack.refusal is None
        or not is_wiggling(scene_stack)
        or scene_stack.settings.reduced_motion
    ):
        return 0
    return tween.shake((scene_stack.time - scene_stack.refusal[1]) / WIGGLE_SECONDS)


def _sentence(scene_stack: SceneStack) -> Text:
    if scene_stack.refusal:
        return Span(plain(scene_stack.refusal[0]), PINK)
    return Span(plain(scene_stack.news[0]), CYAN) if scene_stack.news else scene_stack.top.prompt()


def _captions(scene_stack: SceneStack, key_hints: Sequence[KeyHint]) -> tuple[tuple[str, str], ...]:
    return tuple((_caption(hint, scene_stack.focus.by_gamepad), hint.label) for hint in key_hints)


def _caption(hint: KeyHint, gamepad: bool) -> str:
    if gamepad:
        return GAMEPAD_CAPTIONS.get(hint.key, NO_BUTTON)
    return KEY_CAPTIONS.get(hint.key, hint.key)

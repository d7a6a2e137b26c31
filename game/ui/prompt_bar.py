"""The line at the foot of every screen: what to do next, and the keys."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.ui.graphics import tween
from game.ui.graphics.image_cache import draw_part
from game.ui.graphics.palette import CYAN, PINK
from game.ui.scene_stack import Stage
from game.ui.text.draw import Span, Text, plain
from game.ui.text.spans import spans_of
from game.ui.widgets import paint
from game.ui.widgets.controls import Control, Hint
from game.ui.window import SIZE

BAR = Rect(0, SIZE[1] - paint.PROMPT_HEIGHT, SIZE[0], paint.PROMPT_HEIGHT)
WIGGLE_SECONDS = 0.15
KEY_CAPTIONS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}
GAMEPAD_CAPTIONS = {"enter": "A", "escape": "B", "m": "Start", "f1": "Select", "arrows": "D-pad"}
NO_BUTTON = "·"

_hint_boxes = lru_cache(1)(paint.hint_boxes)


def draw(stage: Stage, canvas: Surface) -> None:
    sentence, captions = spans_of(_sentence(stage)), _captions(stage, stage.top.hints())
    draw_part(canvas, BAR, paint.prompt_bar, sentence, captions, _wiggle(stage))


def controls(stage: Stage) -> list[Control]:
    """The hints that do something. A gamepad reaches them by focus, having too few buttons."""
    hints = stage.top.hints()
    boxes = _hint_boxes(SIZE, spans_of(_sentence(stage)), _captions(stage, hints))
    return [
        Control(
            f"hint:{hint.key}",
            box,
            hint.action,
            key=hint.key,
            focusable=bool(box) and stage.focus.by_gamepad and hint.key not in GAMEPAD_CAPTIONS,
            sound="click",
        )
        for hint, box in zip(hints, boxes, strict=True)
        if hint.action
    ]


def is_wiggling(stage: Stage) -> bool:
    return stage.refusal is not None and stage.time < stage.refusal[1] + WIGGLE_SECONDS


def _wiggle(stage: Stage) -> int:
    if stage.refusal is None or not is_wiggling(stage) or stage.settings.reduced_motion:
        return 0
    return tween.shake((stage.time - stage.refusal[1]) / WIGGLE_SECONDS)


def _sentence(stage: Stage) -> Text:
    if stage.refusal:
        return Span(plain(stage.refusal[0]), PINK)
    return Span(plain(stage.news[0]), CYAN) if stage.news else stage.top.prompt()


def _captions(stage: Stage, hints: Sequence[Hint]) -> tuple[tuple[str, str], ...]:
    return tuple((_caption(hint, stage.focus.by_gamepad), hint.label) for hint in hints)


def _caption(hint: Hint, gamepad: bool) -> str:
    if gamepad:
        return GAMEPAD_CAPTIONS.get(hint.key, NO_BUTTON)
    return KEY_CAPTIONS.get(hint.key, hint.key)

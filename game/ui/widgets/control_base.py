"""Defines controls, which can be pointed at, focused and pressed.

Scenes list theirs afresh for each frame.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.input.intents import Key, Position, Typed
from game.ui.text.draw import Text

Action = Callable[[], object]

SECONDARY_KEY = "x"


class Look(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool


@dataclass
class Control:
    """Represents an area that its scene draws. Where two overlap, the later one is on top."""

    id: str
    rect: Rect
    press: Action | None = None
    _: KW_ONLY
    tip: Text = ""
    refusal: str = ""
    """Disables the control, and is the reason given to whoever presses it."""
    key: str = ""
    """A shortcut."""
    more_keys: Mapping[str, Action] | None = None
    """Shortcuts that do something other than press it."""
    grab: Action | None = None
    """Makes it draggable, and is called as a drag begins."""
    drop: Callable[[str | None], object] | None = None
    """Called with the control that the drag ends on. By default, that one is pressed."""
    secondary: Action | None = None
    """What a right click or a long press does, or X on the keyboard or the gamepad."""
    slide: Callable[[Position], object] | None = None
    """Called with the pointer's position as it is pressed, and at each move while it is held."""
    lifts: bool = False
    """Whether a first tap only shows what hovering would, so that it takes a second to press it."""
    shown_at: Position | None = None
    """What a long press enlarges, if not the place under the finger."""
    is_backdrop: bool = False
    """Whether it is a wide area, on which a touch may be a near miss of another control."""
    focusable: bool = True
    sound: str | None = None

    def draw(self, canvas: Surface, look: Look) -> None:
        """Draw the control. A plain one draws nothing, and a widget overrides this."""

    def take(self, intent: Key | Typed) -> bool:
        """Use a key while focused, and say whether it did."""
        return False


class KeyHint(NamedTuple):
    """Represents a key in the prompt bar.

    With an action it is a shortcut, and can be clicked as well. On a touch screen it is a button.
    """

    key: str
    label: str
    action: Action | None = None

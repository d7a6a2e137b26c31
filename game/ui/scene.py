"""Defines the classes from which every screen and dialog inherits."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.graphics.sprites import background
from game.ui.scene_interface import BaseScene
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import title
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control


class Scene(BaseScene):
    """This is a screen or dialog that knows the stack it is on, and can open and close scenes."""

    def __init__(self, scene_stack: SceneStack) -> None:
        self.scene_stack = scene_stack

    def back(self) -> None:
        self.scene_stack.close(self)


class Page(Scene):
    """Represents a full screen with a title and a Back button."""

    heading = ""

    def controls(self) -> Sequence[Control]:
        back = Button("back", Rect(8, 9, 58, 22), self.back, "Back", icon="ui/left", sound="back")
        return [*self.page_controls(), back]

    def page_controls(self) -> Sequence[Control]:
        return ()

    def draw(self, canvas: Surface) -> None:
        canvas.blit(background("swirl"))
        title(canvas, self.heading, (76, 12), width=330)

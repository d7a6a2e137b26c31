"""Asks for people's names."""

from collections.abc import Callable

from game.ui.dialogs import TextPrompt
from game.ui.scene_stack import SceneStack
from game.ui.widgets.text_field import Line
from net.player_names import NAME_LIMIT, clean_name


def ask_name(
    scene_stack: SceneStack, heading: str, text: str, name: str, use: Callable[[str], object]
) -> None:
    def accept(typed: str) -> str | None:
        if not clean_name(typed):
            return "Type a name first."
        use(clean_name(typed))
        return None

    scene_stack.open(TextPrompt(scene_stack, heading, text, Line(name, NAME_LIMIT), accept))


def ask_own_name(
    scene_stack: SceneStack, heading: str = "Your name", then: Callable[[], object] = lambda: None
) -> None:
    def use(name: str) -> None:
        scene_stack.store.settings.change(name=name)
        then()

    text = "What should other players call you? Those nearby see it when you host a table."
    ask_name(
        scene_stack,
        heading,
        text,
        scene_stack.settings.name if scene_stack.settings.named else "",
        use,
    )


def ask_name_once(scene_stack: SceneStack) -> None:
    if not scene_stack.settings.welcomed:
        scene_stack.store.settings.change(welcomed=True)
        ask_own_name(scene_stack, "Welcome to Facedown")


def with_own_name(scene_stack: SceneStack, meet: Callable[[], object]) -> None:
    """Do something that shows the player to others, once they have chosen a name."""
    if scene_stack.settings.named:
        meet()
    else:
        ask_own_name(scene_stack, then=meet)


def once_named(opening: Callable[[SceneStack], None]) -> Callable[[SceneStack], None]:
    return lambda scene_stack: with_own_name(scene_stack, lambda: opening(scene_stack))

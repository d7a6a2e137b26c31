"""Asks for people's names."""

from collections.abc import Callable

from game.ui.dialogs import TextPrompt
from game.ui.scene_stack import Stage
from game.ui.widgets.text_field import Line
from net.player_names import NAME_LIMIT, clean_name


def ask_name(
    stage: Stage, heading: str, text: str, name: str, use: Callable[[str], object]
) -> None:
    def accept(typed: str) -> str | None:
        if not clean_name(typed):
            return "Type a name first."
        use(clean_name(typed))
        return None

    stage.open(TextPrompt(stage, heading, text, Line(name, NAME_LIMIT), accept))


def ask_own_name(
    stage: Stage, heading: str = "Your name", then: Callable[[], object] = lambda: None
) -> None:
    def use(name: str) -> None:
        stage.store.settings.change(name=name)
        then()

    text = "What should other players call you? Those nearby see it when you host a table."
    ask_name(stage, heading, text, stage.settings.name if stage.settings.named else "", use)


def ask_name_once(stage: Stage) -> None:
    if not stage.settings.welcomed:
        stage.store.settings.change(welcomed=True)
        ask_own_name(stage, "Welcome to Facedown")


def with_own_name(stage: Stage, meet: Callable[[], object]) -> None:
    """Do something that shows the player to others, once they have chosen a name."""
    if stage.settings.named:
        meet()
    else:
        ask_own_name(stage, then=meet)


def once_named(opening: Callable[[Stage], None]) -> Callable[[Stage], None]:
    return lambda stage: with_own_name(stage, lambda: opening(stage))

"""Asks for people's names."""

from collections.abc import Callable

from game.ui.dialogs import TextPrompt
from game.ui.field import Line
from game.ui.stage import Stage
from net.names import NAME_LIMIT, clean_name


def ask_name(
    stage: Stage, heading: str, text: str, name: str, use: Callable[[str], object]
) -> None:
    def accept(typed: str) -> str | None:
        if not clean_name(typed):
            return "Type a name first."
        use(clean_name(typed))
        return None

    stage.open(TextPrompt(stage, heading, text, Line(name, NAME_LIMIT), accept))


def ask_own_name(stage: Stage, heading: str = "Your name") -> None:
    text = "What should other players call you? It is shown only at tables where you sit."
    change = stage.store.settings.change
    ask_name(stage, heading, text, stage.settings.name, lambda name: change(name=name))


def ask_name_once(stage: Stage) -> None:
    if not stage.settings.welcomed:
        stage.store.settings.change(welcomed=True)
        ask_own_name(stage, "Welcome to Facedown")

"""Facedown's public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.bot_lookup import bot
    from game.core.errors import IllegalMove
    from game.core.player_interfaces import Player
    from game.lab.errors import BotError
    from game.lab.simulation import simulate
    from game.match import Match
    from game.screens.base.plain_text_view import console

__all__ = ["BotError", "IllegalMove", "Match", "Player", "bot", "console", "simulate"]

_MODULES = {
    "BotError": "game.lab.errors",
    "IllegalMove": "game.core.errors",
    "Match": "game.match",
    "Player": "game.core.player_interfaces",
    "bot": "game.bot_lookup",
    "console": "game.screens.base.plain_text_view",
    "simulate": "game.lab.simulation",
}


def __getattr__(name: str) -> object:
    """Each name loads when first used, so that the window does not wait for the lab."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]

"""Finds a bot by name: one of a game's own, or a user's `module:Class`."""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path

from game.core.errors import quoted
from game.core.integers import plain
from game.core.players import Player
from game.games import find_game


def bot(game: str, name: str = "normal", seed: int | None = None) -> Player:
    """A bot for a game: a level such as "easy", a game's named bot, or "module:Class"."""
    built_in = find_game(game).bots
    if name in built_in:
        return built_in[name](plain(seed))
    if ":" not in str(name):
        raise ValueError(
            f"Unknown bot {quoted(name)}. This game's bots: {', '.join(built_in)}, "
            "or your own as module:Class."
        )
    try:
        player = _own_class(name)()
    except Exception as error:  # Someone's own code may raise anything.
        raise ValueError(f"Can't load the bot {name}: {type(error).__name__}: {error}") from error
    if not isinstance(player, Player):
        raise ValueError(f"The bot {name} has no method choose(view, legal).")
    return player


def _own_class(name: str) -> Callable[[], object]:
    module, _, attribute = name.partition(":")
    # Last on the path, so that a stray file in the folder can't hide a library.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    found: Callable[[], object] = getattr(
        importlib.import_module(module.removesuffix(".py")), attribute
    )
    return found

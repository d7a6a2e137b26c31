"""The list of games."""

from importlib import import_module

from game.core.errors import quoted
from game.core.game import Game

LISTED = ("rainet", "bob9", "presidents", "callbreak", "wizard")

GAMES: dict[str, Game] = {name: import_module(f"{__name__}.{name}").GAME for name in LISTED}


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"Unknown game {quoted(name)}. The games: {', '.join(GAMES)}.")
    return GAMES[name]

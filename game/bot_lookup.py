"""Finds a bot by name, a game's own or a user's `module:Class`, and checks that it can play."""

import importlib
import inspect
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from game.core.chance import seed_or_fresh
from game.core.errors import quoted
from game.core.game import Game
from game.core.player_interfaces import Player
from game.core.rivals.rival import Rival, RivalBot
from game.core.textfiles import typed_path
from game.games import GAMES, find_game

T = TypeVar("T")

OWN_SEEDS = 2**32
"""A user's bot gets a seed below this, since numpy and others take no larger one."""


def bot(game: str, name: str = "normal", seed: int | None = None) -> Player:
    """Return a bot for a game: a level such as "easy", a rival, a named bot or "module:Class"."""
    game_info = find_game(game)
    if isinstance(name, str) and name in game_info.bots:
        return game_info.bots[name](seed_or_fresh(seed))
    if isinstance(name, str) and name in game_info.rivals:
        return rival_bot(game_info, game_info.rivals[name], seed_or_fresh(seed))
    if not isinstance(name, str) or ":" not in name:
        raise ValueError(
            f"Unknown bot {quoted(name)}. This game's bots: {', '.join(game_info.bot_names)}, "
            "or your own as module:Class."
        )
    try:
        player = make_bot(own_class(name), seed_or_fresh(seed))
    except Exception as error:  # Someone's own code may raise anything.
        cause = f"{type(error).__name__}: {error}"
        module = name.rpartition(":")[0].removesuffix(".py")
        if isinstance(error, ModuleNotFoundError) and error.name == module:
            cause += f". Start Facedown in the folder that has {module}.py."
        raise ValueError(f"Can't load the bot {name}: {cause}") from error
    if not isinstance(player, Player):
        raise ValueError(f"The bot {name} has no method choose(view, legal).")
    return player


def rival_bot(game: Game, rival: Rival, seed: int | None = None) -> RivalBot:
    below = game.levels[game.levels.index(rival.level) - 1]
    return RivalBot(rival, game.bots[rival.level], game.bots[below], seed)


def make_bot(maker: Callable[..., T], seed: int) -> T:
    """Call a user's class or function, with a seed if it takes one that is not bound yet."""
    is_bound = isinstance(maker, partial) and "seed" in maker.keywords
    if is_bound or "seed" not in inspect.signature(maker).parameters:
        return maker()
    return maker(seed=seed % OWN_SEEDS)


def check_player(game: Game, player: object) -> None:
    """Raise `ValueError` for what can't take a seat, and say what would."""
    if isinstance(player, str):
        raise ValueError(f"A player is an object, not a name: bot({game.id!r}, {quoted(player)}).")
    if isinstance(player, type):
        raise ValueError(f"A player is an object, not a class: {player.__name__}().")
    if not isinstance(player, Player):
        raise ValueError(f"A player has a method choose(view, legal). {quoted(player)} has none.")
    makers = [each for each in GAMES.values() if type(player) in each.bots.values()]
    if makers and game not in makers:
        raise ValueError(f"A bot of {makers[0].title} can't play {game.title}.")


def own_class(name: str) -> Callable[[], object]:
    module, _, attribute = name.rpartition(":")
    found: Callable[[], object] = getattr(_own_module(module), attribute)
    return found


def _own_module(name: str) -> ModuleType:
    # Last on the path, so that a stray file in the folder can't hide a library.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    name = name.removesuffix(".py")
    file = typed_path(f"{name}.py").resolve()
    if file.is_file() and not _imports_as(name, file):
        return _load(file)
    return importlib.import_module(name)


def _imports_as(name: str, file: Path) -> bool:
    """Tell whether the name imports that file.

    A path doesn't, nor does `test.py` or another file that is named like a library.
    """
    spec = find_spec(name) if name.isidentifier() else None
    return spec is not None and spec.origin is not None and Path(spec.origin).resolve() == file


@cache
def _load(file: Path) -> ModuleType:
    spec = spec_from_file_location(f"own_{file.stem}", file)
    if spec is None or spec.loader is None:
        raise ImportError(f"{file} is not a module")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module

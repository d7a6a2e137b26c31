"""Checks each way to enter a bot in a simulation, and makes its player for one game."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from game.bot_lookup import bot, check_player, make_bot
from game.core.errors import quoted
from game.core.game import Game
from game.core.player_interfaces import Bot, Player

Entrant = str | Player | Callable[..., Player]
"""A name or "module:Class", a player, or a class or function that makes one."""


def check_entrant(game: Game, entrant: Entrant) -> None:
    if isinstance(entrant, str):
        bot(game.id, entrant)
    elif isinstance(entrant, Bot):
        check_player(game, entrant)
    elif isinstance(entrant, type) and not hasattr(entrant, "choose"):
        raise ValueError(f"The bot {entrant.__name__} has no method choose(view, legal).")
    elif not callable(entrant) and not hasattr(entrant, "choose"):
        raise ValueError(
            "A bot is a name, a class, or an object with a method choose(view, legal), "
            f"not {quoted(entrant)}."
        )


def name_of(game: Game, entrant: Entrant) -> str:
    if isinstance(entrant, str):
        return entrant
    if isinstance(entrant, partial):
        return name_of(game, entrant.func)
    kind = entrant if isinstance(entrant, type) else type(entrant)
    built_in = (name for name, level in game.bots.items() if level is kind)
    return next(built_in, getattr(entrant, "__name__", kind.__name__))


def player_for(game: Game, entrant: Entrant, seed: int) -> Player:
    """Return a fresh player for one game, except that someone's own object plays as it is."""
    if isinstance(entrant, str):
        player = bot(game.id, entrant, seed)
    elif isinstance(entrant, Bot):
        player = deepcopy(entrant)
    elif isinstance(entrant, type) or not isinstance(entrant, Player):
        player = make_bot(entrant, seed)
    else:
        player = entrant
    if isinstance(player, Bot):
        player.rng.seed(seed)
    return player

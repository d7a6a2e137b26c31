"""Lists the tours, and checks that they reach every scene."""

from collections.abc import Callable
from functools import partial

from game.screens import GAME_UIS
from game.ui.scene import Scene
from tools.app_driver import Driver
from tools.screenshots import (
    app_tours,
    friend_tours,
    game_tours,
    memory_aid_tours,
    network_tours,
    phone_tours,
    puzzle_tours,
    rival_tours,
    wizard_tours,
)
from tools.screenshots.stops import Stops


def tours() -> dict[str, Callable[[Driver], Stops]]:
    parts = {"table": game_tours.table, "live": game_tours.live, "learn": game_tours.learn}
    return {
        "app-pages": app_tours.pages,
        "app-menus": app_tours.menus,
        "app-errors": app_tours.errors,
        "network-host": network_tours.host,
        "network-guest": network_tours.guest,
        "phones-host": phone_tours.host,
        "friends": friend_tours.friends,
        "puzzles": puzzle_tours.puzzles,
        "rivals": rival_tours.rivals,
        "rainet-marks": memory_aid_tours.marks,
        "rainet-tells": memory_aid_tours.tells,
        "callbreak-grid": memory_aid_tours.grid,
        "wizard-decks": wizard_tours.decks,
        **{
            f"{game}-{name}": partial(part, game_ui)
            for game, game_ui in GAME_UIS.items()
            for name, part in parts.items()
        },
    }


def unseen(seen: set[type[Scene]], kind: type[Scene] = Scene) -> set[str]:
    """Return the scenes that have been loaded, and of which no picture was taken."""
    missed = set() if any(issubclass(each, kind) for each in seen) else {kind.__name__}
    return missed.union(*(unseen(seen, part) for part in kind.__subclasses__()))

"""The list of games that people can play, in the order that Home shows them."""

from importlib import import_module

from game.screens.base.game_ui import Front

LISTED = ("rainet", "wizard", "callbreak", "presidents", "bob9")

FRONTS: dict[str, Front] = {name: import_module(f"{__name__}.{name}").FRONT for name in LISTED}

"""The list of games that people can play, in the order that Home shows them."""

from importlib import import_module

from game.screens.base.game_ui import GameUI

LISTED = ("rainet", "wizard", "callbreak", "presidents", "bob9")

GAME_UIS: dict[str, GameUI] = {name: import_module(f"{__name__}.{name}").GAME_UI for name in LISTED}

"""Remembers the options with which each game was last set up."""

from collections.abc import Mapping

from game.core.options import Options, Value
from game.screens.base.game_ui import GameUI
from game.ui.scene_stack import SceneStack


def window_defaults(game_ui: GameUI, solo: bool) -> Options:
    """Return the options of a new table, for a player who has never changed one."""
    solo_options = game_ui.solo_options if solo else {}
    return game_ui.game.options.of({**game_ui.window_options, **solo_options})


def remembered_options(scene_stack: SceneStack, game_ui: GameUI, solo: bool) -> Options:
    stored = scene_stack.settings.for_game(game_ui.game.id).options
    values = window_defaults(game_ui, solo).values()
    for name, option in game_ui.game.options.described().items():
        key = _key(game_ui, name, solo)
        if key in stored and option.allows(stored[key]):
            values[name] = stored[key]
    return game_ui.game.options.of(values)


def remember_options(
    scene_stack: SceneStack, game_ui: GameUI, chosen: Mapping[str, Value], solo: bool
) -> None:
    stored = scene_stack.settings.for_game(game_ui.game.id).options
    changed = {**stored, **{_key(game_ui, name, solo): value for name, value in chosen.items()}}
    scene_stack.store.settings.change_game(game_ui.game.id, options=changed)


def _key(game_ui: GameUI, name: str, solo: bool) -> str:
    """Return an option's stored name. One with a solo default is stored apart for solo games."""
    return f"solo {name}" if solo and name in game_ui.solo_options else name

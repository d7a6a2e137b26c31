"""Remembers the options with which each game was last set up."""

from game.core.options import Options, Value
from game.screens.base.game_ui import GameUI
from game.ui.scene_stack import SceneStack


def remembered_options(scene_stack: SceneStack, game_ui: GameUI, solo: bool) -> Options:
    stored = scene_stack.settings.for_game(game_ui.game.id).options
    values = dict(game_ui.solo_options) if solo else {}
    for name, option in game_ui.game.options.described().items():
        key = _key(game_ui, name, solo)
        if key in stored and option.allows(stored[key]):
            values[name] = stored[key]
    return game_ui.game.options.of(values)


def remember_option(
    scene_stack: SceneStack, game_ui: GameUI, name: str, value: Value, solo: bool
) -> None:
    stored = scene_stack.settings.for_game(game_ui.game.id).options
    changed = {**stored, _key(game_ui, name, solo): value}
    scene_stack.store.settings.change_game(game_ui.game.id, options=changed)


def _key(game_ui: GameUI, name: str, solo: bool) -> str:
    """Return an option's stored name. One with a solo default is stored apart for solo games."""
    return f"solo {name}" if solo and name in game_ui.solo_options else name

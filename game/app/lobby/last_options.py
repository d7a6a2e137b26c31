"""Each game's last options."""

from game.core.options import Options, Value
from game.screens.base.game_ui import Front
from game.ui.scene_stack import Stage


def remembered_options(stage: Stage, front: Front, solo: bool) -> Options:
    stored = stage.settings.for_game(front.game.id).options
    values = dict(front.solo_options) if solo else {}
    for name, option in front.game.options.described().items():
        key = _key(front, name, solo)
        if key in stored and option.allows(stored[key]):
            values[name] = stored[key]
    return front.game.options.of(values)


def remember_option(stage: Stage, front: Front, name: str, value: Value, solo: bool) -> None:
    stored = stage.settings.for_game(front.game.id).options
    changed = {**stored, _key(front, name, solo): value}
    stage.store.settings.change_game(front.game.id, options=changed)


def _key(front: Front, name: str, solo: bool) -> str:
    """An option with a default of its own for solo games is also remembered apart for them."""
    return f"solo {name}" if solo and name in front.solo_options else name

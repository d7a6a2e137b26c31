"""Describes BoB9 to the app: its card on Home, its text and its screen."""

from typing import TYPE_CHECKING, Any

from game.games.bob9 import GAME
from game.screens.base.game_ui import GameUI
from game.screens.bob9 import text

if TYPE_CHECKING:
    from game.screens.base.screen import GameScreen


def _screen() -> "type[GameScreen[Any]]":
    from game.screens.bob9.screen import BoB9Screen

    return BoB9Screen


GAME_UI = GameUI(
    game=GAME,
    colour="blue",
    tagline="Black or blue?",
    goal="Fewer points win the turn.",
    summary=(
        "A number is turned up, and you both put one card face down. A blue card scores its "
        "value plus that number. A black card scores 20 minus that sum. Fewer points win the "
        "turn, and five turns win the set. You have each value only once, so choose your moments."
    ),
    describe=text.describe,
    narrate=text.narrate,
    move_help=text.MOVE_HELP,
    screen=_screen,
    original_options={"free_choice": True},
)

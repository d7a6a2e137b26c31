"""Describes BoB9 to the app: its card on Home, its text and its screen."""

from typing import TYPE_CHECKING, Any

from game.games.bob9 import GAME
from game.games.bob9.view import BoB9Options
from game.screens.base.game_ui import GameUI
from game.screens.bob9 import text

if TYPE_CHECKING:
    from game.screens.base.screen import GameScreen


def _screen() -> "type[GameScreen[Any]]":
    from game.screens.bob9.screen import BoB9Screen

    return BoB9Screen


def _summary(options: BoB9Options) -> str:
    scoring = (
        "Put it on blue to score its value plus that number, or on black to score 20 minus that "
        "sum."
        if options.free_choice
        else "A blue card scores its value plus that number. A black card scores 20 minus that sum."
    )
    return (
        f"A number is turned up, and you both put one card face down. {scoring} Fewer points win "
        "the turn, and five turns win the set. You have each value only once, so choose your "
        "moments."
    )


GAME_UI = GameUI(
    game=GAME,
    colour="blue",
    tagline="Black or blue?",
    goal="Fewer points win the turn.",
    summary=_summary(BoB9Options()),
    summary_for=_summary,
    describe=text.describe,
    narrate=text.narrate,
    move_help=text.MOVE_HELP,
    screen=_screen,
    original_options={"free_choice": True},
)

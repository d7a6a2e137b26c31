"""Describes Presidents to the app: its card on Home, its text and its screen."""

from typing import TYPE_CHECKING, Any

from game.games.presidents import GAME
from game.games.presidents.view import PresidentsOptions
from game.screens.base.game_ui import GameUI
from game.screens.presidents import text

if TYPE_CHECKING:
    from game.screens.base.screen import GameScreen


def _screen() -> "type[GameScreen[Any]]":
    from game.screens.presidents.screen import PresidentsScreen

    return PresidentsScreen


GAME_UI = GameUI(
    game=GAME,
    colour="red",
    tagline="Shed cards to rule",
    goal="Be first to run out of cards.",
    summary=text.summary(PresidentsOptions()),
    summary_for=text.summary,
    describe=text.describe,
    narrate=text.narrate,
    move_help=text.MOVE_HELP,
    screen=_screen,
    original_options={"rules": "original", "seating": "finish", "exchange": "classic"},
    main_options=("players", "rules", "rounds"),
    preferences=text.PREFERENCES,
    reword=text.reword,
)

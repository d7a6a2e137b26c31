"""Describes Presidents to the app: its card on Home, its text and its screen."""

from typing import TYPE_CHECKING, Any

from game.games.presidents import GAME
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
    summary=(
        "Play the same number of cards as the last player, but of a higher rank, or pass. Threes "
        "are wild, and a two or an exact match wins the trick at once. The first to run out is "
        "President, and takes the loser's best cards in the next round."
    ),
    describe=text.describe,
    narrate=text.narrate,
    move_help=text.MOVE_HELP,
    screen=_screen,
    original_options={"exchange": "classic"},
    main_options=("players", "exchange", "rounds"),
    preferences=text.PREFERENCES,
    reword=text.reword,
)

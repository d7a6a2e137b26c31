"""Callbreak for people."""

from typing import TYPE_CHECKING, Any

from game.games.callbreak import GAME
from game.screens.callbreak import words
from game.screens.front import Front

if TYPE_CHECKING:
    from game.screens.screen import GameScreen


def _screen() -> "type[GameScreen[Any]]":
    from game.screens.callbreak.screen import CallbreakScreen

    return CallbreakScreen


FRONT = Front(
    game=GAME,
    colour="green",
    tagline="Bid, then take tricks",
    goal="Win as many tricks as you bid.",
    summary=(
        "Bid how many of the thirteen tricks you will win. Follow suit, and beat the trick if "
        "you can. Make your bid and you score it; fall short and you lose it. Spades are trump, "
        "unless someone calls another suit. For standard Callbreak, switch the Rules option."
    ),
    describe=words.describe,
    narrate=words.narrate,
    move_help=words.MOVE_HELP,
    screen=_screen,
)

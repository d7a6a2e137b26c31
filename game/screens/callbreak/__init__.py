"""Describes Callbreak to the app: its card on Home, its text and its screen."""

from typing import TYPE_CHECKING, Any

from game.games.callbreak import GAME
from game.games.callbreak.view import CallbreakOptions, CallbreakView
from game.screens.base.game_ui import GameUI
from game.screens.base.puzzle_text import PuzzleText
from game.screens.callbreak import text

if TYPE_CHECKING:
    from game.screens.base.screen import GameScreen
    from game.search.puzzle import Puzzle


def _screen() -> "type[GameScreen[Any]]":
    from game.screens.callbreak.screen import CallbreakScreen

    return CallbreakScreen


def _puzzle() -> "type[Puzzle[Any, Any]]":
    from game.games.callbreak.puzzles import CallbreakPuzzle

    return CallbreakPuzzle


def _summary(options: CallbreakOptions) -> str:
    trump = (
        "Spades are always trump, and each trick beyond a made bid adds 0.1."
        if options.standard
        else "Spades are trump, unless someone calls another suit. For standard Callbreak, switch "
        "the Rules option."
    )
    return (
        "Bid how many of the thirteen tricks you will win. Follow suit, and beat the trick if "
        f"you can. Make your bid and you score it; fall short and you lose it. {trump}"
    )


def _last_card(view: CallbreakView) -> str | None:
    return view.hand[0] if view.phase == "play" and len(view.hand) == 1 else None


GAME_UI = GameUI(
    game=GAME,
    colour="green",
    tagline="Bid, then take tricks",
    goal="Win as many tricks as you bid.",
    summary=_summary(CallbreakOptions()),
    summary_for=_summary,
    describe=text.describe,
    narrate=text.narrate,
    move_help=text.MOVE_HELP,
    automatic_move=_last_card,
    screen=_screen,
    original_options={"rules": "plus-minus", "deals": None},
    puzzles=PuzzleText(
        kind=_puzzle,
        about="Make your bid for sure",
        goal=text.puzzle_goal,
        shortfall=text.puzzle_shortfall,
        clues=text.puzzle_clues,
        opens_hands=True,
    ),
)

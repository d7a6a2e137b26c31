"""Describes Rai-Net to the app and the terminal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.games.rainet import GAME
from game.screens.base.game_ui import AfterGameScene, GameUI
from game.screens.base.puzzle_text import PuzzleText
from game.screens.rainet import text
from game.screens.rainet.tells.wording import habit_text

if TYPE_CHECKING:
    from game.screens.base.screen import GameScreen
    from game.search.puzzle import Puzzle
    from game.ui.scene import Scene
    from game.ui.scene_stack import SceneStack


def _screen() -> "type[GameScreen[Any]]":
    from game.screens.rainet.screen import RaiNetScreen

    return RaiNetScreen


def _puzzle() -> "type[Puzzle[Any, Any]]":
    from game.games.rainet.puzzles import RaiNetPuzzle

    return RaiNetPuzzle


def _tells(scene_stack: "SceneStack", record: str, seat: int, colours: Sequence[str]) -> "Scene":
    from game.screens.rainet.tells.scene import TellsScene

    return TellsScene(scene_stack, record, seat, colours)


GAME_UI = GameUI(
    game=GAME,
    colour="teal",
    tagline="Bluff on the grid",
    goal="Four links win. Four viruses lose.",
    summary=(
        "You each hide four links and four viruses. Step onto an enemy card to capture it, or "
        "walk one of yours into the enemy server. Stack four links and you win. Stack four "
        "viruses and you lose, so make your viruses look like links."
    ),
    describe=text.describe,
    narrate=text.narrate,
    move_help=text.MOVE_HELP,
    screen=_screen,
    original_options={"exits": "open", "firewall": "both", "secret_server": False},
    main_options=("first", "exits", "secret_server"),
    after_game=AfterGameScene("Your tells", _tells),
    habit_text=habit_text,
    puzzles=PuzzleText(
        kind=_puzzle,
        about="Win in two or three turns",
        goal=text.puzzle_goal,
        shortfall=text.puzzle_shortfall,
    ),
)

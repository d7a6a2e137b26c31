"""Describes Wizard Poker to the app and the terminal."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.games.wizard import GAME
from game.games.wizard.engine.opening import EXTRA_LIFE
from game.games.wizard.engine.pieces import STARTING_LIFE
from game.games.wizard.view import WizardOptions, WizardView
from game.screens.base.game_ui import ExtraScene, GameUI
from game.screens.base.puzzle_text import PuzzleText
from game.screens.wizard import text

if TYPE_CHECKING:
    from typer import Typer

    from game.screens.base.screen import GameScreen
    from game.search.puzzle import Puzzle
    from game.store import Store
    from game.ui.scene import Scene
    from game.ui.scene_stack import SceneStack


def _screen() -> "type[GameScreen[Any]]":
    from game.screens.wizard.screen import WizardScreen

    return WizardScreen


def _puzzle() -> "type[Puzzle[Any, Any]]":
    from game.games.wizard.puzzles import WizardPuzzle

    return WizardPuzzle


def _decks(scene_stack: "SceneStack", play_solo: Callable[[], None]) -> "Scene":
    from game.screens.wizard.decks.manage_decks_page import Library

    return Library(scene_stack, lambda deck: play_solo())


def _take_text(scene_stack: "SceneStack", pasted: str) -> bool:
    from game.screens.wizard.decks.manage_decks_page import take_text

    return take_text(scene_stack, pasted)


def _own_moves(store: "Store", view: WizardView) -> dict[str, str]:
    from game.screens.wizard.decks.store import own_moves

    return own_moves(store, view)


def _deck_command() -> "Typer":
    from game.screens.wizard.decks.cli import deck_command

    return deck_command()


def _summary(options: WizardOptions) -> str:
    second = f", or {STARTING_LIFE + EXTRA_LIFE} if you go second" * (options.opening == "even")
    return (
        f"You each bring a deck of 20 cards and start with {STARTING_LIFE} life{second}. Every "
        "turn you draw a card and get more energy to spend on creatures and spells. Creatures "
        "attack from the turn after they arrive. Bring the other wizard to 0 life, and earn a new "
        "card for your decks."
    )


GAME_UI = GameUI(
    game=GAME,
    colour="violet",
    tagline="Creatures and spells",
    goal="Bring the other wizard to 0 life.",
    summary=_summary(WizardOptions()),
    summary_for=_summary,
    describe=text.describe,
    narrate=text.narrate,
    move_help=text.MOVE_HELP,
    automatic_move=text.automatic_move,
    screen=_screen,
    solo_options={"turn_seconds": 0},
    window_options={"opening": "even"},
    original_options={"strict_energy": True, "opening": "original"},
    main_options=("turn_seconds", "opening", "all_cards"),
    extra_scene=ExtraScene("Decks", "wizard/decks", _decks, _take_text),
    commands={"deck": _deck_command},
    own_moves=_own_moves,
    puzzles=PuzzleText(
        kind=_puzzle,
        about="Find the win in this turn",
        goal=text.puzzle_goal,
        shortfall=text.puzzle_shortfall,
    ),
)

"""Defines the command that opens a daily puzzle."""

import re
from contextlib import closing, suppress
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from game.cli import arguments as a
from game.cli.window import open_window
from game.core.errors import Misuse, quoted
from game.puzzles.progress import FIRST_DAY, LAST_DAY, today
from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI
from game.store import Store

if TYPE_CHECKING:
    from game.ui.scene_stack import SceneStack

WITH_PUZZLES = ", ".join(name for name, game_ui in GAME_UIS.items() if game_ui.puzzles)


def puzzle(
    game: Annotated[str, Argument(metavar="GAME", help=f"One of: {WITH_PUZZLES}.")],
    day: Annotated[
        str | None, Option("--date", metavar="YYYY-MM-DD", help="Another day than today.")
    ] = None,
    text: a.Text = False,
) -> None:
    """Solve a daily puzzle."""
    game_ui = GAME_UIS[a.read_game(game).id]
    if game_ui.puzzles is None:
        raise Misuse(f"{game_ui.game.title} has no daily puzzle. These have: {WITH_PUZZLES}.")
    chosen = today() if day is None else _read_day(day)
    if not text:
        open_window(partial(_open, game_ui, chosen))
        return
    from game.cli.terminal.puzzle_loop import solve

    with closing(Store()) as store:
        solve(store, game_ui, chosen)


def _read_day(text: str) -> date:
    day = None
    if found := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip()):
        with suppress(ValueError):
            day = date(*map(int, found.groups()))
    if day is None:
        raise Misuse(f"{quoted(text)} is not a date. Write year, month and day, as in {today()}.")
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Misuse(f"The puzzles run from {FIRST_DAY} to {LAST_DAY}, so {day} has none.")
    return day


def _open(game_ui: GameUI, day: date, scene_stack: "SceneStack") -> None:
    from game.app import navigation

    navigation.puzzles(scene_stack, game_ui)
    navigation.puzzle(scene_stack, game_ui, day)

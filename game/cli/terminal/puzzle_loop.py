"""Plays a daily puzzle in the terminal."""

import sys
from datetime import date

from game.cli.terminal.stdin_reader import StdinReader
from game.core.errors import Failure, IllegalMove
from game.match import events_of
from game.puzzles.progress import Progress
from game.screens import GAME_UIS
from game.screens.base.daily_puzzle import DailyPuzzle
from game.screens.base.game_ui import GameUI
from game.screens.base.plain_text_view import ASKING_FOR_HELP, narration, offer, position, show
from game.screens.base.seat_names import names_for
from game.store import Store
from game.table.protocol.snapshot import ROBOTS

COMMANDS = "Also: hint, restart, quit."


def solve(store: Store, game_ui: GameUI, day: date) -> None:
    """Take typed moves until the puzzle is solved. After a refutation, it starts again."""
    daily, lines = DailyPuzzle(game_ui, day, Progress(store.documents)), StdinReader()
    show(f"{game_ui.game.title} puzzle for {day}: {daily.grade.lower()}.")
    _ask(daily)
    while not daily.attempt.outcome:
        typed = lines.wait("> ")
        if not lines.interactive:
            print()
        if typed is None:
            raise Failure("The input ended before the puzzle was solved.")
        if typed.lower() == "quit":
            return
        _take(daily, typed)
        for problem in store.problems():
            print(problem, file=sys.stderr)
    show(f"Solved! {daily.praise(GAME_UIS)}")


def _take(daily: DailyPuzzle, typed: str) -> None:
    if typed.lower() in ("", *ASKING_FOR_HELP):
        show(offer(daily.view, _legal(daily), in_full=True), COMMANDS)
    elif typed.lower() == "hint":
        move = daily.hint()
        show(f"Try {move}." if move else "No sure win is left from here. Type restart.")
    elif typed.lower() == "restart":
        daily.restart()
        _ask(daily)
    else:
        _move(daily, typed)


def _move(daily: DailyPuzzle, move: str) -> None:
    try:
        matches = daily.play(move)
    except IllegalMove as error:
        show(str(error))
        return
    view, names = daily.view, _names(daily)
    is_refuted = daily.attempt.outcome is False
    for number, match in enumerate(matches):
        show(*narration(view, events_of(match, view.seat), names))
        if is_refuted and not number and len(matches) > 1 and not daily.attempt.puzzle.plays_on:
            show("That can be beaten, like this:")
    if is_refuted:
        show(f"Not that way. {daily.refutation(names_for(view.seat, names))}", "Try again.")
        daily.restart()
    if not daily.attempt.outcome:
        _ask(daily)


def _ask(daily: DailyPuzzle) -> None:
    view, names = daily.view, _names(daily)
    show(position(view, names))
    if daily.text.clues:
        show(daily.text.clues(view, names_for(view.seat, names)))
    show(daily.goal(), offer(view, _legal(daily)), COMMANDS)


def _legal(daily: DailyPuzzle) -> list[str]:
    return daily.attempt.match.legal(daily.attempt.puzzle.seat)


def _names(daily: DailyPuzzle) -> list[str]:
    seats = len(daily.view.scores)
    return [ROBOTS[(seat - daily.attempt.puzzle.seat) % seats] for seat in range(seats)]

"""Defines the command that steps through a record."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from game.cli import arguments as a
from game.cli.terminal.stdin_reader import StdinReader
from game.cli.window import open_window
from game.core.errors import BadRecord, Failure
from game.core.textfiles import UnreadableText, typed_path
from game.match import Match, events_of, places_of
from game.match import replay as replay_steps
from game.record import read_record_file
from game.screens.base import plain_text_view
from game.screens.base.seat_names import names_for

if TYPE_CHECKING:
    from game.ui.scene_stack import SceneStack


def replay(
    path: Annotated[Path, Argument(metavar="FILE", parser=typed_path, help="A record.")],
    text: a.Text = False,
    seat: Annotated[int | None, Option(metavar="N", help="See it as this seat did.")] = None,
) -> None:
    """Step through a recorded game."""
    try:
        record = read_record_file(path)
        match = Match.from_record(record)
    except (UnreadableText, BadRecord) as error:
        raise Failure(str(error)) from error
    with a.as_misuse():
        match.view(seat)
    if text:
        _print_game(record, seat)
    else:
        open_window(partial(_open, record, seat))


def _open(record: str, seat: int | None, scene_stack: "SceneStack") -> None:
    from game.app import navigation

    navigation.replay(scene_stack, record, seat=seat)


def _print_game(record: str, seat: int | None) -> None:
    """Print a step for each Enter at a terminal, or the whole log and last position into a pipe."""
    lines, stepping = StdinReader(), sys.stdin.isatty() and sys.stdout.isatty()
    for match in replay_steps(record):
        view = match.view(seat)
        names = plain_text_view.seat_names(view)
        plain_text_view.show(*plain_text_view.narration(view, events_of(match, seat), names))
        if stepping and not view.over:
            plain_text_view.show(plain_text_view.position(view, names))
            answer = lines.wait("Enter: next. e: to the end. q: quit. ")
            if answer in (None, "q"):
                return
            stepping = answer != "e"
    plain_text_view.show(plain_text_view.position(view, names))
    if view.over:
        print(plain_text_view.outcome(view, names_for(None, names), places_of(match)))
    else:
        print("The record ends before the game does.")

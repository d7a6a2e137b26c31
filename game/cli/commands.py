"""Gathers the commands into one application."""

from importlib.metadata import version
from typing import Annotated

import typer

from game.cli import doctor, friends, join, play, puzzle, replay, sim, window
from game.core.errors import Misuse
from game.screens import GAME_UIS


def application() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(facedown)
    tables = (play.play, play.host, join.join, join.tables)
    for command in (*tables, puzzle.puzzle, friends.friends, sim.sim, replay.replay, doctor.doctor):
        app.command()(command)
    app.command("continue")(play.resume)
    for game_ui in GAME_UIS.values():
        for name, commands in game_ui.commands.items():
            app.add_typer(commands(), name=name)
    return app


def run(arguments: list[str]) -> None:
    command_line = typer.main.get_command(application())
    try:
        with command_line.make_context("facedown", arguments) as context:
            command_line.invoke(context)
    except typer.Exit:
        return
    except typer.TyperException as error:
        raise Misuse(_explained(error)) from error


def _explained(error: typer.TyperException) -> str:
    message = error.format_message() if hasattr(error, "format_message") else str(error)
    stop = "" if message.endswith((".", "?")) else "."
    command = getattr(getattr(error, "ctx", None), "command_path", "facedown")
    return f"{message}{stop} See: {command} --help"


def facedown(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Games of hidden information. With no command, opens the window."""
    if show_version:
        print(f"facedown {version('facedown')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        window.open_window()

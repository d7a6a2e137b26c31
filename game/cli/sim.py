"""Defines the command that lets bots play many games."""

import secrets
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from game.cli import arguments as a
from game.cli.write_output import check_writable, drop_output, writing
from game.core.errors import Failure, Misuse
from game.core.output_files import unused_name, would_replace, write_file
from game.core.textfiles import typed_path
from game.lab.errors import BotError
from game.lab.one_game import Outcome
from game.lab.plotting import check_plot
from game.lab.record_folder import RecordFolder
from game.lab.report import Report
from game.lab.schedule import Schedule
from game.lab.simulation import USUAL_GAMES, Simulation
from game.record import read_record
from game.store import data_folder
from game.store.permissions import FILE_MODE, make_private_folder

SEEDS = 1_000_000_000
"""A seed that nobody chose is short enough to type again."""

Games = Annotated[int, Option(metavar="N", help="How many games to play.")]
Jobs = Annotated[int | None, Option(metavar="N", help="Processes. By default, one for each core.")]
Seed = Annotated[int | None, Option(metavar="N", help="Makes the run repeatable.")]
CsvFile = Annotated[
    Path | None, Option("--csv", metavar="FILE", parser=typed_path, help="Save every figure.")
]
PlotFile = Annotated[
    Path | None, Option("--plot", metavar="FILE", parser=typed_path, help="Save a PNG, SVG or PDF.")
]
RecordsFolder = Annotated[
    Path | None, Option("--records", metavar="DIR", parser=typed_path, help="Keep every game.")
]


def sim(
    game_name: a.GameName,
    bots: a.Bots = None,
    games: Games = USUAL_GAMES,
    jobs: Jobs = None,
    option_texts: a.OptionTexts = None,
    seed: Seed = None,
    as_json: a.Json = False,
    csv: CsvFile = None,
    plot: PlotFile = None,
    records: RecordsFolder = None,
) -> None:
    """Let bots play many games, and report how they did. Spare bots make it a round robin."""
    from game.lab.pool import all_cores  # Slow to load for the other commands.

    game = a.read_game(game_name)
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    # What a bot prints must not end up in the report.
    with a.as_misuse(), redirect_stdout(sys.stderr):
        names = a.read_bots(game, bots)
        if not names:
            raise Misuse(
                f"Name a bot for each seat with --bots. These play: {', '.join(game.bot_names)}."
            )
        plan = Schedule.of(game.id, names, games, seed, a.read_options(game, option_texts))
        plan = replace(plan, recorded=records is not None)
        simulation = Simulation(plan, all_cores() if jobs is None else jobs)
        _check_files(csv, plot)
        keep_game = None if records is None else _game_keeper(records, plan)
    failures = []
    try:
        with redirect_stdout(sys.stderr):
            simulation.run(keep_game)
    except BotError as error:
        failures.append(f"{str(error).removesuffix('.')}. {_keep_record(plan, error)}")
    except Failure as error:
        failures.append(str(error))
    finally:
        # Neither Ctrl-C nor a bot's fault loses the games that were finished.
        if simulation.totals.games:
            _write_and_print(simulation, as_json, csv, plot, failures)
        if failures:
            raise Failure(" ".join(failures))


def _check_files(csv: Path | None, plot: Path | None) -> None:
    for path in filter(None, (csv, plot)):
        check_writable(path)
    if plot and csv and plot.resolve() == csv.resolve():
        raise Misuse("--csv and --plot need a file each.")
    if plot:
        check_plot(plot)


def _game_keeper(path: Path, plan: Schedule) -> Callable[[Outcome], None]:
    """Make the folder of records, and return what adds a game to it."""
    with writing(path):
        folder = RecordFolder(path, plan)

    def keep(outcome: Outcome) -> None:
        with writing(path):
            folder.add(outcome)

    return keep


def _write_and_print(
    simulation: Simulation, as_json: bool, csv: Path | None, plot: Path | None, failures: list[str]
) -> None:
    """Write the files, and only then print, since the output's reader may be gone."""
    report, remarks = simulation.report(), []
    partial = report.games < simulation.schedule.games
    for named, save in ((csv, _save_csv), (plot, Report.plot)):
        if named is None:
            continue
        path = _beside(named) if partial and would_replace(named) else named
        try:
            with writing(path):
                save(report, path)
        except Failure as error:
            failures.append(str(error))
        else:
            if path != named:
                remarks.append(f"{named} is as it was. The unfinished run is in {path}")
    for remark in remarks:
        print(remark, file=sys.stderr)
    try:
        print(report.json() if as_json else report)
    except OSError:
        if not failures:  # They matter more, and it would hide them.
            raise
        drop_output()


def _beside(path: Path) -> Path:
    return unused_name(path.with_stem(f"{path.stem}.partial"))


def _save_csv(report: Report, path: Path) -> None:
    write_file(path, report.csv().encode())


def _keep_record(plan: Schedule, error: BotError) -> str:
    path = data_folder() / "faults" / f"{plan.game_id}.json"
    again = f"--seed {plan.seed} repeats the run."
    try:
        make_private_folder(path.parent)
        write_file(path, error.record.encode(), FILE_MODE)
    except OSError as cause:
        return f"Its record can't be written to {path}: {cause.strerror}. {again}"
    made_up = read_record(error.record).view is not None
    what = "That position" if made_up else "The record up to that move"
    return f"{what} is in {path} and {again}"

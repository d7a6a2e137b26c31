"""Defines the report of what a simulation found."""

from os import PathLike

import msgspec
from msgspec import Struct

from game.core.options import Value
from game.games import GAMES
from game.lab import summary
from game.lab.running_totals import HEAD_TO_HEAD, Totals
from game.lab.schedule import Schedule
from game.lab.summary import BotResult, Rows, Sheet
from game.lab.text_and_csv import as_csv, as_text


class Report(Struct, frozen=True):
    """Holds a simulation's results. Print it to see them as tables."""

    game: str
    options: dict[str, Value]
    seed: int
    games: int
    """How many were finished."""
    draws: int
    """Games in which first place was shared."""
    bots: list[BotResult]
    """In the order given."""
    statistics: dict[str, Rows]
    """The game's own, and a round robin's: by section, row and measure."""

    def __str__(self) -> str:
        return as_text(self._heading(), self._sheets())

    def json(self) -> str:
        # As a number, a seed of 128 bits would not survive most JSON readers.
        fields = {**msgspec.structs.asdict(self), "seed": str(self.seed)}
        return msgspec.json.format(msgspec.json.encode(fields)).decode()

    def csv(self) -> str:
        return as_csv(self._sheets())

    def plot(self, path: str | PathLike[str]) -> None:
        """Save a picture, in the format that the file's ending names. Needs the extra `plot`."""
        from game.lab.plotting import check_plot, save_plot

        check_plot(path)
        save_plot(self._heading(), self._sheets(), path)

    def _heading(self) -> str:
        games = "1 game" if self.games == 1 else f"{self.games:,} games"
        draws = f", {self.draws:,} with first place shared" if self.draws else ""
        options = (f"{name}={value}" for name, value in self.options.items() if value is not None)
        return f"{GAMES[self.game].title}: {games}{draws}\n{', '.join(options)}, seed {self.seed}"

    def _sheets(self) -> list[Sheet]:
        own = (
            summary.section_sheet(section, self.statistics[section.key])
            for section in GAMES[self.game].statistics.SECTIONS
            if section.key in self.statistics
        )
        pairs = self.statistics.get(HEAD_TO_HEAD)
        results = summary.results_sheet(self.bots, ranked=bool(pairs))
        return [results, summary.head_to_head_sheet(pairs), *own] if pairs else [results, *own]


def report_of(schedule: Schedule, totals: Totals) -> Report:
    samples, bots = totals.samples(), summary.bot_results(schedule.names, totals)
    sections = {HEAD_TO_HEAD: summary.head_to_head_rows(bots, samples)} | {
        section.key: summary.section_rows(section, schedule.names, samples)
        for section in schedule.game.statistics.SECTIONS
    }
    return Report(
        game=schedule.game_id,
        options=schedule.options.values(),
        seed=schedule.seed,
        games=totals.games,
        draws=totals.draws,
        bots=bots,
        statistics={key: rows for key, rows in sections.items() if rows},
    )

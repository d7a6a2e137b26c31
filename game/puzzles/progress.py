"""Stores how each day's puzzles went, and counts the streak."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

import msgspec
from msgspec import Struct

from game.store.documents import Documents

KIND = "puzzle"
FIRST_DAY, LAST_DAY = date(2000, 1, 3), date(2999, 12, 31)


def today() -> date:
    return date.today()


class Result(Struct, frozen=True, omit_defaults=True):
    """Holds how one game's puzzle of one day has gone."""

    solved: bool = False
    slipped: bool = False
    """Whether a wrong try or a hint came before it was solved."""
    on_the_day: bool = False
    """Whether it was solved on its own day, which is what a streak counts."""


class Progress:
    """Reads and writes the results, which are documents named by their dates."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def results(self, game: str) -> dict[date, Result]:
        results = {}
        for name, text in self._documents.of(game, KIND).items():
            with suppress(ValueError, msgspec.DecodeError):
                results[date.fromisoformat(name)] = msgspec.json.decode(text, type=Result)
        return results

    def result(self, game: str, day: date) -> Result:
        return self.results(game).get(day, Result())

    def note_slip(self, game: str, day: date) -> None:
        if self.result(game, day) == Result():
            self._keep(game, day, Result(slipped=True))

    def note_solved(self, game: str, day: date, opened: date) -> None:
        """Note a solution. It is on the day if the puzzle was `opened` or solved on that day."""
        before = self.result(game, day)
        on_the_day = before.on_the_day or day in (opened, today())
        self._keep(game, day, Result(True, before.slipped, on_the_day))

    def streak(self, games: Iterable[str]) -> int:
        """Count the days in a row on which a puzzle was solved. Today's may be still to come."""
        days = {
            day.toordinal()
            for game in games
            for day, result in self.results(game).items()
            if result.on_the_day
        }
        last = today().toordinal() - (today().toordinal() not in days)
        return next(length for length in range(len(days) + 1) if last - length not in days)

    def _keep(self, game: str, day: date, result: Result) -> None:
        self._documents.keep(game, KIND, day.isoformat(), msgspec.json.encode(result).decode())

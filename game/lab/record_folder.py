"""Keeps each game of a simulation as a record in a folder, with a list of who played it."""

import csv
from pathlib import Path

from game.core.output_files import write_file
from game.lab.one_game import Outcome
from game.lab.schedule import Schedule
from game.lab.summary import labels
from game.lab.text_and_csv import never_a_formula, printable

LIST_NAME = "games.csv"
LIST_HEADER = ("record", "seat", "bot", "score")


class RecordFolder:
    """Writes `GAME-001.json` and so on, and a line of `games.csv` for each seat of each game."""

    def __init__(self, folder: Path, schedule: Schedule) -> None:
        """Make the folder, or raise `ValueError` if it holds files that would be replaced."""
        self._folder, self._schedule, self._count = folder, schedule, 0
        self._bots = [never_a_formula(printable(label)) for label in labels(schedule.names)]
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / LIST_NAME).exists() or any(folder.glob(f"{schedule.game_id}-[0-9]*.json")):
            raise ValueError(f"{folder} holds the records of another run. Choose a new folder.")

    def add(self, outcome: Outcome) -> None:
        self._count += 1
        digits = len(str(self._schedule.games))
        name = f"{self._schedule.game_id}-{self._count:0{digits}}.json"
        write_file(self._folder / name, outcome.record.encode())
        with (self._folder / LIST_NAME).open("a", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            if self._count == 1:
                writer.writerow(LIST_HEADER)
            for seat, (bot, score) in enumerate(outcome.scores.items()):
                writer.writerow((name, seat, self._bots[bot], score))

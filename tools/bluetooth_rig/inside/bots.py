"""Defines a bot that holds the game still, so that the rig can break the link in mid-game."""

import time
from pathlib import Path
from typing import Any

from game import bot

PAUSES = (3, 5)


class Hesitant:
    """Pauses before certain turns: it says so, and waits for a file called `go-TURN`."""

    def __init__(self) -> None:
        self._player = bot("rainet", "normal")
        self._turn = 0

    def choose(self, view: Any, legal: list[str]) -> str:
        self._turn += 1
        if self._turn in PAUSES:
            print(f"Hesitating at turn {self._turn}")
            while not Path(f"go-{self._turn}").exists():
                time.sleep(0.1)
        return self._player.choose(view, legal)

"""Plays one game between the rig's computers, from the command line."""

import json
import secrets

from tools.bluetooth_rig.laptop import Laptop
from tools.bluetooth_rig.machine import Command
from tools.bluetooth_rig.parts import RigFailure
from tools.bluetooth_rig.stranger import Stranger

NAME = 'Añá & "猫" <b>'
RAINET = "rainet --bluetooth"
BOB9 = "bob9 -o sets_to_win=1"

Computer = Laptop | Stranger


def require(found: object, expected: object, what: str) -> None:
    if found != expected:
        raise RigFailure(f"{what}: expected {expected!r}, found {found!r}.")


def require_equal_records(*files: tuple[Computer, str]) -> None:
    records = [json.loads(computer.read(file)) for computer, file in files]
    require(records, records[:1] * len(records), "Records")


class Duel:
    """Represents a game, from the opening of its table."""

    def __init__(self, host: Computer, backend: str = "", game: str = RAINET) -> None:
        self._game = game.split()[0]
        self._code = f"{secrets.randbelow(10_000):04}"
        self._players: list[tuple[Computer, Command, str]] = []
        self.table = self._play(host, f"host {game} --name '{NAME}'", backend, "normal")
        self.table.expect("Waiting for players")

    def join(self, guest: Computer, how: str, backend: str = "", bot: str = "normal") -> Command:
        return self._play(guest, f"join {how}", backend, bot)

    def check_listing(
        self, guest: Laptop, address: str, backend: str = "", playing: bool = False
    ) -> None:
        tables = json.loads(guest.facedown("tables --bluetooth --json", backend).finish())
        expected = {
            "name": NAME,
            "game": self._game,
            "seated": 2 if playing else 1,
            "seats": 2,
            "playing": playing,
            "places": [{"medium": "bluetooth", "address": address}],
        }
        require([{key: table[key] for key in expected} for table in tables], [expected], "Tables")

    def finish(self) -> None:
        for _, command, _ in reversed(self._players):
            command.finish()
        require_equal_records(*((computer, file) for computer, _, file in self._players))

    def _play(self, computer: Computer, arguments: str, backend: str, bot: str) -> Command:
        file = f"game-{len(computer.commands)}.json"
        arguments += f" --as {bot} --code {self._code} --record {file}"
        self._players.append((computer, computer.facedown(arguments, backend), file))
        return self._players[-1][1]

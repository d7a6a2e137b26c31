"""The bots of release 0.1.0, as opponents. They think in a process that runs the release's code.

That code is unpacked from git into `.venvs` when it is first needed, so git needs its history.
"""

import atexit
import io
import os
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from filelock import FileLock

from game.core.player_interfaces import Bot
from game.core.views import View
from game.games import GAMES

COMMIT = "723a576"
PARTS = ("assets", "game", "net", "pyproject.toml")
ROOT = Path(__file__).parents[3]
INSTALL = ROOT / ".venvs" / f"release-{COMMIT}"
ANSWERING_SCRIPT = Path(__file__).with_name("released_process.py")


class ReleasedExpert(Bot[View]):
    """Hands its view to the release's bot, which is made anew for each move, as it was there."""

    level: ClassVar[str] = "expert"

    def choose(self, view: View, legal: list[str]) -> str:
        game = next(game for game in GAMES.values() if isinstance(view, game.view))
        fields = msgspec.to_builtins(view)
        return ask(game.id, self.level, self.rng.getrandbits(32), fields, legal)


class ReleasedNormal(ReleasedExpert):
    level = "normal"


def ask(game: str, level: str, seed: int, view: dict[str, Any], legal: list[str]) -> str:
    process = _process()
    assert process.stdin
    assert process.stdout
    process.stdin.write(msgspec.json.encode((game, level, seed, view, legal)) + b"\n")
    process.stdin.flush()
    if not (answer := process.stdout.readline()):
        raise RuntimeError(f"The release's {level} has failed, with the error shown above.")
    return msgspec.json.decode(answer, type=str)


@cache
def _process() -> "subprocess.Popen[bytes]":
    process = subprocess.Popen(
        [sys.executable, "-P", ANSWERING_SCRIPT],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(_installed())},
    )
    atexit.register(process.communicate)
    return process


def _installed() -> Path:
    INSTALL.parent.mkdir(exist_ok=True)
    with FileLock(INSTALL.with_suffix(".lock")):
        if not INSTALL.exists():
            command = ["git", "archive", "--format=zip", COMMIT, *PARTS]
            packed = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
            unpacked = INSTALL.with_suffix(".partial")
            zipfile.ZipFile(io.BytesIO(packed)).extractall(unpacked)
            unpacked.rename(INSTALL)
    return INSTALL

"""Uses a built app as a player would, on loopback, to find what the build has left out."""

import os
import socket
import time
from contextlib import ExitStack, closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.command import SILENCE_LIMIT, CheckFailed, Command
from tools.environment import ROOT

LOOPBACK = "127.0.0.1"
CONFINED = {
    "FACEDOWN_INTERFACE": LOOPBACK,
    "FACEDOWN_DISCOVERY": "off",
    "FACEDOWN_BLUETOOTH": "off",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
}
SHORT_DUEL = "rainet -o quiet_limit=4"
PAUSE = 0.2


class BuiltApp:
    """Starts the built programs in a scratch folder, where each player has a data folder."""

    def __init__(self, window: Path, console: Path, python: Path, cleanup: ExitStack) -> None:
        self.python = python
        """One that has Facedown's libraries, for a check that needs them."""
        self.folder = Path(cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        self._window, self._console, self._cleanup = window, console, cleanup

    def start(self, arguments: str, player: str = "ann", in_window: bool = False) -> Command:
        environment = os.environ | CONFINED | {"FACEDOWN_HOME": str(self.folder / player)}
        program = self._window if in_window else self._console
        command = Command([program, *arguments.split()], self.folder, environment)
        self._cleanup.callback(command.kill)
        return command

    def check_that_nothing_was_logged(self) -> None:
        for log in self.folder.glob("*/errors.log"):
            raise CheckFailed(f"It logged an error:\n{log.read_text(encoding='utf-8')}")


def smoke_test(window: Path, console: Path, python: Path) -> None:
    for step in STEPS:
        with ExitStack() as cleanup:
            app = BuiltApp(window, console, python, cleanup)
            step(app)
            app.check_that_nothing_was_logged()
        print(f"ok      {step.__doc__}", flush=True)


def _plays(app: BuiltApp) -> None:
    """It plays a game against expert."""
    game = app.start(f"host {SHORT_DUEL} --port 0 --bots expert --as easy --record game.json")
    game.expect(r"\d\. Expert bot: ")
    game.finish()
    app.start("replay game.json --text").finish()


def _simulates(app: BuiltApp) -> None:
    """It runs a simulation in worker processes."""
    app.start("sim wizard --bots easy,normal --games 4 --jobs 2").finish()


def _hosts(app: BuiltApp) -> None:
    """It hosts a game, and a second copy joins and finishes it."""
    host = app.start(f"host {SHORT_DUEL} --port 0 --code 4071 --as easy --record host.json")
    address = host.expect(r"Address: ([^\s,]+)[\s,]")[1]
    app.start(f"join {address} --code 4071 --as easy --record guest.json", "bo").finish()
    host.finish()
    if (app.folder / "host.json").read_bytes() != (app.folder / "guest.json").read_bytes():
        raise CheckFailed("The host's record and the guest's differ.")


def _seats_a_phone(app: BuiltApp) -> None:
    """It serves the phones' page, and a phone's process draws the lobby."""
    host = app.start("host presidents --port 0 --phones --as easy")
    place, secret = host.expect(r"Phones: http://(\S+)/#(\S+)\n").groups()
    for path in ("/", "/main.js", "/sounds/turn.wav"):
        with closing(HTTPConnection(place, timeout=SILENCE_LIMIT)) as connection:
            connection.request("GET", path)
            if connection.getresponse().status != HTTPStatus.OK:
                raise CheckFailed(f"It does not serve {path}.")
    Command([app.python, "-m", "tools.loopback_phone", place, secret], ROOT).finish()


def _imports_a_deck(app: BuiltApp) -> None:
    """It imports a deck list that was saved as UTF-16."""
    cards = app.start("deck export wildfire").finish().partition("\n")[2]
    (app.folder / "deck.txt").write_text(f"# Café\n{cards}", encoding="utf-16")
    app.start("deck import deck.txt").finish()
    app.start("deck list").expect("Café")


def _opens_its_window(app: BuiltApp) -> None:
    """Its window opens a table."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    window = app.start(f"host wizard --name Ann --port {port}", in_window=True)
    deadline = time.monotonic() + SILENCE_LIMIT
    while window.is_running and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((LOOPBACK, port)):
            return
        time.sleep(PAUSE)
    window.finish(silence_limit=PAUSE)
    raise CheckFailed("The window closed without opening its table.")


STEPS = (_plays, _simulates, _hosts, _seats_a_phone, _imports_a_deck, _opens_its_window)

"""Starts a real X display, and plays Rai-Net on it with xdotool."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from game import Match
from game.core.errors import BadRecord
from game.screens.rainet import layout
from game.screens.rainet.input import RaiNetInput
from game.screens.rainet.terminal_cards import TERMINALS
from game.table.client.local import load_table
from game.table.server.save_format import GameSave
from game.ui.canvas import window_position
from tests.system import require

PATIENCE = 90
BUTTONS = {
    "ready": layout.READY,
    "swap": layout.SWAP,
    "keep": layout.KEEP,
    layout.SERVER: layout.FAR_SERVER,
    **{terminal.id: layout.terminal(index) for index, terminal in enumerate(TERMINALS)},
}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(size=(1366, 768)):
    require("Xvfb", "xvfb")
    require("xdotool", "xdotool")
    screen = ["-screen", "0", f"{size[0]}x{size[1]}x24", "-nolisten", "tcp", "-noreset"]
    with running("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, text=True) as server:
        yield Desktop(f":{server.stdout.readline().strip()}")


class Desktop:
    def __init__(self, display, size=(1280, 720)):
        self.size = size
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        subprocess.run(command, env=self.environment, check=True, timeout=PATIENCE)

    @contextmanager
    def app(self, *arguments):
        with running(sys.executable, "-m", "game", *arguments, env=self.environment) as process:
            self.xdotool("search", "--sync", "--onlyvisible", "--class", "facedown", "windowfocus")
            yield process

    def resize(self, size):
        self.size = size
        window = ["search", "--class", "facedown", "windowmove", "%1", 0, 0]
        self.xdotool(*window, "windowsize", "--sync", "%1", *size)

    def click(self, point):
        self.xdotool("mousemove", *window_position(point, self.size), "click", 1)

    def make(self, match, seat, move):
        """Click a move out, each square at a corner. The screen arranges its own setup."""
        game_input = RaiNetInput(match.view(seat), match.legal(seat))
        self.xdotool("click", 3)  # Drops any half-made move.
        while True:
            place = "ready" if move.startswith("setup") else game_input.next_press(move)
            box = BUTTONS.get(place) or layout.square(place, seat)
            self.click(
                box.topleft
                if len(match.view(seat).history) % 4 < 2
                else box.move(-1, -1).bottomright
            )
            if terminal := next((card for card in TERMINALS if card.id == place), None):
                game_input.press_terminal(terminal)
            elif place in ("ready", "swap", "keep") or game_input.press(place):
                return


def saved_match(store):
    """Return the one game that a store's table is running, or None."""
    for save in store.saves.listed():
        with suppress(BadRecord):
            return Match.from_record(GameSave(*load_table(store, save.table)).take_record())
    return None


def play_by_clicking(store, hands, player):
    """Play until the store holds a finished game. `hands` has a Desktop for each seat to play."""
    finished, deadline, seen = store.history.count(), time.monotonic() + PATIENCE, None
    while store.history.count() == finished:
        assert time.monotonic() < deadline, "the game has stopped moving"
        match = saved_match(store)
        if match and match.record() != seen:
            deadline, seen = time.monotonic() + PATIENCE, match.record()
            moves = {
                s: player.choose(match.view(s), match.legal(s)) for s in match.to_act if s in hands
            }
        time.sleep(0.3)
        if match and (now := saved_match(store)) and now.record() == seen:
            for seat, move in moves.items():
                hands[seat].make(match, seat, move)
    return Match.from_record(store.history.record(finished + 1))

"""Tests the window's size, place and state under a real window manager, with a task bar."""

import re
import subprocess
import time
from contextlib import contextmanager

import pytest
from pygame import Rect

from game.store import Store
from tests.app.desktop import PATIENCE, desktop, running
from tests.system import require

WITH_A_TASK_BAR = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><bottom>40</bottom></margins></openbox_config>"""
USABLE = Rect(0, 0, 1366, 728)
SETTLING_SECONDS = 1.5


class ManagedDesktop:
    def __init__(self, screen):
        self.screen = screen

    def ask(self, *command):
        environment = self.screen.environment
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def tell(self, *words):
        self.ask("wmctrl", "-r", "Facedown", *words)

    def state(self):
        """Return the window's box, and whether it is "MAXIMIZED", "FULLSCREEN" or neither."""
        info = self.ask("xwininfo", "-name", "Facedown")
        box = re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", info)
        window = "".join(re.findall(r"Window id: (\w+)", info))
        flags = self.ask("xprop", "-id", window, "_NET_WM_STATE")
        return tuple(map(int, box)), next(
            (f for f in ("FULLSCREEN", "MAXIMIZED") if f in flags), ""
        )

    def settled(self, condition=lambda box, flag: box):
        """Wait until the window meets the condition and has come to rest, and return its state."""
        deadline, state, since = time.monotonic() + PATIENCE, None, 0
        while not (state and condition(*state) and time.monotonic() > since + SETTLING_SECONDS):
            assert time.monotonic() < deadline, state
            time.sleep(0.1)
            if (now := self.state()) != state:
                state, since = now, time.monotonic()
        return state

    @contextmanager
    def app(self):
        with self.screen.app() as process:
            yield
            self.ask("wmctrl", "-c", "Facedown")
            assert process.wait(PATIENCE) == 0


@pytest.fixture
def managed(tmp_path):
    for program, package in [("openbox", "openbox"), ("wmctrl", "wmctrl"), ("xprop", "x11-utils")]:
        require(program, package)
    Store().settings.change(name="Robin", welcomed=True)
    (tmp_path / "rc.xml").write_text(WITH_A_TASK_BAR)
    with desktop() as screen:
        command = "openbox", "--sm-disable", "--config-file", tmp_path / "rc.xml"
        with running(*command, env={**screen.environment, "HOME": str(tmp_path)}):
            managed, deadline = ManagedDesktop(screen), time.monotonic() + PATIENCE
            while "728" not in managed.ask("xprop", "-root", "_NET_WORKAREA"):
                assert time.monotonic() < deadline, "the window manager did not start"
            yield managed


def test_the_window_fits_beside_a_task_bar_and_opens_as_it_was_left(managed):
    with managed.app():
        first, _ = managed.settled()
        assert USABLE.contains(first)
        managed.tell("-e", "0,200,100,800,500")
        moved = managed.settled(lambda box, _: box[2:] == (800, 500))
    with managed.app():
        assert managed.settled(lambda *state: state == moved)
        managed.tell("-b", "add,maximized_vert,maximized_horz")
        maximised = managed.settled(lambda _, flag: flag == "MAXIMIZED")
        managed.screen.xdotool("key", "F11")
        managed.settled(lambda *state: state == ((0, 0, 1366, 768), "FULLSCREEN"))
        managed.screen.xdotool("key", "F11")
        assert managed.settled(lambda _, flag: flag != "FULLSCREEN") == maximised
    with managed.app():
        assert managed.settled(lambda *state: state == maximised)
        managed.tell("-b", "remove,maximized_vert,maximized_horz")
        assert managed.settled(lambda *state: state == moved)

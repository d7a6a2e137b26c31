"""Tests the `facedown` command in a real window, under Xvfb."""

import os
import subprocess
import sys

import pytest

from game import bot
from game.store import Store
from tests.app.desktop import desktop, play_by_clicking


def test_a_whole_game_against_normal_is_played_with_real_clicks():
    store = Store()
    store.settings.change(animation_speed="instant", bot_speed="instant")
    with desktop() as screen, screen.app("play", "rainet", "--bots", "normal") as process:
        screen.resize((1366, 768))
        match = play_by_clicking(store, {0: screen}, bot("rainet", "normal", seed=1))
        assert process.poll() is None
    assert match.winners
    assert match.view(0).resigned is None
    assert store.history.page(0, 1)[0].standings[1].bot == "normal"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_points_to_text():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "game"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "facedown: There is no display to open a window on. "
        "To play in this terminal, add --text, as in: facedown play GAME --text"
    ]


SLEEP_AFTER_A_TABLE = """
import ctypes, time, pygame
from game.ui.window import Window

x11, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x11.XOpenDisplay.restype = ctypes.c_void_p
display, info = ctypes.c_void_p(x11.XOpenDisplay(None)), (ctypes.c_int * 16)()

def blanks_within(seconds):
    deadline = time.monotonic() + seconds
    while info[2] != 1 and time.monotonic() < deadline:
        pygame.event.wait(50)
        saver.XScreenSaverQueryInfo(display, ctypes.c_ulong(x11.XDefaultRootWindow(display)), info)
    return info[2] == 1

window = Window(1, False)
window.stay_awake(True)
pygame.event.pump()
x11.XSetScreenSaver(display, 1, 0, 1, 1)
print(blanks_within(2))
window.stay_awake(False)
print(blanks_within(20))
"""


def test_with_no_session_bus_the_screen_stays_awake_at_a_table_and_blanks_after_it():
    with desktop() as screen:
        environment = {**screen.environment, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        command = [sys.executable, "-c", SLEEP_AFTER_A_TABLE]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90)
    assert done.stdout.split() == ["False", "True"], done.stderr

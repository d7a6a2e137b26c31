"""Tests what needs a real Windows console. Each script gets a hidden one of its own."""

import json
import subprocess
import sys

import pytest

from tests.cli.running import PATIENCE
from tools.environment import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has such a console.")

READ_THE_SCREEN_AROUND_A_CURTAIN = """
import ctypes, msvcrt
from game.screens.base import plain_text_view

def screen():
    text, length = ctypes.create_unicode_buffer(1_000_000), ctypes.c_ulong()
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
    read = ctypes.windll.kernel32.ReadConsoleOutputCharacterW
    assert read(handle, text, len(text) - 1, 0, ctypes.byref(length))
    return " ".join(text[: length.value].split())

print("Your hand: AS KS", flush=True)
before = screen()
plain_text_view.draw_curtain("Bo")
sys.stdout.flush()
answer = [before, screen()]
"""

PRESS_CTRL_C_UNDER_THE_LAUNCHER = """
import os, signal, subprocess

signal.signal(signal.SIGINT, signal.SIG_IGN)
launcher = "import sys, tools.play as play; play.ready = lambda name: sys.executable; play.main()"
pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
command = [sys.executable, "-c", launcher, "play", "bob9", "--text"]
with subprocess.Popen(command, encoding="utf-8", **pipes) as game:
    next(line for line in game.stdout if "Moves:" in line)
    os.kill(0, signal.CTRL_C_EVENT)
    answer = [game.wait(), game.stderr.read()]
"""

ASK_WHERE_SIGNALS_ARE_WRITTEN = """
import signal
from game.table.event_loop import background_loop

background_loop()
answer = signal.set_wakeup_fd(-1)
"""


@pytest.fixture
def in_console(tmp_path):
    """Runs a script, and gives the value that it leaves in `answer`."""

    def in_console(script):
        file = tmp_path / "answer.json"
        whole = f"import json, sys\n{script}\njson.dump(answer, open(sys.argv[1], 'w'))"
        subprocess.run(
            [sys.executable, "-c", whole, file],
            cwd=ROOT,
            creationflags=subprocess.CREATE_NO_WINDOW,
            timeout=PATIENCE,
            check=True,
        )
        return json.loads(file.read_bytes())

    return in_console


def test_a_curtain_leaves_nothing_on_the_classic_console(in_console):
    before, after = in_console(READ_THE_SCREEN_AROUND_A_CURTAIN)
    assert (before, after) == ("Your hand: AS KS", "Pass to Bo, then press Enter.")


def test_ctrl_c_under_the_launcher_gives_one_line(in_console):
    assert in_console(PRESS_CTRL_C_UNDER_THE_LAUNCHER) == [130, "facedown: Stopped.\n"]


def test_ctrl_c_writes_to_no_socket_of_the_event_loop(in_console):
    assert in_console(ASK_WHERE_SIGNALS_ARE_WRITTEN) == -1

"""Tests that output suits where it goes: a narrow terminal, a file or a full disk."""

import os
import subprocess
from pathlib import Path

import pytest

from game.screens.base import terminal
from tests.cli.running import FACEDOWN

FULL_DISK = Path("/dev/full")


@pytest.mark.parametrize("game", ["bob9", "callbreak", "presidents", "rainet", "wizard"])
def test_a_narrow_terminal_gets_the_same_words_in_lines_that_fit(run, monkeypatch, game):
    command = f"play {game} --text --seed 1 --bots mine:First", "?", "quit"
    wide = run(*command).out
    monkeypatch.setattr(terminal, "_columns", lambda: 40)
    narrow = run(*command).out.replace("\n> ", "\n")
    assert max(map(len, narrow.splitlines())) <= 40 < max(map(len, wide.splitlines()))
    assert set(narrow.split()) >= set(wide.rpartition("Moves:")[2].split()) - {">"}


def test_a_pipe_gets_utf8_whatever_the_locale(run, folder):
    cards = run("deck export wildfire").out.partition("\n")[2]
    (folder / "deck.txt").write_text(f"# Café 火\n{cards}", encoding="utf-8")
    assert run("deck import deck.txt").status == 0
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment = {**os.environ, **ascii_only}
    environment.pop("PYTHONIOENCODING", None)
    listed = subprocess.check_output([*FACEDOWN, "deck", "list"], env=environment)
    assert "Café 火" in listed.decode()


@pytest.mark.skipif(not FULL_DISK.exists(), reason="Only Linux has a device that is always full.")
def test_a_full_disk_is_named():
    with FULL_DISK.open("w") as full:
        done = subprocess.run([*FACEDOWN, "deck", "list"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"facedown: Can't write: the disk is full.\n")

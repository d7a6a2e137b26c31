"""Tests that output suits where it goes: a narrow terminal, a file or a full disk."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import _complain
from game.screens.base import plain_text_view
from tests.cli.running import FACEDOWN

FULL_DISK = Path("/dev/full")


@pytest.mark.parametrize("game", ["bob9", "callbreak", "presidents", "rainet", "wizard"])
def test_a_narrow_terminal_gets_the_same_words_in_lines_that_fit(run, monkeypatch, game):
    command = f"play {game} --text --seed 1 --bots mine:First", "?", "quit"
    wide = run(*command).out
    monkeypatch.setattr(plain_text_view, "_columns", lambda: 40)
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


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*FACEDOWN, "deck", "list"], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_piped_input_is_read_as_utf8_whatever_the_locale():
    legacy = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    legacy.pop("PYTHONIOENCODING", None)
    command = [*FACEDOWN, "play", "rainet", "--text", "--bots", "random"]
    typed = "setup LLLLVVVV\ncafé火\nquit\n"
    shown = subprocess.check_output(command, env=legacy, input=typed.encode())
    assert "café火" in shown.decode()


def test_a_failure_is_shown_in_a_box_where_windows_gives_no_console(monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *box: boxes.append(box))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stderr", None)
        assert _complain("No such\ngame.", 2) == 2
    assert boxes == [("Facedown", "No such game.", "error")]

"""Tests that a program which a rig or a build runs can't go wrong unnoticed."""

import sys

import pytest

from tools import command
from tools.command import CheckFailed, Command

LEAVE_AN_ORPHAN = """
import subprocess, sys
wait = "import pathlib, time\\nwhile pathlib.Path('stay').exists(): time.sleep(0.05)"
subprocess.Popen([sys.executable, "-c", wait])
"""


def python(script, **options):
    return Command([sys.executable, "-u", "-c", script], **options)


def test_what_is_typed_and_printed_gets_through():
    assert python("print(input() * 2)", typed="ab\n").finish() == "abab\n"


def test_a_failure_names_the_status_and_shows_the_output():
    with pytest.raises(CheckFailed, match=r"ended with status 3\n42$"):
        python("print(6 * 7); raise SystemExit(3)").finish()


def test_an_end_without_the_expected_words_is_a_failure():
    with pytest.raises(CheckFailed, match="ended without printing 'Moves'"):
        python("pass").expect("Moves")


def test_a_hang_after_the_last_line_is_a_failure():
    program = python("import time; print('passed'); time.sleep(1000)")
    program.expect("passed")
    with pytest.raises(CheckFailed, match="hung"):
        program.finish(silence_limit=0.1)
    assert not program.is_running


def test_an_orphan_that_keeps_the_output_open_is_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "LAST_OUTPUT_SECONDS", 0.1)
    (tmp_path / "stay").touch()
    try:
        assert python(LEAVE_AN_ORPHAN, folder=tmp_path).finish(silence_limit=60) == ""
    finally:
        (tmp_path / "stay").unlink()

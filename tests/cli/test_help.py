"""Tests that every command explains itself."""

import pytest

COMMANDS = [
    "play",
    "host",
    "join",
    "tables",
    "puzzle",
    "friends",
    "sim",
    "replay",
    "doctor",
    "continue",
    "deck",
]


@pytest.mark.parametrize("command", [*COMMANDS, "deck import"])
@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_a_command_has_help(run, command, flag):
    outcome = run(f"{command} {flag}")
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.startswith(f"Usage: facedown {command} ")
    assert "[[" not in outcome.out


def test_the_commands_are_listed_with_nothing_cut_short(run):
    listed = run("-h").out.partition("Commands:\n")[2]
    assert [line.split()[0] for line in listed.splitlines()] == COMMANDS
    assert "..." not in listed

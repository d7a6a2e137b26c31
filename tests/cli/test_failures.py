"""Tests that each misuse and failure gives its exit status and one plain line."""

import errno
import os
import socket

import pytest

from game import Match
from game.cli.terminal import table_loop
from game.store.log import log_path
from game.table.client import remote
from game.table.client_notices import GameUpdate
from game.table.errors import PROTOCOL_ERROR
from game.table.protocol import messages as m
from tests.cli.running import SHORT_DUEL, assert_one_line
from tests.full_disk import fill_disk
from tests.net.tables import closed_port


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("dance", "No such command"),
        ("play", "Missing argument"),
        ("play chess --text", "The games: rainet"),
        ("play rainet --text -o firewall", "KEY=VALUE"),
        ("play rainet --text -o walls=1", "This game's options: firewall"),
        ("play rainet --text -o firewall=1", "must be 'both' or 'opponent'"),
        ("play rainet --text --seed x", "--seed"),
        ("play rainet --text --bots genius", "This game's bots: random"),
        ("play rainet --text --bots easy,easy,easy", "too few"),
        ("play rainet --text --bots nowhere:Bot", "No module named 'nowhere'"),
        ("play rainet --text --bots mine:NoBot", "has no method choose"),
        (["play", "rainet", "--text", "--bots", "my bots:First"], "no spaces"),
        ("play rainet --record out.json", "--record needs --text or --as"),
        ("play rainet --text --record missing/out.json", "its folder does not exist"),
        ("host rainet --as genius", "Unknown bot 'genius'"),
        ("host rainet --as easy,easy", "--as takes one bot"),
        ("host callbreak --as easy --with Bo", "can't go with --with"),
        ("host rainet --text --code 12", "--code takes 4 digits."),
        ("join 127.0.0.1 --text --watch --with Bo", "--watch takes no seat"),
        ("sim bob9 --games x", ". See: facedown sim --help"),
        ("deck import", "'FILE'. See: facedown deck import --help"),
        pytest.param(f"play bob9 --text --seed {'9' * 4001}", "4000 digits", id="a huge seed"),
        ("host rainet --text --port 70000", "--port"),
        (f"host rainet --text --name {'x' * 21}", "1 to 20 letters"),
        ("join 127.0.0.1:0 --text --code 1234", "port"),
    ],
)
def test_misuse_gives_status_2(run, command, words):
    assert_one_line(run(command), 2, words)


@pytest.mark.parametrize(
    "command", ["play bob9 --text --record", "sim bob9 --bots easy,easy --csv"]
)
def test_a_file_that_the_system_refuses_is_named(run, monkeypatch, command):
    def refuse(path):
        raise OSError(errno.ENAMETOOLONG, "File name too long")

    monkeypatch.setattr("game.cli.write_output.Path.is_dir", refuse)
    assert_one_line(run(f"{command} long"), 1, "Can't write to long: File name too long.")


RECORDED_DUEL = f"host {SHORT_DUEL} --port 0 --bots mine:First --as mine:First --record out"


def test_a_full_disk_leaves_the_old_record(run, folder, monkeypatch):
    (folder / "out").write_text("old")
    fill_disk(monkeypatch)
    outcome = run(RECORDED_DUEL)
    assert_one_line(outcome, 1, "Can't write to out: No space left on device.")
    assert "A draw" in outcome.out
    assert (folder / "out").read_text() == "old"


def test_the_record_is_written_though_the_result_cannot_be_printed(run, folder, monkeypatch):
    def hang_up(result):
        raise BrokenPipeError

    monkeypatch.setattr(table_loop.status_lines, "result_lines", hang_up)
    monkeypatch.setattr("game.cli.drop_output", lambda: None)
    assert run(RECORDED_DUEL).status == 1
    assert Match.from_record((folder / "out").read_text()).to_act == ()


def test_a_read_only_file_is_refused_before_any_game(run, folder, monkeypatch):
    (folder / "out").write_text("old")
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK or path.name != "out")
    outcome = run("sim bob9 --bots easy,easy --csv out")
    assert_one_line(outcome, 1, "Can't write to out: Permission denied.")
    assert outcome.out == ""


def test_a_busy_port_fails(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_one_line(run(f"host rainet --text --port {port}"), 1, f"Port {port} is busy")


def test_a_refused_connection_fails(run):
    with closed_port() as place:
        assert_one_line(run(f"join {place} --text --code 1234"), 1, "No table is open at")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--as easy --code 4072", 1, "Wrong code"),
        ("--as easy", 2, "Give it with --code"),
        ("--as genius --code 4071", 2, "Unknown bot"),
        (["--as", "", "--code", "4071"], 2, "--as takes one bot"),
        ("--as easy,easy --code 4071", 2, "--as takes one bot"),
        ("--text --code 4071 --with Cy", 1, "This table is full"),
    ],
)
def test_joining_fails_with_the_cause(run, loopback, arguments, status, words):
    loopback.host()
    loopback.store("Bo")
    arguments = arguments.split() if isinstance(arguments, str) else arguments
    assert_one_line(run(["join", str(loopback.addresses[0]), *arguments]), status, words)


def test_there_may_be_nothing_to_continue(run, home):
    assert_one_line(run("continue --text"), 1, "There is no unfinished game.")
    (home / "facedown.db").write_bytes(b"not a database" * 100)
    assert_one_line(run("continue --text"), 1, "Your stored data was damaged.")


FAULTS = {
    "Raises": "The bot mine:Raises failed: it raised KeyError at mine.py:",
    "Exits": "The bot mine:Exits failed: it raised SystemExit at mine.py:7: 0",
    "Illegal": "The bot mine:Illegal played",
    "Mute": "returned None, not a move",
}


@pytest.mark.parametrize("bot", FAULTS)
@pytest.mark.parametrize(
    "command",
    [
        "play rainet --text --bots mine:First,mine:{}",
        "host rainet --port 0 --bots mine:First --as mine:{}",
    ],
    ids=["in a seat", "as"],
)
def test_someones_own_bot_that_fails_is_named(run, command, bot):
    assert_one_line(run(command.format(bot)), 1, FAULTS[bot])


def test_someones_own_bots_play_in_a_seat_and_as_the_host(run, folder):
    outcome = run(f"host {SHORT_DUEL} --port 0 --bots mine:First --as mine.py:First --record out")
    assert (outcome.status, outcome.err) == (0, "")
    sides = Match.from_record((folder / "out").read_text()).view(None).sides
    assert [side.setup for side in sides] == ["LLLLVVVV"] * 2


def test_a_bot_gives_up_on_a_table_that_never_comes_back(run, loopback, monkeypatch):
    ann, _ = loopback.duel()
    ann.close()
    monkeypatch.setattr(table_loop, "GIVE_UP_SECONDS", 0)
    monkeypatch.setattr(remote, "SLOW_RETURN_SECONDS", 0)
    assert_one_line(run("continue --as easy"), 1, "The table has been out of reach")


def test_an_event_that_makes_no_sense_ends_a_guests_game(run, loopback, monkeypatch):
    ann, _ = loopback.duel()
    ann.play("setup LLLLVVVV")
    ann.expect(GameUpdate)
    write = m.msgspec.json.encode

    def forge(message):
        forged = write(message).replace(b'"SetOut","seat":0', b'"SetOut","seat":7')
        return m.zlib.compress(forged)

    monkeypatch.setattr(m, "write_to_guest", forge)
    assert_one_line(
        run(f"join {loopback.addresses[0]} --code 4071 --text --watch"), 1, PROTOCOL_ERROR
    )


def test_a_view_that_makes_no_sense_ends_a_guests_game(run, loopback, monkeypatch):
    ann, _ = loopback.duel()
    ann.play("setup LLLLVVVV")
    ann.expect(GameUpdate)
    write = m.msgspec.json.encode

    def forge(message):
        return m.zlib.compress(write(message).replace(b'["a1",0,', b'["a1",7,'))

    monkeypatch.setattr(m, "write_to_guest", forge)
    assert_one_line(
        run(f"join {loopback.addresses[0]} --code 4071 --text --watch"), 1, PROTOCOL_ERROR
    )


def test_a_bug_of_ours_at_a_guest_is_logged_and_not_blamed_on_the_host(run, loopback, monkeypatch):
    loopback.duel()
    monkeypatch.setattr(table_loop.TableLoop, "_warn_of_clock", lambda self: 1 / 0)
    outcome = run(f"join {loopback.addresses[0]} --code 4071 --text --watch")
    assert_one_line(outcome, 1, "facedown: Something went wrong (ZeroDivisionError). The details")
    assert "table_loop.py" in log_path().read_text()
    log_path().unlink()  # Any other log fails the test.

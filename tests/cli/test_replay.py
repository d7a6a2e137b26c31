import subprocess
import sys

from tests.games.rainet.positions import opening


def replay(*arguments):
    command = [sys.executable, "-m", "game", "replay", *map(str, arguments), "--text"]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)


def test_a_record_is_told_as_a_seat_saw_it(tmp_path):
    match = opening("404 a1 b1 swap")
    match.resign(1)
    (tmp_path / "game.json").write_text(match.record(), encoding="utf-16")
    lines = replay(tmp_path / "game.json", "--seat", 1).stdout.splitlines()
    assert lines[3:5] == ["Seat 0 played 404 on a1 and b1.", "You resigned."]
    assert lines[-1] == "Seat 0 wins. Seat 0: 1, Seat 1: 0."


def test_an_illegal_move_is_refused_by_its_number(tmp_path):
    (tmp_path / "game.json").write_text(opening("a1-a2").record().replace("a1-a2", "a1-a3"))
    done = replay(tmp_path / "game.json")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("facedown: Move 3 of the record is illegal. A card moves one")

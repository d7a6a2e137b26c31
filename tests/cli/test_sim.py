import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game import Match, simulate
from game.cli import main
from game.lab import one_game
from tests.full_disk import fill_disk
from tests.lab import entrants

COMMAND = [sys.executable, "-m", "game", "sim"]
PATIENCE = 120
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Give the current folder, with a user's bots in `mine.py`."""
    shutil.copy(entrants.__file__, tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


@pytest.fixture
def sim(monkeypatch, capsys):
    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["facedown", "sim", "--jobs", "1", *arguments.split()])
        return main(), *capsys.readouterr()

    return run


def test_the_table_is_that_of_simulate(sim):
    report = simulate("presidents", ["lowest", "easy", "hoarder"], games=6, seed=4, rounds=3)
    printed = sim("presidents --bots lowest,Easy,hoarder --games 6 --seed 4 -o rounds=3")
    assert printed == (0, f"{report}\n", "")


def test_json_is_the_same_for_any_jobs_whatever_a_bot_prints(sim):
    arguments = "presidents --bots mine:Chatty,mine:Dicey,easy --games 12 --seed 1 --json"
    _, alone, _ = sim(arguments)
    shared = subprocess.run([*COMMAND, *arguments.split(), "--jobs=2"], capture_output=True)
    assert json.loads(shared.stdout) == json.loads(alone)
    found = json.loads(alone)
    assert found["games"] == 12
    assert [bot["name"] for bot in found["bots"]] == ["mine:Chatty", "mine:Dicey", "easy"]


def test_csv_and_plot_are_saved(sim):
    status, _, _ = sim("bob9 --bots easy,random --games 4 --seed 1 --csv a.csv --plot a.PNG")
    assert status == 0
    assert Path("a.csv").read_text() == simulate("bob9", ["easy", "random"], 4, seed=1).csv()
    assert Path("a.PNG").read_bytes().startswith(b"\x89PNG")


def test_missing_matplotlib_is_said_before_the_run(sim, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    assert sim("bob9 --bots easy,mine:Cheat --plot a.png") == (
        1,
        "",
        "facedown: A plot needs matplotlib. Install it with: pip install matplotlib\n",
    )


def test_a_faulty_bot_is_named_and_its_record_saved(sim, home):
    status, out, err = sim("presidents --bots easy,mine:Raiser,easy --seed 9")
    record = home / "faults" / "presidents.json"
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "The bot mine:Raiser, in seat 1 of game 1, raised KeyError at mine.py" in err
    assert f"{record} and --seed 9 repeats the run" in err
    assert Match.from_record(record.read_text()).to_act == (1,)
    if os.name == "posix":
        assert (record.parent.stat().st_mode & 0o777, record.stat().st_mode & 0o777) == (
            0o700,
            0o600,
        )


def test_a_made_up_position_is_not_called_the_record_of_the_game(sim, home, monkeypatch):
    arguments = "presidents --bots easy,mine:Raiser,easy --seed 9"
    assert "The record up to that move is in" in sim(arguments)[2]
    monkeypatch.setattr(one_game, "MOVES_KEPT", 10)
    _, _, err = sim(arguments)
    assert f"hidden cards are made up. That position is in {home / 'faults'}" in err
    assert "up to that move" not in err


def test_an_unfinished_run_goes_beside_the_old_files(sim):
    for name in ("a.csv", "a.png", "a.partial.png"):
        Path(name).write_text("old")
    status, _, err = sim("bob9 --bots mine:Shy,easy --csv a.csv --plot a.png")
    assert status == 1
    assert {Path(name).read_text() for name in ("a.csv", "a.png", "a.partial.png")} == {"old"}
    assert Path("a.partial.csv").read_text().splitlines()[1].endswith(",1")
    assert Path("a.partial-2.png").read_bytes().startswith(b"\x89PNG")
    assert "a.csv is as it was. The unfinished run is in a.partial.csv" in err


def test_a_full_disk_leaves_the_old_files_and_the_report_is_still_printed(sim, monkeypatch):
    for name in ("a.csv", "a.svg"):
        Path(name).write_text("old")
    fill_disk(monkeypatch)
    status, out, err = sim("bob9 --bots easy,easy --games 2 --json --csv a.csv --plot a.svg")
    assert (status, json.loads(out)["games"]) == (1, 2)
    assert Path("a.csv").read_text() == Path("a.svg").read_text() == "old"
    assert err == (
        "facedown: Can't write to a.csv: No space left on device. "
        "Can't write to a.svg: No space left on device.\n"
    )


def test_a_full_disk_leaves_the_last_faults_record(sim, home, monkeypatch):
    sim("bob9 --bots mine:Cheat,easy --seed 1")
    before = (home / "faults" / "bob9.json").read_text()
    fill_disk(monkeypatch)
    assert "Its record can't be written" in sim("bob9 --bots mine:Cheat,easy --seed 2")[2]
    assert (home / "faults" / "bob9.json").read_text() == before


@posix_only
@pytest.mark.parametrize(("bot", "complaints"), [("easy", 0), ("mine:Shy", 1)])
def test_the_file_is_written_and_a_fault_named_though_nobody_reads_the_output(bot, complaints):
    reading, writing = os.pipe()
    os.close(reading)
    arguments = f"bob9 --bots {bot},easy --games 2 --jobs 1 --csv a.csv".split()
    done = subprocess.run([*COMMAND, *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert Path("a.csv").read_text().startswith("section,row")
    assert done.stderr.count(b"\n") == done.stderr.count(b"The bot mine:Shy") == complaints


@posix_only
def test_standard_output_may_be_the_file_while_the_shell_adds_to_a_log():
    Path("log").write_text("old\n")
    arguments = ["bob9", "--bots=easy,easy", "--games=2", "--seed=1", "--jobs=1"]
    with Path("log").open("a") as log:
        subprocess.run([*COMMAND, *arguments, "--csv=/dev/stdout"], stdout=log, check=True)
    report = simulate("bob9", ["easy", "easy"], 2, seed=1)
    assert Path("log").read_text() == f"old\n{report.csv()}{report}\n"


def test_a_fault_does_not_lose_the_games_before_it(sim):
    status, out, err = sim("bob9 --bots mine:Shy,easy --json")
    assert (status, json.loads(out)["games"]) == (1, 1)
    assert "in seat 1 of game 2" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess --bots easy,easy", "Unknown game 'chess'"),
        ("bob9", "Name a bot for each seat with --bots"),
        ("bob9 --bots easy", "BoB9 needs 2 bots here, one for each seat, not 1"),
        ("bob9 --bots easy,clever", "Unknown bot 'clever'"),
        ("bob9 --bots easy,mine:Nobody", "Can't load the bot mine:Nobody"),
        ("bob9 --bots easy,easy --games 0", "The number of games"),
        ("bob9 --bots easy,easy --games many", "--games"),
        ("bob9 --bots easy,easy --jobs 0", "The number of jobs"),
        ("bob9 --bots easy,easy -o games=3", "Unknown option 'games'"),
        ("bob9 --bots easy,easy --csv nowhere/a.csv", "its folder does not exist"),
        ("bob9 --bots easy,easy --plot a.txt", "A plot's file ends in .png, .svg, .pdf"),
        ("bob9 --bots easy,easy --plot a.png --csv a.png", "need a file each"),
    ],
)
def test_misuse_gets_one_line(sim, arguments, message):
    status, out, err = sim(arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_is_finished_and_ends_the_workers(jobs):
    arguments = f"bob9 --bots easy,mine:Staller --games 1000 --json --jobs {jobs}".split()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments], **pipes, start_new_session=True) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while len(list(Path().glob("stalled-*"))) < jobs and time.monotonic() < deadline:
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT)
            # The pipes stay open for as long as any worker lives.
            out, err = process.communicate(timeout=PATIENCE)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, err) == (130, b"facedown: Stopped.\n")
    assert 3 <= json.loads(out)["games"] <= 3 * jobs


@posix_only
def test_a_terminal_gets_a_progress_bar(sim, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    with os.fdopen(terminal, "w", encoding="utf-8") as stderr, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stderr)
        _, out, _ = sim("bob9 --bots easy,random --games 2 --json")
        shown = os.read(screen, 10_000)
    os.close(screen)
    assert b"0/2" in shown
    assert json.loads(out)["games"] == 2


@pytest.mark.parametrize("module", ["test", "code", "./mine.py", "bots/first.py", "bots.first"])
def test_someones_own_bot_is_found_by_its_path_or_under_a_librarys_name(run, folder, module):
    (folder / "bots").mkdir()
    for file in ("test.py", "code.py", "bots/first.py"):
        (folder / file).write_text((folder / "mine.py").read_text())
    outcome = run(f"sim bob9 --bots {module}:First,easy --games 1 --jobs 1 --json")
    assert (outcome.status, outcome.err) == (0, "")
    assert json.loads(outcome.out)["bots"][0]["name"] == f"{module}:First"


def test_a_game_may_go_by_its_title_and_bots_may_be_named_one_at_a_time(run):
    outcome = run("sim Rai-Net --bots easy --bots random -o quiet_limit=2 --games 1 --json")
    report = json.loads(outcome.out)
    assert report["game"] == "rainet"
    assert [bot["name"] for bot in report["bots"]] == ["easy", "random"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_game_is_kept_as_a_record_with_who_sat_where(sim, jobs):
    command = f"bob9 --bots easy,mine:First,random --games 12 --records out/games --jobs {jobs}"
    status, out, _ = sim(f"{command} --json")
    with Path("out/games/games.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert (status, len(rows), rows[0]["record"]) == (0, 24, "bob9-01.json")
    for row in rows:
        match = Match.from_record(Path("out/games", row["record"]).read_text(encoding="utf-8"))
        assert match.winners
        assert match.scores[int(row["seat"])] == float(row["score"])
    for bot in json.loads(out)["bots"]:
        scores = [float(row["score"]) for row in rows if row["bot"] == bot["name"]]
        assert sum(scores) / 8 == pytest.approx(bot["mean_score"])


def test_a_kept_record_is_whole_however_long_its_game(sim, monkeypatch):
    monkeypatch.setattr(one_game, "MOVES_KEPT", 5)
    sim("bob9 --bots easy,easy --games 1 --records out")
    assert Match.from_record(Path("out/bob9-1.json").read_text(encoding="utf-8")).winners


def test_the_records_of_another_run_are_never_replaced(sim):
    sim("bob9 --bots easy,easy --games 2 --records out")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    status, _, err = sim("bob9 --bots easy,random --games 2 --records out")
    assert (status, "out holds the records of another run" in err) == (2, True)
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_records_need_a_folder(sim):
    status, _, err = sim("bob9 --bots easy,easy --records mine.py")
    assert (status, "Can't write to mine.py" in err) == (1, True)

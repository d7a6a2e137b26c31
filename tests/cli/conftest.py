import sys

import pytest

from game.cli import main
from tests.cli.running import Outcome, Process
from tests.table.conftest import loopback, timing  # noqa: F401

OWN_BOTS = """
class First:
    def choose(self, view, legal): return legal[0]
class Raises:
    def choose(self, view, legal): raise KeyError("lost\\nmy place")
class Exits:
    def choose(self, view, legal): raise SystemExit(0)
class Illegal:
    def choose(self, view, legal): return "fly"
class Mute:
    def choose(self, view, legal): pass
class Learner(First):
    def game_over(self, view):
        import time; time.sleep(0.2)
        with open(f"end-{view.seat}.txt", "a") as file: print(view.over, file=file)
class SoreLoser(First):
    def game_over(self, view): raise KeyError("no")
class NoBot:
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Give the current folder, with someone's own bots in it."""
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    (tmp_path / "my bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    return tmp_path


@pytest.fixture
def run(folder, monkeypatch, capsys):
    """Runs a command in this process, with these lines piped in."""

    def run(command, *lines):
        typed = folder / "typed.txt"
        typed.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        words = command.split() if isinstance(command, str) else command
        with typed.open(encoding="utf-8") as stdin, monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", stdin)
            patch.setattr(sys, "argv", ["facedown", *words])
            return Outcome(main(), *capsys.readouterr())

    return run


@pytest.fixture
def launch(folder):
    """Starts a command in a process of its own, with the data folder of the one who is named."""
    processes = []

    def launch(who, command, prefix=(), at_terminal=False):
        processes.append(Process(command, folder / who, folder, prefix, at_terminal))
        return processes[-1]

    yield launch
    for process in processes:
        process.close()

"""Makes a private Python environment with Facedown in it. It needs only the standard library."""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
EXTRAS = {"play": "", "check": "[dev,plot]", "build": "[standalone]"}


def ready(name: str) -> Path:
    """The environment's Python. One that is out of date or half made is made again."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        running = sys.version.split()[0]
        sys.exit(f"Facedown needs Python 3.11 or later, and this is {running}.")
    folder = ROOT / ".venvs" / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, fingerprint = folder / "made-from", _fingerprint()
    if not (python.exists() and stamp.is_file() and stamp.read_bytes() == fingerprint):
        _make(folder, python, EXTRAS[name])
        stamp.write_bytes(fingerprint)  # Last, so that it vouches for all the rest.
    return python


def _fingerprint() -> bytes:
    """An environment holds absolute paths, so it does not survive a move either."""
    facts = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + sys.version.encode()
    return hashlib.sha256(facts).hexdigest().encode()


def _make(folder: Path, python: Path, extras: str) -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
        sys.exit(f"This Python has no venv. On Debian or Ubuntu, run: sudo apt install {package}")
    print(f"Setting up {folder}. This happens once, and takes a minute.", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    commands: list[list[str | Path]] = [
        [sys.executable, "-m", "venv", folder],
        [python, *install, f".{extras}"],
        [sys.executable, "-m", "compileall", "-q", "assets", "game", "net"],
    ]
    for command in commands:
        if subprocess.run([str(part) for part in command], cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit(
                "Set-up failed: see above. It needs the internet once, and a folder that it "
                "can write to. Run the command again to retry."
            )
    _link_by_relative_path(folder)


def _link_by_relative_path(folder: Path) -> None:
    """Make the environment's link to the project plain ASCII, whatever the project's path is.

    pip writes it as UTF-8, but before 3.12.4 Python reads it in Windows' legacy code page.
    """
    for link in folder.glob("**/site-packages/*facedown*.pth"):
        link.write_text(f"{os.path.relpath(ROOT, link.parent)}\n", encoding="ascii")

"""Builds an app that needs no Python, in dist/facedown: python3 tools/standalone.py

It is for the system that it is built on.
"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, ready

WORK = ROOT / "build" / "standalone"


def main() -> None:
    python = ready("build")
    options = [
        *("--name", "facedown", "--noconfirm", "--log-level", "WARN"),
        *("--workpath", WORK, "--specpath", WORK, "--distpath", ROOT / "dist"),
        *("--paths", ROOT, "--copy-metadata", "facedown"),
        *("--icon", ROOT / "assets" / "icon.png"),
        # Games are imported by name, and compiled modules hide what they import.
        *("--collect-submodules", "game"),
        *("--collect-submodules", "zeroconf", "--collect-submodules", "openskill"),
        *(("--collect-submodules", "dbus_fast") if sys.platform == "linux" else ()),
    ]
    # mypyc keeps openskill's code in a module whose name changes with each release.
    for library in python.parents[1].rglob("*__mypyc.*"):
        options += ["--hidden-import", library.name.partition(".")[0]]
    for data in sorted(_data_files()):
        options += ["--add-data", f"{data}:{data.parent.relative_to(ROOT)}"]
    command = [python, "-m", "PyInstaller", *options, ROOT / "game" / "__main__.py"]
    if subprocess.run([str(part) for part in command], cwd=ROOT).returncode:
        sys.exit("The build failed: see above.")
    print(f"Built {ROOT / 'dist' / 'facedown'}. Copy the whole folder, and run facedown in it.")


def _data_files() -> list[Path]:
    files = (path for package in ("assets", "game") for path in (ROOT / package).rglob("*.*"))
    return [path for path in files if path.is_file() and path.suffix not in (".py", ".pyc")]


if __name__ == "__main__":
    main()

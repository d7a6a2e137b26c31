"""Builds an archive of the app that needs no Python, in dist: python3 tools/standalone.py

It is for the system that it is built on, and is kept only if it passes a smoke test once unpacked.
"""

import platform
import shutil
import sys
import tomllib
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.bundle.smoke_test import smoke_test
from tools.command import CheckFailed, Command
from tools.environment import ROOT, ready

BUNDLE, WORK, DIST = ROOT / "tools" / "bundle", ROOT / "build" / "standalone", ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
TOP_FOLDER = "Facedown.app" if SYSTEM == "macos" else "Facedown"
WINDOW_AND_CONSOLE = {
    "windows": ("Facedown.exe", "facedown-console.exe"),
    "macos": ("Contents/MacOS/facedown", "Contents/MacOS/facedown"),
    "linux": ("facedown", "facedown"),
}


def main() -> None:
    python = ready("build")
    built, unpacked = WORK / "built", WORK / "unpacked"
    for folder in (built, unpacked):
        shutil.rmtree(folder, ignore_errors=True)
    try:
        _freeze(python, built)
        archive = _pack(built)
        _unpack(archive, unpacked)
        window, console = (unpacked / TOP_FOLDER / name for name in WINDOW_AND_CONSOLE[SYSTEM])
        smoke_test(window, console, python)
    except CheckFailed as failure:
        sys.exit(f"The build failed. {failure}")
    DIST.mkdir(exist_ok=True)
    print(f"Built {shutil.move(archive, DIST / archive.name)}")


def _freeze(python: Path, built: Path) -> None:
    print("Building the app. This takes a few minutes.", flush=True)
    options = ("--noconfirm", "--workpath", WORK / "work", "--distpath", built)
    builder = Command([python, "-m", "PyInstaller", *options, BUNDLE / "facedown.spec"], ROOT)
    builder.finish(echo=True)
    if SYSTEM == "linux":
        shutil.copy(ROOT / "assets" / "icon.png", built / TOP_FOLDER / "facedown.png")
        for name in ("facedown.desktop", "add-to-menu"):
            shutil.copy(BUNDLE / name, built / TOP_FOLDER)


def _pack(built: Path) -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    stem = WORK / f"facedown-{project['version']}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":  # Python's zip would lose the links and modes that the signature covers.
        archive = Path(f"{stem}.zip")
        Command(["ditto", "-c", "-k", "--keepParent", built / TOP_FOLDER, archive]).finish()
        return archive
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, built, TOP_FOLDER))


def _unpack(archive: Path, folder: Path) -> None:
    if SYSTEM == "macos":
        Command(["ditto", "-x", "-k", archive, folder]).finish()
    else:
        shutil.unpack_archive(archive, folder)


if __name__ == "__main__":
    main()

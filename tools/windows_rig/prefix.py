"""Builds a Wine prefix that has Windows CPython and Facedown's dependencies.

This is the only step that uses the internet. Later, pip inside Wine installs from `C:\\wheels`.
"""

import hashlib
import os
import platform
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.command import CheckFailed, Command
from tools.environment import ROOT
from tools.namespaces import Computer
from tools.windows_rig.wine import CHECKOUT, PYTHON, Wine

VERSION = "3.11"
"""The oldest that Facedown supports, and the last that Wine 8 runs unpatched."""
PROGRAMS = ("wine", "wineserver", "x86_64-w64-mingw32-ld", "ip")
DEBIAN_PACKAGES = "wine wine64 binutils-mingw-w64-x86-64 iproute2"
FOR_WINDOWS = ("--python-platform", "windows", "--python-version", VERSION)
BUILD_REQUIREMENTS = "hatchling\neditables\n"
RANDOM_BYTES_DLL = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def check_this_machine() -> None:
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if platform.machine() != "x86_64" or not is_root:
        raise CheckFailed("The rig needs Debian 12 on x86-64, and root.")
    if not all(map(shutil.which, PROGRAMS)):
        raise CheckFailed(f"First run: apt-get install --no-install-recommends {DEBIAN_PACKAGES}")
    if not shutil.which("micromamba"):
        raise CheckFailed("First install micromamba, which fetches CPython for Windows.")


def build_if_needed(prefix: Path, python: Path, computer: Computer) -> None:
    """Build the prefix, unless an earlier run has built it for the same dependencies."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + Path(__file__).read_bytes()
    stamp, fingerprint = prefix / "made-from", hashlib.sha256(recipe).hexdigest()
    if stamp.is_file() and stamp.read_text() == fingerprint:
        return
    shutil.rmtree(prefix, ignore_errors=True)
    wine = Wine(prefix, computer)
    with TemporaryDirectory() as scratch, wine.switched_on():
        wine.start("winecfg", "-v", "win10", folder="").finish()
        _add_random_bytes_dll(wine.drive, Path(scratch))
        _install_python(wine.drive / "Python", Path(scratch))
        wine.start(PYTHON, "-m", "venv", "--without-pip", r"C:\venv", folder="").finish()
        _install_packages(wine.drive, python, Path(scratch))
    stamp.write_text(fingerprint)


def _add_random_bytes_dll(drive: Path, scratch: Path) -> None:
    """Link a DLL that Wine 8 lacks and wheels written in Rust need. It only forwards one call."""
    exports, empty = scratch / "exports.def", scratch / "empty.o"
    exports.write_text(RANDOM_BYTES_DLL)
    library = drive / "windows/system32/bcryptprimitives.dll"
    _run("x86_64-w64-mingw32-as", "-o", empty, os.devnull)
    _run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, empty, exports)


def _install_python(folder: Path, scratch: Path) -> None:
    places = ("--root-prefix", scratch / "mamba", "--prefix", folder)
    source = ("--override-channels", "--channel", "conda-forge", "--platform", "win-64")
    _run("micromamba", "create", "--yes", "--quiet", *places, *source, f"python={VERSION}")
    # micromamba lays pip out as for Linux, and Windows would take that "lib" for its own "Lib".
    for misplaced in ("lib", "bin"):
        shutil.rmtree(folder / misplaced, ignore_errors=True)


def _install_packages(drive: Path, python: Path, scratch: Path) -> None:
    uv, pip = (python, "-m", "uv", "--quiet", "pip"), (python, "-m", "pip", "--quiet")
    build, pins, wheels = scratch / "build.in", scratch / "pins.txt", drive / "wheels"
    build.write_text(BUILD_REQUIREMENTS)
    # pip would read the dependencies' markers for Linux, so uv resolves and pip only fetches.
    wanted = ("--extra", "dev", "--extra", "standalone", ROOT / "pyproject.toml", build)
    _run(*uv, "compile", *FOR_WINDOWS, "--only-binary", ":all:", *wanted, "-o", pins)
    for_windows = ("--platform", "win_amd64", "--python-version", VERSION)
    _run(*pip, "download", "--no-deps", *for_windows, "-r", pins, "-d", wheels)
    packages = drive / "venv/Lib/site-packages"
    offline = ("--no-index", "--find-links", wheels, "--link-mode", "copy")
    _run(*uv, "install", *FOR_WINDOWS, *offline, "--target", packages, "-r", pins)
    # This gives the project's metadata. Its code is then taken from the copy on drive C.
    _run(*uv, "install", "--no-deps", "--target", packages, "--editable", ROOT)
    (link,) = packages.glob("*facedown*.pth")
    link.write_text(f"C:\\{CHECKOUT}\n")


def _run(*words: str | Path) -> None:
    Command(words).finish()

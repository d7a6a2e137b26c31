"""Keeps the data folder from the computer's other users.

`FACEDOWN_HOME` may name a folder that holds other things. Such a folder keeps its mode, and only
Facedown's own files in it are closed. On Windows, a folder's access list decides instead.
"""

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

FOLDER_MODE, FILE_MODE = 0o700, 0o600
OWN_FILES = ("facedown.db*", "damaged-*.db*", "errors.log")
OWN_FOLDERS = {"faults": "*.json", "records": "facedown-*.json", "locks": "*", "phones": "*"}
"""The files that Facedown writes in each."""


def make_private_folder(folder: Path) -> None:
    """Make a folder, and any missing above it, for this user alone."""
    if not folder.parent.exists() and folder.parent != folder:
        make_private_folder(folder.parent)
    folder.mkdir(FOLDER_MODE, exist_ok=True)


def make_private_file(path: Path) -> None:
    """Make an empty file for this user alone, unless there is one."""
    make_private_folder(path.parent)
    # An existing file is never opened: closing it would drop this process's SQLite locks on it.
    with suppress(FileExistsError):
        path.touch(FILE_MODE, exist_ok=False)


def restrict_data_folder(folder: Path) -> None:
    """Take other users' rights from all that is Facedown's in an existing data folder."""
    _restrict_folder(Path(os.path.realpath(folder)), OWN_FILES, tuple(OWN_FOLDERS))
    for name, pattern in OWN_FOLDERS.items():
        _restrict_folder(folder / name, (pattern,))


def _restrict_folder(folder: Path, files: Sequence[str], folders: Sequence[str] = ()) -> None:
    with suppress(OSError):
        if folder.is_symlink():
            return
        entries = [path for path in folder.iterdir() if path.name not in folders]
        own = [path for path in entries if any(map(path.match, files))]
        for path in own:
            _restrict(path)
        if len(own) == len(entries):
            _restrict(folder)


def _restrict(path: Path) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            found = path.lstat()
            is_shared = stat.S_ISLNK(found.st_mode) or found.st_mode & stat.S_ISVTX
            if found.st_uid == os.geteuid() and not is_shared:
                path.chmod(found.st_mode & stat.S_IRWXU)

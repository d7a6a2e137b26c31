"""Writes a file whole or not at all, so that a full disk or a kill never costs the old one."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

STANDARD_OUTPUTS = (1, 2)
NEW_FILE_MODE = 0o666
"""Less the umask, as for any file."""


def write_file(path: Path, data: bytes, mode: int = NEW_FILE_MODE) -> None:
    """Put `data` in the file, through any symbolic link. After an `OSError` it is as it was.

    `mode` is for a new file. An old one keeps its own.
    """
    if (descriptor := _standard_output(path)) is not None:
        # Opening `/dev/stdout` anew would empty the file that the shell is adding to.
        with open(descriptor, "wb", closefd=False) as stream:
            stream.write(data)
    elif _is_stream(path):
        path.write_bytes(data)
    else:
        check_access(path)
        _replace(_target(path), data, mode)


def check_access(path: Path) -> None:
    """Raise `OSError` if the file is read-only, or its folder would take no new one."""
    if _is_stream(path):
        return
    target = _target(path)
    if any(each.exists() and not os.access(each, os.W_OK) for each in (target, target.parent)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def would_replace(path: Path) -> bool:
    return path.exists() and not _is_stream(path)


def unused_name(path: Path) -> Path:
    """Return the first of `a.csv`, `a-2.csv` and so on that nothing has."""
    paths = (path.with_stem(f"{path.stem}-{copy}") if copy > 1 else path for copy in count(1))
    return next(each for each in paths if not os.path.lexists(each))


def _target(path: Path) -> Path:
    with suppress(FileNotFoundError):
        path.stat()  # Names a loop of links as an `OSError`, which `resolve` does not.
    return path.resolve()


def _is_stream(path: Path) -> bool:
    """Tell whether it is a pipe, a device or our own output, which can't be replaced."""
    return _standard_output(path) is not None or (path.exists() and not path.is_file())


def _standard_output(path: Path) -> int | None:
    for descriptor in STANDARD_OUTPUTS:
        with suppress(OSError):
            ours = os.fstat(descriptor)
            # Windows numbers no pipe or device, so they would all seem the same.
            if ours.st_ino and os.path.samestat(path.stat(), ours):
                return descriptor
    return None


def _replace(target: Path, data: bytes, new_mode: int) -> None:
    old = target.stat() if target.exists() else None
    mode = stat.S_IMODE(old.st_mode) if old else new_mode
    draft = target.with_name(f".facedown-{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old:
                _copy_access(old, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_access(old: os.stat_result, draft: Path) -> None:
    """Give the draft the old file's group, owner and mode, as far as the system allows."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))

"""Keeps an unfinished game open in one copy of the app at a time."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from game.store.permissions import FILE_MODE, make_private_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock


class SaveLock:
    """Locks one save. The system frees the lock when its process ends, however that happens."""

    def __init__(self, folder: Path, name: str) -> None:
        self.is_held = False
        self._path = folder / f"{quote(name, safe='')}.lock"
        self._lock: BaseFileLock | None = None

    def acquire(self, seconds: float = 0) -> bool:
        """Take the lock, unless another copy holds it for longer than that."""
        from filelock import FileLock, Timeout  # Slow to load, and Home has no use for it.

        if not self.is_held:
            lock = FileLock(self._path, mode=FILE_MODE, thread_local=False)
            try:
                make_private_folder(self._path.parent)
                lock.acquire(seconds, blocking=seconds > 0)
            except Timeout:
                return False
            except OSError:
                pass  # A folder that takes no lock takes no save either.
            self.is_held, self._lock = True, lock
        return True

    def release(self, keep_file: bool = True) -> None:
        """Release the lock.

        Its file may go only if there is no save, which another copy could be opening.
        """
        if self._lock:
            self._lock.release()
            if not keep_file:
                with suppress(OSError):
                    self._path.unlink()
        self.is_held, self._lock = False, None

"""A disk that fills while a file is being written."""

import errno
import os


def fill_disk(monkeypatch):
    def fail(descriptor):
        os.ftruncate(descriptor, 2)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)

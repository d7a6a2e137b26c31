"""Has the C library give a large picture's memory back to the system when the picture goes."""

import sys
from contextlib import suppress

M_MMAP_THRESHOLD = -3
LARGE = 256 * 1024


def keep_large_blocks_apart() -> None:
    """glibc would mix them with small, lasting ones, and so hold on to megabytes of holes."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # Not every C library has it.
            import ctypes

            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE)

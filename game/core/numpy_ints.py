"""Converts the whole numbers that scripts hand in, which are often NumPy's, to Python's."""

from numbers import Integral
from typing import Any


def plain(value: Any) -> Any:
    """Return any library's integer as an `int`. All else, `True` included, stays as it is."""
    if isinstance(value, int) or not isinstance(value, Integral):
        return value
    return int(value)

"""Whole numbers as scripts hand them in, which are often NumPy's and not Python's."""

from numbers import Integral
from typing import Any


def plain(value: Any) -> Any:
    """Any library's integer as an `int`. All else, `True` included, stays as it is."""
    if isinstance(value, int) or not isinstance(value, Integral):
        return value
    return int(value)

"""Defines the type and the long names that all tours share."""

from collections.abc import Iterator

from net.player_names import NAME_LIMIT

Stops = Iterator[str]
"""A tour yields a name whenever the screen is worth a picture."""

WIDEST = "W" * NAME_LIMIT
LONG_NAMES = (WIDEST, "Maximiliana Thornton", "さくらんぼのケーキ屋さん", "नमस्ते दुनिया") * 2

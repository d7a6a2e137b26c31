"""Lists the portraits that people can have, and picks one for someone who has not chosen."""

from collections.abc import Container
from zlib import crc32

PORTRAITS = (
    *("fox", "cat", "owl", "frog", "imp", "golem"),
    *("mushroom", "wisp", "drake", "mage", "witch", "knight"),
)


def portrait_for(player: str, taken: Container[str] = ()) -> str:
    """Return a portrait that is not taken. It follows from the id, so it is the same next time."""
    start = crc32(player.encode()) % len(PORTRAITS)
    return next(each for each in PORTRAITS[start:] + PORTRAITS[:start] if each not in taken)

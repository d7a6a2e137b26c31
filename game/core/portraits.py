"""Lists the portraits that people can have, and picks one for a newcomer or a bot."""

from collections.abc import Container
from zlib import crc32

from game.core.player_interfaces import LEVELS
from game.core.rivals.cast import CAST

PORTRAITS = (
    *("fox", "cat", "owl", "frog", "imp", "golem"),
    *("mushroom", "wisp", "drake", "mage", "witch", "knight"),
)


def bot_portrait(bot: str) -> str:
    if bot in CAST:
        return CAST[bot].portrait()
    return f"bot_{bot if bot in LEVELS else 'normal'}"


def portrait_for(player: str, taken: Container[str] = ()) -> str:
    """Return a portrait that is not taken. It follows from the id, so it is the same next time."""
    start = crc32(player.encode()) % len(PORTRAITS)
    return next(each for each in PORTRAITS[start:] + PORTRAITS[:start] if each not in taken)

"""A game's description, which is all that the rest of the app knows of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.core.options import Options
from game.core.players import Bot
from game.core.rules import Rules
from game.core.views import Event, View


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    rules: type[Rules[Any, Any, Any]]
    options: type[Options]
    view: type[View]
    events: tuple[type[Event], ...]
    bots: Mapping[str, type[Bot[Any]]]
    """By name, the levels first and the weakest of them first."""
    edition: str = ""
    """Two computers can share this game only if it is equal: a digest of a card set, say."""

    def seats(self, options: Options) -> int:
        return self.rules.seats(options)

"""A game's description, which is all that the rest of the app knows of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.options import Options, Value
from game.core.players import Bot
from game.core.rules import Rules
from game.core.views import Event, View

EVEN_STEPS = {"random": 400, "easy": 800, "normal": 1100, "hard": 1400, "expert": 1700}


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
    ratings: Mapping[str, int] = field(default_factory=lambda: EVEN_STEPS)
    """Each level's fixed rating in points. A game against any other bot is unrated."""
    edition: str = ""
    """Two computers can share this game only if it is equal: a digest of a card set, say."""

    def seats(self, options: Options) -> int:
        return self.rules.seats(options)

    def sized(self, given: Mapping[str, Value], seats: int) -> Options | None:
        """The given options with that many seats, if one that was not given can make it so."""
        changes = (
            {name: value}
            for name, option in self.options.described().items()
            for value in option.choices
        )
        candidates = (self.options.of({**change, **given}) for change in ({}, *changes))
        return next((options for options in candidates if self.seats(options) == seats), None)

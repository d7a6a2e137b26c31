"""Defines a game's description, which is all that the rest of the app knows of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.options import Options, Value
from game.core.player_interfaces import LEVELS, BotKind
from game.core.rules import Rules
from game.core.statistics import Statistics
from game.core.views import Event, View

EVEN_STEPS = {"random": 400, "easy": 800, "normal": 1100, "hard": 1400, "expert": 1700}


@dataclass(frozen=True, eq=False)
class Game:
    """Describes one game: its title, options, rules, bots and statistics."""

    id: str
    title: str
    rules: type[Rules[Any, Any, Any]]
    options: type[Options]
    view: type[View]
    events: tuple[type[Event], ...]
    bots: Mapping[str, BotKind]
    """By name, the levels first and the weakest of them first."""
    ratings: Mapping[str, int] = field(default_factory=lambda: EVEN_STEPS)
    """Each level's fixed rating in points. A game against any other bot is unrated."""
    edition: str = ""
    """Two computers can share this game only if it is equal: a digest of a card set, say."""
    statistics: type[Statistics] = Statistics
    """What a simulation reports of this game, besides wins and scores."""
    unearned: Callable[[Any, str, int], str | None] | None = None
    """Given a view, a move and the player's rated wins: why they have yet to earn that move."""
    rematch_options: Callable[[Any], Mapping[str, Value]] | None = None
    """Given a spectator's view of a finished game: the options that change for its rematch."""
    habits_shown: Callable[[Any, int], Iterable[tuple[str, bool]]] | None = None
    """Given a spectator's view of a finished game and a seat: the seat's habits in it."""

    def seats(self, options: Options) -> int:
        return self.rules.seats(options)

    @property
    def levels(self) -> list[str]:
        """The names of the game's levels, the weakest first."""
        return [level for level in LEVELS if level in self.bots]

    @property
    def strongest(self) -> str:
        return self.levels[-1]

    def sized(self, given: Mapping[str, Value], seats: int) -> Options | None:
        """Return the given options with that many seats, if another option can make it so."""
        fitting = (options for options in self._variants(given) if self.seats(options) == seats)
        return next(fitting, None)

    def sizes(self, given: Mapping[str, Value]) -> tuple[int, int]:
        """Return the fewest and the most seats that `sized` can give."""
        sizes = [self.seats(options) for options in self._variants(given)]
        return min(sizes), max(sizes)

    def _variants(self, given: Mapping[str, Value]) -> Iterator[Options]:
        """Yield the given options, and then each choice of each option that was not given."""
        changes = (
            {name: value}
            for name, option in self.options.described().items()
            for value in option.choices
        )
        return (self.options.of({**change, **given}) for change in ({}, *changes))

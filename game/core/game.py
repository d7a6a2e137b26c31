"""Defines a game's description, which is all that the rest of the app knows of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.options import Options, Value
from game.core.player_interfaces import LEVELS, BotKind
from game.core.rivals.rival import Moods, Rival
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
    """Each level's fixed rating in points. A rival has its own, and other bots have none."""
    rivals: Mapping[str, Rival] = field(default_factory=dict)
    """The ladder, the weakest first, by names from the cast. A seat names one as it does a bot."""
    moods: Callable[[Event], Moods] = lambda event: {}
    """Whom an event pleases or rattles. It must answer alike for every form of the event."""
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

    @property
    def bot_names(self) -> list[str]:
        """Every name that a seat may give, other than that of someone's own bot."""
        return [*self.bots, *self.rivals]

    def level_of(self, bot: str) -> str:
        """Return the level on which a rival is built. Any other name stands for itself."""
        return self.rivals[bot].level if bot in self.rivals else bot

    def rating_of(self, bot: str) -> int | None:
        """Return the fixed rating of a level or a rival, or None for any other bot."""
        return self.rivals[bot].rating if bot in self.rivals else self.ratings.get(bot)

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

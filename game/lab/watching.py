"""Rules that tell their news to a game's statistics, and keep none of it."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from game.core.chance import Chance
from game.core.game import Game
from game.core.options import Options
from game.core.rules import Rules
from game.core.statistics import Statistics
from game.core.views import Event


@cache
def watched_rules(game: Game) -> Callable[[Options, Chance, Statistics], Rules[Any, Any, Any]]:
    wanted = game.statistics.EVENTS
    rules: Any = game.rules

    class Watched(rules):  # type: ignore[misc]
        def __init__(self, options: Options, chance: Chance, statistics: Statistics) -> None:
            self._watcher = statistics
            super().__init__(options, chance)

        def announce(
            self, public: Event | None, private: Mapping[int, Event] | None = None
        ) -> None:
            if type(public) in wanted:
                self._watcher.note(public)

    return Watched

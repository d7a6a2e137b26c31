"""Defines how a game is put into words, for its screen, the log and the terminal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.core.game import Game
from game.core.options import Option, Value
from game.core.views import Event, LastRoundCalled, Resigned, Stop, Stopped
from game.screens.base.seat_names import Names

if TYPE_CHECKING:
    from game.store.settings import Settings

STOPS: dict[Stop, str] = {"draw": "A draw was agreed.", "early": "The host ended the game early."}


@dataclass(frozen=True, eq=False, kw_only=True)
class GameText:
    """Puts a game's views and events into words, in the terms that the player prefers."""

    game: Game
    describe: Callable[[Any, Names], str]
    """Returns a view as plain text."""
    narrate: Callable[[Any, Names], str | None]
    """Returns an event as a line of the log, or None for an event that needs no line."""
    move_help: str
    """How moves are typed."""
    preferences: Mapping[str, Option] = field(default_factory=dict)
    """Settings that change only how the game looks. The first choice of each is its default."""
    reword: Callable[[str, Mapping[str, Value]], str] | None = None
    """Puts a lesson or a rule page into the terms that the preferences ask for.

    Text with people's names never goes through it: `Names` carries the preferences instead.
    """
    automatic_move: Callable[[Any], str | None] = lambda view: None
    """Given the view of a seat that owes a move: the move to make without asking, if any.

    Everyone must know that the seat has no choice, or the speed of its answer would tell them.
    """

    def tell(self, event: Event, names: Names) -> str | None:
        if isinstance(event, Resigned):
            return f"{names[event.seat]} resigned."
        if isinstance(event, Stopped):
            return STOPS[event.how]
        if isinstance(event, LastRoundCalled):
            return "The host called the last round."
        return self.narrate(event, names)

    def subject(self, event: Event, seats: int) -> int | None:
        """Returns the seat whose name begins the line that `tell` makes of an event."""
        markers = tuple(f"<{seat}>" for seat in range(seats))
        line = self.tell(event, Names(markers)) or ""
        return next((seat for seat in range(seats) if line.startswith(markers[seat])), None)

    def preferred(self, settings: "Settings") -> dict[str, Value]:
        """Returns the value of each preference: the stored one, or else its default."""
        stored = settings.for_game(self.game.id).preferences
        return {
            name: stored.get(name) if option.allows(stored.get(name)) else option.choices[0]
            for name, option in self.preferences.items()
        }

    def worded(self, text: str, settings: "Settings") -> str:
        return self.reword(text, self.preferred(settings)) if self.reword else text

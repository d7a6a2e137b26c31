"""How a game is shown to people. Loading one loads no pygame."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.core.game import Game
from game.core.options import Option, Value
from game.core.views import Event, Resigned
from game.screens.base.seat_names import Names

if TYPE_CHECKING:
    from typer import Typer

    from game.screens.base.screen import GameScreen
    from game.store import Store
    from game.store.settings import Settings
    from game.ui.scene import Scene
    from game.ui.scene_stack import SceneStack


class BadPick(Exception):
    """A press leads to no move. The message says what would."""


@dataclass(frozen=True)
class ExtraScene:
    """A scene of the game's own, such as a deck builder, that opens from Home."""

    label: str
    icon: str
    scene: "Callable[[SceneStack], Scene]"
    take_text: "Callable[[SceneStack, str], bool] | None" = None
    """Offered the text of a file dropped on the window, and says whether it was of use."""


@dataclass(frozen=True, eq=False)
class GameUI:
    game: Game
    colour: str
    tagline: str
    goal: str
    """At most about 34 letters."""
    summary: str
    """How to play, in three or four sentences."""
    describe: Callable[[Any, Names], str]
    """A view as plain text."""
    narrate: Callable[[Any, Names], str | None]
    """An event as a line of the log, or None for one that needs none."""
    move_help: str
    """How moves are typed."""
    screen: "Callable[[], type[GameScreen[Any]]]"
    """Imports the window's screen."""
    solo_options: Mapping[str, Value] = field(default_factory=dict)
    """Defaults that differ in a game against bots."""
    preferences: Mapping[str, Option] = field(default_factory=dict)
    """Settings that change only how it looks. The first choice of each is its default."""
    reword: Callable[[str, Mapping[str, Value]], str] | None = None
    """Puts any of the game's text into the terms that its preferences ask for."""
    extra_scene: ExtraScene | None = None
    commands: "Mapping[str, Callable[[], Typer]]" = field(default_factory=dict)
    """The game's own subcommands of `facedown`."""
    own_moves: "Callable[[Store, Any], Mapping[str, str]] | None" = None
    """For a terminal: moves beyond the legal list, such as stored decks, by what to type."""

    def tell(self, event: Event, names: Names) -> str | None:
        if isinstance(event, Resigned):
            return f"{names[event.seat]} resigned."
        return self.narrate(event, names)

    def subject(self, event: Event, seats: int) -> int | None:
        """The seat whose name begins the line that `tell` makes of an event."""
        markers = tuple(f"<{seat}>" for seat in range(seats))
        line = self.tell(event, Names(markers)) or ""
        return next((seat for seat in range(seats) if line.startswith(markers[seat])), None)

    def preferred(self, settings: "Settings") -> dict[str, Value]:
        """The value of each preference: the stored one, or else its default."""
        stored = settings.for_game(self.game.id).preferences
        return {
            name: stored.get(name) if option.allows(stored.get(name)) else option.choices[0]
            for name, option in self.preferences.items()
        }

    def worded(self, text: str, settings: "Settings") -> str:
        return self.reword(text, self.preferred(settings)) if self.reword else text


def figure(score: float) -> str:
    return f"{round(score, 6):g}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"

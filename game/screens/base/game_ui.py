"""Defines how a game describes itself to the app. Importing it loads no pygame."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.core.habits import Habit
from game.core.options import Options, Value
from game.screens.base.game_text import GameText
from game.screens.base.puzzle_text import PuzzleText

if TYPE_CHECKING:
    from typer import Typer

    from game.screens.base.screen import GameScreen
    from game.store import Store
    from game.ui.scene import Scene
    from game.ui.scene_stack import SceneStack


@dataclass(frozen=True)
class ExtraScene:
    """Describes a scene of the game's own, such as a deck builder, that opens from Home."""

    label: str
    icon: str
    scene: "Callable[[SceneStack, Callable[[], None]], Scene]"
    """Makes the scene, and gives it a way to open a game against a bot."""
    take_text: "Callable[[SceneStack, str], bool] | None" = None
    """Offered the text of a file dropped on the window, and says whether it was of use."""


@dataclass(frozen=True)
class AfterGameScene:
    """Describes a scene of the game's own that opens from the result."""

    label: str
    scene: "Callable[[SceneStack, str, int, Sequence[str]], Scene]"
    """Makes the scene, given the record, the player's seat and each seat's colour."""


@dataclass(frozen=True, eq=False, kw_only=True)
class GameUI(GameText):
    """Describes a game to the app: its text, its card on Home and its screen."""

    colour: str
    tagline: str
    goal: str
    """At most about 34 letters."""
    summary: str
    """How to play, in three or four sentences."""
    screen: "Callable[[], type[GameScreen[Any]]]"
    """Imports the window's screen."""
    summary_for: Callable[[Any], str] | None = None
    """Returns the summary for a table's options, in a game where they change it."""
    solo_options: Mapping[str, Value] = field(default_factory=dict)
    """Defaults that differ in a game against bots."""
    window_options: Mapping[str, Value] = field(default_factory=dict)
    """Defaults that differ for a new table in the window, but not on the command line."""
    original_options: Mapping[str, Value] = field(default_factory=dict)
    """The values that play the rules as first written. One press in the lobby chooses them."""
    main_options: tuple[str, ...] = ()
    """The three options that the lobby shows at once, if they are not the first three."""
    extra_scene: ExtraScene | None = None
    after_game: AfterGameScene | None = None
    habit_text: Callable[[str, Habit], str] | None = None
    """Puts one of the player's habits, given with its name, into a sentence."""
    puzzles: PuzzleText | None = None
    commands: "Mapping[str, Callable[[], Typer]]" = field(default_factory=dict)
    """The game's own subcommands of `facedown`."""
    own_moves: "Callable[[Store, Any], Mapping[str, str]] | None" = None
    """For a terminal: moves beyond the legal list, such as stored decks, by what to type."""

    def how_to_play(self, options: Options) -> str:
        return self.summary_for(options) if self.summary_for else self.summary


OpenRules = Callable[[GameUI, Options], None]
"""Opens the rule pages of a game with these options."""


def figure(score: float) -> str:
    return f"{round(score, 6):g}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"

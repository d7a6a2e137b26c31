"""Defines the base class of the games' screens, which draw a view and turn presses into moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from pygame import Rect, Surface

from game.coach import Coach
from game.core.options import Value
from game.core.rules import ViewT
from game.core.views import Event
from game.match import refusal
from game.screens.base.alerts import Alert
from game.screens.base.errors import BadPick
from game.screens.base.game_text import GameText
from game.screens.base.lessons import Lesson, RulePage
from game.screens.base.seat_names import Names, names_for
from game.screens.base.story import Moment
from game.table.protocol.messages import ClockReading
from game.table.protocol.snapshot import Person, Roster
from game.ui.scene_stack import SETTLE_SECONDS, SceneStack
from game.ui.text.draw import Text
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.move_sketch import Sketch

BANNER_SECONDS = 0.3
SIDE_PANEL = Rect(468, 6, 166, 328)
"""Where the result covers a game."""
CLOCK_WARNING = 10
"""The last seconds of a turn, in which its clock ticks."""


@dataclass
class Beat:
    """Describes one stretch of an event's animation. It may be skipped, so it holds no state."""

    name: str
    seconds: float
    sound: str | None = None
    event: Event | None = None
    progress: float = 0.0
    waits: bool = False
    """Whether it lasts, even when skipped, until the score sheet is put away."""
    alert: Alert | None = None
    """The alert that it announces. Such a beat has no event, and the scene draws it."""


class GameScreen(ABC, Generic[ViewT]):
    """Shows one seat's view of a game, at a live table, in a lesson or in a replay.

    A `Playback` sets its view, its beat, its alerts and its legal moves.
    """

    lessons: ClassVar[Sequence[Lesson]]
    rule_pages: ClassVar[Sequence[RulePage]]
    coach: ClassVar[Coach[Any]] = Coach()
    """Names the moves, and gives the reasons of hints and of the review."""
    coach_area: ClassVar[Rect]
    """What a lesson may cover with its words: about 166 by 118."""
    review_area: ClassVar[Rect] = SIDE_PANEL
    """What the review may cover, which is no card: a column, or at least 166 by 124."""

    def __init__(
        self, scene_stack: SceneStack, game_text: GameText, roster: Roster, view: ViewT
    ) -> None:
        self.scene_stack = scene_stack
        self.game_text = game_text
        self.roster = roster
        self.view = view
        """What is on show. During a beat, the game as it was before that beat's event."""
        self.coming = view
        """The view after all the events of the step that is being shown."""
        self.beat: Beat | None = None
        self.alerts: Sequence[Alert] = ()
        self.legal: Sequence[str] = ()
        """Empty unless a move can be made now."""
        self.sent: str | None = None
        """The move that was just made, until its step has been shown."""
        self.log: list[Event] = []
        self.open_views: Mapping[int, ViewT] = {}
        """Each seat's own view, in step with `view`, when the hands are open."""
        self.clock: ClockReading | None = None
        self.says_you = True
        """False where the reader is not the seat: on a shared screen, or in a replay."""
        self.person: Person | None = None
        """Who plays the seat at a live table. Lessons, replays and spectators have nobody."""
        self.is_guest = False
        """Whether another computer runs the table."""
        self.puzzle_start: ViewT | None = None
        """Where a puzzle began. Its solver has not seen the play that came before."""
        self.puzzle_is_over = False
        self.sheet_open = False
        """Whether a score sheet lies on the table, where it stays until the player puts it away."""
        self.turn_began = -SETTLE_SECONDS
        """When the turn began, by the scene stack's clock."""
        self.submit: Callable[[str], object] = lambda move: None
        self.open_log: Callable[[], object] = lambda: None
        self.keep_notes: Callable[[str], object] = lambda text: None
        """Stores the seat's private notes on this computer, for as long as the game lasts."""

    @classmethod
    def lessons_for(cls, options: Any) -> Sequence[Lesson]:
        """Returns the lessons that teach a table with these options."""
        return cls.lessons

    @classmethod
    def rule_pages_for(cls, options: Any) -> Sequence[RulePage]:
        """Returns the rule pages of a table with these options."""
        return cls.rule_pages

    @abstractmethod
    def draw(self, canvas: Surface) -> None:
        """Draws all of the canvas above the prompt bar, except the widgets in `controls`."""

    @abstractmethod
    def controls(self) -> Sequence[Control]: ...

    @abstractmethod
    def prompt(self) -> Text:
        """Returns what to do next, or what is being waited for."""

    @abstractmethod
    def beats(self, event: Event) -> Iterable[Beat]: ...

    @abstractmethod
    def next_control(self, move: str) -> str:
        """Returns what to press next on the way to a legal move, from whatever is picked now.

        Hints and lessons point at it.
        """

    @abstractmethod
    def seat_area(self, seat: int) -> Rect:
        """Returns where the seat's portrait is. Emotes appear beside it."""

    def draw_over(self, canvas: Surface) -> None:
        """Draws what lies over the widgets, such as a dragged card."""

    def after(self, event: Event) -> ViewT:
        """Returns the view to show once an event's beats have run. A step ends on `coming`."""
        return self.view

    def alerts_in(self, view: ViewT) -> Iterable[Alert]:
        """Returns what is tense in a view. It may use only what a spectator's view has too."""
        return ()

    def last_beats(self) -> Iterable[Beat]:
        """Returns the beats that follow the events of the game's last step."""
        return ()

    def reset(self) -> None:
        """Forgets any half-made choice, because another move is now owed, or none is."""

    def cancel(self) -> bool:
        """Drops a half-made choice, and returns whether there was one."""
        return False

    def first_focus(self) -> str | None:
        return None

    def key_hints(self) -> Sequence[KeyHint]:
        return ()

    def only_shows(self, control: str) -> bool:
        """Returns whether a control only opens something to read, and so works in a replay."""
        return False

    @property
    def row_height(self) -> int:
        """Returns how far a finger drags to scroll by one row, or 0 if nothing scrolls."""
        return 0

    def scroll(self, rows: int) -> None:
        """Handles a turn of the mouse wheel, or a finger's drag up or down."""

    def ending(self) -> str:
        """Returns why the game ended, when nobody resigned."""
        return ""

    def story(self, names: Names) -> Iterable[Moment]:
        """Returns the finished game's moments, of which the result tells the best few."""
        return ()

    def sum_up(self, record: str) -> Iterator[object]:
        """Prepares the statistics that the screen shows beside the result, a little for each item.

        The record is empty if it was too long to be sent.
        """
        return iter(())

    def reward(self, wins: int) -> Text:
        """Returns what the player has just earned with their win number `wins`, if anything."""
        return ""

    def restore_notes(self, text: str) -> None:
        """Takes back what was given to `keep_notes`, after Continue or an undo."""

    def notes_score(self, final: ViewT) -> str:
        """Returns a sentence for the result that says how right the seat's notes were, if any."""
        return ""

    def sketch(self, move: str) -> Sketch:
        """Returns where a move of the seat lies on the screen, for a hint or the review.

        In the review, the screen has no legal moves, and so none of the buttons that make one.
        """
        return Sketch(self.boxes_of(move), label=move)

    def boxes_of(self, *controls: str) -> list[Rect]:
        """Returns the boxes of those of the controls that are on show."""
        boxes = {control.id: control.rect for control in self.controls()}
        return [boxes[control] for control in controls if control in boxes]

    @property
    def moving(self) -> bool:
        """Returns whether it needs frames outside beats."""
        return self.banner_progress < 1

    @property
    def banner_progress(self) -> float:
        """Returns how far the announcement of a turn has got, from 0 to 1."""
        shown_for = self.scene_stack.time - self.turn_began
        return min(1, shown_for / BANNER_SECONDS) if self.legal and not self.calm else 1

    @property
    def shows_seats(self) -> bool:
        """Returns whether the seats' portraits are in sight, for speech to point at."""
        return True

    @property
    def shows_own_hand(self) -> bool:
        """Returns whether the screen may be showing cards that only its own seat should see."""
        return True

    @property
    def plays_forced_move(self) -> bool:
        """Returns whether an only legal move plays itself now, whatever the settings say.

        Unlike `GameText.automatic_move`, it waits as if for thought, so it may rest on a secret.
        """
        return False

    @property
    def is_out(self) -> bool:
        """Returns whether the seat is done with this round, and may skip to its end."""
        return False

    @property
    def near(self) -> int:
        """Returns the seat at the bottom of the screen."""
        return self.view.seat or 0

    @property
    def names(self) -> Names:
        reader = self.view.seat if self.says_you else None
        return names_for(
            reader, self.roster.names, self.game_text.preferred(self.scene_stack.settings)
        )

    @property
    def attention(self) -> str | None:
        return self.scene_stack.focus.attention

    @property
    def by_touch(self) -> bool:
        """Returns whether the player uses a finger, and so should be shown no keys."""
        return self.scene_stack.focus.by_touch

    @property
    def lifted(self) -> str | None:
        """Returns the control that a first tap has lifted, and that a second would press."""
        return self.scene_stack.focus.lifted

    @property
    def calm(self) -> bool:
        """Returns whether the player asked for no shakes, flashes or idle drift."""
        return self.scene_stack.settings.reduced_motion

    def preference(self, name: str) -> Value:
        return self.game_text.preferred(self.scene_stack.settings)[name]

    def worded(self, text: str) -> str:
        """Returns text that has nobody's name in it, in the terms that the player prefers."""
        return self.game_text.worded(text, self.scene_stack.settings)

    def play(self, move: str) -> None:
        """Makes a move, or tells the player why it can't be made."""
        if self.scene_stack.time < self.turn_began + SETTLE_SECONDS:
            return
        if not self.legal:
            self.scene_stack.refuse(self.why_wait())
        elif move not in self.legal and (reason := refusal(self.view, move)):
            self.scene_stack.refuse(reason)
        else:
            self.submit(move)

    def attempt(self, press: Callable[..., object], *arguments: object) -> None:
        """Takes a step towards a move, or tells the player why it leads nowhere."""
        try:
            if not self.legal:
                raise BadPick(self.why_wait())
            press(*arguments)
        except BadPick as error:
            self.scene_stack.refuse(str(error))

    def name_tips(self, width: int) -> list[Control]:
        """Returns tooltips with the seats' whole names, `width` pixels wide from each portrait."""
        areas = (self.seat_area(seat).move_to(width=width) for seat in range(len(self.view.scores)))
        return [
            Control(f"name {seat}", area, tip=self.roster.names[seat], focusable=False)
            for seat, area in enumerate(areas)
        ]

    def why_wait(self) -> str:
        """Returns why no move can be made now."""
        if self.view.over:
            return "The game is over."
        if self.view.seat is None or (self.view.seat in self.view.to_act and not self.sent):
            return "You are watching this game."
        return "Your move is on its way." if self.sent else f"Not your turn. {self.waiting_for()}"

    def waiting_for(self) -> str:
        """Returns the prompt while others move."""
        view = self.view
        if view.over:
            return "The game is over."
        others = [self.roster.names[seat] for seat in view.to_act if seat != view.seat]
        if len(others) > 2:
            return "Waiting for the others."
        if others:
            return f"Waiting for {' and '.join(others)}."
        return "Watch the table, or press anything to skip ahead."

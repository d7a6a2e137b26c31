"""Defines the base class of the screens of games with playing cards."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Rect

from game.core.rules import ViewT
from game.screens.base.card_panels import portrait_box
from game.screens.base.game_text import GameText
from game.screens.base.screen import Beat, GameScreen
from game.table.protocol.snapshot import Roster
from game.ui.playing_cards.deck import Deck
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

FELT = Control("felt", Rect(120, 50, 400, 200), is_backdrop=True, focusable=False)
"""Where a dragged card is dropped to play it."""
CLOSE_SHEET = "close sheet"
NAME_WIDTH = 106
GLANCE_SECONDS = 2.0
READING_SECONDS = 4.5
SHORTEST_CAPTION = 0.25
"""Words about a shorter beat would only flicker."""


class CardTableScreen(GameScreen[ViewT]):
    """Adds a score sheet, a deck and dragging to `GameScreen`."""

    def __init__(
        self, scene_stack: SceneStack, game_text: GameText, roster: Roster, view: ViewT
    ) -> None:
        super().__init__(scene_stack, game_text, roster, view)
        self.dropped_at: tuple[int, int] | None = None
        """Where the cards that were sent were let go, if they were dragged."""
        self._takes_part = False

    @abstractmethod
    def hand(self, seat: int) -> Sequence[str] | None:
        """Returns the seat's cards, if they may be shown."""

    @abstractmethod
    def seat_panel(self, seat: int) -> Rect: ...

    @abstractmethod
    def sheet_button_box(self) -> Rect:
        """Returns where the button that closes the score sheet goes."""

    @abstractmethod
    def move_buttons(self) -> list[Control]:
        """Returns the buttons that make a move. They are hidden while the sheet is open."""

    @abstractmethod
    def move_prompt(self) -> Text:
        """Returns the prompt while a move is asked for and the sheet is closed."""

    @abstractmethod
    def first_move_control(self) -> str:
        """Returns the control that gets the focus while the sheet is closed."""

    @abstractmethod
    def next_move_control(self, move: str) -> str:
        """Returns what to press next on the way to a move, once the sheet is closed."""

    def buttons(self) -> list[Control]:
        if not self.sheet_open:
            return self.move_buttons()
        return [Button(CLOSE_SHEET, self.sheet_button_box(), self.toggle_sheet, "Carry on", "gold")]

    def prompt(self) -> Text:
        if self.sheet_open:
            return ["Read the scores, then press ", gold("Carry on"), "."]
        return self.move_prompt() if self.legal else self.commentary()

    def first_focus(self) -> str:
        return CLOSE_SHEET if self.sheet_open else self.first_move_control()

    def next_control(self, move: str) -> str:
        return CLOSE_SHEET if self.sheet_open else self.next_move_control(move)

    @property
    def deck(self) -> Deck:
        return Deck(four_colours=self.scene_stack.settings.high_contrast)

    @property
    def seats(self) -> range:
        return range(len(self.view.scores))

    @property
    def shows_own_hand(self) -> bool:
        return bool(self.hand(self.near))

    def is_showing(self, beat: str) -> bool:
        return self.beat is not None and self.beat.name == beat

    def seat_area(self, seat: int) -> Rect:
        return portrait_box(self.seat_panel(seat))

    def commentary(self) -> str:
        """Returns the prompt while no move is asked for: what is shown, or who is awaited."""
        beat = self.beat
        if beat and beat.event and beat.seconds >= SHORTEST_CAPTION:
            return self.game_text.tell(beat.event, self.names) or ""
        return self.waiting_for()

    def sheet_beat(self, sound: str) -> Beat:
        """Returns the beat that shows the score sheet.

        A spectator has only this long to read it, but a player can keep it open.
        """
        return Beat("sheet", GLANCE_SECONDS if self._takes_part else READING_SECONDS, sound)

    def leave_sheet_open(self) -> None:
        self.sheet_open = self._takes_part

    def toggle_sheet(self) -> None:
        self.sheet_open = not self.sheet_open
        self.scene_stack.focus.focused = self.first_focus()
        # A second click must not answer a question that the sheet was hiding.
        self.turn_began = self.scene_stack.time

    def note_drop(self) -> None:
        self.dropped_at = self.scene_stack.focus.position if self.sent else None

    def reset(self) -> None:
        self.dropped_at = None
        self._takes_part |= bool(self.legal)
        if self.legal and self.scene_stack.focus.focused in {
            control.id for control in self.controls()
        }:
            self.scene_stack.focus.focused = self.first_focus()

    def cancel(self) -> bool:
        was_open, self.sheet_open = self.sheet_open, False
        return was_open

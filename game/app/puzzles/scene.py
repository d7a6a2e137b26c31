"""Plays one daily puzzle, on the real screen and the real rules."""

from collections import deque
from collections.abc import Sequence
from datetime import date

from pygame import Rect, Surface

from game.app.game_scene import GameScene, disconnect
from game.app.play.result_parts import celebration
from game.app.replay.record_cursor import seat_update_of
from game.match import Match, events_of
from game.puzzles.progress import Progress
from game.screens import GAME_UIS
from game.screens.base.daily_puzzle import DailyPuzzle, day_name
from game.screens.base.game_ui import GameUI, OpenRules
from game.table.client.local_players import owner
from game.table.client_notices import GameUpdate, SeatUpdate
from game.table.protocol.snapshot import COLOURS, ROBOTS, Roster, robot_portrait
from game.ui.graphics.palette import PAPER
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold, paragraph
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.control_base import Control, KeyHint

PAUSE = 0.45
"""Seconds before each move that the player does not make."""
REFUTATION_PAUSE = 0.9
BUTTON = (88, 20)


class PuzzleScene(GameScene):
    """Takes the player's moves, shows what follows them, and says how the try went."""

    def __init__(
        self, scene_stack: SceneStack, game_ui: GameUI, day: date, open_rules: OpenRules
    ) -> None:
        super().__init__(scene_stack, game_ui, open_rules)
        self.daily = DailyPuzzle(game_ui, day, Progress(scene_stack.store.documents))
        self._idle_seconds = 0.0
        self._begin()

    @property
    def is_settled(self) -> bool:
        """Whether every move so far has been shown."""
        return not self._coming and not self.playback.busy

    @property
    def is_solved(self) -> bool:
        return self.is_settled and self.daily.attempt.outcome is True

    @property
    def is_refuted(self) -> bool:
        """Whether the player has been told of a mistake."""
        attempt = self.daily.attempt
        if attempt.puzzle.plays_on:
            return self.is_settled and attempt.outcome is False
        return attempt.mistake is not None

    def update(self, seconds: float) -> None:
        if self.scene_stack.top is not self:
            return
        screen = self.screen
        self.playback.update(seconds)
        self._idle_seconds = 0 if self.playback.busy else self._idle_seconds + seconds
        if self._coming and self._idle_seconds > (REFUTATION_PAUSE if self.is_refuted else PAUSE):
            self._show(self._coming.popleft())
        elif (self.is_solved or self.is_refuted) and self.is_settled and not screen.puzzle_is_over:
            screen.puzzle_is_over = True
            self.scene_stack.restart()
            self.scene_stack.sound("win" if self.is_solved else "lose")

    def controls(self) -> Sequence[Control]:
        area = self.screen.coach_area
        controls = [control for control in super().controls() if not area.contains(control.rect)]
        backdrop = Control("puzzle", area, is_backdrop=True, focusable=False)
        return [*controls, backdrop, *self._buttons()]

    def first_focus(self) -> str | None:
        if self.is_solved or self.is_refuted:
            return "more" if self.is_solved else "again"
        return super().first_focus() if self.screen.legal else None

    def prompt(self) -> Text:
        if self.is_solved:
            return ["Well done! Press ", gold("More"), " for the other puzzles."]
        if self.is_refuted and self.is_settled:
            return ["Press ", gold("Try again"), " to go back to the start."]
        if self.is_refuted:
            return "Watch how that move is beaten, or press anything to skip ahead."
        if not self.screen.legal:
            return "Watch what happens."
        return "Follow the arrow." if self._hint else super().prompt()

    def key_hints(self) -> Sequence[KeyHint]:
        hints = [self.rules_hint(), *self.screen.key_hints()]
        if all(hint.key != "escape" for hint in hints):
            hints.append(KeyHint("escape", "Leave", self.back))
        return hints

    def draw_over(self, canvas: Surface) -> None:
        super().draw_over(canvas)
        if self._is_celebrating:
            celebration.draw_celebration(canvas, self._idle_seconds, COLOURS[:1])
        area, buttons = self.screen.coach_area, self._buttons()
        heading, style = f"{self.daily.grade} puzzle", "gold"
        if self.is_solved or self.is_refuted:
            heading, style = ("Solved!", "green") if self.is_solved else ("Not that way", "red")
        paint.panel(canvas, area, heading, style=style, note=day_name(self.daily.day))
        words = Rect(area.x + 8, area.y + 22, area.width - 14, area.height - 24)
        if _is_wide(area):
            words.width -= BUTTON[0] + 4
        else:
            words.height -= BUTTON[1] + 2
        paragraph(canvas, self.words(), words, PAPER)
        for button in buttons:
            button.draw(canvas, self.scene_stack.focus.look(button))
        if self._hint and (box := self.box_towards(self._hint)):
            self.point_at(canvas, box)

    @property
    def moving(self) -> bool:
        is_pointing = self._hint is not None and not self.screen.calm
        return super().moving or is_pointing or self._is_celebrating

    def skip(self) -> bool:
        """Jump to the end of a refutation, unless the press is meant for Try again."""
        was_waiting = not self.is_settled
        if not self.is_refuted or self._shown == self._mistake_at:
            return super().skip() and self.screen.attention != "again"
        while self._coming:
            self._show(self._coming.popleft())
        super().skip()
        return was_waiting and self.screen.attention != "again"

    @property
    def _is_celebrating(self) -> bool:
        return self.is_solved and self._idle_seconds < celebration.SECONDS and not self.screen.calm

    def words(self) -> str:
        """Return what the panel says."""
        if self.is_solved:
            return self.daily.praise(GAME_UIS)
        if self.is_refuted:
            is_answered = self._shown > self._mistake_at
            return self.daily.refutation(self.screen.names, is_answered, self.is_settled)
        if self.screen.legal:
            self._goal = self.daily.goal()
        return self._goal

    def _buttons(self) -> list[Button]:
        area = self.screen.coach_area
        if _is_wide(area):
            right = Rect((0, 0), BUTTON).move_to(bottomright=area.move(-6, -5).bottomright)
            left = right.move(0, -BUTTON[1] - 2)
        else:
            left, right = spread(Rect(area.x + 6, area.bottom - 25, area.width - 12, 20), 2, 4)
        again = Button("again", right, self._start_again, "Restart", key="r")
        if self.is_solved:
            return [Button("more", left, self.back, "More", "gold"), again]
        if self.is_refuted:
            again.label, again.kind = "Try again", "gold"
            return [again]
        again.refusal = "" if self._shown else "This is the start. Make a move first."
        wait = "" if self.screen.legal else "Wait for your turn."
        return [Button("hint", left, self._give_hint, "Hint", key="h", refusal=wait), again]

    def _begin(self) -> None:
        self._coming: deque[Match] = deque()
        self._shown = self._mistake_at = 0
        """The moves that have been shown, and how many of them end with the player's latest."""
        self._hint: str | None = None
        self._goal = self.daily.goal()
        match, seat = self.daily.attempt.match, self.daily.attempt.puzzle.seat
        self.show_playback(self.new_playback(self._roster(), match.view(seat)))
        self.screen.submit, self.screen.puzzle_start = self._play, self.screen.view
        self.playback.add(GameUpdate(0, 0, {seat: seat_update_of(match, seat, 0, ())}, recap=True))

    def _start_again(self) -> None:
        disconnect(self.screen)
        self.daily.restart()
        self._begin()
        self.scene_stack.restart()

    def _give_hint(self) -> None:
        self._hint = self.daily.hint()
        if self._hint:
            self.screen.cancel()
            self.scene_stack.focus.focused = self.screen.next_control(self._hint)
        else:
            self.scene_stack.refuse("No sure win is left from here. Press Restart.")

    def _play(self, move: str) -> None:
        self._coming.extend(self.daily.play(move))
        self._hint, self._mistake_at = None, self._shown + 1
        self.playback.sent(move)
        self._show(self._coming.popleft())
        if self.is_refuted:
            self.playback.open_hands = self.daily.text.opens_hands
            self.scene_stack.restart()

    def _show(self, match: Match) -> None:
        seat, attempt = self.daily.attempt.puzzle.seat, self.daily.attempt
        self._shown, self._idle_seconds = self._shown + 1, 0
        seats = range(len(match.scores)) if self.is_refuted else ()
        updates: dict[int | None, SeatUpdate] = {
            other: SeatUpdate(match.view(other), (), (), None) for other in seats
        }
        updates[seat] = SeatUpdate(match.view(seat), events_of(match, seat), (), None)
        if not self._coming and attempt.outcome is None:
            updates[seat] = seat_update_of(match, seat, self._shown, events_of(match, seat))
        self.playback.add(GameUpdate(0, self._shown, updates, recap=False))

    def _roster(self) -> Roster:
        person, puzzle = owner(self.scene_stack.store), self.daily.attempt.puzzle
        seats = len(puzzle.view.scores)
        sides = [(seat - puzzle.seat) % seats for seat in range(seats)]
        return Roster(
            tuple(ROBOTS[side] if side else person.name for side in sides),
            tuple(robot_portrait(ROBOTS[side]) if side else person.portrait for side in sides),
            tuple(COLOURS[side] for side in sides),
        )


def _is_wide(area: Rect) -> bool:
    return area.width > 2 * area.height

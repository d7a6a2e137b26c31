"""Steps and scrubs through a finished game, from any seat."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.game_scene import GameScene
from game.app.replay.analysis import Analysis
from game.app.replay.play_on import play_on
from game.app.replay.record_cursor import RecordCursor, roster_from
from game.app.replay.review_panel import ReviewPanel
from game.screens.base.game_text import STOPS
from game.screens.base.game_ui import OpenRules
from game.screens.base.plain_text_view import game_ui_of
from game.store.history import Standing
from game.table.bot_process import Worker
from game.table.client.client import TableClient
from game.ui.graphics.palette import AMBER, GOLD, PAPER, SLATE, VOID
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control, KeyHint

SCRUBBER = Rect(6, 333, 628, 9)
THUMB_SCRUBBER = Rect(6, 325, 628, 13)
PAUSE = 0.6
STEPS = {"left": -1, "right": 1, "pageup": -10, "pagedown": 10}


class ReplayScene(GameScene):
    """Shows a record on the game's screen, with a scrubber and an optional review."""

    def __init__(
        self,
        scene_stack: SceneStack,
        open_rules: OpenRules,
        open_table: Callable[[TableClient], object],
        record: str,
        standings: Sequence[Standing] = (),
        seat: int | None = None,
        review: bool = False,
    ) -> None:
        """Open the record at its first step, or raise `BadRecord`."""
        self.cursor = RecordCursor(record)
        super().__init__(scene_stack, game_ui_of(self.cursor.match.view(None)), open_rules)
        self._open_table = open_table
        self.standings = standings
        self.roster = roster_from(standings, self.cursor.seats)
        self.seat = self._own_seat = seat or 0
        self.review: Analysis | None = None
        """While it is on show. It stays with its seat when the view changes."""
        self._analyses: dict[int, Analysis] = {}
        self._worker = Worker()
        self._awaits_worst = False
        """Whether to go to the worst mistake once it is known, as the reader has gone nowhere."""
        self._all_up = seat is None
        self._running = False
        self._idle_seconds = 0.0
        self._look_again()
        if review:
            self.seek(len(self.cursor))
            self.playback.skip()
            self._toggle_review()

    def seek(self, step: int) -> None:
        self._running = self._awaits_worst = False
        if step == self.cursor.step + 1 <= len(self.cursor):
            self.playback.skip()
            self.playback.add(self.cursor.forward())
        elif step != self.cursor.step:
            self.playback.add(self.cursor.seek(max(0, step)))

    def update(self, seconds: float) -> None:
        if self.review and self.review.update():
            self.scene_stack.stale = True
            if self._awaits_worst and self.review.done and self.review.worst:
                self._show_step(self.review.worst.step)
        if self.scene_stack.focus.dragged == "scrubber":
            self._scrub()
        if self.scene_stack.top is not self:
            return
        self.playback.update(seconds)
        self._idle_seconds = 0 if self.playback.busy else self._idle_seconds + seconds
        if self._running and self._idle_seconds > PAUSE:
            self.seek(self.cursor.step + 1)
            self._running, self.scene_stack.stale = self.cursor.step < len(self.cursor), True

    def controls(self) -> Sequence[Control]:
        # The game's own controls still explain themselves, but the keys are the replay's.
        passive = [self._passive(control) for control in super().controls()]
        scrub = self._scrub
        bar = Control(
            "scrubber", self._scrubber, scrub, grab=scrub, drop=lambda _: scrub(), focusable=False
        )
        if (panel := self._panel) is None:
            return [*passive, bar]
        uncovered = [each for each in passive if not each.rect.colliderect(panel.layout.panel)]
        return [*uncovered, bar, *panel.controls(self._show_step, self._play_on)]

    def first_focus(self) -> str | None:
        return None

    def prompt(self) -> Text:
        view, step = self.cursor.match.view(self.seat), self.cursor.step
        if view.over:
            return [gold("Result: "), self._result()]
        advice = "" if step or self._running else ". Press Next or Play."
        when = self.screen.coach.when(view) or f"Move {step + 1}"
        mover = self.cursor.actions[step].seat if step < len(self.cursor) else None
        if advice or mover is None:
            return [gold(when), advice]
        return [gold(when), f": {self.screen.names.short()[mover]} to move"]

    def key_hints(self) -> Sequence[KeyHint]:
        seen_by = "All cards" if self._all_up else self.roster.names[self.seat][:10]
        return [
            KeyHint("left", "Back", partial(self._step, -1)),
            KeyHint("right", "Next", partial(self._step, 1)),
            KeyHint("p", "Pause" if self._running else "Play", self._toggle_running),
            KeyHint("v", f"View: {seen_by}", self._next_view),
            KeyHint("r", "Hide review" if self.review else "Review", self._toggle_review),
            KeyHint("escape", "Close", self.back),
        ]

    def key(self, name: str) -> bool:
        on_the_bar = (self.scene_stack.focus.focused or "").startswith("hint:")
        if name in STEPS and not on_the_bar:
            self._step(STEPS[name])
        elif name in ("home", "end"):
            self.seek(0 if name == "home" else len(self.cursor))
        elif name == "f1":
            self.open_rules()
        else:
            return super().key(name)
        return True

    def open_log(self) -> None:
        self.playback.skip()
        self.screen.log = self.cursor.log(self._all_up)
        super().open_log()

    def scroll(self, rows: int) -> None:
        self._step(rows)

    def swipe(self, pages: int) -> bool:
        self._step(pages)
        return True

    def skip(self) -> bool:
        super().skip()
        return False

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        super().draw_over(canvas)
        if panel := self._panel:
            panel.draw_moves(canvas)
            panel.draw(canvas)
        track = Rect(SCRUBBER.x, self._scrubber.centery, SCRUBBER.width, 3)
        done = track.move_to(width=track.width * self.cursor.step // max(1, len(self.cursor)))
        canvas.fill(VOID, track.inflate(2, 2))
        canvas.fill(SLATE, track)
        canvas.fill(AMBER, done)
        knob = Rect(0, 0, 7, 7).move_to(center=(done.right, track.y))
        paint.plate(canvas, knob.inflate(2, 2), VOID)
        paint.plate(canvas, knob, PAPER if self.scene_stack.focus.attention == "scrubber" else GOLD)

    def draw_over(self, canvas: Surface) -> None:
        """Draw nothing, since `draw` has put the screen's top layer under the review."""

    def closed(self) -> None:
        super().closed()
        self._worker.close()

    @property
    def _panel(self) -> ReviewPanel | None:
        return ReviewPanel(self.review, self.screen, self.cursor.step) if self.review else None

    @property
    def _scrubber(self) -> Rect:
        return THUMB_SCRUBBER if self.scene_stack.focus.by_touch else SCRUBBER

    def _play_on(self) -> None:
        play_on(self.scene_stack, self.cursor.match, self.seat, self.standings, self._open_table)

    def _show_step(self, step: int) -> None:
        self.seek(step)
        self.playback.skip()

    def _result(self) -> str:
        end, names = self.cursor.end, self.screen.names.short()
        if stop := end.view(None).stopped:
            return STOPS[stop]
        if len(end.winners) == self.cursor.seats:
            return "a draw."
        return f"{names.listed(end.winners)} won."

    def _passive(self, control: Control) -> Control:
        shown = Control(control.id, control.rect, tip=control.tip, focusable=False)
        shown.is_backdrop, shown.shown_at = control.is_backdrop, control.shown_at
        if self.screen.only_shows(control.id):
            shown.press, shown.refusal = control.press, control.refusal
        return shown

    def _step(self, by: int) -> None:
        self.seek(min(self.cursor.step + by, len(self.cursor)))

    def _scrub(self) -> None:
        share = (self.scene_stack.focus.position[0] - SCRUBBER.x) / SCRUBBER.width
        self.seek(round(min(1, max(0, share)) * len(self.cursor)))
        self.playback.skip()

    def _toggle_running(self) -> None:
        running, self._awaits_worst = not self._running, False
        if self.cursor.step == len(self.cursor):
            self.seek(0)
        self._running = running

    def _next_view(self) -> None:
        """Switch to the next seat's view, and after every seat's to all cards up, from our side."""
        if self._all_up:
            self._all_up = False
        else:
            self.seat = (self.seat + 1) % self.cursor.seats
            self._all_up = self.seat == self._own_seat
        self._look_again()

    def _look_again(self) -> None:
        self.cursor.viewer = self.seat
        view = self.cursor.match.view(self.seat)
        self.show_playback(self.new_playback(self.roster, view, says_you=False))
        self.playback.open_hands = self._all_up
        self.playback.add(self.cursor.seek(self.cursor.step))

    def _toggle_review(self) -> None:
        """Hide the review, or show that of the seat in view. Every analysis is kept."""
        if self.review:
            self.review = None
            return
        if self.seat not in self._analyses:
            cursor, self._awaits_worst = self.cursor, not self._running
            self._analyses[self.seat] = Analysis(
                cursor.record, len(cursor), cursor.end, self.seat, self.screen.coach, self._worker
            )
        self.review = self._analyses[self.seat]

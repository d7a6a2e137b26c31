"""Steps and scrubs through a finished game, from any seat."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.game_scene import GameScene
from game.app.replay.play_on import play_on
from game.app.replay.record_cursor import RecordCursor, roster_from
from game.app.replay.review_panel import ReviewPanel
from game.screens.base.game_ui import OpenRules
from game.screens.base.plain_text_view import game_ui_of
from game.store.history import Standing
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
        self.review: ReviewPanel | None = None
        """While it is on show."""
        self._kept_review: ReviewPanel | None = None
        self._all_up = seat is None
        self._running = False
        self._idle_seconds = 0.0
        self._look_again()
        if review:
            self._toggle_review()

    def seek(self, step: int) -> None:
        self._running = False
        if step == self.cursor.step + 1 <= len(self.cursor):
            self.playback.skip()
            self.playback.add(self.cursor.forward())
        elif step != self.cursor.step:
            self.playback.add(self.cursor.seek(max(0, step)))

    def update(self, seconds: float) -> None:
        if self._kept_review:
            self._kept_review.update()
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
        if self.review is None:
            return [*passive, bar]
        panel = self.review.layout.panel
        uncovered = [control for control in passive if not control.rect.colliderect(panel)]
        return [*uncovered, bar, *self.review.controls(self.seek, self._play_on)]

    def first_focus(self) -> str | None:
        return None

    def prompt(self) -> Text:
        advice = "" if self.cursor.step or self._running else ". Press Next or Play."
        return ["Step ", gold(str(self.cursor.step)), f" of {len(self.cursor)}{advice}"]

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
        if self.review:
            self.review.draw(canvas)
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
        self._stop_review()

    @property
    def _scrubber(self) -> Rect:
        return THUMB_SCRUBBER if self.scene_stack.focus.by_touch else SCRUBBER

    def _play_on(self) -> None:
        play_on(self.scene_stack, self.cursor.match, self.seat, self.standings, self._open_table)

    def _stop_review(self) -> None:
        if self._kept_review:
            self._kept_review.close()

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
        running = not self._running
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
        self.review = self.review and self._review_of_seat()

    def _look_again(self) -> None:
        self.cursor.viewer = self.seat
        view = self.cursor.match.view(self.seat)
        self.show_playback(self.new_playback(self.roster, view, says_you=False))
        self.playback.open_hands = self._all_up
        self.playback.add(self.cursor.seek(self.cursor.step))

    def _toggle_review(self) -> None:
        self.review = None if self.review else self._review_of_seat()

    def _review_of_seat(self) -> ReviewPanel:
        """Return this seat's review. It is kept, so that hiding it does not start it again."""
        if self._kept_review is None or self._kept_review.seat != self.seat:
            self._stop_review()
            self._kept_review = ReviewPanel(self.cursor, self.seat, self.screen)
        self._kept_review.screen = self.screen
        return self._kept_review

"""Takes the player through one lesson, on the real screen and the real rules."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.app.game_scene import ARROW_ROOM, GameScene
from game.app.replay.record_cursor import seat_update_of
from game.match import events_of
from game.screens.base.game_ui import GameUI, OpenRules
from game.screens.base.lessons import LEARNER, Lesson, Task
from game.table.client.local_players import owner
from game.table.client_notices import GameUpdate
from game.table.protocol.snapshot import COLOURS, ROBOTS, Roster, robot_portrait
from game.ui.graphics.palette import CREAM, MIST, PAPER
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, Text, gold, paragraph, wrap
from game.ui.text.measure_and_wrap import reworded
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Action, Control, KeyHint
from net.player_names import distinct_names

REPLY_PAUSE = 0.55
READY_TO_PLAY: Text = [
    *("Well done! If you are stuck in a solo game, press ", gold("Hint"), " or ", gold("Rules")),
    " on the bottom bar.",
]
ANSWER_GAP = 3


class LessonScene(GameScene):
    """Sets a lesson's tasks one by one, and plays the other seats' scripted replies."""

    def __init__(
        self,
        scene_stack: SceneStack,
        game_ui: GameUI,
        lesson: Lesson,
        onward: str,
        go_on: Action,
        open_rules: OpenRules,
    ) -> None:
        """Set the lesson up. Its last button is labelled `onward`, and calls `go_on`."""
        super().__init__(scene_stack, game_ui, open_rules)
        self.lesson = lesson
        self.match = lesson.match(game_ui.game.id)
        self.number = 0
        """Of the task in hand."""
        self.tried_wrong_move = False
        self._onward = (onward, go_on)
        self._replies: deque[tuple[int, str]] | None = None
        """What is still to be played, once the task has been done."""
        self._steps = 0
        self._idle_seconds = 0.0
        self.show_playback(self.new_playback(self._roster(), self.match.view(LEARNER)))
        self.screen.submit = self._try
        self._show(recap=True)

    @property
    def task(self) -> Task:
        tasks = self.lesson.tasks
        return tasks[self.number] if self.number < len(tasks) else self._closing_task()

    @property
    def awaits_learner(self) -> bool:
        return self._replies is None

    def update(self, seconds: float) -> None:
        if self.scene_stack.top is not self:
            return
        self.playback.update(seconds)
        self._idle_seconds = 0 if self.playback.busy else self._idle_seconds + seconds
        if self._replies and self._idle_seconds > REPLY_PAUSE:
            self._play(*self._replies.popleft())
        elif self._replies is not None and not self._replies and not self.playback.busy:
            self._next_task()

    def controls(self) -> Sequence[Control]:
        area = self._area()
        controls = [control for control in super().controls() if not area.contains(control.rect)]
        controls.append(Control("coach", area, is_backdrop=True, focusable=False))
        if self.awaits_learner and self.task.move is None:
            finished = self.number == len(self.lesson.tasks)
            label, act = self._onward if finished else ("Next", self._read)
            box = Rect(0, 0, 100 if finished else 64, 20).move_to(
                bottomright=area.move(-6, -5).bottomright
            )
            controls.append(Button("next", box, act, label, "gold"))
        return controls

    def first_focus(self) -> str | None:
        task = self.task
        if task.move is None:
            return "next"
        if self.awaits_learner and self.screen.legal and not task.quiz:
            return self.screen.next_control(task.move)
        return super().first_focus()

    def prompt(self) -> Text:
        if not self.awaits_learner:
            return "Watch what happens."
        if self.task.move is None:
            return ["Read the ", gold("lesson"), " panel, then press its button."]
        return super().prompt()

    def key_hints(self) -> Sequence[KeyHint]:
        hints = [self.rules_hint(), *self.screen.key_hints()]
        if all(hint.key != "escape" for hint in hints):
            hints.append(KeyHint("escape", "Leave the lesson", self.back))
        return hints

    def draw_over(self, canvas: Surface) -> None:
        super().draw_over(canvas)
        area, total = self._area(), len(self.lesson.tasks)
        note = f"{self.number + 1} of {total}" if self.number < total else "done"
        paint.panel(canvas, area, "Lesson", style="gold", note=note)
        self._draw_words(canvas, Rect(area.x + 8, area.y + 22, area.width - 14, area.height - 24))
        for control in self.controls():
            if control.id == "next":
                control.draw(canvas, self.scene_stack.focus.look(control))
        if box := self._target():
            self.point_at(canvas, box)

    @property
    def moving(self) -> bool:
        return super().moving or (self._target() is not None and not self.screen.calm)

    def _draw_words(self, canvas: Surface, box: Rect) -> None:
        """Draw the task.

        The answer to a wrong try goes under it, or replaces it if both don't fit.
        """
        say = reworded(self.task.say, self.screen.worded)
        if not self.tried_wrong_move:
            paragraph(canvas, say, box, PAPER)
            return
        answer = reworded(self.task.wrong, self.screen.worded)
        drop = _height(say, box.width) + ANSWER_GAP
        target = self._target()
        under_arrow = target is not None and box.colliderect(target.move(0, -ARROW_ROOM))
        if drop + _height(answer, box.width) <= box.height and not under_arrow:
            paragraph(canvas, say, box, MIST)
            box = Rect(box.x, box.y + drop, box.width, box.height - drop)
        paragraph(canvas, answer, box, CREAM)

    def _closing_task(self) -> Task:
        """Return the closing message, placed where the last task was so that the button stays."""
        area = self.lesson.tasks[-1].area
        for lesson, following in pairwise(self.screen.lessons_for(self.screen.view.options)):
            if lesson.id == self.lesson.id:
                return Task(["Well done! Next comes ", gold(following.title), "."], area=area)
        return Task(READY_TO_PLAY, area=area)

    def _roster(self) -> Roster:
        seats, person = len(self.match.scores), owner(self.scene_stack.store)
        names = distinct_names((person.name, *ROBOTS[1:seats]))
        portraits = (person.portrait, *map(robot_portrait, ROBOTS[1:seats]))
        return Roster(names, portraits, COLOURS[:seats])

    def _area(self) -> Rect:
        return self.task.area or self.screen.coach_area

    def _target(self) -> Rect | None:
        task = self.task
        if not self.awaits_learner or self.playback.busy:
            return None
        if task.move is None or (task.quiz and not self.tried_wrong_move):
            return task.point
        return self.box_towards(task.move)

    def _try(self, move: str) -> None:
        task = self.task
        if not self.awaits_learner:
            self.scene_stack.refuse("Not yet. The lesson will say when it is your move.")
        elif task.move is None:
            self.scene_stack.refuse("Not yet. Press the button in the lesson panel first.")
        elif move == task.move or (task.accepts and task.accepts(move)):
            self.playback.sent(move)
            self._replies, self.tried_wrong_move = deque(task.then), False
            self._play(LEARNER, move)
            return
        else:
            self.tried_wrong_move = True
            self.scene_stack.sound("back")
        self.screen.reset()

    def _read(self) -> None:
        self._replies = deque(self.task.then)

    def _play(self, seat: int, move: str) -> None:
        self.match.play(seat, move)
        self._steps += 1
        self._idle_seconds = 0
        self._show(recap=False)

    def _show(self, recap: bool) -> None:
        events = () if recap else events_of(self.match, LEARNER)
        seat_update = seat_update_of(self.match, LEARNER, self._steps, events)
        self.playback.add(GameUpdate(0, self._steps, {LEARNER: seat_update}, recap))

    def _next_task(self) -> None:
        self.number, self._replies = self.number + 1, None
        self.scene_stack.restart()
        if self.number == len(self.lesson.tasks):
            game = self.game_ui.game.id
            done = self.scene_stack.settings.for_game(game).lessons_done | {self.lesson.id}
            self.scene_stack.store.settings.change_game(game, lessons_done=done)
            self.scene_stack.sound("win")


def _height(text: Text, width: int) -> int:
    return len(wrap(text, width)) * BODY.line_height

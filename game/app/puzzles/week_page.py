"""Shows a week of daily puzzles, and opens the one that is picked."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from game.app.widgets.icons import game_icon
from game.puzzles.collection import WEEK, grade_of
from game.puzzles.progress import FIRST_DAY, Progress, Result, today
from game.screens import GAME_UIS
from game.screens.base.daily_puzzle import day_name
from game.screens.base.game_ui import GameUI, counted
from game.ui.graphics.palette import DUSK, GOLD, MIST, PAPER, PLAYER_RAMPS, SILVER, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, LABEL, Text, gold, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

PANEL = Rect(8, 46, 624, 288)
STREAK = Rect(492, 4, 140, 36)
FIRST_ROW = Rect(15, 104, 610, 58)
ROW_PITCH = 63
FIRST_CELL = Rect(204, FIRST_ROW.y + 12, 54, 34)
CELL_PITCH = 60
EARLIER = Rect(15, 300, 84, 26)
LATER = EARLIER.move(89, 0)
LEGEND = (("ui/star", "Solved at the first try, with no hint"), ("ui/tick", "Solved"))
ONE_WEEK = timedelta(weeks=1)


class WeekPage(Page):
    """Has a row for each game that has puzzles, and a column for each day."""

    heading = "DAILY PUZZLES"

    def __init__(
        self,
        scene_stack: SceneStack,
        preferred: GameUI,
        open_puzzle: Callable[[GameUI, date], None],
    ) -> None:
        super().__init__(scene_stack)
        self.game_uis = [game_ui for game_ui in GAME_UIS.values() if game_ui.puzzles]
        self.monday = today() - timedelta(today().weekday())
        self._preferred = preferred
        self._open_puzzle = open_puzzle
        self._progress = Progress(scene_stack.store.documents)
        self._read()

    def update(self, seconds: float) -> None:
        if self.scene_stack.top is self and self._read_at != (self.scene_stack.changed_at, today()):
            self._read()
            self.scene_stack.focus.focused, self.scene_stack.stale = self.first_focus(), True

    def page_controls(self) -> Sequence[Control]:
        is_first, is_last = self.monday - ONE_WEEK < FIRST_DAY, self.monday + ONE_WEEK > today()
        earlier = Button("earlier", EARLIER, partial(self._turn, -1), "Earlier", icon="ui/left")
        later = Button("later", LATER, partial(self._turn, 1), "Later", icon="ui/right")
        earlier.refusal = "There are no earlier puzzles." * is_first
        later.refusal = "Next week's puzzles are still to come." * is_last
        earlier.key, later.key = "pageup", "pagedown"
        cells = (self._cell(game_ui, day) for game_ui in self.game_uis for day in self._days())
        return [*cells, earlier, later]

    def first_focus(self) -> str:
        """Return today's first unsolved puzzle, or else the latest day's that has one."""
        game_uis = sorted(self.game_uis, key=lambda game_ui: game_ui is not self._preferred)
        cells = ((one, day) for day in reversed(self._days()) if day <= today() for one in game_uis)
        return next((_id(*cell) for cell in cells if not self._result(*cell).solved), "earlier")

    def prompt(self) -> Text:
        done = [self._result(game_ui, today()).on_the_day for game_ui in self.game_uis]
        if all(done):
            return "That is all for today. New puzzles come tomorrow, or pick an earlier day."
        if any(done):
            return "Today counts for your streak. Try another game's puzzle, or an earlier day."
        verb = "keep your" if self._streak else "start a"
        return ["Solve any one of ", gold("today's"), f" puzzles to {verb} streak."]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        paint.panel(canvas, STREAK)
        paint.blit(canvas, sprite("ui/trophy"), (STREAK.x + 18, STREAK.centery), centre=True)
        write(canvas, "STREAK", (STREAK.x + 36, STREAK.y + 8), MIST, LABEL)
        days = counted(self._streak, "day") if self._streak else "None yet"
        write(canvas, days, (STREAK.x + 36, STREAK.y + 19), PAPER, BOLD)
        sunday = self._days()[-1]
        span = f"{day_name(self.monday)} to {day_name(sunday)} {sunday.year}"
        paint.panel(canvas, PANEL, span, note="The same for everyone")
        for day in self._days():
            self._draw_day(canvas, day)
        for game_ui in self.game_uis:
            self._draw_row(canvas, game_ui)
        x = FIRST_CELL.x + 100
        for icon, meaning in LEGEND:
            paint.blit(canvas, sprite(icon), (x, EARLIER.centery), centre=True)
            x = write(canvas, meaning, (x + 11, EARLIER.centery - 4), MIST).right + 22

    def _draw_day(self, canvas: Surface, day: date) -> None:
        column, is_today = FIRST_CELL.move(day.weekday() * CELL_PITCH, 0), day == today()
        if is_today:
            paint.plate(canvas, (column.x, FIRST_ROW.y - 33, column.width, 29), DUSK)
        name, ink = ("Today", GOLD) if is_today else (f"{day:%a} {day.day}", SILVER)
        write(canvas, name, (column.centerx, FIRST_ROW.y - 28), ink, BOLD, align="centre")
        grade = grade_of(day).upper()
        write(canvas, grade, (column.centerx, FIRST_ROW.y - 14), MIST, LABEL, align="centre")

    def _draw_row(self, canvas: Surface, game_ui: GameUI) -> None:
        row = FIRST_ROW.move(0, self.game_uis.index(game_ui) * ROW_PITCH)
        paint.row(canvas, row)
        game_icon(canvas, game_ui.game.id, (row.x + 6, row.y + 12))
        ink, about = PLAYER_RAMPS[game_ui.colour].high, game_ui.puzzles and game_ui.puzzles.about
        write(canvas, game_ui.game.title, (row.x + 49, row.y + 18), ink, BOLD, shadow=VOID)
        write(canvas, about or "", (row.x + 49, row.y + 32), SILVER, width=136)

    def _cell(self, game_ui: GameUI, day: date) -> Button:
        box = FIRST_CELL.move(day.weekday() * CELL_PITCH, self.game_uis.index(game_ui) * ROW_PITCH)
        cell = Button(_id(game_ui, day), box, partial(self._open_puzzle, game_ui, day))
        result = self._result(game_ui, day)
        if day > today():
            cell.icon, cell.refusal = "ui/lock", f"That puzzle comes on {day:%A}."
        elif result.solved:
            cell.icon, cell.kind = "ui/tick" if result.slipped else "ui/star", "teal"
        else:
            cell.label = "Retry" if result.slipped else "Play"
            cell.kind = "gold" if day == today() else "grey"
        return cell

    def _days(self) -> list[date]:
        return [self.monday + timedelta(number) for number in range(len(WEEK))]

    def _result(self, game_ui: GameUI, day: date) -> Result:
        return self._results[game_ui].get(day, Result())

    def _read(self) -> None:
        self._read_at = (self.scene_stack.changed_at, today())
        self._results = {one: self._progress.results(one.game.id) for one in self.game_uis}
        self._streak = self._progress.streak(GAME_UIS)

    def _turn(self, weeks: int) -> None:
        self.monday += weeks * ONE_WEEK


def _id(game_ui: GameUI, day: date) -> str:
    return f"{game_ui.game.id} {day}"

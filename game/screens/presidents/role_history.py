"""Gathers each seat's roles over a whole game, and draws them beside the result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from statistics import fmean

from pygame import Rect, Surface, draw

from game.core.errors import BadRecord
from game.games.presidents.roles import POINTS, roles_by_place
from game.games.presidents.view import PresidentsView, Result, Role, RoundScored
from game.match import events_of, replay
from game.screens.base.game_ui import counted
from game.screens.presidents import layout, text
from game.screens.presidents.frame import Frame
from game.screens.presidents.panels import BADGES
from game.ui.graphics.palette import DUSK, GOLD, MIST, PAPER, SLATE, STEEL, VOID
from game.ui.text.draw import BOLD, LABEL, write
from game.ui.widgets import paint

ROUNDS_AT_A_TIME = 10
"""How much of a long record is replayed between two frames."""
NAME_WIDTH = 64
COLUMN = 32
MOST_DOTS = 20
MOST_POINTS = 50
ROLE_STEP = 3
"""The pixels between two roles in a chart."""


class RoleHistory:
    """Holds a game's finished rounds: those of the view's sheet, until `read` finds them all."""

    def __init__(self, view: PresidentsView) -> None:
        self._sheet = view.sheet
        self._take(view.sheet)

    def read(self, record: str) -> Iterator[None]:
        """Finds the rounds that the sheet has dropped, and pauses now and then on the way."""
        if self.rounds[0] == 1:
            return
        results: list[Result] = []
        with suppress(BadRecord):  # It may be missing, or come from a host who spoilt it.
            for match in replay(record):
                for event in events_of(match, None):
                    if isinstance(event, RoundScored):
                        results.append(event.result)
                        if len(results) % ROUNDS_AT_A_TIME == 0:
                            yield
        if tuple(results[-len(self._sheet) :]) == self._sheet:
            self._take(results)
        yield

    @property
    def span(self) -> str:
        """Returns which rounds it covers, in words."""
        first, last = self.rounds
        return counted(last, "round") if first == 1 else f"Rounds {first} to {last}"

    def _take(self, results: Sequence[Result]) -> None:
        self.rounds = (results[0].round, results[-1].round)
        by_seat = list(zip(*(result.roles for result in results), strict=True))
        self.counts: list[Counter[Role]] = [Counter(roles) for roles in by_seat]
        """By seat, the rounds that it finished in each role."""
        self.lines = [_averaged([POINTS[role] for role in roles]) for roles in by_seat]
        """By seat, its points in each round, or their means over stretches of a long game."""


def draw_history(canvas: Surface, frame: Frame, history: RoleHistory) -> None:
    scores = frame.view.scores
    box = layout.statistics(len(scores))
    paint.panel(canvas, box, "Roles", style="gold", note=history.span)
    roles = list(dict.fromkeys(roles_by_place(len(scores))))
    left = box.x + 10 + NAME_WIDTH
    centres = {role: left + COLUMN * n + COLUMN // 2 for n, role in enumerate(roles)}
    chart = Rect(left + COLUMN * len(roles) + 6, 0, 0, 4 * ROLE_STEP + 1)
    chart.width = box.right - 11 - chart.x
    for role, x in centres.items():
        _heading(canvas, text.reword(role, frame.names.preferences), role, (x, box.y + 21))
    write(canvas, "Round by round", (chart.centerx, box.y + 26), MIST, LABEL, align="centre")
    for place, seat in enumerate(sorted(frame.seats, key=lambda seat: -scores[seat])):
        row = Rect(box.x + 4, box.y + 39 + place * layout.STATISTICS_ROW, box.width - 8, 19)
        paint.plate(canvas, row, DUSK)
        ink = GOLD if seat == frame.view.seat else PAPER
        write(canvas, frame.names[seat], (row.x + 4, row.y + 6), ink, width=NAME_WIDTH)
        for role, x in centres.items():
            count = history.counts[seat][role]
            ink = PAPER if count else STEEL
            write(canvas, str(count), (x, row.y + 6), ink, BOLD, align="centre", width=COLUMN)
        _line(canvas, history.lines[seat], chart.move_to(centery=row.centery))


def _averaged(points: Sequence[int]) -> list[float]:
    parts = min(len(points), MOST_POINTS)
    edges = [len(points) * part // parts for part in range(parts + 1)]
    return [fmean(points[edges[part] : edges[part + 1]]) for part in range(parts)]


def _heading(canvas: Surface, name: str, role: Role, top: tuple[int, int]) -> None:
    fill, ink = BADGES[role]
    box = Rect(0, 0, COLUMN - 1, 15).move_to(midtop=top)
    paint.plate(canvas, box, fill)
    words = name.replace("President", "Pres.").split()
    for row, word in enumerate(words):
        y = box.y + 8 - 3 * len(words) + 6 * row
        write(canvas, word, (box.centerx, y), ink, LABEL, align="centre")


def _line(canvas: Surface, points: Sequence[float], area: Rect) -> None:
    """Draws a seat's roles from left to right, with the President's at the top."""
    canvas.fill(SLATE, (area.x, area.centery, area.width, 1))
    step = area.width / len(points)
    spots = [
        (area.x + round(step * (n + 0.5)), area.centery - round(value * ROLE_STEP))
        for n, value in enumerate(points)
    ]
    if len(spots) > 1:
        draw.lines(canvas, MIST, False, spots)
    if len(spots) <= MOST_DOTS:
        inks = {float(value): BADGES[role][0] for role, value in POINTS.items()} | {0: PAPER}
        for value, (x, y) in zip(points, spots, strict=True):
            canvas.fill(VOID, (x - 2, y - 2, 5, 5))
            canvas.fill(inks[value], (x - 1, y - 1, 3, 3))

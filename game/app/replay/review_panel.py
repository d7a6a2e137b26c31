"""Shows the review of a game: a graph of one seat's prospects, and its costliest moves."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.app.replay.record_cursor import RecordCursor
from game.app.widgets.line_graph import draw_graph, graph_point
from game.review import MOST_MISTAKES, Verdict, can_judge, decisions, judge, mistakes
from game.screens.base.screen import GameScreen
from game.table.bot_process import Worker
from game.ui.graphics.palette import DUSK, GOLD, LIME, MIST, PAPER, PINK, RED, SILVER, SLATE, VOID
from game.ui.text.draw import BOLD, Span, Text, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Action, Control

TALL = 300
"""From this height on, the costly moves are listed in full. Below it they are tabs."""


class Layout(NamedTuple):
    """Holds the boxes of the panel's parts."""

    panel: Rect
    graph: Rect
    moves: list[Rect]
    words: Rect
    """For the move whose tab is open, or for why there is none."""
    play_on: Rect

    @property
    def is_tall(self) -> bool:
        return self.panel.height >= TALL


def layout_in(panel: Rect) -> Layout:
    left, top, width = panel.x + 6, panel.y, panel.width - 12
    if panel.height >= TALL:
        rows = [Rect(left, top + 107 + n * 63, width, 61) for n in range(MOST_MISTAKES)]
        graph, button = Rect(left, top + 34, width, 56), Rect(left, panel.bottom - 29, width, 24)
        return Layout(panel, graph, rows, rows[0].inflate(-4, -8), button)
    pitch = (width + 2) // MOST_MISTAKES
    tabs = [Rect(left + n * pitch, top + 52, pitch - 2, 14) for n in range(MOST_MISTAKES)]
    graph, button = Rect(left, top + 20, width, 30), Rect(left, panel.bottom - 25, width, 20)
    return Layout(panel, graph, tabs, Rect(left + 1, top + 70, width - 2, 20), button)


class ReviewPanel:
    """Has a worker judge one seat's moves, and draws the verdicts as they arrive."""

    def __init__(self, cursor: RecordCursor, seat: int, screen: GameScreen[Any]) -> None:
        self.verdicts: list[Verdict] = []
        self.seat = seat
        self.screen = screen
        """The screen under the panel. The replay makes a new one for each change of view."""
        self.layout = layout_in(screen.review_area)
        self._cursor = cursor
        self._possible = can_judge(screen.view)
        self._decisions = decisions(cursor.record, seat)
        self._worker = Worker()
        self._judging: Future[Verdict] | None = None
        if self._possible:
            self._ask()

    @property
    def done(self) -> bool:
        return self._judging is None

    def update(self) -> None:
        if self._judging and self._judging.done():
            self.verdicts.append(self._judging.result())
            self.screen.scene_stack.stale = True
            self._ask()

    def close(self) -> None:
        self._worker.close()

    def controls(self, seek: Callable[[int], None], play_on: Action) -> list[Control]:
        rows = [
            Control(f"mistake {v.step}", row, partial(seek, v.step), sound="click")
            for v, row in self._rows()
        ]
        over = "The game is over here. Step back first." * (not self._cursor.match.to_act)
        button = self.layout.play_on
        return [
            *rows,
            Button("play on", button, play_on, "Play on from here", "gold", refusal=over),
        ]

    def draw(self, canvas: Surface) -> None:
        layout, graph = self.layout, self.layout.graph
        last = self.verdicts[-1].step if self.verdicts else 0
        note = None if self.done else f"{100 * last // max(1, len(self._cursor))}% done"
        whose = f"Prospects: {self.screen.roster.names[self.seat]}"
        heading = "Review" if layout.is_tall else whose
        paint.panel(canvas, layout.panel, heading, style="active", note=note)
        self._draw_graph(canvas)
        if layout.is_tall:
            write(canvas, whose, (graph.x + 1, graph.y - 12), SILVER, width=graph.width)
            write(canvas, "Costliest moves", (graph.x + 1, graph.bottom + 6), SILVER, BOLD)
        for verdict, row in self._rows():
            (self._draw_row if layout.is_tall else self._draw_tab)(canvas, verdict, row)
        if not self._rows():
            words = "No costly move stands out." if self.done else "The expert is thinking..."
            words = words if self._possible else "No bot of this game can judge moves."
            paragraph(canvas, words, layout.words, MIST)

    def _ask(self) -> None:
        decision = next(self._decisions, None)
        self._judging = self._worker.run(judge, decision) if decision else None

    def _rows(self) -> list[tuple[Verdict, Rect]]:
        return list(zip(mistakes(self.verdicts), self.layout.moves, strict=False))

    def _in_view(self) -> Verdict:
        """Return the costly move that is pointed at, or else the nearest to the step on show."""
        costly = mistakes(self.verdicts)
        pointed = [v for v in costly if self.screen.attention == f"mistake {v.step}"]
        return min(pointed or costly, key=lambda verdict: abs(verdict.step - self._cursor.step))

    def _draw_graph(self, canvas: Surface) -> None:
        graph, length = self.layout.graph, max(1, len(self._cursor))
        points = [(verdict.step / length, verdict.prospects) for verdict in self.verdicts]
        draw_graph(canvas, graph, points, level=0.5)
        now = graph_point(graph, self._cursor.step / length, 0)[0]
        canvas.fill(GOLD, (now, graph.y + 1, 1, graph.height - 2))
        for verdict in mistakes(self.verdicts):
            centre = graph_point(graph, verdict.step / length, verdict.prospects)
            dot = Rect(0, 0, 5, 5).move_to(center=centre)
            paint.plate(canvas, dot.inflate(2, 2), VOID)
            paint.plate(canvas, dot, RED)

    def _draw_row(self, canvas: Surface, verdict: Verdict, row: Rect) -> None:
        pointed = self.screen.attention == f"mistake {verdict.step}"
        paint.plate(canvas, row, SLATE if pointed or self._cursor.step == verdict.step else DUSK)
        write(canvas, f"Step {verdict.step}", (row.x + 5, row.y + 4), PAPER, BOLD)
        write(canvas, f"-{verdict.cost:.0%}", (row.right - 5, row.y + 4), PINK, BOLD, align="right")
        top = row.y + 16
        for line in self._advice(verdict, "Chosen"):
            top = paragraph(canvas, line, (row.x + 5, top, row.width - 8, 18), MIST).bottom + 4

    def _draw_tab(self, canvas: Surface, verdict: Verdict, tab: Rect) -> None:
        is_open, words = verdict == self._in_view(), self.layout.words
        paint.plate(canvas, tab, SLATE if is_open else DUSK)
        ink = PINK if is_open else MIST
        write(canvas, f"-{verdict.cost:.0%}", (tab.centerx, tab.y + 4), ink, BOLD, align="centre")
        lines = self._advice(verdict, f"Step {verdict.step}") if is_open else ()
        for number, line in enumerate(lines):
            write(canvas, line, (words.x, words.y + number * 11), MIST, width=words.width)

    def _advice(self, verdict: Verdict, caption: str) -> tuple[Text, Text]:
        name = self.screen.move_name
        return (
            [f"{caption}: ", Span(name(verdict.played), PAPER)],
            ["Better: ", Span(name(verdict.better), LIME)],
        )

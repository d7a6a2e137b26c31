"""Shows the review of a game: a graph of one seat's chances, its costliest moves, and why."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.app.replay.analysis import Analysis
from game.app.widgets.line_graph import draw_graph, graph_point
from game.review import MOST_MISTAKES, Verdict
from game.screens.base.screen import GameScreen
from game.ui.graphics.palette import DUSK, GOLD, LIME, MIST, PAPER, PINK, RED, SILVER, SLATE, VOID
from game.ui.text.draw import BODY, BOLD, Span, Text, paragraph, wrap, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Action, Control
from game.ui.widgets.move_sketch import BETTER, CHOSEN, draw_sketches

TALL = 300
"""From this height on, the moves are listed under the graph. Below it they are tabs."""
RESULTS: dict[float | None, str] = {0: "Lost", 1: "Won", None: "Unfinished"}


class Layout(NamedTuple):
    """Holds the boxes of the panel's parts."""

    panel: Rect
    graph: Rect
    stops: list[Rect]
    """For the costliest moves, and last for the result."""
    words: Rect
    """For the move that is on show. In a low panel they take the graph's place."""
    note: Rect
    """For what is said at any other step."""
    play_on: Rect

    @property
    def is_tall(self) -> bool:
        return self.panel.height >= TALL


def layout_in(panel: Rect) -> Layout:
    left, top, width, stops = panel.x + 6, panel.y, panel.width - 12, MOST_MISTAKES + 1
    if panel.height >= TALL:
        rows = [Rect(left, top + 77 + n * 20, width, 18) for n in range(stops)]
        graph, button = Rect(left, top + 33, width, 40), Rect(left, panel.bottom - 33, width, 22)
        words = Rect(left + 1, top + 162, width - 2, button.top - top - 164)
        return Layout(panel, graph, rows, words, words, button)
    pitch = (width + 2) // stops
    tabs = [Rect(left + n * pitch, top + 18, pitch - 2, 16) for n in range(stops)]
    graph, button = Rect(left, top + 37, width, 38), Rect(left, panel.bottom - 22, width, 18)
    words = Rect(left + 1, top + 38, width - 2, button.top - top - 39)
    return Layout(panel, graph, tabs, words, Rect(left + 1, top + 80, width - 2, 20), button)


def explanation(verdict: Verdict) -> list[Text]:
    """Return the paragraphs that tell of a move."""
    played, better = verdict.names
    lines: list[Text] = [[Span("Chosen: ", PINK), Span(played, PAPER)]]
    if verdict.better != verdict.played:
        lines.append([Span("Better: ", LIME), Span(better, PAPER)])
    return [*lines, verdict.why]


class ReviewPanel(NamedTuple):
    """Draws an analysis as it stands, over the screen of any seat, at one step of the replay."""

    analysis: Analysis
    screen: GameScreen[Any]
    step: int

    @property
    def layout(self) -> Layout:
        return layout_in(self.screen.review_area)

    @property
    def verdict(self) -> Verdict | None:
        return self.analysis.at(self.step)

    def controls(self, seek: Callable[[int], None], play_on: Action) -> list[Control]:
        stops = [
            Control(_stop_id(verdict), box, partial(seek, self._step_of(verdict)), sound="click")
            for verdict, box in self._stops()
        ]
        is_over = self.step == self.analysis.steps and self.analysis.result is not None
        over, button = "The game is over here. Step back first." * is_over, self.layout.play_on
        return [
            *stops,
            Button("play on", button, play_on, "Play on from here", "gold", refusal=over),
        ]

    def draw_moves(self, canvas: Surface) -> None:
        """Draw both moves on the table, if it is seen from the seat that had the choice."""
        screen, verdict = self.screen, self.verdict
        if verdict and not screen.beat and screen.view.seat == self.analysis.seat:
            pens = {verdict.better: BETTER, verdict.played: CHOSEN}
            sketches = ((screen.sketch(move), pen) for move, pen in reversed(pens.items()))
            names = screen.boxes_of(*(f"name {seat}" for seat in range(len(screen.view.scores))))
            draw_sketches(canvas, *sketches, clear_of=[self.layout.panel, *names])

    def draw(self, canvas: Surface) -> None:
        analysis, layout, verdict = self.analysis, self.layout, self.verdict
        name, graph = self.screen.roster.names[analysis.seat], layout.graph
        last = analysis.verdicts[-1].step if analysis.verdicts else 0
        note = None if analysis.done else f"{100 * last // max(1, analysis.steps)}% done"
        if layout.is_tall:
            paint.panel(canvas, layout.panel, "Review", style="active", note=note)
            write(canvas, f"Chances: {name}", graph.move(1, -12).topleft, SILVER, width=graph.width)
        elif verdict:
            paint.panel(canvas, layout.panel, verdict.when, style="active", note=_fall(verdict))
        else:
            paint.panel(canvas, layout.panel, f"Chances: {name}", style="active", note=note)
        if layout.is_tall or not verdict:
            self._draw_graph(canvas)
        for stop, box in self._stops():
            self._draw_stop(canvas, stop, box)
        if verdict:
            self._draw_words(canvas, verdict)
        else:
            paragraph(canvas, self._note(), layout.note, MIST)

    def _stops(self) -> list[tuple[Verdict | None, Rect]]:
        """Return each listed move with its box, and then the end of the game as None."""
        boxes = self.layout.stops
        return [*zip(self.analysis.mistakes, boxes, strict=False), (None, boxes[-1])]

    def _step_of(self, stop: Verdict | None) -> int:
        return stop.step if stop else self.analysis.steps

    def _note(self) -> str:
        analysis = self.analysis
        if not analysis.is_possible:
            return "No bot of this game can judge moves."
        if not analysis.done:
            return "The expert is looking for the worst mistake..."
        if analysis.mistakes:
            return "Press a move above to see what was better, and why."
        return "No costly move stands out."

    def _draw_graph(self, canvas: Surface) -> None:
        graph, length = self.layout.graph, max(1, self.analysis.steps)
        points = [(step / length, chance) for step, chance in self.analysis.curve]
        draw_graph(canvas, graph, points, level=0.5)
        now = graph_point(graph, self.step / length, 0)[0]
        canvas.fill(GOLD, (now, graph.y + 1, 1, graph.height - 2))
        for verdict in self.analysis.mistakes:
            centre = graph_point(graph, verdict.step / length, verdict.prospects)
            dot = Rect(0, 0, 5, 5).move_to(center=centre)
            paint.plate(canvas, dot.inflate(2, 2), VOID)
            paint.plate(canvas, dot, RED)

    def _draw_stop(self, canvas: Surface, stop: Verdict | None, box: Rect) -> None:
        is_open, y = self._step_of(stop) == self.step, box.centery - 3
        is_lit = is_open or self.screen.attention == _stop_id(stop)
        paint.plate(canvas, box, SLATE if is_lit else DUSK)
        if is_open:
            canvas.fill(GOLD, (box.x + 1, box.bottom - 1, box.width - 2, 1))
        result, ink = self.analysis.result, PINK if stop else SILVER
        if stop is None:
            figure = RESULTS.get(result, "Tied")
        elif stop is self.analysis.losing:
            figure = "Lost it" if stop.is_to_blame else "Turned"
        else:
            figure = f"-{stop.cost:.0%}"
        if self.layout.is_tall:
            taken = write(canvas, figure, (box.right - 4, y), ink, BOLD, align="right").width
            when = stop.when if stop else "Result"
            write(canvas, when, (box.x + 4, y), PAPER, width=box.width - taken - 11)
        else:
            write(canvas, figure if stop else "End", (box.centerx, y), ink, align="centre")

    def _draw_words(self, canvas: Surface, verdict: Verdict) -> None:
        layout, paragraphs = self.layout, explanation(verdict)
        area, gap = layout.words.copy(), 4 * layout.is_tall
        if layout.is_tall:
            paragraphs.append(Span(f"Chance: {_fall(verdict)}", MIST))
        for text in paragraphs:
            if area.height >= BODY.height:
                paragraph(canvas, text, area, SILVER)
            used = len(wrap(text, area.width)) * BODY.line_height + gap
            area.y, area.height = area.y + used, area.height - used


def _stop_id(stop: Verdict | None) -> str:
    return f"mistake {stop.step}" if stop else "result"


def _fall(verdict: Verdict) -> str:
    """Return the chance to win with the better move and with the chosen one."""
    figures = dict.fromkeys(f"{chance:.0%}" for chance in (verdict.at_best, verdict.prospects))
    return " → ".join(figures)

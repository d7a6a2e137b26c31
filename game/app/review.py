"""The review of a game: a graph of one seat's prospects, and the moves that cost it most."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.app.graph import draw_graph, graph_point
from game.app.play_on import play_on
from game.screens.screen import SIDE_PANEL
from game.table.analysis import Verdict, can_judge, decisions, judge, mistakes
from game.table.worker import Worker
from game.ui import paint
from game.ui.controls import Control
from game.ui.palette import DUSK, GOLD, LIME, MIST, PAPER, PINK, RED, SILVER, SLATE, VOID
from game.ui.text import BOLD, Span, Text, paragraph, write
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.app.replay import Replay

GRAPH = Rect(SIDE_PANEL.x + 8, SIDE_PANEL.y + 35, SIDE_PANEL.width - 16, 70)
FIRST_ROW = Rect(SIDE_PANEL.x + 6, GRAPH.bottom + 20, SIDE_PANEL.width - 12, 54)
PLAY_ON = Rect(SIDE_PANEL.x + 8, SIDE_PANEL.bottom - 32, SIDE_PANEL.width - 16, 24)


class Review:
    def __init__(self, replay: "Replay") -> None:
        self.verdicts: list[Verdict] = []
        self._replay = replay
        self.seat = replay.seat
        self._possible = can_judge(replay.screen.view)
        self._decisions = decisions(replay.reel.record, self.seat)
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
            self._replay.stage.stale = True
            self._ask()

    def close(self) -> None:
        self._worker.close()

    def controls(self) -> list[Control]:
        replay = self._replay
        rows = [
            Control(
                f"mistake {verdict.step}", row, partial(replay.seek, verdict.step), sound="click"
            )
            for verdict, row in self._rows()
        ]
        over = "The game is over here. Step back first." * (not replay.reel.match.to_act)
        resume = partial(play_on, replay.stage, replay.reel.match, self.seat, replay.standings)
        return [
            *rows,
            Button("play on", PLAY_ON, resume, "Play on from here", "gold", refusal=over),
        ]

    def draw(self, canvas: Surface) -> None:
        replay, box = self._replay, SIDE_PANEL
        last = self.verdicts[-1].step if self.verdicts else 0
        note = None if self.done else f"{100 * last // max(1, len(replay.reel))}% done"
        paint.panel(canvas, box, "Review", style="active", note=note)
        name = replay.roster.names[self.seat]
        write(canvas, f"Prospects: {name}", (GRAPH.x, box.y + 22), SILVER, width=GRAPH.width)
        self._draw_graph(canvas)
        write(canvas, "Costliest moves", (GRAPH.x, GRAPH.bottom + 8), SILVER, BOLD)
        for verdict, row in self._rows():
            self._draw_mistake(canvas, verdict, row)
        if not self._rows():
            words = "None stands out. Well played!" if self.done else "The expert is thinking..."
            words = words if self._possible else "No bot of this game can judge moves."
            paragraph(canvas, words, FIRST_ROW.inflate(-4, -8), MIST)

    def _ask(self) -> None:
        decision = next(self._decisions, None)
        self._judging = self._worker.run(judge, decision) if decision else None

    def _rows(self) -> list[tuple[Verdict, Rect]]:
        return [
            (verdict, FIRST_ROW.move(0, row * (FIRST_ROW.height + 2)))
            for row, verdict in enumerate(mistakes(self.verdicts))
        ]

    def _draw_graph(self, canvas: Surface) -> None:
        length = max(1, len(self._replay.reel))
        draw_graph(
            canvas, GRAPH, [(v.step / length, v.prospects) for v in self.verdicts], level=0.5
        )
        now = graph_point(GRAPH, self._replay.reel.step / length, 0)[0]
        canvas.fill(GOLD, (now, GRAPH.y + 1, 1, GRAPH.height - 2))
        for verdict in mistakes(self.verdicts):
            dot = Rect(0, 0, 5, 5).move_to(
                center=graph_point(GRAPH, verdict.step / length, verdict.prospects)
            )
            paint.plate(canvas, dot.inflate(2, 2), VOID)
            paint.plate(canvas, dot, RED)

    def _draw_mistake(self, canvas: Surface, verdict: Verdict, row: Rect) -> None:
        replay, name = self._replay, self._replay.screen.move_name
        lit = (
            replay.reel.step == verdict.step or replay.screen.attention == f"mistake {verdict.step}"
        )
        paint.plate(canvas, row, SLATE if lit else DUSK)
        write(canvas, f"Step {verdict.step}", (row.x + 5, row.y + 5), PAPER, BOLD)
        write(canvas, f"-{verdict.cost:.0%}", (row.right - 5, row.y + 5), PINK, BOLD, align="right")
        write(
            canvas,
            ["Chosen: ", Span(name(verdict.played), PAPER)],
            (row.x + 5, row.y + 18),
            MIST,
            width=row.width - 10,
        )
        better: Text = ["Better: ", Span(name(verdict.better), LIME)]
        paragraph(canvas, better, Rect(row.x + 5, row.y + 30, row.width - 10, 22), MIST)

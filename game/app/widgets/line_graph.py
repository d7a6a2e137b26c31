"""Draws a line graph, whose points run from 0 to 1 on each axis."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.ui.graphics.palette import ABYSS, CYAN, PAPER, SLATE
from game.ui.widgets import paint

MARGIN = 4


def graph_point(box: Rect, x: float, y: float) -> tuple[int, int]:
    inner = box.inflate(-2 * MARGIN, -2 * MARGIN)
    return round(inner.x + x * (inner.width - 1)), round(inner.bottom - 1 - y * (inner.height - 1))


def draw_graph(
    canvas: Surface, box: Rect, points: Sequence[tuple[float, float]], level: float
) -> None:
    """Draw the points as a line, with a dashed line at the height `level` to compare with."""
    paint.well(canvas, box)
    line = [graph_point(box, x, y) for x, y in points]
    if len(line) > 1:
        floor = box.bottom - 2
        pygame.draw.polygon(canvas, ABYSS, [(line[0][0], floor), *line, (line[-1][0], floor)])
    for x in range(box.x + 2, box.right - 3, 4):
        canvas.fill(SLATE, (x, graph_point(box, 0, level)[1], 2, 1))
    if len(line) > 1:
        pygame.draw.lines(canvas, CYAN, False, line)
    if line:
        canvas.fill(PAPER, Rect(0, 0, 3, 3).move_to(center=line[-1]))

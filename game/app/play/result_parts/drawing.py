"""Draws the standings and the story on the result panel."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.app.play.result_parts import layout
from game.screens.base.story import Moment
from game.store.history import Standing
from game.ui.graphics.palette import (
    BARK,
    DUSK,
    GOLD,
    LIME,
    MIST,
    PAPER,
    PINK,
    PLAYER_RAMPS,
    SILVER,
    SLATE,
    VOID,
)
from game.ui.graphics.sprites import sprite
from game.ui.text.draw import BOLD, Span, paragraph, write
from game.ui.widgets import paint


def draw_duellist(
    canvas: Surface, row: Rect, standing: Standing, name: str, points: str, has_won: bool
) -> None:
    """Draw a tall row with a portrait. The caller adds the line under the name."""
    ink = GOLD if has_won else PAPER
    paint.plate(canvas, row, BARK if has_won else DUSK)
    paint.portrait(canvas, standing.portrait, standing.colour, (row.x + 2, row.y + 2))
    write(canvas, name, (row.x + 39, row.y + 7), ink, BOLD, shadow=VOID, width=90)
    write(canvas, points, (row.right - 5, row.y + 7), ink, BOLD, align="right")
    if has_won:
        paint.blit(canvas, sprite("ui/trophy"), (row.right - 9, row.y + 25), centre=True)


def draw_rating(canvas: Surface, row: Rect, standing: Standing, is_unrated: bool) -> None:
    # A spectator's computer does not rate a game, though the players' may.
    rating = f"Rating {standing.shown_rating} "
    words = "Unrated" * is_unrated if standing.rating is None else rating
    write(canvas, [words, *_change(standing)], (row.x + 39, row.y + 21), SILVER)


def draw_line(
    canvas: Surface, row: Rect, standing: Standing, name: str, points: str, has_won: bool
) -> None:
    """Draw a standing in one line, for a table of three or more."""
    ink, y = GOLD if has_won else PAPER, row.y + 3
    paint.plate(canvas, row, BARK if has_won else DUSK)
    if has_won:
        paint.blit(canvas, sprite("ui/crown"), (row.x + 7, row.centery), centre=True)
    else:
        write(canvas, str(standing.place), (row.x + 5, y), MIST)
    write(canvas, name, (row.x + 15, y), ink, width=74)
    write(canvas, points, (row.right - 34, y), ink, BOLD, align="right")
    write(canvas, _change(standing), (row.right - 4, y), align="right")


def draw_story(canvas: Surface, boxes: Mapping[Moment, Rect], colours: Sequence[str]) -> None:
    """Draw the moments down a line, each at a dot in the colour of its seat."""
    dots = [Rect(box.x - layout.STORY_INDENT, box.y + 1, 5, 5) for box in boxes.values()]
    for upper, lower in pairwise(dots):
        canvas.fill(SLATE, (upper.centerx, upper.y, 1, lower.y - upper.y))
    for (moment, box), dot in zip(boxes.items(), dots, strict=True):
        paint.plate(canvas, dot, PLAYER_RAMPS[colours[moment.seat]].mid)
        paragraph(canvas, layout.moment_text(moment), box, PAPER)


def _change(standing: Standing) -> list[Span]:
    ink = LIME if standing.change > 0 else PINK
    return [Span(f"{standing.change:+}", ink)] if standing.change else []

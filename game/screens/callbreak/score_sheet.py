"""Draws Callbreak's scores: the panel in the corner, and the sheet that asks to play again."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.cards import SUIT_WORDS
from game.games.callbreak.view import DealScored, Result
from game.screens.base.card_panels import signed
from game.screens.callbreak import layout
from game.screens.callbreak.frame import Frame
from game.screens.callbreak.input import BACK, CONFIRM, CallbreakInput
from game.ui.graphics.palette import GOLD, MIST, PAPER, PINK, SILVER, SLATE
from game.ui.text.draw import BODY, BOLD, LABEL, Span, Text, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.control_base import Control

Column = tuple[str, Sequence[Text]]
"""A caption, and a figure for each seat."""

EARLIER_DEALS = 2
TOTAL_GAP = 7
RULES = {
    False: "Make your bid and score it. Fall short and lose it.",
    True: "A made bid scores, with 0.1 for each extra trick.",
}


def draw_scores(canvas: Surface, frame: Frame) -> None:
    view, box = frame.view, layout.SCORES
    deals = view.deal_count
    note = f"Deal {view.deal}/{deals}" if deals else f"Deal {view.deal}"
    style = "active" if frame.attention == "scores" and view.sheet else "plain"
    paint.panel(canvas, box, "Scores", style=style, note=note)
    shown, pitch = (1, 28) if view.options.standard else (2, 20)
    columns = [*map(_points, view.sheet[-shown:]), _totals(view.scores)]
    _draw_table(canvas, frame, layout.SCORES_CAPTIONS, columns, pitch)


def draw_sheet(canvas: Surface, frame: Frame) -> None:
    view, has_buttons = frame.view, frame.sheet_open or frame.can_move
    box = layout.SHEET if has_buttons else layout.SHEET_WITHOUT_BUTTONS
    results, scores = view.sheet, view.scores
    if frame.beat and isinstance(frame.beat.event, DealScored):
        results, scores = (*results, frame.beat.event.result), frame.beat.event.scores
    *earlier, last = results
    note = f"{SUIT_WORDS[last.trump].capitalize()} were trump"
    paint.panel(canvas, box, f"Deal {last.deal} scored", style="gold", note=note)
    columns: list[Column] = [
        *map(_points, earlier[-EARLIER_DEALS:]),
        ("Bid", [str(bid or "-") for bid in last.bids]),
        ("Won", [str(won) for won in last.won]),
        ("Points", [signed(points) for points in last.points]),
        _totals(scores),
    ]
    _draw_table(canvas, frame, layout.SHEET_CAPTIONS, columns, 33)
    write(canvas, _footnote(frame, last), layout.SHEET_FOOTNOTE, MIST, align="centre")


def again_controls(picks: CallbreakInput, play: Callable[[str], object]) -> list[Control]:
    # The answers swap sides, so that a double click on Stop ends nothing.
    left, right = spread(layout.button_row(layout.SHEET), 2)
    if picks.stopping:
        return [
            Button(BACK, left, picks.clear, "Go back"),
            Button(CONFIRM, right, partial(play, "stop"), "End the game", "red"),
        ]
    return [
        Button("stop", left, picks.ask_to_stop, "Stop", icon="ui/flag"),
        Button("again", right, partial(play, "again"), "Play again", "gold", icon="ui/play"),
    ]


def _footnote(frame: Frame, last: Result) -> Text:
    if frame.stopping:
        return Span("Stopping ends the game for all four. Are you sure?", PINK)
    if None in last.bids:
        return "After a late call, the others score 1 for each trick."
    return RULES[frame.view.options.standard]


def _points(result: Result) -> Column:
    return f"D{result.deal}", [Span(signed(points).text, SILVER) for points in result.points]


def _totals(scores: Sequence[float]) -> Column:
    return "Total", [signed(score) for score in scores]


def _draw_table(
    canvas: Surface, frame: Frame, head: Rect, columns: Sequence[Column], pitch: int
) -> None:
    """Draws a table of figures. `head` is its row of captions, and sets the size of each row."""
    last = head.right - 4
    edges = [*(last - TOTAL_GAP - pitch * n for n in range(len(columns) - 1, 0, -1)), last]
    for (caption, _), edge in zip(columns, edges, strict=True):
        write(canvas, caption, (edge, head.y + 1), MIST, LABEL, align="right")
    for seat, name in enumerate(frame.names):
        row = head.move(0, 10 + seat * head.height)
        y, is_own = row.centery - 3, seat == frame.view.seat
        if is_own:
            paint.plate(canvas, row, SLATE)
        room = edges[0] - pitch - row.x
        write(canvas, name, (row.x + 4, y), GOLD if is_own else SILVER, width=room)
        for (_, figures), edge in zip(columns, edges, strict=True):
            font = BOLD if edge == last else BODY
            write(canvas, figures[seat], (edge, y), PAPER, font, align="right")

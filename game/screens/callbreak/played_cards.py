"""Draws the cards that have been played: a grid of the whole deal's, or a puzzle's tricks."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.cards import RANKS, SUIT_WORDS
from game.games.callbreak.hidden_cards import all_tricks
from game.games.callbreak.view import CallbreakView, Trick
from game.screens.callbreak import layout, text
from game.screens.callbreak.frame import Frame
from game.ui.graphics.palette import DUSK, GOLD, MIST, PAPER, VOID
from game.ui.graphics.sprites import outlined
from game.ui.text.draw import LABEL, Span, Text, gold, write
from game.ui.widgets import paint

GRID = "cards played"


def played(view: CallbreakView) -> set[str]:
    return {card for trick in all_tricks(view) for card in trick.cards}


def draw_grid(canvas: Surface, frame: Frame) -> None:
    """Draws a row for each suit. A card that is still to be played leaves a gap with its rank."""
    view, gone = frame.view, played(frame.view)
    own: list[Span | str] = [gold("Gold"), " is yours · "] if view.hand else []
    note: Text = [*own, f"{SUIT_WORDS[view.trump].capitalize()} are trump"]
    style = "active" if frame.attention == GRID else "plain"
    paint.panel(canvas, layout.GRID, "Cards played", style=style, note=note)
    for row, suit in enumerate(layout.SUIT_ORDER):
        pip = outlined(frame.deck.pip(suit), PAPER)
        paint.blit(canvas, pip, layout.grid_cell(row, -1).move(-2, 0).center, centre=True)
        for column, rank in enumerate(reversed(RANKS)):
            box = layout.grid_cell(row, column)
            if rank + suit in gone:
                canvas.blit(frame.deck.index(rank + suit), box)
            else:
                _gap(canvas, box, rank, is_own=rank + suit in view.hand)


def draw_last_tricks(canvas: Surface, frame: Frame, tricks: Sequence[Trick]) -> None:
    """Draws a column for each seat and a row for each trick, whose winning card is ringed."""
    box = layout.last_tricks(len(tricks))
    paint.panel(canvas, box, "How it went", note="The ringed card took the trick")
    for seat in frame.seats:
        top = layout.last_tricks_cell(box, 0, frame.side(seat))
        place = (top.centerx, top.y - 13)
        write(canvas, frame.names[seat], place, PAPER, align="centre", width=48)
    for row, trick in enumerate(tricks):
        y = layout.last_tricks_cell(box, row, 0).centery - 4
        write(canvas, f"{frame.names[trick.leader]} led", (box.x + 10, y), MIST, width=62)
        for seat, card in text.played_by(trick).items():
            cell = layout.last_tricks_cell(box, row, frame.side(seat))
            canvas.blit(frame.deck.index(card), cell)
            if seat == trick.winner:
                paint.glow(canvas, cell)


def _gap(canvas: Surface, box: Rect, rank: str, is_own: bool) -> None:
    paint.plate(canvas, box, GOLD if is_own else DUSK)
    paint.plate(canvas, box.inflate(-2, -2), VOID)
    ink, place = GOLD if is_own else MIST, (box.centerx, box.centery - 3)
    write(canvas, rank.replace("T", "10"), place, ink, LABEL, align="centre")

"""Draws the panels round Callbreak's table: the seats, the trump and the last trick."""

from pygame import Rect, Surface

from game.core.cards import SUIT_WORDS
from game.games.callbreak.position import TRICKS
from game.games.callbreak.view import CallbreakView
from game.screens.base.card_panels import PANEL_INDENT, draw_figure, draw_seat_panel
from game.screens.callbreak import layout
from game.screens.callbreak.frame import Frame
from game.ui.graphics.palette import DUSK, GOLD, LIME, MIST, PAPER, PINK, SILVER, SLATE, VOID
from game.ui.graphics.sprites import dimmed, outlined, sprite
from game.ui.text.draw import BOLD, Span, write
from game.ui.widgets import paint

CHIP = 9


def draw_panels(canvas: Surface, frame: Frame) -> None:
    for seat in frame.seats:
        _seat(canvas, frame, seat)
    _trump(canvas, frame)
    _last_trick(canvas, frame)


def standing(view: CallbreakView, seat: int) -> Span:
    """Returns what a seat has said so far, or how its bid is going."""
    bid, won = view.bids[seat], view.won[seat]
    if view.over and len(view.tricks) < TRICKS:
        return Span("", SILVER)
    if view.phase in ("early call", "late call") or (view.phase == "bid" and not bid):
        return _call(view, seat)
    if bid is None:
        return Span("no bid", SILVER)
    if won >= bid:
        return Span("made", LIME)
    if bid - won > TRICKS - len(view.tricks):
        return Span("missed", PINK)
    return Span(f"needs {bid - won}", SILVER)


def _call(view: CallbreakView, seat: int) -> Span:
    if view.call and view.call.seat == seat:
        return Span(f"called {SUIT_WORDS[view.trump]}, {view.call.promise}", GOLD)
    if view.phase == "bid":
        return Span("yet to bid", MIST)
    is_late = view.phase == "late call"
    said = [call for call in view.calls if call.seat == seat and call.late == is_late]
    if not said:
        return Span("yet to speak", MIST)
    return Span("outbid" if said[0].suit else "passed", SILVER)


def _seat(canvas: Surface, frame: Frame, seat: int) -> None:
    view, box = frame.view, frame.seat_panels[seat]
    left, right = box.x + PANEL_INDENT, box.right - 5
    draw_seat_panel(canvas, frame, seat)
    draw_figure(canvas, "Won", Span(str(view.won[seat]), GOLD), (left + 7, box.y))
    draw_figure(canvas, "Bid", str(view.bids[seat] or "-"), (left + 31, box.y))
    write(canvas, "/", (left + 19, box.y + 27), MIST, align="centre")
    _progress(canvas, view, seat, layout.bid_progress(box))
    if seat == view.dealer:
        paint.tag(canvas, "Dealer", (right, box.y - 4), SLATE, PAPER, align="right")
    if seat == view.seat and frame.can_move:
        paint.tag(canvas, "Your turn", (box.x + 4, box.y - 7), GOLD, VOID)


def _progress(canvas: Surface, view: CallbreakView, seat: int, strip: Rect) -> None:
    paint.plate(canvas, strip, DUSK)
    words = write(canvas, standing(view, seat), (strip.right - 3, strip.y + 2), align="right")
    bid, won = view.bids[seat] or 0, view.won[seat]
    count = max(bid, won)
    pitch = min(CHIP, (words.left - strip.x - CHIP - 4) // max(1, count - 1))
    for index in reversed(range(count)):
        kind = "chip_empty" if index >= won else "chip" if index < bid else "chip_extra"
        canvas.blit(sprite(f"cards/{kind}"), (strip.x + 2 + index * pitch, strip.y + 1))


def _trump(canvas: Surface, frame: Frame) -> None:
    view, box = frame.view, layout.TRUMP
    is_open = view.phase in ("early call", "late call") and not view.over
    paint.panel(canvas, box, "Trump (kaat)", note="so far" * is_open)
    medal = paint.blit(canvas, sprite("cards/medal"), (box.x + 4, box.y + 20))
    paint.blit(canvas, frame.deck.pip(view.trump), medal.center, centre=True)
    left, room = medal.right + 4, box.right - medal.right - 8
    write(canvas, SUIT_WORDS[view.trump].upper(), (left, box.y + 24), PAPER, BOLD)
    line = "In every deal" if view.options.standard else "Nobody called"
    if view.call:
        line = f"{frame.names[view.call.seat]} called"
    write(canvas, line, (left, box.y + 37), SILVER, width=room)


def _last_trick(canvas: Surface, frame: Frame) -> None:
    tricks, box = frame.view.tricks, layout.LAST_TRICK
    style = "active" if frame.attention == "last trick" and tricks else "plain"
    note = f"{len(tricks)}/{TRICKS}"
    paint.panel(canvas, box, "Last trick", style=style, note=note)
    if not tricks:
        write(canvas, "None yet", (box.centerx, box.y + 36), MIST, align="centre")
        return
    trick = tricks[-1]
    for turn, card in enumerate(trick.cards):
        picture = frame.deck.small(card)
        picture = outlined(picture, GOLD) if card == trick.winning_card else dimmed(picture)
        paint.blit(canvas, picture, (box.x + 19 + turn * 26, box.y + 34), centre=True)
    took = f"{frame.names[trick.winner]} took it"
    write(canvas, took, (box.centerx, box.y + 52), SILVER, align="centre", width=box.width - 8)

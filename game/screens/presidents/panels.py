"""Draws Presidents' panels: the seats and their badges, the exchange and the score sheet."""

from pygame import Surface
from pygame.typing import Point

from game.games.presidents.roles import roles_by_place
from game.games.presidents.view import Gift, Role, RoundScored
from game.screens.base.card_panels import PANEL_INDENT, draw_figure, draw_seat_panel, signed
from game.screens.base.game_ui import counted
from game.screens.presidents import layout, text
from game.screens.presidents.frame import Frame
from game.ui.graphics.palette import (
    COPPER,
    CREAM,
    GOLD,
    LIME,
    MIST,
    PAPER,
    SILVER,
    SLATE,
    VOID,
    WOOD,
    Colour,
)
from game.ui.graphics.sprites import sprite
from game.ui.text.draw import BODY, BOLD, LABEL, Font, Span, write
from game.ui.widgets import paint

BADGES: dict[Role, tuple[Colour, Colour]] = {
    "President": (GOLD, VOID),
    "Vice President": (SILVER, VOID),
    "Citizen": (SLATE, PAPER),
    "Vice Ass": (COPPER, VOID),
    "Ass": (WOOD, CREAM),
}


def draw_panels(canvas: Surface, frame: Frame) -> None:
    for seat in frame.seats:
        _seat(canvas, frame, seat)
    _round(canvas, frame)
    _last_trick(canvas, frame)
    _own_gifts(canvas, frame)


def badge(canvas: Surface, frame: Frame, role: Role, pos: Point, font: Font = LABEL) -> None:
    """Draws a role's badge, centred below `pos`."""
    paint.tag(
        canvas,
        text.reword(role, frame.names.preferences),
        pos,
        *BADGES[role],
        align="centre",
        font=font,
    )


def draw_exchange(canvas: Surface, frame: Frame) -> None:
    gifts = frame.gifts
    box = layout.exchange(len(gifts))
    paint.panel(canvas, box, "The exchange")
    for row, gift in enumerate(gifts):
        y = box.y + 19 + row * layout.GIFT_ROW
        ink = PAPER if frame.view.seat in (gift.giver, gift.receiver) else MIST
        heading = text.gift_heading(gift, frame.short_names)
        if gift.cards:
            write(canvas, heading, (box.x + 8, y + 9), ink, width=box.width - 52)
            _gift_cards(canvas, frame, gift, (box.right - 6, y))
        else:
            line = f"{heading} {counted(gift.count, 'card')}"
            write(canvas, line, (box.x + 8, y + 9), ink, width=box.width - 16)


def draw_sheet(canvas: Surface, frame: Frame) -> None:
    if frame.beat and isinstance(frame.beat.event, RoundScored):
        result, scores = frame.beat.event.result, frame.beat.event.scores
    else:
        result, scores = frame.view.sheet[-1], frame.view.scores
    box = layout.sheet(len(scores))
    if not frame.sheet_open:
        box.height -= layout.SHEET_BUTTON_ROOM
    options = frame.view.options
    note = f"Round {result.round} of {frame.view.round_count}"
    is_last = frame.view.over or result.round == frame.view.round_count
    reseats = options.seating == "finish" and not is_last
    heading = "Finishing order" + " and new seats" * reseats
    paint.panel(canvas, box, heading, style="gold", note=note)
    points_edge, total_edge = box.right - 44, box.right - 9
    write(canvas, "Points", (points_edge, box.y + 23), MIST, LABEL, align="right")
    write(canvas, "Total", (total_edge, box.y + 23), MIST, LABEL, align="right")
    for place, seat in enumerate(result.order):
        y, is_own = box.y + 36 + place * layout.SHEET_ROW, seat == frame.view.seat
        if is_own:
            paint.plate(canvas, (box.x + 4, y - 4, box.width - 8, 15), SLATE)
        write(canvas, text.ordinal(place + 1), (box.x + 9, y), MIST)
        write(canvas, frame.names[seat], (box.x + 33, y), GOLD if is_own else PAPER, width=96)
        badge(canvas, frame, result.roles[seat], (box.x + 170, y - 2), BODY)
        write(canvas, signed(result.points[seat]), (points_edge, y), align="right")
        write(canvas, signed(scores[seat]), (total_edge, y), font=BOLD, align="right")


def _seat(canvas: Surface, frame: Frame, seat: int) -> None:
    view, box = frame.view, frame.seat_panels[seat]
    left, right = box.x + PANEL_INDENT, box.right - 5
    draw_seat_panel(canvas, frame, seat)
    # The last round's roles lapse as soon as this one has its President.
    role = view.roles[seat] if view.roles and (view.over or not view.out) else None
    caption, figure = "Cards", Span(str(frame.held_count(seat)), PAPER)
    if seat in view.out:
        place = view.out.index(seat)
        role = roles_by_place(len(view.scores))[place]
        caption, figure = "Out", Span(text.ordinal(place + 1), LIME)
    draw_figure(canvas, caption, figure, (left, box.y), "left")
    if seat == view.seat and frame.is_choosing:
        paint.tag(canvas, "Your turn", layout.speech(box), GOLD, VOID, align="centre")
    if role:
        badge(canvas, frame, role, ((left + right) // 2, box.y - 6))
    if role == "President":
        paint.blit(canvas, sprite("presidents/crown"), (box.x + 9, box.y - 8))


def _round(canvas: Surface, frame: Frame) -> None:
    view, box = frame.view, layout.ROUND
    style = "active" if frame.attention == "scores" else "plain"
    paint.panel(canvas, box, "Round", style=style, note=f"{view.round} of {view.round_count}")
    reminder = f"3s {'low' if view.options.is_common else 'wild'} · 2s beat all"
    write(canvas, reminder, (box.centerx, box.y + 24), SILVER, align="centre")


def _last_trick(canvas: Surface, frame: Frame) -> None:
    tricks, box = frame.view.tricks, layout.LAST_TRICK
    paint.panel(canvas, box, "Last trick")
    line = "None yet"
    if tricks:
        best = next(turn for turn in reversed(tricks[-1].turns) if turn.rank)
        line = f"{frame.short_names[best.seat]}: {text.play_name(len(best.cards), best.rank or '')}"
    write(canvas, line, (box.centerx, box.y + 24), SILVER, align="centre", width=box.width - 10)


def _own_gifts(canvas: Surface, frame: Frame) -> None:
    """Draws what the near seat got and gave, which stays in sight all round."""
    gifts = [g for g in frame.gifts if g.cards and frame.near in (g.giver, g.receiver)]
    if not gifts or frame.shows_exchange:
        return
    box = layout.OWN_GIFTS
    paint.panel(canvas, box)
    for column, gift in enumerate(gifts):
        right = box.x + 57 + column * 55
        caption = "Got" if gift.receiver == frame.near else "Gave"
        left = _gift_cards(canvas, frame, gift, (right, box.y + 7))
        write(canvas, caption, (left - 2, box.y + 17), MIST, LABEL, align="right")


def _gift_cards(canvas: Surface, frame: Frame, gift: Gift, corner: Point) -> int:
    """Draws a gift's cards leftwards from a top right corner, and returns their left edge."""
    left = int(corner[0])
    for card in reversed(gift.cards or ()):
        picture = frame.deck.index(card)
        left -= picture.width
        canvas.blit(picture, (left, corner[1]))
    return left

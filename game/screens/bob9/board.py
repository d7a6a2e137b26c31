"""Draws the middle of BoB9's screen: the hands, the slots and the board cards."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.games.bob9.view import Dealt, PutDown, Revealed, SetEnded, TurnedUp
from game.screens.bob9 import layout, text
from game.screens.bob9.frame import Frame
from game.ui.graphics import tween
from game.ui.graphics.image_cache import draw_part
from game.ui.graphics.palette import (
    AMBER,
    BARK,
    COPPER,
    CYAN,
    DUSK,
    GOLD,
    MIST,
    NAVY,
    PAPER,
    PLAYER_RAMPS,
    SILVER,
    SKY,
    SLATE,
    TEAL,
    VOID,
)
from game.ui.graphics.sprites import background, darkened, outlined, sprite
from game.ui.text.draw import BOLD, Span, title, write
from game.ui.widgets import paint

INKS = {"black": GOLD, "blue": SKY}


def face(card: str) -> Surface:
    return sprite(f"bob9/hand_{card}")


def draw_table(canvas: Surface, frame: Frame) -> None:
    canvas.blit(background("split"))
    board = frame.view.board if _board_shows(frame) else 0
    draw_part(canvas, layout.TABLE_BACKDROP, _table_backdrop, board)
    _board_cards(canvas, frame)
    for seat in (0, 1):
        _slot(canvas, frame, seat)
    for seat in (0, 1):  # Last, so that a card flies over its slot.
        _hand(canvas, frame, seat)


def _back(frame: Frame, seat: int) -> Surface:
    return sprite(f"ui/back_{frame.roster.colours[seat]}_42x58")


def _table_backdrop(canvas: Surface, board: int) -> None:
    ribbon, middle = layout.RIBBON, layout.MIDDLE
    paint.panel(canvas, layout.TABLE)
    for ink, grow in ((VOID, 1), (COPPER, 0)):
        box = ribbon.inflate(30 + 2 * grow, 2 * grow - 3).move(0, 4)
        notches = (box.right - 6, box.centery), (box.x + 6, box.centery)
        corners = box.topleft, box.topright, notches[0], box.bottomright, box.bottomleft, notches[1]
        pygame.draw.polygon(canvas, ink, corners)
    paint.plate(canvas, ribbon.inflate(2, 2), VOID)
    canvas.fill(AMBER, ribbon)
    canvas.fill(GOLD, ribbon.move_to(height=1))
    write(
        canvas,
        "Fewer points win the turn",
        (ribbon.centerx, ribbon.y + 4),
        BARK,
        BOLD,
        align="centre",
        shadow=GOLD,
    )
    paint.panel(canvas, middle, style="active")
    for (colour, card), fill in zip(layout.BOARD_CARDS.items(), (DUSK, NAVY), strict=True):
        canvas.fill(fill, (card.x - 6, card.y - 6, 82, 108))
        canvas.fill(VOID, (card.x - 6, card.bottom + 6, 82, 26))
        name = write(
            canvas,
            colour.upper(),
            (card.centerx + 6, layout.COLOUR_NAME_Y),
            INKS[colour],
            BOLD,
            align="centre",
        )
        paint.blit(
            canvas, sprite(f"bob9/pip_{colour}"), (name.x - 8, layout.COLOUR_PIP_Y), centre=True
        )
        rule = text.formula(colour, "card", board).replace("+ 0", "+ ?")
        write(canvas, rule, (card.centerx, layout.FORMULA_Y), SILVER, align="centre")
    canvas.fill(SLATE, (middle.centerx - 1, middle.y + 3, 2, middle.height - 6))


def _board_shows(frame: Frame) -> bool:
    return not (frame.beat and isinstance(frame.beat.event, Dealt | TurnedUp | SetEnded))


def _board_cards(canvas: Surface, frame: Frame) -> None:
    move = frame.considered_move
    for colour, box in layout.BOARD_CARDS.items():
        if not _board_shows(frame):
            paint.dashes(canvas, box, SLATE)
            continue
        picture = sprite(f"bob9/board_{colour}{frame.view.board}")
        if move and move.split()[-1].startswith(colour):
            picture = outlined(picture, GOLD, AMBER)
        elif frame.held is not None and frame.view.options.free_choice:
            picture = outlined(picture, CYAN, TEAL)
        paint.blit(canvas, picture, box.center, shadow=4, centre=True)


def _hand(canvas: Surface, frame: Frame, seat: int) -> None:
    view, beat, is_near = frame.view, frame.beat, seat == frame.near
    if beat and isinstance(beat.event, Dealt):
        _deal(canvas, frame, seat, beat.event, beat.progress)
        return
    cards = frame.hands[seat]
    boxes = layout.hand(is_near, len(cards))
    leaving = _leaving(frame, seat, cards)
    lifted = None
    for index, (card, box) in enumerate(zip(cards, boxes, strict=True)):
        pointed = frame.attention == layout.card_id(index) and frame.held is None
        if index == leaving and beat:
            place = tween.between(box.center, layout.slot(is_near).center, beat.progress, arc=10)
            paint.blit(canvas, _back(frame, seat), place, shadow=4, centre=True)
        elif is_near and frame.can_move and (pointed or index == frame.held):
            lifted = index
        else:
            paint.blit(canvas, face(card) if card else _back(frame, seat), box.topleft, shadow=3)
        if card and is_near and _board_shows(frame) and index != leaving and not view.over:
            pitch = boxes[1].x - boxes[0].x if len(boxes) > 1 else layout.HAND_PITCH
            _points_chip(canvas, frame, card, box, pitch, index == lifted)
    if lifted is not None and not frame.dragged_to:
        picture = outlined(face(view.hand[lifted]), GOLD, AMBER)
        paint.blit(
            canvas, picture, boxes[lifted].move(0, -layout.LIFT).center, shadow=3, centre=True
        )


def _leaving(frame: Frame, seat: int, cards: Sequence[str | None]) -> int | None:
    """Returns the place of the card that is on its way to the slot.

    For anyone but its owner, it is always the middle one.
    """
    event = frame.beat and frame.beat.event
    if not isinstance(event, PutDown) or event.seat != seat:
        return None
    card = text.card_in(event.move) if event.move else None
    return cards.index(card) if card and card in cards else len(cards) // 2


def _deal(canvas: Surface, frame: Frame, seat: int, event: Dealt, progress: float) -> None:
    count, is_near = frame.final.sides[seat].hand_size, seat == frame.near
    for index, box in enumerate(layout.hand(is_near, count)):
        share = tween.within(progress, index * 0.05, index * 0.05 + 0.35)
        shown = share == 1 and seat == frame.view.seat and index < len(event.hand)
        picture = face(event.hand[index]) if shown else _back(frame, seat)
        if share:
            paint.blit(
                canvas,
                picture,
                tween.between(layout.MIDDLE.center, box.center, share),
                shadow=3,
                centre=True,
            )


def _points_chip(
    canvas: Surface, frame: Frame, card: str, box: Rect, pitch: int, lit: bool
) -> None:
    chip = Rect(0, box.bottom + 5, min(box.width, pitch - 2), 14).move_to(centerx=box.centerx)
    best = min(map(frame.view.points, text.moves_of(frame.view, card)))
    paint.plate(canvas, chip.inflate(2, 2), VOID)
    paint.plate(canvas, chip, GOLD if lit else SLATE)
    unit = Span(" pts" * (chip.width > 34), BARK if lit else MIST)
    write(
        canvas,
        [str(best), unit],
        (chip.centerx, chip.y + 3),
        VOID if lit else PAPER,
        BOLD,
        align="centre",
    )


def _slot(canvas: Surface, frame: Frame, seat: int) -> None:
    view, beat, is_near = frame.view, frame.beat, seat == frame.near
    box, x = layout.slot(is_near), layout.slot(is_near).centerx
    ink = PLAYER_RAMPS[frame.roster.colours[seat]].high
    if beat or not view.over:  # The result's panel would cut through the far one.
        owner = frame.names.short().possessive(seat)
        write(canvas, f"{owner} slot", (x, layout.SLOT_OWNER_Y), ink, align="centre", width=82)
    paint.well(canvas, box)
    move = frame.face_down[seat]
    if beat and isinstance(beat.event, Revealed):
        _showdown(canvas, frame, seat, beat.event)
    elif view.sides[seat].card_down:
        paint.blit(canvas, _back(frame, seat), box.center, shadow=2, centre=True)
        caption = text.move_name(text.card_in(move)).capitalize() if move else "Locked in"
        _caption(canvas, x, caption, str(view.points(move)) if move else "?", "paper")
    elif is_near and frame.can_move:
        paint.dashes(canvas, box, GOLD)
        if considered := frame.considered_move:
            paint.blit(canvas, darkened(face(text.card_in(considered))), box.center, centre=True)
            _caption(canvas, x, "Would score", str(view.points(considered)), "gold")
    elif not beat and not view.over:
        write(canvas, "Choosing...", (x, layout.SLOT_CAPTION_Y), MIST, align="centre")


def _caption(canvas: Surface, x: int, above: str, points: str, style: str) -> None:
    write(canvas, above, (x, layout.SLOT_CAPTION_Y), SILVER, align="centre")
    title(canvas, points, (x, layout.SLOT_POINTS_Y), style, align="centre")


def _showdown(canvas: Surface, frame: Frame, seat: int, event: Revealed) -> None:
    beat, box = frame.beat, layout.slot(seat == frame.near)
    assert beat
    played, won = event.turn.played[seat], seat in event.turn.winners
    if beat.name == "flip":
        turning = tween.flipped(
            _back(frame, seat), face(played.card), tween.within(beat.progress, 0.5, 1)
        )
        paint.blit(canvas, turning, box.center, centre=True)
    elif beat.name == "sums":
        picture = outlined(face(played.card), GOLD, AMBER) if won else face(played.card)
        paint.blit(canvas, picture, box.center, shadow=2, centre=True)
        total = text.sum_of(played, event.turn.board)
        _caption(canvas, box.centerx, total, str(played.points), "gold" if won else "paper")
        if won:
            paint.tag(
                canvas,
                "WINS",
                (box.centerx, layout.WINS_TAG_Y),
                GOLD,
                VOID,
                align="centre",
                font=BOLD,
            )

"""Draws the creatures, the hands, and the line from a picked card to its target."""

import math

from pygame import Rect, Surface

from game.games.wizard.view import Attacked
from game.screens.wizard import layout, text
from game.screens.wizard.cards import card_faces
from game.screens.wizard.cards.card_positions import Piece
from game.screens.wizard.frame import Frame
from game.screens.wizard.input import wizard_place
from game.ui.graphics import tween
from game.ui.graphics.palette import (
    AMBER,
    CRIMSON,
    CYAN,
    DUSK,
    GOLD,
    LIME,
    PAPER,
    SILVER,
    TEAL,
    VOID,
)
from game.ui.graphics.sprites import darkened, outlined, sprite
from game.ui.input.intents import Position
from game.ui.text.draw import BODY
from game.ui.widgets import paint

PLAYABLE_LIFT, HOVER_LIFT = 4, 12
DOT_PITCH = 8


def draw_pieces(canvas: Surface, frame: Frame) -> None:
    """Draws all cards but those that come or go in this beat, which `animation` draws."""
    _labels(canvas, frame)
    beat, later = frame.beat, frame.later.pieces
    shift = tween.within(beat.progress, 0.35, 1) if beat else 0
    lunging = beat.event.attacker.creature if beat and isinstance(beat.event, Attacked) else None
    settled = [
        _on_the_way(piece, later[key], shift)
        for key, piece in frame.now.pieces.items()
        if key in later and key != lunging and piece.place != frame.carried
    ]
    for piece in sorted(settled, key=lambda piece: piece.place in (frame.attention, frame.held)):
        if piece.creature:
            _creature(canvas, frame, piece)
        else:
            _hand_card(canvas, frame, piece)


def face_of(frame: Frame, piece: Piece, whole: bool = False) -> Surface:
    """Returns a card's picture. With `whole`, a card of a crowded hand is not cut short."""
    if piece.card and piece.creature:
        return card_faces.table_face(piece.card, piece.creature)
    if piece.seat != frame.near:
        return card_faces.small_face(piece.card) if piece.card else sprite("wizard/back")
    is_short = piece.rect.size == layout.SHORT_CARD and not whole
    if piece.card:
        return card_faces.hand_face(piece.card, is_short)
    return sprite("ui/back_violet_34x46" if is_short else "ui/back_violet_42x58")


def draw_carried(canvas: Surface, frame: Frame, pointer: Position, over_table: bool) -> None:
    """Draws the card that is being dragged."""
    if (carried := frame.now.at(frame.carried)) and carried.card:
        if over_table:
            paint.glow(canvas, layout.BOARD, CYAN, TEAL)
        face = outlined(card_faces.hand_face(carried.card), GOLD)
        paint.blit(canvas, face, pointer, shadow=5, centre=True)


def draw_aim(canvas: Surface, frame: Frame, pointer: Position | None) -> None:
    """Draws the line from the held card to its target, or else to the pointer, if there is one."""
    if (held := frame.now.at(frame.held)) is None:
        return
    if frame.attention in frame.targets:
        creature = frame.now.at(frame.attention)
        wizard = layout.wizard(frame.attention == wizard_place(frame.near))
        end = (creature.rect if creature else wizard).center
        _dotted_line(canvas, held.rect.center, end)
        paint.blit(canvas, sprite("wizard/reticle"), end, centre=True)
    elif pointer and frame.attention not in (held.place, None):
        _dotted_line(canvas, held.rect.center, pointer)


def _on_the_way(start: Piece, end: Piece, progress: float) -> Piece:
    if start.rect == end.rect:
        return end
    corner = tween.between(start.rect.topleft, end.rect.topleft, progress)
    return end._replace(rect=end.rect.move_to(topleft=corner))


def _labels(canvas: Surface, frame: Frame) -> None:
    view = frame.later.view
    if cards := view.sides[1 - frame.near].hand_size:
        corner = layout.far_hand_count(cards)
        paint.tag(canvas, f"{cards} in hand", corner, DUSK, SILVER, font=BODY)
    for seat in (frame.near, 1 - frame.near):
        if (warning := text.deck_warning(view, seat)) and not view.over:
            top = layout.deck_warning(seat == frame.near)
            paint.tag(canvas, warning, top, CRIMSON, PAPER, align="centre", font=BODY)


def _creature(canvas: Surface, frame: Frame, piece: Piece) -> None:
    creature, box, place = piece.creature, piece.rect, piece.place
    assert creature
    assert piece.card
    on_turn = piece.seat == frame.later.view.active
    asleep = on_turn and creature.fresh and not creature.haste
    face = card_faces.table_face(piece.card, creature, asleep or (on_turn and creature.attacked))
    is_ready = place in frame.attackers
    if place == frame.held:
        face, box = outlined(face, GOLD, AMBER), box.move(0, -4)
    elif place in frame.targets:
        face = outlined(face, GOLD if place == frame.attention else CYAN, TEAL)
    elif frame.held:
        face = darkened(face)
    elif place == frame.attention or is_ready:
        face = outlined(face, GOLD if place == frame.attention else CYAN)
    paint.blit(canvas, face, box.center, shadow=2, centre=True)
    if asleep:
        paint.blit(canvas, sprite("wizard/sleep"), layout.sleep_mark(box), centre=True)
    if creature.guard and piece.seat != frame.near:
        paint.tag(canvas, "Guard", layout.guard_label(box), SILVER, VOID, align="centre")
    if place in frame.targets:
        paint.brackets(canvas, box.inflate(6, 6), CYAN, 7, 2)
    elif is_ready and not frame.held:
        paint.blit(canvas, sprite("wizard/ready"), layout.ready_mark(box), centre=True)


def _hand_card(canvas: Surface, frame: Frame, piece: Piece) -> None:
    is_held, is_near = piece.place == frame.held, piece.seat == frame.near
    watched = is_held or (piece.place == frame.attention and piece.card is not None)
    face, playable = face_of(frame, piece, whole=watched), piece.place in frame.playable
    is_marked, is_lit, lift = piece.place in frame.marked, False, 0
    if frame.can_move and is_near and piece.card:
        is_lit = text.does_more(frame.view, piece.card)
        dull = is_marked if frame.view.in_mulligan else not playable
        if dull or is_lit:
            is_short = face.size == layout.SHORT_CARD
            face = card_faces.hand_face(piece.card, is_short, dull=dull, lit=is_lit)
    if watched or is_marked:
        face = outlined(face, GOLD, AMBER) if is_held or is_marked else outlined(face, GOLD)
        lift = HOVER_LIFT * is_near
    elif playable:
        face = outlined(face, LIME if is_lit else CYAN)
        lift = PLAYABLE_LIFT * (piece.rect.size == layout.HAND_CARD)
    box = piece.rect.move(0, -lift)
    paint.blit(canvas, face, box.center, shadow=2, centre=True)
    if is_marked:
        paint.tag(
            canvas, "Change", (box.centerx, box.y + 20), GOLD, VOID, align="centre", font=BODY
        )


def _dotted_line(canvas: Surface, start: Position, end: Position) -> None:
    dots = max(1, round(math.dist(start, end) / DOT_PITCH))
    for step in range(min(3, dots), dots + 1):
        share = step / dots
        x = start[0] + (end[0] - start[0]) * share
        y = start[1] + (end[1] - start[1]) * share - min(dots, 16) * math.sin(math.pi * share)
        dot = Rect(round(x) - 2, round(y) - 2, 4, 4)
        paint.plate(canvas, dot.inflate(2, 2), VOID)
        paint.plate(canvas, dot, GOLD)

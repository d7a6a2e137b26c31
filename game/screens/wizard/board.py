"""Draws the creatures, the hands, and the line from a picked card to its target."""

import math
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.games.wizard.view import Attacked
from game.screens.wizard import card_faces, layout, text
from game.screens.wizard.card_positions import Piece
from game.screens.wizard.input import TABLE
from game.ui.graphics import tween
from game.ui.graphics.palette import AMBER, CRIMSON, CYAN, DUSK, GOLD, PAPER, SILVER, TEAL, VOID
from game.ui.graphics.sprites import darkened, outlined, sprite
from game.ui.input.intents import Position
from game.ui.text.draw import BODY
from game.ui.widgets import paint

if TYPE_CHECKING:
    from game.screens.wizard.screen import WizardScreen

PLAYABLE_LIFT, HOVER_LIFT = 4, 12
DOT_PITCH = 8


def draw_pieces(canvas: Surface, screen: "WizardScreen") -> None:
    """All but those that come or go in this beat, which `effects` draws."""
    _labels(canvas, screen)
    beat, later = screen.beat, screen.later.pieces
    shift = tween.within(beat.progress, 0.35, 1) if beat else 0
    lunging = beat.event.attacker.creature if beat and isinstance(beat.event, Attacked) else None
    settled = [
        _on_the_way(piece, later[key], shift)
        for key, piece in screen.now.pieces.items()
        if key in later and key != lunging and piece.place != screen.carried
    ]
    for piece in sorted(settled, key=lambda piece: piece.place in (screen.attention, screen.held)):
        if piece.creature:
            _creature(canvas, screen, piece)
        else:
            _hand_card(canvas, screen, piece)


def face_of(screen: "WizardScreen", piece: Piece, whole: bool = False) -> Surface:
    """With `whole`, a card of a crowded hand is not cut short."""
    if piece.card and piece.creature:
        return card_faces.table_face(piece.card, piece.creature)
    if piece.seat != screen.near:
        return card_faces.small_face(piece.card) if piece.card else sprite("wizard/back")
    is_short = piece.rect.size == layout.SHORT_CARD and not whole
    if piece.card:
        return card_faces.hand_face(piece.card, is_short)
    return sprite("ui/back_violet_34x46" if is_short else "ui/back_violet_42x58")


def draw_aim(canvas: Surface, screen: "WizardScreen") -> None:
    focus = screen.scene_stack.focus
    if (carried := screen.now.at(screen.carried)) and carried.card:
        if focus.hovered == TABLE:
            paint.glow(canvas, layout.BOARD, CYAN, TEAL)
        face = outlined(card_faces.hand_face(carried.card), GOLD)
        paint.blit(canvas, face, focus.position, shadow=5, centre=True)
    elif held := screen.now.at(screen.held):
        on_target = screen.attention in screen.targets
        boxes = {control.id: control.rect for control in screen.controls()}
        if on_target:
            end = boxes[str(screen.attention)].center
            _dotted_line(canvas, held.rect.center, end)
            paint.blit(canvas, sprite("wizard/reticle"), end, centre=True)
        elif not focus.by_keys and screen.attention not in (held.place, None):
            _dotted_line(canvas, held.rect.center, focus.position)


def _on_the_way(start: Piece, end: Piece, progress: float) -> Piece:
    if start.rect == end.rect:
        return end
    corner = tween.between(start.rect.topleft, end.rect.topleft, progress)
    return end._replace(rect=end.rect.move_to(topleft=corner))


def _labels(canvas: Surface, screen: "WizardScreen") -> None:
    view = screen.later.view
    if cards := view.sides[1 - screen.near].hand_size:
        corner = (layout.hand(False, cards)[-1].right + 4, 19)
        paint.tag(canvas, f"{cards} in hand", corner, DUSK, SILVER, font=BODY)
    for seat, top in ((screen.near, 219), (1 - screen.near, 51)):
        if (warning := text.deck_warning(view, seat)) and not view.over:
            paint.tag(
                canvas, warning, (layout.MIDDLE[0], top), CRIMSON, PAPER, align="centre", font=BODY
            )


def _creature(canvas: Surface, screen: "WizardScreen", piece: Piece) -> None:
    creature, box, place = piece.creature, piece.rect, piece.place
    assert creature
    assert piece.card
    on_turn = piece.seat == screen.later.view.active
    asleep = on_turn and creature.fresh and not creature.haste
    face = card_faces.table_face(piece.card, creature, asleep or (on_turn and creature.attacked))
    is_ready = place in screen.usable
    if place == screen.held:
        face, box = outlined(face, GOLD, AMBER), box.move(0, -4)
    elif place in screen.targets:
        face = outlined(face, GOLD if place == screen.attention else CYAN, TEAL)
    elif screen.held:
        face = darkened(face)
    elif place == screen.attention or is_ready:
        face = outlined(face, GOLD if place == screen.attention else CYAN)
    paint.blit(canvas, face, box.center, shadow=2, centre=True)
    if asleep:
        paint.blit(canvas, sprite("wizard/sleep"), (box.x + 37, box.y + 8), centre=True)
    if creature.guard and piece.seat != screen.near:
        paint.tag(canvas, "Guard", (box.centerx, box.bottom + 3), SILVER, VOID, align="centre")
    if place in screen.targets:
        paint.brackets(canvas, box.inflate(6, 6), CYAN, 7, 2)
    elif is_ready and not screen.held:
        paint.blit(canvas, sprite("wizard/ready"), (box.centerx, box.y - 6), centre=True)


def _hand_card(canvas: Surface, screen: "WizardScreen", piece: Piece) -> None:
    is_held, is_near = piece.place == screen.held, piece.seat == screen.near
    watched = is_held or (piece.place == screen.attention and piece.card is not None)
    face, playable = face_of(screen, piece, whole=watched), piece.place in screen.usable
    in_one_row = piece.rect.size == layout.HAND_CARD
    lift = 0
    if screen.legal and is_near and piece.card and not playable:
        face = card_faces.hand_face(piece.card, face.size == layout.SHORT_CARD, dull=True)
    if watched:
        face = outlined(face, GOLD, AMBER) if is_held else outlined(face, GOLD)
        lift = HOVER_LIFT * is_near
    elif playable:
        face, lift = outlined(face, CYAN), PLAYABLE_LIFT * in_one_row
    paint.blit(canvas, face, piece.rect.move(0, -lift).center, shadow=2, centre=True)


def _dotted_line(canvas: Surface, start: Position, end: Position) -> None:
    dots = max(1, round(math.dist(start, end) / DOT_PITCH))
    for step in range(min(3, dots), dots + 1):
        share = step / dots
        x = start[0] + (end[0] - start[0]) * share
        y = start[1] + (end[1] - start[1]) * share - min(dots, 16) * math.sin(math.pi * share)
        dot = Rect(round(x) - 2, round(y) - 2, 4, 4)
        paint.plate(canvas, dot.inflate(2, 2), VOID)
        paint.plate(canvas, dot, GOLD)

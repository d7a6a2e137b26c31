"""Draws Rai-Net's board and the cards on it."""

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.games.rainet.board import ANY_EXIT, EXITS, NAMES, each
from game.games.rainet.view import Card
from game.screens.base.seat_names import Names
from game.screens.rainet import animation, layout
from game.screens.rainet.card_faces import piece, side_name
from game.screens.rainet.frame import Frame
from game.screens.rainet.terminal_cards import FIREWALL
from game.screens.rainet.text import server_name
from game.ui.graphics import tween
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import AMBER, CYAN, GOLD, PAPER, TEAL, VOID
from game.ui.graphics.sprites import background, outlined, sprite
from game.ui.text.draw import BOLD, LABEL, write
from game.ui.widgets import paint

EXIT_NAMES = {NAMES[square] for square in each(ANY_EXIT)}


def draw_board(canvas: Surface, frame: Frame) -> None:
    canvas.blit(_empty_board(frame.near, frame.roster.colours, frame.names))
    _last_move(canvas, frame)
    for seat, side in enumerate(frame.view.sides):
        if side.firewall and side.firewall != animation.wall_in_motion(frame.beat):
            tile = sprite(f"rainet/firewall_{frame.roster.colours[seat]}")
            canvas.blit(tile, layout.square(side.firewall, frame.near))
    cards = {card.square: card for card in frame.cards}
    for target in frame.targets:
        _target(canvas, frame, target, cards.get(target))
    _trail(canvas, [layout.square(name, frame.near).center for name in frame.trail])
    away = animation.cards_in_motion(frame) | {frame.dragged}
    for card in sorted(cards.values(), key=lambda card: card.square == frame.held):
        if card.square not in away:
            _card(canvas, frame, card, card.square in frame.targets)


def draw_dragged(canvas: Surface, frame: Frame, pointer: Point) -> None:
    for card in frame.cards:
        if card.square == frame.dragged:
            picture = outlined(animation.face_of(frame, card), GOLD, AMBER)
            paint.blit(canvas, picture, pointer, shadow=5, centre=True)
    if (terminal := frame.terminal) and terminal.id == frame.dragged:
        icon = sprite(f"rainet/icon_{terminal.id}")
        paint.blit(canvas, icon, pointer, shadow=3, centre=True)


@cached_image
def _empty_board(near: int, colours: tuple[str, ...], names: Names) -> Surface:
    canvas = background("circuit").copy()
    paint.blit(canvas, sprite("rainet/board"), layout.BOARD_PICTURE, shadow=4)
    _coordinates(canvas, near)
    for seat in (0, 1):
        _home(canvas, near, seat, colours[seat], server_name(seat, names))
    return canvas


def _coordinates(canvas: Surface, near: int) -> None:
    for file, rank in zip("abcdefgh", "12345678", strict=True):
        box = layout.square(file + rank, near)
        write(canvas, file, (box.centerx, layout.BOARD.bottom + 3), CYAN, LABEL, align="centre")
        write(canvas, rank, (layout.BOARD.x - 8, box.y + 13), CYAN, LABEL)


def _home(canvas: Surface, near: int, seat: int, colour: str, server: str) -> None:
    is_near = seat == near
    look = f"{colour}_{side_name(is_near)}"
    canvas.blit(sprite(f"rainet/server_{look}"), layout.server_picture(is_near))
    centre = layout.server_label(is_near)
    write(canvas, server, centre, PAPER, BOLD, align="centre", shadow=VOID, width=100)
    for square in each(EXITS[seat]):
        canvas.blit(sprite(f"rainet/exit_{look}"), layout.square(NAMES[square], near))


def _last_move(canvas: Surface, frame: Frame) -> None:
    if not frame.view.history or frame.beat:
        return
    move = frame.view.history[-1].move
    squares = [word for word in move.replace("-", " ").split() if word in NAMES]
    boxes = [layout.square(name, frame.near) for name in squares]
    # A tile or an arrow would hide an EXIT, which points to its server anyway.
    tiled = [name for name in squares if "-" in move and name not in EXIT_NAMES]
    for name, box in zip(squares, boxes, strict=True):
        if name in tiled:
            canvas.blit(sprite("rainet/last_move"), box)
        else:
            paint.dashes(canvas, box.inflate(-1, -1).move(1, 1))
    if tiled and tiled[0] == squares[0]:
        mover_is_near = frame.view.history[-1].seat == frame.near
        server = layout.FAR_SERVER if mover_is_near else layout.NEAR_SERVER
        end = boxes[1] if boxes[1:] else server.move_to(centerx=boxes[0].centerx)
        arrow = sprite(f"rainet/arrow_{_heading(boxes[0], end)}")
        paint.blit(canvas, arrow, boxes[0].center, centre=True)


def _trail(canvas: Surface, points: list[tuple[int, int]]) -> None:
    """Draws a line through the squares that a card has stood on, with a ring where it began."""
    if len(points) < 2:
        return
    for ink, width in ((VOID, 3), (PAPER, 1)):
        pygame.draw.lines(canvas, ink, False, points, width)
        for point in points:
            pygame.draw.circle(canvas, ink, point, width // 2 + 2)
    for ink, radius in ((VOID, 6), (PAPER, 5), (VOID, 3)):
        pygame.draw.circle(canvas, ink, points[0], radius)


def _heading(start: Rect, end: Rect) -> str:
    north_south = "n" * (end.centery < start.centery) + "s" * (end.centery > start.centery)
    return north_south + "w" * (end.centerx < start.centerx) + "e" * (end.centerx > start.centerx)


def _target(canvas: Surface, frame: Frame, target: str, card: Card | None) -> None:
    hovered = frame.attention == target
    if target == layout.SERVER:
        plate = layout.FAR_SERVER.inflate(0, -4).move(0, -2)
        paint.glow(canvas, plate, *((GOLD, AMBER) if hovered else (CYAN, TEAL)))
        return
    box, held = layout.square(target, frame.near), frame.held
    if held and card:
        canvas.blit(sprite("rainet/capture"), box)
    elif held and target in EXIT_NAMES:
        paint.glow(canvas, box.inflate(-5, -5).move(1, 1), CYAN, TEAL)
    elif frame.terminal is FIREWALL and len(frame.targets) > 1:
        paint.brackets(canvas, box.inflate(-5, -5).move(1, 1), CYAN, 3)
        if hovered:
            canvas.blit(sprite(f"rainet/firewall_{frame.roster.colours[frame.near]}"), box)
    else:
        start = layout.square(held or target, frame.near)
        far = abs(start.x - box.x) + abs(start.y - box.y) > layout.SQUARE
        if frame.terminal is not FIREWALL:
            canvas.blit(sprite(f"rainet/legal_{'two' if far else 'one'}"), box)
    if hovered or (frame.terminal is FIREWALL and len(frame.targets) == 1):
        paint.glow(canvas, box.inflate(-3, -3).move(1, 1))


def _card(canvas: Surface, frame: Frame, card: Card, is_target: bool) -> None:
    box, picture = layout.square(card.square, frame.near), animation.face_of(frame, card)
    beat, lift = frame.beat, 0
    is_own = card.owner == frame.view.seat
    if beat and beat.name == "turn up" and not (card.face_up or is_own):
        front = piece(frame.roster.colours[card.owner], card.owner == frame.near, card.kind)
        picture = tween.flipped(picture, front, tween.within(beat.progress, 0.2, 0.6))
    elif card.square == frame.held or card.square in frame.pair:
        canvas.blit(sprite("rainet/selected"), box)
        picture, lift = outlined(picture, GOLD, AMBER), 2
    elif frame.can_move and frame.attention == card.square and (is_own or is_target):
        picture, lift = outlined(picture, GOLD), 1
    elif frame.trail and frame.attention == card.square:
        picture = outlined(picture, PAPER)
    elif is_target and frame.terminal not in (None, FIREWALL):
        picture = outlined(picture, CYAN)
    paint.blit(canvas, picture, (box.centerx, box.centery - lift), shadow=2 + lift, centre=True)
    if is_target and frame.held:
        canvas.blit(sprite("rainet/capture_corners"), box.move(-1, -1))
    raised = box.move(0, -lift)
    if frame.view.sides[card.owner].boost == card.square and not (beat and beat.name == "unboost"):
        paint.blit(canvas, sprite("rainet/boost_badge"), layout.boost_badge(raised), centre=True)
    if any(side.firewall == card.square for side in frame.view.sides):
        corner = layout.firewall_badge(box)
        paint.blit(canvas, sprite("rainet/firewall_badge"), corner, centre=True)
    if card.face_up:
        paint.blit(canvas, sprite("rainet/eye_badge"), layout.eye_badge(raised), centre=True)

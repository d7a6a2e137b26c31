"""Draws Rai-Net's board and the cards on it."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.games.rainet.board import ANY_EXIT, EXITS, NAMES, each
from game.games.rainet.view import Card
from game.screens.base.seat_names import Names
from game.screens.rainet import animation, layout
from game.screens.rainet.card_faces import piece, side_name
from game.screens.rainet.terminal_cards import FIREWALL
from game.screens.rainet.text import server_name
from game.ui.graphics import tween
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import AMBER, CYAN, GOLD, PAPER, TEAL, VOID
from game.ui.graphics.sprites import background, outlined, sprite
from game.ui.text.draw import BOLD, LABEL, write
from game.ui.widgets import paint

if TYPE_CHECKING:
    from game.screens.rainet.screen import RaiNetScreen

EXIT_NAMES = {NAMES[square] for square in each(ANY_EXIT)}


def draw_board(canvas: Surface, screen: "RaiNetScreen") -> None:
    canvas.blit(_empty_board(screen.near, screen.roster.colours, screen.names))
    _last_move(canvas, screen)
    for seat, side in enumerate(screen.view.sides):
        if side.firewall and side.firewall != animation.wall_in_motion(screen.beat):
            tile = sprite(f"rainet/firewall_{screen.roster.colours[seat]}")
            canvas.blit(tile, layout.square(side.firewall, screen.near))
    cards = {card.square: card for card in screen.cards()}
    targets = screen.picking.targets() if screen.legal else set()
    for target in targets:
        _target(canvas, screen, target, cards.get(target))
    away = animation.cards_in_motion(screen) | {screen.scene_stack.focus.dragged}
    for card in sorted(cards.values(), key=lambda card: card.square == screen.held):
        if card.square not in away:
            _card(canvas, screen, card, card.square in targets)


def draw_dragged(canvas: Surface, screen: "RaiNetScreen") -> None:
    focus = screen.scene_stack.focus
    for card in screen.cards():
        if card.square == focus.dragged:
            picture = outlined(animation.face_of(screen, card), GOLD, AMBER)
            paint.blit(canvas, picture, focus.position, shadow=5, centre=True)
    if screen.legal and (terminal := screen.picking.terminal) and terminal.id == focus.dragged:
        icon = sprite(f"rainet/icon_{terminal.id}")
        paint.blit(canvas, icon, focus.position, shadow=3, centre=True)


@cached_image
def _empty_board(near: int, colours: tuple[str, ...], names: Names) -> Surface:
    canvas = background("circuit").copy()
    paint.blit(canvas, sprite("rainet/board"), (layout.BOARD.x - 13, layout.BOARD.y - 8), shadow=4)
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
    canvas.blit(sprite(f"rainet/server_{look}"), (196, 308 if is_near else 3))
    centre = (320, 320 if is_near else 9)
    write(canvas, server, centre, PAPER, BOLD, align="centre", shadow=VOID, width=100)
    for square in each(EXITS[seat]):
        canvas.blit(sprite(f"rainet/exit_{look}"), layout.square(NAMES[square], near))


def _last_move(canvas: Surface, screen: "RaiNetScreen") -> None:
    if not screen.view.history or screen.beat:
        return
    move = screen.view.history[-1].move
    squares = [word for word in move.replace("-", " ").split() if word in NAMES]
    boxes = [layout.square(name, screen.near) for name in squares]
    # A tile or an arrow would hide an EXIT, which points to its server anyway.
    tiled = [name for name in squares if "-" in move and name not in EXIT_NAMES]
    for name, box in zip(squares, boxes, strict=True):
        if name in tiled:
            canvas.blit(sprite("rainet/last_move"), box)
        else:
            paint.dashes(canvas, box.inflate(-1, -1).move(1, 1))
    if tiled and tiled[0] == squares[0]:
        mover_is_near = screen.view.history[-1].seat == screen.near
        server = layout.FAR_SERVER if mover_is_near else layout.NEAR_SERVER
        end = boxes[1] if boxes[1:] else server.move_to(centerx=boxes[0].centerx)
        arrow = sprite(f"rainet/arrow_{_heading(boxes[0], end)}")
        paint.blit(canvas, arrow, boxes[0].center, centre=True)


def _heading(start: Rect, end: Rect) -> str:
    north_south = "n" * (end.centery < start.centery) + "s" * (end.centery > start.centery)
    return north_south + "w" * (end.centerx < start.centerx) + "e" * (end.centerx > start.centerx)


def _target(canvas: Surface, screen: "RaiNetScreen", target: str, card: Card | None) -> None:
    hovered = screen.attention == target
    if target == layout.SERVER:
        plate = layout.FAR_SERVER.inflate(0, -4).move(0, -2)
        paint.glow(canvas, plate, *((GOLD, AMBER) if hovered else (CYAN, TEAL)))
        return
    box, held = layout.square(target, screen.near), screen.picking.held
    if held and card:
        canvas.blit(sprite("rainet/capture"), box)
    elif held and target in EXIT_NAMES:
        paint.glow(canvas, box.inflate(-5, -5).move(1, 1), CYAN, TEAL)
    elif screen.picking.terminal is FIREWALL and len(screen.picking.targets()) > 1:
        paint.brackets(canvas, box.inflate(-5, -5).move(1, 1), CYAN, 3)
        if hovered:
            canvas.blit(sprite(f"rainet/firewall_{screen.roster.colours[screen.near]}"), box)
    else:
        start = layout.square(held or target, screen.near)
        far = abs(start.x - box.x) + abs(start.y - box.y) > layout.SQUARE
        if screen.picking.terminal is not FIREWALL:
            canvas.blit(sprite(f"rainet/legal_{'two' if far else 'one'}"), box)
    if hovered or (screen.picking.terminal is FIREWALL and len(screen.picking.targets()) == 1):
        paint.glow(canvas, box.inflate(-3, -3).move(1, 1))


def _card(canvas: Surface, screen: "RaiNetScreen", card: Card, is_target: bool) -> None:
    box, picture = layout.square(card.square, screen.near), animation.face_of(screen, card)
    beat, lift = screen.beat, 0
    is_own = card.owner == screen.view.seat
    if beat and beat.name == "turn up" and not (card.face_up or is_own):
        game_ui = piece(screen.roster.colours[card.owner], card.owner == screen.near, card.kind)
        picture = tween.flipped(picture, game_ui, tween.within(beat.progress, 0.2, 0.6))
    elif card.square == screen.held or (screen.legal and card.square in screen.picking.pair):
        canvas.blit(sprite("rainet/selected"), box)
        picture, lift = outlined(picture, GOLD, AMBER), 2
    elif screen.legal and screen.attention == card.square and (is_own or is_target):
        picture, lift = outlined(picture, GOLD), 1
    elif is_target and screen.picking.terminal not in (None, FIREWALL):
        picture = outlined(picture, CYAN)
    paint.blit(canvas, picture, (box.centerx, box.centery - lift), shadow=2 + lift, centre=True)
    if is_target and screen.picking.held:
        canvas.blit(sprite("rainet/capture_corners"), box.move(-1, -1))
    if screen.view.sides[card.owner].boost == card.square and not (beat and beat.name == "unboost"):
        paint.blit(canvas, sprite("rainet/boost_badge"), (box.x + 7, box.y + 4 - lift), centre=True)
    if any(side.firewall == card.square for side in screen.view.sides):
        corner = (box.right - 7, box.bottom - 7)
        paint.blit(canvas, sprite("rainet/firewall_badge"), corner, centre=True)
    if card.face_up:
        paint.blit(
            canvas, sprite("rainet/eye_badge"), (box.centerx + 3, box.y + 2 - lift), centre=True
        )

"""Turns each Rai-Net event into beats, and draws them."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from game.core.views import Event
from game.games.rainet.view import (
    Began,
    Boosted,
    Card,
    Checked,
    Infiltrated,
    Kind,
    Moved,
    NotFound,
    RaiNetView,
    SetOut,
    Walled,
)
from game.screens.base.screen import Beat
from game.screens.rainet import layout
from game.screens.rainet.card_faces import piece, with_mark
from game.screens.rainet.frame import Frame
from game.screens.rainet.layout import stack_places
from game.ui.graphics import tween
from game.ui.graphics.palette import LILAC, LIME, PAPER, VOID
from game.ui.graphics.sprites import scaled, sprite
from game.ui.text.draw import BOLD, title
from game.ui.widgets import paint

FRAMES = 6
SHOWN_LARGE = 2


def apply_event(view: RaiNetView, event: Event, final: RaiNetView) -> RaiNetView:
    """Returns the view to show once `event` has happened.

    A move makes one event, and the toss that follows the second setup changes no card. So this
    is always `final`, the view at the end of the step.
    """
    return final


def beats(event: Event, frame: Frame) -> Iterator[Beat]:
    slide = 0.01 if frame.dropped and frame.sent else 0.18
    match event:
        case SetOut(seat) if not (seat == frame.view.seat and frame.sent):
            yield Beat("deal", 0.45, "deal")
        case Began():
            yield Beat("toss", 1.0, "coin")
        case Moved(captured=None):
            yield Beat("slide", slide, "move")
        case Moved() | Infiltrated():
            yield Beat("slide", slide, "move")
            yield Beat("strike", 0.16, "capture" if isinstance(event, Moved) else "server")
            yield Beat("reveal", 0.85, "reveal")
            yield Beat("stack", 0.3, "trick")
        case Boosted(attached=attached):
            yield Beat("boost" if attached else "unboost", 0.4, "boost")
        case Walled():
            yield Beat("wall", 0.35, "firewall")
        case Checked():
            yield Beat("scan", 0.5, "scan")
            yield Beat("reveal", 0.85, "reveal")
        case NotFound():
            yield Beat("static", 0.6, "static")


def face_of(frame: Frame, card: Card) -> Surface:
    """Returns a card's picture. At the end, hidden cards wait for the beat that turns them up."""
    ending = frame.beat and frame.view.over
    secret = ending and not card.face_up and card.owner != frame.view.seat
    picture = _piece(frame, card.owner, None if secret else card.kind)
    mark = frame.marks.get(card.square)
    return with_mark(picture, *mark) if mark else picture


def cards_in_motion(frame: Frame) -> set[str | None]:
    """Returns the squares whose cards `draw_beat` draws."""
    match frame.beat and frame.beat.event:
        case Moved(_, start, end):
            return {start, end}
        case Infiltrated(_, start) | Checked(_, start):
            return {start}
        case NotFound(_, squares):
            return set(squares)
    return {frame.sent[:2]} if frame.dropped and frame.sent else set()


def wall_in_motion(beat: Beat | None) -> str | None:
    return beat.event.square if beat and isinstance(beat.event, Walled) else None


def draw_beat(canvas: Surface, frame: Frame) -> None:
    beat = frame.beat
    match beat and beat.event:
        case _ if beat is None:
            _dropped_card(canvas, frame)
        case SetOut(seat):
            _deal(canvas, frame, seat, beat.progress)
        case Began(first):
            _toss(canvas, frame, first)
        case Moved() | Infiltrated() as event:
            _move(canvas, frame, event, beat)
        case Boosted() as event:
            _boost(canvas, frame, event, beat.progress)
        case Walled() as event:
            _wall(canvas, frame, event, beat.progress)
        case Checked() as event:
            _check(canvas, frame, event, beat)
        case NotFound(_, squares):
            flicker = 0 if frame.calm else tween.frame(beat.progress, 2 * FRAMES) % FRAMES
            for square in squares:
                _put(canvas, sprite(f"rainet/static_{flicker}"), _centre(frame, square))


def _piece(frame: Frame, owner: int, kind: Kind | None) -> Surface:
    return piece(frame.roster.colours[owner], owner == frame.near, kind)


def _centre(frame: Frame, place: str, mover: int = 0) -> tuple[int, int]:
    if place == layout.SERVER:
        return (layout.FAR_SERVER if mover == frame.near else layout.NEAR_SERVER).center
    return layout.square(place, frame.near).center


def _card_on(frame: Frame, square: str) -> Card:
    return next(card for card in frame.cards if card.square == square)


def _put(canvas: Surface, picture: Surface, centre: tuple[int, int], shadow: int = 2) -> Rect:
    return paint.blit(canvas, picture, centre, shadow=shadow, centre=True)


def _dropped_card(canvas: Surface, frame: Frame) -> None:
    """Draws a dragged card where it was let go, until the table answers."""
    if frame.dropped and frame.sent:
        start, end = frame.sent.split("-")
        _put(canvas, face_of(frame, _card_on(frame, start)), _centre(frame, end, frame.near))


def _deal(canvas: Surface, frame: Frame, seat: int, progress: float) -> None:
    source = _centre(frame, layout.SERVER, 1 - seat)
    own = (card for card in frame.coming.cards if card.owner == seat)
    for index, card in enumerate(own):
        share = tween.within(progress, index * 0.07, index * 0.07 + 0.5)
        _put(
            canvas,
            face_of(frame, card),
            tween.between(source, _centre(frame, card.square), share),
        )


def _toss(canvas: Surface, frame: Frame, first: int) -> None:
    box = layout.TOSS
    name = frame.names[first]
    paint.panel(canvas, box, style="gold")
    title(canvas, name.upper(), (box.centerx, box.y + 10), align="centre", width=box.width - 16)
    words = f"{'move' if frame.names.is_reader(first) else 'moves'} first"
    paint.tag(canvas, words, (box.centerx, box.y + 32), VOID, PAPER, align="centre", font=BOLD)


def _move(canvas: Surface, frame: Frame, event: Moved | Infiltrated, beat: Beat) -> None:
    mover = _card_on(frame, event.start)
    if isinstance(event, Moved):
        taken = _card_on(frame, event.end) if event.captured else None
        end, kind = _centre(frame, event.end), event.captured
    else:
        taken, end, kind = mover, _centre(frame, layout.SERVER, event.seat), event.kind
    if beat.name == "slide":
        if taken and taken is not mover:
            _put(canvas, face_of(frame, taken), end)
        start = end if frame.dropped else _centre(frame, event.start)
        place = tween.between(start, end, beat.progress, arc=6)
        _put(canvas, face_of(frame, mover), place, shadow=4)
        return
    if taken is not mover:
        _put(canvas, face_of(frame, mover), end)
    assert taken
    if beat.name == "strike":
        jolt = 0 if frame.calm else tween.shake(beat.progress)
        _put(canvas, face_of(frame, taken), (end[0] + jolt, end[1]))
        if not frame.calm:
            _put(canvas, sprite(f"rainet/burst_{tween.frame(beat.progress, FRAMES)}"), end, 0)
    elif beat.name == "reveal":
        _hold_up(canvas, frame, taken, kind, end, beat.progress)
    else:
        row, index = stack_places(frame.coming.sides[event.seat].stack)[-1]
        slot = layout.stack_slot(event.seat == frame.near, row, index)
        place = tween.between(layout.held_up(end), slot.center, beat.progress, arc=16)
        _put(canvas, _piece(frame, taken.owner, kind), place, shadow=4)


def _hold_up(
    canvas: Surface,
    frame: Frame,
    card: Card,
    kind: Kind | None,
    centre: tuple[int, int],
    progress: float,
) -> None:
    before, after = face_of(frame, card), _piece(frame, card.owner, kind)
    turn = 1 if before is after else tween.within(progress, 0.25, 0.52)
    large = tween.flipped(scaled(before, SHOWN_LARGE), scaled(after, SHOWN_LARGE), turn)
    box = _put(canvas, large, layout.held_up(centre), shadow=0 if turn < 1 else 5)
    if turn == 1:
        fill = {"link": LIME, "virus": LILAC, None: PAPER}[kind]
        words = (kind or "secret").upper()
        paint.tag(
            canvas, words, (box.centerx, box.bottom + 2), fill, VOID, align="centre", font=BOLD
        )


def _boost(canvas: Surface, frame: Frame, event: Boosted, progress: float) -> None:
    hand = layout.terminal(0) if event.seat == frame.near else layout.far_terminal(0)
    card = layout.square(event.square, frame.near)
    share = progress if event.attached else 1 - progress
    place = tween.between(hand.center, layout.boost_badge(card), share, arc=18)
    _put(canvas, scaled(sprite("rainet/boost_badge"), 2 if share < 0.85 else 1), place, shadow=3)


def _wall(canvas: Surface, frame: Frame, event: Walled, progress: float) -> None:
    box = layout.square(event.square, frame.near)
    height = round(box.height * tween.ease_out(progress if event.installed else 1 - progress))
    tile = sprite(f"rainet/firewall_{frame.roster.colours[event.seat]}")
    canvas.blit(pygame.transform.scale(tile, (box.width, height)), (box.x, box.bottom - height))


def _check(canvas: Surface, frame: Frame, event: Checked, beat: Beat) -> None:
    card, centre = _card_on(frame, event.square), _centre(frame, event.square)
    if beat.name == "scan":
        _put(canvas, face_of(frame, card), centre)
        _put(canvas, sprite(f"rainet/scan_{tween.frame(beat.progress, FRAMES)}"), centre, 0)
    else:
        _hold_up(canvas, frame, card, event.kind, centre, beat.progress)

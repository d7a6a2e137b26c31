"""The beats of each Rai-Net event, and how they look."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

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
from game.screens.rainet.card_faces import piece
from game.screens.rainet.layout import stack_places
from game.ui.graphics import tween
from game.ui.graphics.palette import LILAC, LIME, PAPER, VOID
from game.ui.graphics.sprites import scaled, sprite
from game.ui.text.draw import BOLD, title
from game.ui.widgets import paint

if TYPE_CHECKING:
    from game.screens.rainet.screen import RaiNetScreen

FRAMES = 6
SHOWN_LARGE = 2


def apply_event(view: RaiNetView, event: Event, final: RaiNetView) -> RaiNetView:
    """Returns the view to show once `event` has happened.

    A move makes one event, and the toss that follows the second setup changes no card. So this
    is always `final`, the view at the end of the step.
    """
    return final


def beats(event: Event, screen: "RaiNetScreen") -> Iterator[Beat]:
    slide = 0.01 if screen.dropped and screen.sent else 0.18
    match event:
        case SetOut(seat) if not (seat == screen.view.seat and screen.sent):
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


def face_of(screen: "RaiNetScreen", card: Card) -> Surface:
    """A card as it shows now. At the end, secrets wait for the beat that turns them up."""
    ending = screen.beat and screen.view.over
    secret = ending and not card.face_up and card.owner != screen.view.seat
    return _piece(screen, card.owner, None if secret else card.kind)


def cards_in_motion(screen: "RaiNetScreen") -> set[str | None]:
    """The squares whose cards `draw_beat` draws."""
    match screen.beat and screen.beat.event:
        case Moved(_, start, end):
            return {start, end}
        case Infiltrated(_, start) | Checked(_, start):
            return {start}
        case NotFound(_, squares):
            return set(squares)
    return {screen.sent[:2]} if screen.dropped and screen.sent else set()


def wall_in_motion(beat: Beat | None) -> str | None:
    return beat.event.square if beat and isinstance(beat.event, Walled) else None


def draw_beat(canvas: Surface, screen: "RaiNetScreen") -> None:
    beat = screen.beat
    match beat and beat.event:
        case _ if beat is None:
            _dropped_card(canvas, screen)
        case SetOut(seat):
            _deal(canvas, screen, seat, beat.progress)
        case Began(first):
            _toss(canvas, screen, first)
        case Moved() | Infiltrated() as event:
            _journey(canvas, screen, event, beat)
        case Boosted() as event:
            _bolt(canvas, screen, event, beat.progress)
        case Walled() as event:
            _wall(canvas, screen, event, beat.progress)
        case Checked() as event:
            _check(canvas, screen, event, beat)
        case NotFound(_, squares):
            flicker = 0 if screen.calm else tween.frame(beat.progress, 2 * FRAMES) % FRAMES
            for square in squares:
                _put(canvas, sprite(f"rainet/static_{flicker}"), _centre(screen, square))


def _piece(screen: "RaiNetScreen", owner: int, kind: Kind | None) -> Surface:
    return piece(screen.roster.colours[owner], owner == screen.near, kind)


def _centre(screen: "RaiNetScreen", place: str, mover: int = 0) -> tuple[int, int]:
    if place == layout.SERVER:
        return (layout.FAR_SERVER if mover == screen.near else layout.NEAR_SERVER).center
    return layout.square(place, screen.near).center


def _card_on(screen: "RaiNetScreen", square: str) -> Card:
    return next(card for card in screen.cards() if card.square == square)


def _put(canvas: Surface, picture: Surface, centre: tuple[int, int], shadow: int = 2) -> Rect:
    return paint.blit(canvas, picture, centre, shadow=shadow, centre=True)


def _dropped_card(canvas: Surface, screen: "RaiNetScreen") -> None:
    """It waits where it was let go, for the table's answer."""
    if screen.dropped and screen.sent:
        start, end = screen.sent.split("-")
        _put(canvas, face_of(screen, _card_on(screen, start)), _centre(screen, end, screen.near))


def _deal(canvas: Surface, screen: "RaiNetScreen", seat: int, progress: float) -> None:
    source = _centre(screen, layout.SERVER, 1 - seat)
    own = (card for card in screen.coming.cards if card.owner == seat)
    for index, card in enumerate(own):
        share = tween.within(progress, index * 0.07, index * 0.07 + 0.5)
        _put(
            canvas,
            face_of(screen, card),
            tween.between(source, _centre(screen, card.square), share),
        )


def _toss(canvas: Surface, screen: "RaiNetScreen", first: int) -> None:
    box = Rect(0, 0, 232, 52).move_to(center=layout.BOARD.center)
    name = screen.names[first]
    paint.panel(canvas, box, style="gold")
    title(canvas, name.upper(), (box.centerx, box.y + 10), align="centre", width=box.width - 16)
    words = f"{'move' if screen.names.is_reader(first) else 'moves'} first"
    paint.tag(canvas, words, (box.centerx, box.y + 32), VOID, PAPER, align="centre", font=BOLD)


def _journey(
    canvas: Surface, screen: "RaiNetScreen", event: Moved | Infiltrated, beat: Beat
) -> None:
    mover = _card_on(screen, event.start)
    if isinstance(event, Moved):
        taken = _card_on(screen, event.end) if event.captured else None
        end, kind = _centre(screen, event.end), event.captured
    else:
        taken, end, kind = mover, _centre(screen, layout.SERVER, event.seat), event.kind
    if beat.name == "slide":
        if taken and taken is not mover:
            _put(canvas, face_of(screen, taken), end)
        start = end if screen.dropped else _centre(screen, event.start)
        place = tween.between(start, end, beat.progress, arc=6)
        _put(canvas, face_of(screen, mover), place, shadow=4)
        return
    if taken is not mover:
        _put(canvas, face_of(screen, mover), end)
    assert taken
    if beat.name == "strike":
        jolt = 0 if screen.calm else tween.shake(beat.progress)
        _put(canvas, face_of(screen, taken), (end[0] + jolt, end[1]))
        if not screen.calm:
            _put(canvas, sprite(f"rainet/burst_{tween.frame(beat.progress, FRAMES)}"), end, 0)
    elif beat.name == "reveal":
        _show_off(canvas, screen, taken, kind, end, beat.progress)
    else:
        row, index = stack_places(screen.coming.sides[event.seat].stack)[-1]
        slot = layout.stack_slot(event.seat == screen.near, row, index)
        place = tween.between(_stand(end), slot.center, beat.progress, arc=16)
        _put(canvas, _piece(screen, taken.owner, kind), place, shadow=4)


def _stand(centre: tuple[int, int]) -> tuple[int, int]:
    """Where a card is held up, so that it stays on the canvas."""
    return centre[0], min(max(centre[1] - 8, 34), 292)


def _show_off(
    canvas: Surface,
    screen: "RaiNetScreen",
    card: Card,
    kind: Kind | None,
    centre: tuple[int, int],
    progress: float,
) -> None:
    before, after = face_of(screen, card), _piece(screen, card.owner, kind)
    turn = 1 if before is after else tween.within(progress, 0.25, 0.52)
    large = tween.flipped(scaled(before, SHOWN_LARGE), scaled(after, SHOWN_LARGE), turn)
    box = _put(canvas, large, _stand(centre), shadow=0 if turn < 1 else 5)
    if turn == 1:
        fill = {"link": LIME, "virus": LILAC, None: PAPER}[kind]
        words = (kind or "secret").upper()
        paint.tag(
            canvas, words, (box.centerx, box.bottom + 2), fill, VOID, align="centre", font=BOLD
        )


def _bolt(canvas: Surface, screen: "RaiNetScreen", event: Boosted, progress: float) -> None:
    hand = layout.terminal(0) if event.seat == screen.near else layout.far_terminal(0)
    card = layout.square(event.square, screen.near)
    share = progress if event.attached else 1 - progress
    place = tween.between(hand.center, (card.x + 7, card.y + 4), share, arc=18)
    _put(canvas, scaled(sprite("rainet/boost_badge"), 2 if share < 0.85 else 1), place, shadow=3)


def _wall(canvas: Surface, screen: "RaiNetScreen", event: Walled, progress: float) -> None:
    box = layout.square(event.square, screen.near)
    height = round(box.height * tween.ease_out(progress if event.installed else 1 - progress))
    tile = sprite(f"rainet/firewall_{screen.roster.colours[event.seat]}")
    canvas.blit(pygame.transform.scale(tile, (box.width, height)), (box.x, box.bottom - height))


def _check(canvas: Surface, screen: "RaiNetScreen", event: Checked, beat: Beat) -> None:
    card, centre = _card_on(screen, event.square), _centre(screen, event.square)
    if beat.name == "scan":
        _put(canvas, face_of(screen, card), centre)
        _put(canvas, sprite(f"rainet/scan_{tween.frame(beat.progress, FRAMES)}"), centre, 0)
    else:
        _show_off(canvas, screen, card, event.kind, centre, beat.progress)

"""Draws the panels round the table: the wizards, the turn and the enlarged card."""

import math
from collections.abc import Callable

from pygame import Rect, Surface

from game.core.views import Event
from game.games.wizard.cards.definitions import MOST_ENERGY
from game.games.wizard.view import Attacked, Entered, Played, Side, Triggered, TurnBegan
from game.screens.base.game_ui import counted
from game.screens.base.screen import CLOCK_WARNING
from game.screens.base.seat_names import Names
from game.screens.wizard import layout
from game.screens.wizard.cards import card_faces
from game.screens.wizard.frame import Frame
from game.screens.wizard.input import SEVERAL, wizard_place
from game.screens.wizard.text import LOW_DECK
from game.table.protocol.messages import ClockReading
from game.ui.graphics.image_cache import cached_image, draw_part
from game.ui.graphics.palette import (
    CREAM,
    CYAN,
    DUSK,
    GOLD,
    MIST,
    PAPER,
    PINK,
    PLAYER_RAMPS,
    RED,
    SILVER,
    SKY,
    SLATE,
    TEAL,
    VOID,
    Colour,
)
from game.ui.graphics.sprites import scaled, sprite
from game.ui.text.draw import BODY, BOLD, LABEL, paragraph, title, wrap, write
from game.ui.widgets import paint

DIAL_STEPS = 48
DIAL_RING = (10, 14)
LATEST_LINES = 5
LATEST_EVENTS = 40


def draw_panels(canvas: Surface, frame: Frame) -> None:
    for seat in (0, 1):
        _seat(canvas, frame, seat)
    _banner(canvas, frame)
    _enlarged(canvas, frame)
    _turn_panel(canvas, frame)


def draw_no_large_card(canvas: Surface, by_touch: bool) -> None:
    """Draws the panel that stands where no card is enlarged yet."""
    box = layout.LARGE_CARD
    paint.panel(canvas, box)
    paint.blit(canvas, sprite("ui/emblem_large"), (box.centerx, box.y + 70), centre=True)
    area = Rect(box.x + 12, box.y + 104, box.width - 24, 40)
    words = f"{'Tap' if by_touch else 'Point at'} any card to read it here."
    paragraph(canvas, words, area, MIST, align="centre")


def _seat(canvas: Surface, frame: Frame, seat: int) -> None:
    view, is_near, colour = frame.later.view, seat == frame.near, frame.roster.colours[seat]
    box, on_turn = layout.seat(is_near), seat == view.active and not view.over
    paint.panel(canvas, box, style="active" if on_turn else colour)
    paint.band(canvas, box, colour)
    name, top = frame.names[seat], (box.centerx, box.y + 5)
    write(
        canvas, name, top, GOLD if on_turn else PAPER, BOLD, align="centre", shadow=VOID, width=94
    )
    wizard, side = (frame.roster.portraits[seat], colour, view.life[seat]), view.sides[seat]
    lit = next((pile for pile in ("deck", "discard") if frame.attention == f"{pile} {seat}"), None)
    has_begun = view.first is not None
    draw_part(canvas, layout.figures(is_near), _figures, is_near, wizard, side, has_begun, lit)
    if (place := wizard_place(seat)) in frame.targets:
        box = layout.wizard(is_near)
        paint.glow(canvas, box, GOLD if place == frame.attention else CYAN, TEAL)
        paint.brackets(canvas, box.inflate(6, 6), CYAN, 7, 2)


def _figures(
    canvas: Surface,
    is_near: bool,
    wizard: tuple[str, str, int],
    side: Side,
    has_begun: bool,
    lit_pile: str | None,
) -> None:
    box = layout.seat(is_near)
    _wizard(canvas, is_near, *wizard)
    _energy(canvas, side, layout.energy(is_near))
    canvas.fill(DUSK, (box.x + 5, box.y + 99, box.width - 10, 1))
    deck_ink = PINK if has_begun and side.deck_size <= LOW_DECK else PAPER
    _pile(canvas, layout.deck(is_near), "deck", side.deck_size, deck_ink, lit_pile)
    _pile(canvas, layout.discard(is_near), "discard", len(side.discard), PAPER, lit_pile)


def _wizard(canvas: Surface, is_near: bool, portrait: str, colour: str, life: int) -> None:
    box = layout.wizard(is_near)
    paint.well(canvas, box)
    paint.plate(canvas, layout.portrait(is_near), PLAYER_RAMPS[colour].low)
    face = scaled(sprite(f"portraits/{portrait}"), 2)
    canvas.blit(face, face.get_rect(midbottom=(box.x + 27, box.bottom)))
    heart = paint.blit(canvas, sprite("wizard/heart"), (box.right - 39, box.y + 6))
    title(canvas, str(max(0, life)), (heart.centerx, heart.y + 6), "paper", align="centre")
    write(canvas, "LIFE", (heart.centerx, heart.bottom + 4), SILVER, LABEL, align="centre")


def _energy(canvas: Surface, side: Side, box: Rect) -> None:
    write(canvas, "Energy", box.topleft, SKY)
    write(canvas, f"{side.energy}/{side.full_energy}", box.topright, PAPER, BOLD, align="right")
    for pip in range(MOST_ENERGY):
        look = "full" if pip < side.energy else "spent" if pip < side.full_energy else "unreached"
        canvas.blit(sprite(f"wizard/pip_{look}"), (box.x + 3 + pip * 9, box.y + 12))


def _pile(canvas: Surface, box: Rect, pile: str, cards: int, ink: Colour, lit: str | None) -> None:
    if pile == lit:
        paint.plate(canvas, box.inflate(0, 2), SLATE)
    left = paint.blit(canvas, sprite(f"wizard/{pile}"), (box.x, box.y + 1)).right + 2
    write(canvas, pile.upper(), (left, box.y + 4), MIST, LABEL)
    write(canvas, str(cards), (left, box.y + 14), ink, BOLD)


def _banner(canvas: Surface, frame: Frame) -> None:
    view, box = frame.later.view, layout.BANNER
    is_reader = frame.names.is_reader(frame.near)
    mine = view.active == view.seat and not view.over and (is_reader or frame.can_move)
    if frame.can_move and view.in_mulligan:
        heading, line = "MULLIGAN", f"You go {'first' if view.first == view.seat else 'second'}"
    elif view.over or view.active is None or not view.sides[view.active].turns:
        mine, heading, line = False, "GAME OVER" if view.over else "GET READY", "Wizard Poker"
    else:
        whose = "THEIR TURN" if is_reader else frame.names[view.active]
        heading, line = "YOUR TURN" if mine else whose, f"Turn {view.sides[view.active].turns}"
    paint.panel(canvas, box, style="gold" if mine else "plain")
    top, ink = (box.centerx, box.y + 7), GOLD if mine else SILVER
    write(canvas, heading, top, ink, BOLD, align="centre", shadow=VOID, width=box.width - 10)
    write(canvas, line, (box.centerx, box.y + 19), CREAM if mine else MIST, align="centre")


def _enlarged(canvas: Surface, frame: Frame) -> None:
    piece = frame.now.at(frame.carried or frame.attention)
    if piece is None or piece.card is None:
        piece = frame.now.at(frame.held)
    beat = frame.beat
    is_news = beat and isinstance(beat.event, Triggered | Played) and not frame.sent
    if piece and piece.card and not is_news:
        card_faces.draw_large(canvas, piece.card, piece.creature)
    elif card := _top_discard(frame) or _latest_card(frame):
        card_faces.draw_large(canvas, frame.view.cards[card])
    else:
        draw_no_large_card(canvas, frame.by_touch)


def _top_discard(frame: Frame) -> str | None:
    for seat, side in enumerate(frame.view.sides):
        if frame.attention == f"discard {seat}" and side.discard:
            return side.discard[-1]
    return None


def _latest_card(frame: Frame) -> str | None:
    """Returns the last card that did something."""
    for event in (frame.beat and frame.beat.event, *reversed(frame.log[-LATEST_EVENTS:])):
        match event:
            case Played(_, card):
                return card
            case Triggered(source) | Attacked(source):
                return source.card
            case Entered(_, creature):
                return creature.card
    return None


def _turn_panel(canvas: Surface, frame: Frame) -> None:
    box, clock = layout.TURN_PANEL, None if frame.view.over else frame.clock
    paint.panel(canvas, box, "Turn clock" if clock else "Latest")
    write(
        canvas, "Log", (box.right - (8 if frame.by_touch else 22), box.y + 5), MIST, align="right"
    )
    if not frame.by_touch:
        paint.keycap(canvas, "L", (box.right - 18, box.y + 3))
    if clock:
        _clock(canvas, clock, frame)
    else:
        events = tuple(frame.log[-LATEST_LINES * 2 :])
        area = layout.LATEST.inflate(4, 6)
        draw_part(canvas, area, _latest, frame.tell, events, frame.names)
    if len(frame.attackers) < SEVERAL:  # Or else "Attack with all" stands here.
        canvas.fill(DUSK, (box.x + 6, box.y + 78, box.width - 12, 1))
        left, ink = _still_to_do(frame), CYAN if frame.playable or frame.attackers else MIST
        write(canvas, left, (box.centerx, box.y + 85), ink, align="centre", width=box.width - 8)


def _still_to_do(frame: Frame) -> str:
    if not frame.can_move:
        return ""
    if frame.view.in_mulligan:
        return f"{counted(len(frame.marked), 'card')} marked"
    if attackers := len(frame.attackers):
        return f"{counted(attackers, 'creature')} can attack"
    if playable := len(frame.playable):
        return f"{counted(playable, 'card')} can be played"
    return "Nothing left to do"


def _latest(
    canvas: Surface,
    tell: Callable[[Event, Names], str | None],
    events: tuple[Event, ...],
    names: Names,
) -> None:
    box = layout.LATEST
    # The banner tells of a new turn, and here it would push out what the opponent did.
    told = (tell(event, names) for event in events if not isinstance(event, TurnBegan))
    lines: list[tuple[str, Colour]] = []
    for sentence in reversed(list(filter(None, told))):
        wrapped = wrap(sentence, box.width)
        if len(lines) + len(wrapped) > LATEST_LINES:
            break
        lines = [(line, MIST if lines else PAPER) for line in wrapped] + lines
    if not lines:
        write(canvas, "Nothing yet", (box.centerx, box.centery - 5), MIST, align="centre")
    for row, (line, ink) in enumerate(lines):
        write(canvas, line, (box.x, box.y + row * BODY.line_height), ink)


def _clock(canvas: Surface, clock: ClockReading, frame: Frame) -> None:
    box, left = layout.LATEST, math.ceil(clock.left)
    is_late = left <= CLOCK_WARNING
    steps = math.ceil(DIAL_STEPS * min(1, left / clock.seconds))
    dial = paint.blit(canvas, _dial(steps, RED if is_late else CYAN), (box.x + 4, box.y + 6))
    style = "teal" if not is_late else "red" if frame.calm or left % 2 else "gold"
    title(canvas, _minutes(left), (dial.right + 10, box.y + 9), style)
    is_urgent = is_late and clock.seat == frame.view.seat
    note, ink = ("Hurry!", PINK) if is_urgent else (f"of {_minutes(clock.seconds)}", MIST)
    write(canvas, note if clock.running else "Stopped", (dial.right + 11, box.y + 31), ink)


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@cached_image
def _dial(steps: int, colour: Colour) -> Surface:
    dial = sprite("wizard/dial").copy()
    middle, (inner, outer) = dial.width // 2, DIAL_RING
    for y in range(-outer, outer + 1):
        for x in range(-outer, outer + 1):
            turned = math.atan2(x, -y) % math.tau / math.tau
            if inner <= math.hypot(x, y) <= outer and turned < steps / DIAL_STEPS:
                dial.set_at((middle + x, middle + y), colour)
    paint.blit(dial, sprite("wizard/hourglass"), (middle, middle), centre=True)
    return dial

"""Turns each event of a duel into a beat, and draws it."""

from pygame import Surface
from pygame.typing import Point

from game.core.views import Event
from game.games.wizard import view as told
from game.games.wizard.view import Spot, WizardView
from game.screens.base.game_ui import counted
from game.screens.base.screen import Beat
from game.screens.wizard import layout
from game.screens.wizard.board import face_of
from game.screens.wizard.cards import card_faces
from game.screens.wizard.cards.card_positions import Piece
from game.screens.wizard.frame import Frame
from game.screens.wizard.text import MOMENTS, keywords
from game.ui.graphics import tween
from game.ui.graphics.palette import GOLD, PAPER, SILVER, VOID
from game.ui.graphics.sprites import greyed, outlined, sprite
from game.ui.text.draw import BOLD, TITLE, aligned, measure, title
from game.ui.widgets import paint

FRAMES = 4
RISE = 12
"""How far a figure floats up."""
STRIKE = 0.6
"""The share of an attack that is spent on the way there."""
TIMINGS: dict[type[Event], tuple[float, str]] = {
    told.DuelBegan: (1.0, "coin"),
    told.Compensated: (1.1, "heal"),
    told.Drew: (0.3, "deal"),
    told.Fatigued: (1.1, "damage"),
    told.Entered: (0.26, "summon"),
    told.Attacked: (0.32, "move"),
    told.Triggered: (0.55, "boost"),
    told.Damaged: (0.42, "damage"),
    told.ShieldPopped: (0.42, "firewall"),
    told.Healed: (0.42, "heal"),
    told.Changed: (0.42, "spell"),
    told.Died: (0.36, "death"),
    told.Returned: (0.4, "trick"),
    told.Charmed: (0.6, "spell"),
    told.Discarded: (1.0, "reveal"),
    told.Stole: (1.0, "reveal"),
    told.Energized: (0.42, "heal"),
}


def beats(event: Event, view: WizardView, sent: str | None) -> list[Beat]:
    """Returns one beat at most, so that a beat always leads from `Frame.now` to `Frame.later`."""
    match event:
        case told.Played(seat, _, _, spell):
            # Someone else's card is held up for long enough to be read.
            seconds = (0.45 if spell else 0.2) if seat == view.seat and sent else 1.1
            return [Beat("play", seconds, "spell" if spell else "move")]
        case told.TurnBegan(seat):
            return [Beat("turn", 0.6 if seat == view.seat else 0.25)]
        case told.DealBegan():
            return [Beat("shuffle", 0.1)]
        case told.Mulliganed(seat, count):
            # The opponent's choice is announced for long enough to be read.
            return [Beat("mulligan", 0.35 if seat == view.seat else 0.9, "deal" if count else None)]
        case told.Drew() if not any(side.turns for side in view.sides):
            return [Beat("deal", 0.11, "deal")]
    timing = TIMINGS.get(type(event))
    return [Beat(type(event).__name__.lower(), *timing)] if timing else []


def draw_beat(canvas: Surface, frame: Frame) -> None:
    if frame.beat and frame.beat.event:
        _draw_moving_card(canvas, frame, frame.beat.event, frame.beat.progress)
        _draw_mark(canvas, frame, frame.beat.event, frame.beat.progress)


def _draw_moving_card(canvas: Surface, frame: Frame, event: Event, progress: float) -> None:
    """Draws the card that comes or goes."""
    leaving = next(iter(frame.now.missing_from(frame.later)), None)
    arriving = next(iter(frame.later.missing_from(frame.now)), None)
    match event:
        case told.Drew(seat) if arriving:
            deck = layout.deck(seat == frame.near).center
            _fly(canvas, face_of(frame, arriving), deck, arriving.rect.center, progress)
        case told.Mulliganed(seat):
            deck = layout.deck(seat == frame.near).center
            for piece in frame.now.missing_from(frame.later):
                _fly(canvas, face_of(frame, piece), piece.rect.center, deck, progress)
        case told.Played() if leaving:
            _play(canvas, frame, event, leaving, progress)
        case told.Entered(seat, _, revived) if arriving:
            end, face = arriving.rect.center, face_of(frame, arriving)
            start = layout.discard(seat == frame.near).center if revived else (end[0], end[1] - 8)
            _fly(canvas, face, start, end, tween.within(progress, 0, 0.6), arc=0)
            _effect(canvas, frame, "summon", end, progress)
        case told.Attacked(attacker, target) if attacker.creature:
            piece = frame.now.pieces[attacker.creature]
            there, back = tween.within(progress, 0, STRIKE), tween.within(progress, STRIKE, 1)
            end = frame.now.box(target).center
            _fly(canvas, face_of(frame, piece), piece.rect.center, end, 0.8 * (there - back), 0)
        case told.Died(seat, creature) if leaving:
            start, pile = leaving.rect.center, layout.discard(seat == frame.near).center
            if not creature.summoned:
                share = tween.within(progress, 0.35, 1)
                _fly(canvas, greyed(face_of(frame, leaving)), start, pile, share)
            _effect(canvas, frame, "puff", start, progress)
        case told.Returned() if leaving and arriving:
            start, end = leaving.rect.center, arriving.rect.center
            _fly(canvas, face_of(frame, leaving), start, end, progress)
        case told.Returned() if leaving:
            _effect(canvas, frame, "puff", leaving.rect.center, progress)
        case told.Discarded(seat, card) | told.Stole(seat, card) if leaving:
            end = (arriving.rect if arriving else layout.discard(seat == frame.near)).center
            _hold_up(canvas, frame, card, leaving.rect.center, end, progress)


def _draw_mark(canvas: Surface, frame: Frame, event: Event, progress: float) -> None:
    """Draws the banner, flash or figure that says what is happening."""

    def mark(spot: Spot, effect: str, words: str, style: str) -> None:
        centre = frame.now.box(spot).center
        _effect(canvas, frame, effect, centre, progress)
        _float(canvas, frame, words, centre, style, progress)

    match event:
        case told.DuelBegan(first):
            verb = "go" if frame.names.is_reader(first) else "goes"
            _announce(canvas, f"{frame.names[first]} {verb} first", 1)
        case told.Compensated(seat, amount):
            _announce(canvas, f"Second: +{amount} life", 1, "green")
            mark(Spot(seat), "heal", f"+{amount}", "green")
        case told.Mulliganed(seat, count) if seat != frame.view.seat:
            _announce(canvas, f"{counted(count, 'card')} changed" if count else "Hand kept", 1)
        case told.TurnBegan(seat) if seat == frame.view.seat:
            words = "Your turn" if frame.says_you else frame.names[seat]
            _announce(canvas, words, 1 if frame.calm else tween.within(progress, 0, 0.5))
        case told.Fatigued(seat, amount):
            _announce(canvas, "No cards left!", 1, "red")
            mark(Spot(seat), "curse", f"-{amount}", "red")
        case told.Triggered(source, trigger):
            _trigger(canvas, frame, source, MOMENTS[trigger])
        case told.Damaged(target, amount):
            mark(target, "hit", f"-{amount}", "red")
        case told.ShieldPopped(target):
            mark(target, "burst", "BLOCKED", "teal")
        case told.Healed(target, amount):
            mark(target, "heal", f"+{amount}", "green")
        case told.Changed(seat, creature, attack, life):
            look, style = ("curse", "violet") if attack + life < 0 else ("buff", "green")
            words = f"{attack:+}/{life:+}" if attack or life else _gained(frame, event)
            mark(Spot(seat, creature.id), look, words, style)
        case told.Energized(seat, amount):
            pips = layout.energy(seat == frame.near).center
            _float(canvas, frame, f"+{amount}", pips, "blue", progress)


def _play(canvas: Surface, frame: Frame, event: told.Played, piece: Piece, progress: float) -> None:
    is_own = event.seat == frame.view.seat and frame.sent
    start = (is_own and frame.dropped_at) or piece.rect.center
    if not event.spell:
        creatures = len(frame.view.sides[event.seat].creatures)
        end = layout.slot(event.seat == frame.near, creatures, creatures + 1).center
    else:
        end = frame.now.box(event.target).center if event.target else layout.MIDDLE
    if is_own:
        face = card_faces.hand_face(frame.view.cards[event.card])
        _fly(canvas, face, start, end, tween.within(progress, 0, 0.6 if event.spell else 1))
    else:
        if event.target:
            paint.glow(canvas, frame.now.box(event.target))
        _hold_up(canvas, frame, event.card, start, end, progress)
    if event.spell and progress > 0.7:
        _effect(canvas, frame, "burst", end, tween.within(progress, 0.7, 1))


def _hold_up(
    canvas: Surface, frame: Frame, card: str, start: Point, end: Point, progress: float
) -> None:
    """Draws a card that stops in the middle of the table on its way."""
    face = outlined(card_faces.hand_face(frame.view.cards[card]), GOLD)
    if progress < 0.8:
        _fly(canvas, face, start, layout.MIDDLE, tween.within(progress, 0, 0.2), arc=0)
    else:
        _fly(canvas, face, layout.MIDDLE, end, tween.within(progress, 0.8, 1), arc=0)


def _trigger(canvas: Surface, frame: Frame, source: Spot, moment: str) -> None:
    box = frame.now.box(source)
    if source.card and source.creature not in frame.now.pieces:
        face = card_faces.hand_face(frame.view.cards[source.card])
        box = paint.blit(canvas, outlined(face, SILVER), box.center, shadow=4, centre=True)
    else:
        paint.glow(canvas, box)
    paint.tag(canvas, moment, (box.centerx, box.y - 14), GOLD, VOID, align="centre", font=BOLD)


def _gained(frame: Frame, event: told.Changed) -> str:
    before = frame.now.pieces[event.creature.id].creature or event.creature
    new = (word for word in keywords(event.creature) if word not in keywords(before))
    return next(new, "+0").upper()


def _fly(
    canvas: Surface, face: Surface, start: Point, end: Point, progress: float, arc: int = 12
) -> None:
    paint.blit(canvas, face, tween.between(start, end, progress, arc), shadow=4, centre=True)


def _effect(canvas: Surface, frame: Frame, name: str, centre: Point, progress: float) -> None:
    if not frame.calm and progress < 0.7:
        step = tween.frame(tween.within(progress, 0, 0.7), FRAMES)
        paint.blit(canvas, sprite(f"wizard/{name}_{step}"), centre, centre=True)


def _float(
    canvas: Surface, frame: Frame, words: str, centre: Point, style: str, progress: float
) -> None:
    top = centre[1] - 10 - (0 if frame.calm else round(RISE * tween.ease_out(progress)))
    plate = aligned((centre[0], top - 4), (measure(words, TITLE) + 10, 24), "centre")
    paint.plate(canvas, plate.inflate(2, 2), PAPER)
    paint.plate(canvas, plate, VOID)
    title(canvas, words, (centre[0], top), style, align="centre")


def _announce(canvas: Surface, words: str, progress: float, style: str = "gold") -> None:
    drop = round(12 * (1 - tween.ease_out(progress)))
    box = layout.ANNOUNCEMENT.move(0, -drop)
    paint.panel(canvas, box, style=style)
    top = (box.centerx, box.y + 8)
    title(canvas, words.upper(), top, style, align="centre", width=box.width - 16)

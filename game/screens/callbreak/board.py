"""Draws what lies on Callbreak's felt: the hands, the trick, and whatever is moving."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.core.cards import SUIT_WORDS
from game.games.callbreak.view import (
    Answered,
    Bid,
    Called,
    Dealt,
    Played,
    Trick,
    TrickWon,
    TrumpSettled,
)
from game.screens.base.screen import Beat
from game.screens.callbreak import layout
from game.screens.callbreak.text import played_by
from game.ui.graphics import tween
from game.ui.graphics.palette import AMBER, GOLD, LIME, NIGHT, PAPER, PINE, SILVER, VOID
from game.ui.graphics.sprites import outlined, scaled, sprite
from game.ui.playing_cards import flights
from game.ui.playing_cards.deck import back, small_back
from game.ui.playing_cards.fan import Mark, draw_held, fan
from game.ui.text.draw import BOLD, LABEL, title, write
from game.ui.widgets import paint

if TYPE_CHECKING:
    from game.screens.callbreak.screen import CallbreakScreen

BACK_PITCH = 7


def draw_hands(canvas: Surface, screen: "CallbreakScreen") -> None:
    for seat in screen.seats:
        hand = screen.hand(seat)
        if seat == screen.near:
            _near_hand(canvas, screen)
        elif hand is None:
            _backs(canvas, screen, seat)
        else:
            corners = layout.index_cards(screen.side(seat), len(hand))
            for card, corner in zip(hand, corners, strict=True):
                paint.blit(canvas, screen.deck.index(card), corner, shadow=2)


def draw_trick(canvas: Surface, screen: "CallbreakScreen") -> None:
    view = screen.view
    if screen.attention == "last trick" and view.tricks and not screen.beat:
        _trick(canvas, screen, view.tricks[-1], "Took the last trick")
        return
    if screen.legal and view.phase == "play":
        _empty_slot(canvas, layout.SLOTS[layout.NEAR])
    if view.trick and not (screen.is_showing("sweep") or screen.is_showing("made")):
        _trick(canvas, screen, view.trick, "Takes it" if screen.is_showing("hold") else "Winning")


def draw_beat(canvas: Surface, screen: "CallbreakScreen", beat: Beat) -> None:
    match beat.event:
        case Dealt(count, _):
            for seat in screen.seats:
                picture, end = (
                    small_back(screen.roster.colours[seat]),
                    layout.HOLDS[screen.side(seat)],
                )
                flights.deal_to(canvas, picture, end, count, beat.progress)
        case Called(seat, _, suit, promise):
            words = f"{SUIT_WORDS[suit].capitalize()}, {promise}!" if suit else "Pass"
            _speech(canvas, screen, seat, words)
        case Bid(seat, tricks):
            _speech(canvas, screen, seat, f"Bid {tricks}")
        case Answered(seat, again):
            _speech(canvas, screen, seat, "Again" if again else "Stop")
        case TrumpSettled(suit, _):
            _announce_trump(canvas, screen, suit, beat.progress)
        case Played() as played:
            _play(canvas, screen, played, beat)
        case TrickWon(trick, _, _) if beat.name == "sweep":
            _sweep(canvas, screen, trick, beat.progress)
        case TrickWon(trick, _, _) if beat.name == "made":
            where = layout.SLOTS[screen.side(trick.winner)].center
            paint.tag(canvas, "Bid made!", where, LIME, VOID, align="centre", font=BOLD)


def _count(screen: "CallbreakScreen", seat: int) -> int:
    """How many cards the seat is seen to hold, while some may be arriving."""
    count, beat = screen.view.hand_sizes[seat], screen.beat
    if beat and isinstance(beat.event, Dealt):
        count += flights.landed(beat.progress, beat.event.count)
    return count


def _near_hand(canvas: Surface, screen: "CallbreakScreen") -> None:
    hand, beat = screen.hand(screen.near), screen.beat
    if hand is None:
        for place in fan(_count(screen, screen.near), layout.HAND):
            paint.blit(canvas, back(screen.roster.colours[screen.near]), place.topleft, shadow=2)
        return
    away = [screen.scene_stack.focus.dragged if screen.legal else None]
    if beat and isinstance(beat.event, Dealt) and beat.event.cards:
        hand = screen.coming.hand
        away += beat.event.cards[flights.landed(beat.progress, beat.event.count) :]
    elif beat and isinstance(beat.event, Played):
        away.append(beat.event.card)
    for card, place in zip(hand, fan(len(hand), layout.HAND), strict=True):
        if card not in away:
            mark, hovered = screen.mark(card), screen.attention == card
            box = draw_held(canvas, screen.deck.face(card), place, mark, hovered)
            if mark is Mark.PLAYABLE and screen.view.trick:
                pointer = sprite("ui/pointer_gold" if hovered else "ui/pointer_cyan")
                canvas.blit(pointer, (box.x + 10, box.y - 8))


def _backs(canvas: Surface, screen: "CallbreakScreen", seat: int) -> None:
    side, count = screen.side(seat), _count(screen, seat)
    x, y = layout.HOLDS[side]
    for index in range(count):
        offset = int((index - (count - 1) / 2) * (BACK_PITCH if side == layout.FAR else 4))
        centre = (x + offset, y) if side == layout.FAR else (x, y + offset)
        paint.blit(canvas, small_back(screen.roster.colours[seat]), centre, shadow=1, centre=True)


def _empty_slot(canvas: Surface, slot: Rect) -> None:
    canvas.fill(PINE, slot)
    paint.dashes(canvas, slot, GOLD)
    for row, word in enumerate(("Your", "card")):
        write(canvas, word, (slot.centerx, slot.y + 19 + row * 8), GOLD, LABEL, align="centre")
    paint.blit(canvas, sprite("ui/pointer_gold"), (slot.centerx, slot.y + 41), centre=True)


def _trick(canvas: Surface, screen: "CallbreakScreen", trick: Trick, verdict: str) -> None:
    for seat, card in played_by(trick).items():
        side, face = screen.side(seat), screen.deck.face(card)
        is_winning = seat == trick.winner and not screen.is_showing("trumped")
        picture = outlined(face, PAPER, VOID) if is_winning else face
        paint.blit(canvas, picture, layout.SLOTS[side].center, shadow=3, centre=True)
        if is_winning:
            _label(canvas, side, verdict, is_bright=True)
        elif seat == trick.leader:
            _label(canvas, side, "Led", is_bright=False)


def _label(canvas: Surface, side: int, words: str, is_bright: bool) -> None:
    slot = layout.SLOTS[side]
    fill, ink = (PAPER, VOID) if is_bright else (NIGHT, SILVER)
    y = slot.bottom - 13 if side == layout.NEAR else slot.y + 4
    if side == layout.LEFT:
        paint.tag(canvas, words, (slot.left - 5, y), fill, ink, align="right")
    else:
        paint.tag(canvas, words, (slot.right + 5, y), fill, ink)


def _speech(canvas: Surface, screen: "CallbreakScreen", seat: int, words: str) -> None:
    where = layout.SPEECH[screen.side(seat)]
    paint.tag(canvas, words, where, PAPER, VOID, align="centre", font=BOLD)


def _announce_trump(canvas: Surface, screen: "CallbreakScreen", suit: str, progress: float) -> None:
    drop = 0 if screen.calm else round(12 * (1 - tween.ease_out(tween.within(progress, 0, 0.3))))
    for picture in (sprite("cards/medal"), screen.deck.pip(suit)):
        paint.blit(canvas, scaled(picture, 2), (320, 145 - drop), centre=True)
    title(canvas, f"{SUIT_WORDS[suit]} are trump".upper(), (320, 184), align="centre")


def _play(canvas: Surface, screen: "CallbreakScreen", played: Played, beat: Beat) -> None:
    side, face = screen.side(played.seat), screen.deck.face(played.card)
    slot = layout.SLOTS[side]
    if beat.name == "trumped":
        shaken = slot.move(0 if screen.calm else tween.shake(beat.progress), 0)
        paint.blit(canvas, outlined(face, GOLD, AMBER), shaken.center, shadow=3, centre=True)
        _label(canvas, side, "Trumped!", is_bright=True)
        return
    start, hand = layout.HOLDS[side], screen.hand(played.seat) or ()
    if side == layout.NEAR and played.card in hand:
        start = screen.dropped_at or fan(len(hand), layout.HAND)[hand.index(played.card)].center
    flights.fly(canvas, face, start, slot.center, beat.progress)


def _sweep(canvas: Surface, screen: "CallbreakScreen", trick: Trick, progress: float) -> None:
    end = screen.plate(trick.winner).center
    for seat, card in played_by(trick).items():
        picture = screen.deck.face(card) if progress < 0.6 else screen.deck.small(card)
        flights.fly(canvas, picture, layout.SLOTS[screen.side(seat)].center, end, progress)

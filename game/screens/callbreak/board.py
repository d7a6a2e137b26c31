"""Draws what lies on Callbreak's felt: the hands, the trick, and whatever is moving."""

from pygame import Rect, Surface

from game.core.cards import SUIT_WORDS
from game.games.callbreak.dealing_and_sorting import names
from game.games.callbreak.hidden_cards import narrowed_cards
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
from game.screens.callbreak.frame import Frame
from game.screens.callbreak.text import played_by
from game.ui.graphics import tween
from game.ui.graphics.palette import AMBER, GOLD, LIME, NIGHT, PAPER, PINE, SILVER, VOID
from game.ui.graphics.sprites import outlined, scaled, sprite
from game.ui.playing_cards import flights
from game.ui.playing_cards.deck import back, small_back
from game.ui.playing_cards.fan import Mark, draw_held, fan
from game.ui.text.draw import BOLD, LABEL, title, write
from game.ui.widgets import paint


def draw_hands(canvas: Surface, frame: Frame, with_clues: bool) -> None:
    """Draws the hands. `with_clues`, a hidden one is shown as the cards that it may hold."""
    for seat in frame.seats:
        hand = frame.hands[seat]
        if seat == frame.near:
            _near_hand(canvas, frame)
        elif hand is None and with_clues:
            _possible_cards(canvas, frame, seat)
        elif hand is None:
            _backs(canvas, frame, seat)
        else:
            corners = layout.index_cards(frame.side(seat), len(hand))
            for card, corner in zip(hand, corners, strict=True):
                paint.blit(canvas, frame.deck.index(card), corner, shadow=2)


def _possible_cards(canvas: Surface, frame: Frame, seat: int) -> None:
    if not (size := frame.view.hand_sizes[seat]):
        return
    cards = names(narrowed_cards(frame.view)[seat])
    words = f"HOLDS {size} OF THESE" if size < len(cards) else "MUST HOLD"
    panel = layout.SEAT_PANELS[frame.side(seat)]
    paint.tag(canvas, words, (panel.centerx, panel.bottom + 3), NIGHT, SILVER, align="centre")
    for card, (x, y) in zip(cards, layout.index_cards(frame.side(seat), len(cards)), strict=True):
        paint.blit(canvas, frame.deck.index(card), (x, y + layout.CLUE_CAPTION), shadow=2)


def draw_trick(canvas: Surface, frame: Frame) -> None:
    view = frame.view
    if frame.attention == "last trick" and view.tricks and not frame.beat:
        _trick(canvas, frame, view.tricks[-1], "Took the last trick")
        return
    if frame.can_move and view.phase == "play":
        _empty_slot(canvas, layout.SLOTS[layout.NEAR])
    if view.trick and not (frame.is_showing("sweep") or frame.is_showing("made")):
        _trick(canvas, frame, view.trick, "Takes it" if frame.is_showing("hold") else "Winning")


def draw_beat(canvas: Surface, frame: Frame, beat: Beat) -> None:
    match beat.event:
        case Dealt(count, _):
            for seat in frame.seats:
                picture, end = (
                    small_back(frame.roster.colours[seat]),
                    layout.HAND_CENTRES[frame.side(seat)],
                )
                flights.deal_to(canvas, picture, end, count, beat.progress)
        case Called(seat, _, suit, promise):
            words = f"{SUIT_WORDS[suit].capitalize()}, {promise}!" if suit else "Pass"
            _speech(canvas, frame, seat, words)
        case Bid(seat, tricks):
            _speech(canvas, frame, seat, f"Bid {tricks}")
        case Answered(seat, again):
            _speech(canvas, frame, seat, "Again" if again else "Stop")
        case TrumpSettled(suit, _):
            _announce_trump(canvas, frame, suit, beat.progress)
        case Played() as played:
            _play(canvas, frame, played, beat)
        case TrickWon(trick, _, _) if beat.name == "sweep":
            _sweep(canvas, frame, trick, beat.progress)
        case TrickWon(trick, _, _) if beat.name == "made":
            where = layout.SLOTS[frame.side(trick.winner)].center
            paint.tag(canvas, "Bid made!", where, LIME, VOID, align="centre", font=BOLD)


def _count(frame: Frame, seat: int) -> int:
    """Returns how many cards the seat is seen to hold, while some may be arriving."""
    count, beat = frame.view.hand_sizes[seat], frame.beat
    if beat and isinstance(beat.event, Dealt):
        count += flights.landed(beat.progress, beat.event.count)
    return count


def _near_hand(canvas: Surface, frame: Frame) -> None:
    hand, beat = frame.hands[frame.near], frame.beat
    if hand is None:
        for place in fan(_count(frame, frame.near), layout.HAND):
            paint.blit(canvas, back(frame.roster.colours[frame.near]), place.topleft, shadow=2)
        return
    away = [frame.dragged]
    if beat and isinstance(beat.event, Dealt) and beat.event.cards:
        hand = frame.final_hand
        away += beat.event.cards[flights.landed(beat.progress, beat.event.count) :]
    elif beat and isinstance(beat.event, Played):
        away.append(beat.event.card)
    for card, place in zip(hand, fan(len(hand), layout.HAND), strict=True):
        if card not in away:
            mark, hovered = frame.marks.get(card, Mark.PLAIN), frame.attention == card
            box = draw_held(canvas, frame.deck.face(card), place, mark, hovered)
            if mark is Mark.PLAYABLE and frame.view.trick:
                pointer = sprite("ui/pointer_gold" if hovered else "ui/pointer_cyan")
                canvas.blit(pointer, (box.x + 10, box.y - 8))


def _backs(canvas: Surface, frame: Frame, seat: int) -> None:
    for centre in layout.hidden_hand(frame.side(seat), _count(frame, seat)):
        paint.blit(canvas, small_back(frame.roster.colours[seat]), centre, shadow=1, centre=True)


def _empty_slot(canvas: Surface, slot: Rect) -> None:
    canvas.fill(PINE, slot)
    paint.dashes(canvas, slot, GOLD)
    for row, word in enumerate(("Your", "card")):
        write(canvas, word, (slot.centerx, slot.y + 19 + row * 8), GOLD, LABEL, align="centre")
    paint.blit(canvas, sprite("ui/pointer_gold"), (slot.centerx, slot.y + 41), centre=True)


def _trick(canvas: Surface, frame: Frame, trick: Trick, verdict: str) -> None:
    for seat, card in played_by(trick).items():
        side, face = frame.side(seat), frame.deck.face(card)
        is_winning = seat == trick.winner and not frame.is_showing("trumped")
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


def _speech(canvas: Surface, frame: Frame, seat: int, words: str) -> None:
    where = layout.SPEECH[frame.side(seat)]
    paint.tag(canvas, words, where, PAPER, VOID, align="centre", font=BOLD)


def _announce_trump(canvas: Surface, frame: Frame, suit: str, progress: float) -> None:
    drop = 0 if frame.calm else round(12 * (1 - tween.ease_out(tween.within(progress, 0, 0.3))))
    x, y = layout.TRUMP_MEDAL
    for picture in (sprite("cards/medal"), frame.deck.pip(suit)):
        paint.blit(canvas, scaled(picture, 2), (x, y - drop), centre=True)
    title(canvas, f"{SUIT_WORDS[suit]} are trump".upper(), layout.TRUMP_TITLE, align="centre")


def _play(canvas: Surface, frame: Frame, played: Played, beat: Beat) -> None:
    side, face = frame.side(played.seat), frame.deck.face(played.card)
    slot = layout.SLOTS[side]
    if beat.name == "trumped":
        shaken = slot.move(0 if frame.calm else tween.shake(beat.progress), 0)
        paint.blit(canvas, outlined(face, GOLD, AMBER), shaken.center, shadow=3, centre=True)
        _label(canvas, side, "Trumped!", is_bright=True)
        return
    start, hand = layout.HAND_CENTRES[side], frame.hands[played.seat] or ()
    if side == layout.NEAR and played.card in hand:
        start = frame.dropped_at or fan(len(hand), layout.HAND)[hand.index(played.card)].center
    flights.fly(canvas, face, start, slot.center, beat.progress)


def _sweep(canvas: Surface, frame: Frame, trick: Trick, progress: float) -> None:
    end = frame.seat_panels[trick.winner].center
    for seat, card in played_by(trick).items():
        picture = frame.deck.face(card) if progress < 0.6 else frame.deck.small(card)
        flights.fly(canvas, picture, layout.SLOTS[frame.side(seat)].center, end, progress)

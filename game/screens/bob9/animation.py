"""Animates BoB9's events: their beats, the view after each, and the cards in motion."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace
from pygame import Surface

from game.core.views import Event
from game.games.bob9.view import BoB9View, Dealt, PutDown, Revealed, SetEnded, Side, Turn, TurnedUp
from game.screens.base.screen import Beat
from game.screens.bob9 import layout
from game.screens.bob9.board import face
from game.screens.bob9.frame import Frame
from game.screens.bob9.text import card_in, value
from game.ui.graphics import tween
from game.ui.graphics.palette import AMBER, CREAM, GOLD, VOID
from game.ui.graphics.sprites import outlined, sprite
from game.ui.text.draw import BOLD, title, write
from game.ui.widgets import paint


def beats(event: Event) -> Iterator[Beat]:
    match event:
        case Dealt():
            yield Beat("deal", 0.7, "deal")
        case TurnedUp():
            yield Beat("turn up", 0.55, "move")
        case PutDown():
            yield Beat("put", 0.2, "move")
        case Revealed():
            yield Beat("flip", 0.5, "reveal")
            yield Beat("sums", 1.5, "coin")
            yield Beat("sweep", 0.3, "trick")
        case SetEnded(result):
            yield Beat("set", 1.4, "draw" if result.winner is None else "turn")
            if result.extras:
                yield Beat("extras", 1.1, "deal")


def apply_event(view: BoB9View, event: Event, final: BoB9View) -> BoB9View:
    """Returns the view to show once `event` has happened.

    `final` is the view at the end of the step, which may be a set later.
    """
    match event:
        case PutDown(seat, move) if not view.sides[seat].card_down:
            hand = list(view.hand)
            if move and card_in(move) in hand:
                hand.remove(card_in(move))
            view = _change(view, seat, card_down=True, hand_size=view.sides[seat].hand_size - 1)
            return replace(view, hand=tuple(hand), face_down=move or view.face_down)
        case Revealed(turn, turn_wins):
            for seat, wins in enumerate(turn_wins):
                left = _without(view.sides[seat], turn.played[seat].card)
                view = _change(view, seat, card_down=False, turn_wins=wins, **left)
            return replace(view, face_down=None, turns=(*view.turns, turn), last_turn=turn)
        case SetEnded(_, sets_won):
            return replace(view, scores=sets_won)
        case Dealt() | TurnedUp():
            return final
    return view


def _without(side: Side, card: str) -> dict[str, Any]:
    """Returns the fields of a side that change as it plays a card. An equal extra goes first."""
    if card in side.extras:
        return {"extras": tuple(extra for extra in side.extras if extra != card)}
    return {"values": tuple(number for number in side.values if number != value(card))}


def _change(view: BoB9View, seat: int, **changes: Any) -> BoB9View:
    sides: list[Side] = list(view.sides)
    sides[seat] = replace(sides[seat], **changes)
    return replace(view, sides=(sides[0], sides[1]))


def draw_effects(canvas: Surface, frame: Frame) -> None:
    beat = frame.beat
    if frame.dragged_to and frame.held is not None:
        picture = outlined(face(frame.view.hand[frame.held]), GOLD, AMBER)
        paint.blit(canvas, picture, frame.dragged_to, shadow=5, centre=True)
    match beat and beat.event:
        case Revealed(turn) if beat and beat.name == "sweep":
            _sweep(canvas, frame, turn, beat.progress)
        case TurnedUp(_, board) if beat:
            _turn_up(canvas, board, beat.progress)
        case SetEnded() as event if beat:
            _set_ended(canvas, frame, event, beat.progress if beat.name == "extras" else None)


def _sweep(canvas: Surface, frame: Frame, turn: Turn, progress: float) -> None:
    for seat, played in enumerate(turn.played):
        near = seat == frame.near
        place = tween.between(layout.slot(near).center, layout.trash(near).center, progress)
        paint.blit(canvas, sprite(f"bob9/trash_{played.card}"), place, shadow=3, centre=True)


def _turn_up(canvas: Surface, board: int, progress: float) -> None:
    back = sprite("ui/back_teal_42x58")
    for colour, box in layout.BOARD_CARDS.items():
        place = tween.between(
            layout.STACK.center, box.center, tween.within(progress, 0, 0.5), arc=14
        )
        front = sprite(f"bob9/board_{colour}{board}")
        paint.blit(
            canvas, tween.flipped(back, front, tween.within(progress, 0.5, 1)), place, centre=True
        )


def _set_ended(canvas: Surface, frame: Frame, event: SetEnded, progress: float | None) -> None:
    result, box = event.result, layout.SET_RESULT
    paint.panel(canvas, box, style="gold")
    most, fewest = sorted(result.turn_wins, reverse=True)
    winner = "DRAWN" if result.winner is None else frame.names[result.winner].upper()
    title(canvas, winner, (box.centerx, box.y + 9), align="centre", width=box.width - 16)
    verb = "Nobody wins" if result.winner is None else "Won"
    line = f"{verb} set {result.number}, {most} to {fewest}"
    write(canvas, line, (box.centerx, box.y + 33), CREAM, BOLD, align="centre", shadow=VOID)
    if result.extras:
        cards = "card" if len(result.extras) == 1 else "cards"
        prize = f"Early win: {len(result.extras)} extra {cards} for the next set"
        write(canvas, prize, (box.centerx, box.y + 46), CREAM, align="centre")
    if progress is not None:
        boxes = layout.hand(result.winner == frame.near, len(result.extras))
        for index, (card, goal) in enumerate(zip(result.extras, boxes, strict=True)):
            share = tween.within(progress, index * 0.1, index * 0.1 + 0.5)
            place = tween.between(layout.STACK.center, goal.center, share, arc=20)
            paint.blit(canvas, outlined(face(card), GOLD), place, shadow=4, centre=True)

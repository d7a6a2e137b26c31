"""The beats of each BoB9 event, and what is on show after it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.core.views import Event
from game.games.bob9.view import BoB9View, Dealt, PutDown, Revealed, SetEnded, Side, TurnedUp
from game.screens.base.screen import Beat
from game.screens.bob9.text import card_in, value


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


def after(view: BoB9View, coming: BoB9View, event: Event) -> BoB9View:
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
            return coming
    return view


def _without(side: Side, card: str) -> dict[str, Any]:
    """Of two equal cards, the extra is the one that goes."""
    if card in side.extras:
        return {"extras": tuple(extra for extra in side.extras if extra != card)}
    return {"values": tuple(number for number in side.values if number != value(card))}


def _change(view: BoB9View, seat: int, **changes: Any) -> BoB9View:
    sides: list[Side] = list(view.sides)
    sides[seat] = replace(sides[seat], **changes)
    return replace(view, sides=(sides[0], sides[1]))

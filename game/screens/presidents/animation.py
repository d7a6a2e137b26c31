"""Animates Presidents' events: it gives their beats, and the view after each."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from game.core.views import Event
from game.games.presidents.packed_hands import names, pack_of
from game.games.presidents.view import (
    Dealt,
    Gave,
    Gift,
    Passed,
    Played,
    PresidentsView,
    RoundScored,
    Skipped,
    Trick,
    TrickWon,
    Turn,
    WentOut,
)
from game.screens.base.screen import Beat

WIN_SOUNDS = {"two": "capture", "match": "boost", "passes": None}


def beats(event: Event) -> list[Beat]:
    match event:
        case Dealt():
            return [Beat("deal", 1.1, "deal")]
        case Gave():
            return [Beat("give", 0.9, "draw")]
        case Played():
            return [Beat("play", 0.22, "move")]
        case Passed():
            return [Beat("pass", 0.15, "click")]
        case Skipped():
            return [Beat("skip", 0.7, "boost")]
        case WentOut():
            return [Beat("out", 1.1, "reveal")]
        case TrickWon(_, by):
            return [Beat("hold", 0.7, WIN_SOUNDS[by]), Beat("sweep", 0.28, "trick")]
    return []


def apply_event(view: PresidentsView, event: Event, final: PresidentsView) -> PresidentsView:
    """Returns the view to show once `event` has happened.

    `final` is the view at the end of the step, which may be a round later.
    """
    match event:
        case Dealt(_, hand_sizes, cards, _):
            return replace(final, hand=cards, hand_sizes=hand_sizes, gifts=(), gift_due=None)
        case Gave(gift):
            return _after_gift(view, gift)
        case Played(seat, cards, rank):
            top = Turn(seat, cards, rank)
            return replace(_shed(view, seat, cards, len(cards)), top=top, trick=(*view.trick, top))
        case Passed(seat):
            return replace(view, trick=(*view.trick, Turn(seat, (), None)))
        case WentOut(seat, _, _):
            return replace(view, out=(*view.out, seat))
        case TrickWon(seat, _):
            return replace(view, top=None, trick=(), tricks=(*view.tricks, Trick(view.trick, seat)))
        case RoundScored() if final.round != view.round:
            nothing = (0,) * len(view.hand_sizes)
            return replace(final, hand=(), hand_sizes=nothing, gifts=(), gift_due=None)
    return view


def without(hand: Iterable[str], cards: Iterable[str]) -> tuple[str, ...]:
    return tuple((Counter(hand) - Counter(cards)).elements())


def _shed(view: PresidentsView, seat: int, cards: Iterable[str], count: int) -> PresidentsView:
    hand = without(view.hand, cards) if seat == view.seat else view.hand
    return replace(view, hand=hand, hand_sizes=_resized(view, seat, -count))


def _after_gift(view: PresidentsView, gift: Gift) -> PresidentsView:
    view = _shed(view, gift.giver, gift.cards or (), gift.count)
    received = gift.cards if gift.cards and gift.receiver == view.seat else ()
    return replace(
        view,
        hand=names(pack_of(view.options).hand_of((*view.hand, *received))),
        hand_sizes=_resized(view, gift.receiver, gift.count),
        gifts=(*view.gifts, gift),
    )


def _resized(view: PresidentsView, seat: int, by: int) -> tuple[int, ...]:
    return tuple(size + by * (other == seat) for other, size in enumerate(view.hand_sizes))

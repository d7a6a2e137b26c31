"""Animates Callbreak's events: it gives their beats, and the view after each."""

from msgspec.structs import replace

from game.core.views import Event
from game.games.callbreak.position import PLAYERS
from game.games.callbreak.view import (
    Answered,
    Bid,
    CallbreakView,
    Called,
    DealBegan,
    DealScored,
    Dealt,
    Played,
    Trick,
    TrickWon,
    TrumpSettled,
)
from game.screens.base.screen import Beat

DEAL_STAGGER = 0.06


def beats(event: Event) -> list[Beat]:
    match event:
        case Dealt(count, _):
            return [Beat("deal", 0.3 + count * DEAL_STAGGER, "deal")]
        case Called(suit=str()):
            return [Beat("speak", 1.1, "boost")]
        case Called() | Answered():
            return [Beat("speak", 0.35, "click")]
        case Bid():
            return [Beat("speak", 0.5, "coin")]
        case TrumpSettled():
            return [Beat("trump", 1.0, "reveal")]
        case Played(trumped=True, winning=True):
            return [Beat("play", 0.18, "move"), Beat("trumped", 0.3, "capture")]
        case Played():
            return [Beat("play", 0.18, "move")]
        case TrickWon(_, won, bid):
            made = [Beat("made", 0.5, "coin")] if won == bid else []
            return [Beat("hold", 0.7), Beat("sweep", 0.28, "trick"), *made]
    return []


def apply_event(view: CallbreakView, event: Event, final: CallbreakView) -> CallbreakView:
    """Returns the view to show once `event` has happened.

    `final` is the view at the end of the step, which may be a deal later.
    """
    match event:
        case DealBegan():
            return replace(final, hand=(), hand_sizes=(0,) * PLAYERS)
        case Called():
            return replace(view, calls=final.calls, call=final.call, trump=final.trump)
        case Played():
            return _after_card(view, event)
        case TrickWon(trick, _, _):
            won = _changed(view.won, trick.winner, 1)
            return replace(view, trick=None, tricks=(*view.tricks, trick), won=won)
        case DealScored(_, scores):
            return replace(view, scores=scores, sheet=final.sheet)
    return view


def _after_card(view: CallbreakView, played: Played) -> CallbreakView:
    before = view.trick or Trick(played.seat, (), played.seat)
    winner = played.seat if played.winning else before.winner
    return replace(
        view,
        hand=tuple(card for card in view.hand if card != played.card),
        hand_sizes=_changed(view.hand_sizes, played.seat, -1),
        trick=Trick(before.leader, (*before.cards, played.card), winner),
    )


def _changed(counts: tuple[int, ...], seat: int, by: int) -> tuple[int, ...]:
    return tuple(count + by * (other == seat) for other, count in enumerate(counts))

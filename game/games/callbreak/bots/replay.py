"""Plays the calls, bids and cards of a view over again, in a batch of the one deal."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.core.cards import SUITS, Card, Cards, named
from game.games.callbreak.bots.deal_batch import BIDDING, PLAY, DealBatch
from game.games.callbreak.hidden_cards import all_tricks, plays
from game.games.callbreak.position import PLAYERS, SEATS
from game.games.callbreak.view import CallbreakView


def replayed(view: CallbreakView, totals: Sequence[float], deals_left: int) -> DealBatch:
    """Returns the deal as the seat whose turn it is knows it. The other hands are empty."""
    hands = [named(view.hand) if seat == view.to_act[0] else 0 for seat in SEATS]
    deal = before_play(view, hands, totals, deals_left)
    for card in cards_played(view):
        deal.play(np.array([card]))
    return deal


def before_play(
    view: CallbreakView, hands: Sequence[Cards], totals: Sequence[float], deals_left: int
) -> DealBatch:
    """Returns the deal with these hands, after the calls and bids that the view shows."""
    dealt = np.array([hands], np.int64)
    game = map(np.array, ([view.options.standard], [list(map(float, totals))], [deals_left]))
    deal = DealBatch.dealt(dealt, dealt.copy(), *game)
    deal.turn[0] = (view.dealer + 1) % PLAYERS

    def declare(suit: str | None, amount: int) -> None:
        deal.declare(np.array([SUITS.index(suit or view.trump)]), np.array([amount]))

    for call in view.calls:
        declare(call.suit, call.promise)
    while view.options.standard and deal.step < BIDDING:
        declare(None, 0)
    while BIDDING <= deal.step < PLAY and (deal.late[0] or view.bids[deal.turn[0]]):
        declare(None, view.bids[deal.turn[0]] or 0)
    return deal


def cards_played(view: CallbreakView) -> Iterator[Card]:
    return (card for trick in all_tricks(view) for _, card in plays(trick))

"""Turns Callbreak into numbers."""

from collections.abc import Iterator
from typing import get_args

from game.core.cards import NAMES, RANKS, SUITS
from game.core.encoding import Encoding, counts, lead, one_hot, seats_from, share
from game.games.callbreak.moves import TrickBid, TrumpCall, Word, write_move
from game.games.callbreak.position import PLAYERS
from game.games.callbreak.view import USUAL_DEALS, CallbreakView, Phase, Trick

TRICKS = len(RANKS)
BIDS = range(1, TRICKS + 1)


class CallbreakEncoding(Encoding[CallbreakView]):
    def actions(self, view: CallbreakView) -> Iterator[str]:
        calls = (TrumpCall(suit, promise) for suit in SUITS for promise in BIDS)
        yield from NAMES
        for moves in (map(TrickBid, BIDS), calls, Word):
            yield from (write_move(move) for move in moves)

    def features(self, view: CallbreakView) -> Iterator[float]:
        yield from (*one_hot(view.phase, get_args(Phase)), *one_hot(view.trump, SUITS))
        yield from counts(view.hand, NAMES)
        yield share(view.deal, view.options.deal_count or USUAL_DEALS)
        yield share(view.call.promise if view.call else 0, TRICKS)
        on_table = [view.trick] if view.trick else []
        for seat in seats_from(view.seat, PLAYERS):
            earlier = [(trick, card) for trick in view.tricks for card in _card_of(trick, seat)]
            yield from counts((card for _, card in earlier), NAMES)
            yield from counts((card for trick in on_table for card in _card_of(trick, seat)), NAMES)
            not_followed = (t.cards[0][1] for t, card in earlier if card[1] != t.cards[0][1])
            yield from counts(not_followed, SUITS)
            yield from (*one_hot(view.bids[seat], BIDS), share(view.won[seat], TRICKS))
            yield from (seat == view.dealer, view.call is not None and seat == view.call.seat)
            yield from (seat in view.to_act, any(seat == trick.leader for trick in on_table))
            yield lead(view.scores[seat], view.scores[view.seat or 0], TRICKS)


def _card_of(trick: Trick, seat: int) -> tuple[str, ...]:
    """Returns the card that the seat has played to a trick, or nothing."""
    place = (seat - trick.leader) % PLAYERS
    return trick.cards[place : place + 1]


ENCODING = CallbreakEncoding()

"""Works out what a call, a bid or a card leads to, on one guess at the hidden hands."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from game.core.cards import CARDS, SPADES, SUITS, Card, Cards, named
from game.games.callbreak.bots.heuristics import expected_tricks
from game.games.callbreak.bots.playout import play_out
from game.games.callbreak.deal_in_play import TENTHS, score
from game.games.callbreak.hidden_cards import KnownCards
from game.games.callbreak.moves import Move, TrickBid, TrumpCall
from game.games.callbreak.position import PLAYERS, SEATS, TRICKS, Position
from game.games.callbreak.view import Call, CallbreakView

Bids = tuple[int | None, ...]
Worth = Callable[[Sequence[float], int], float]
"""What a seat makes of everyone's points for a deal, and its own number of tricks."""

CAUTION = 0.2
"""Tricks that a bidder is taken to hold back."""


class Evaluator:
    """Values the moves of a seat that owes one in an unfinished deal, by playing them out."""

    def __init__(self, view: CallbreakView, guesses: Iterator[list[Cards]], worth: Worth) -> None:
        self.view = view
        self.seat = view.to_act[0]
        self.guesses = guesses
        self.worth = worth
        self.outcome = cache(self._outcome)
        self.on_table = [CARDS[name] for name in view.trick.cards] if view.trick else []
        self.gone = named(name for trick in view.tricks for name in trick.cards)
        self.trumped = KnownCards(view).trumped_suits(SUITS.index(view.trump))

    def trial(self, moves: Sequence[Move]) -> list[float]:
        """Returns the worth of each move, all on the next guess."""
        hands = next(self.guesses)
        if self.view.phase == "play":
            return self._try_cards(hands, [move for move in moves if isinstance(move, int)])
        if self.view.phase == "bid":
            return self._try_bids(hands, [move for move in moves if isinstance(move, TrickBid)])
        return [self._try_call(hands, move) for move in moves]

    def _try_cards(self, hands: list[Cards], cards: list[Card]) -> list[float]:
        view = self.view
        leader = view.trick.leader if view.trick else self.seat
        position = Position([hand & ~self.gone for hand in hands], SUITS.index(view.trump), leader)
        position.won = list(view.won)
        for card in self.on_table:
            position.play(card)
        values = []
        for card in cards:
            after = position.copy()
            after.play(card)
            values.append(self.outcome(view.bids, tuple(play_out(after, self.trumped))))
        return values

    def _try_bids(self, hands: list[Cards], own_bids: list[TrickBid]) -> list[float]:
        bids, won = self._play_deal(hands, self.view.call)
        before, after = bids[: self.seat], bids[self.seat + 1 :]
        return [self.outcome((*before, bid.tricks, *after), won) for bid in own_bids]

    def _try_call(self, hands: list[Cards], move: Move) -> float:
        """Returns the worth of a call, as if nobody were to call after it."""
        call = self.view.call
        if isinstance(move, TrumpCall):
            call = Call(self.seat, self.view.phase == "late call", move.suit, move.promise)
        return self.outcome(*self._play_deal(hands, call))

    def _play_deal(self, hands: list[Cards], call: Call | None) -> tuple[Bids, tuple[int, ...]]:
        trump = SUITS.index(call.suit) if call and call.suit else SPADES
        leader = call.seat if call else (self.view.dealer + 1) % PLAYERS
        bids = tuple(
            self.view.bids[seat] or _likely_bid(seat, hands[seat], trump, call) for seat in SEATS
        )
        return bids, tuple(play_out(Position(hands, trump, leader)))

    def _outcome(self, bids: Bids, won: tuple[int, ...]) -> float:
        standard = self.view.options.standard
        points = [score(bids[seat], won[seat], standard) / TENTHS for seat in SEATS]
        return self.worth(points, won[self.seat])


def _likely_bid(seat: int, hand: Cards, trump: int, call: Call | None) -> int | None:
    promise = call.promise if call and call.seat == seat else None
    if call and call.late:
        return promise
    return max(promise or 1, min(TRICKS, int(expected_tricks(hand, trump) - CAUTION)))

"""Runs one deal, from the first cards to the score: whose turn it is, and what a move does."""

from collections.abc import Sequence

from game.core.cards import NAMES, SPADES, SUITS, Card, Cards, set_of
from game.games.callbreak.dealing_and_sorting import FIRST_CARDS, in_order
from game.games.callbreak.moves import Move, TrickBid, TrumpCall, Word
from game.games.callbreak.position import PLAYERS, SEATS, TRICKS, Position
from game.games.callbreak.view import Call, Phase, Trick

LEAST_EARLY_PROMISE = 6
LEAST_LATE_PROMISE = 10
TENTHS = 10
"""In a point. Scores are counted in tenths, so that they add up exactly."""


class Deal:
    def __init__(self, number: int, hands: Sequence[Sequence[Card]], standard: bool) -> None:
        self.number = number
        self.standard = standard
        self.first_seat = (number - 1) % PLAYERS
        self.dealer = (self.first_seat - 1) % PLAYERS
        self.first_cards = [0 if standard else set_of(hand[:FIRST_CARDS]) for hand in hands]
        self.position = Position([set_of(hand) for hand in hands], SPADES, self.first_seat)
        self.phase: Phase = "bid" if standard else "early call"
        self.calls: tuple[Call, ...] = ()
        self.call: Call | None = None
        self.bids: list[int | None] = [None] * PLAYERS
        self.trick: Trick | None = None
        self.tricks: tuple[Trick, ...] = ()

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def trump(self) -> str:
        return SUITS[self.position.trump]

    @property
    def caller(self) -> int | None:
        return self.call.seat if self.call else None

    @property
    def finished(self) -> bool:
        return len(self.tricks) == TRICKS

    def hand(self, seat: int) -> Cards:
        """Returns the cards that a seat has picked up and not yet played."""
        return self.first_cards[seat] if self.phase == "early call" else self.position.hands[seat]

    def promises(self) -> range:
        least = LEAST_LATE_PROMISE if self.phase == "late call" else LEAST_EARLY_PROMISE
        return range(max(least, self.call.promise + 1) if self.call else least, TRICKS + 1)

    def possible_bids(self) -> range:
        least = self.call.promise if self.call and self.call.seat == self.turn else 1
        return range(least, TRICKS + 1)

    def moves(self) -> Sequence[Move]:
        if self.phase == "play":
            return in_order(self.position.playable())
        if self.phase == "bid":
            return [TrickBid(tricks) for tricks in self.possible_bids()]
        calls = [TrumpCall(suit, promise) for promise in self.promises() for suit in SUITS]
        return [Word.PASS, *calls]

    def make_call(self, suit: str | None, promise: int) -> Call:
        """Names a trump, or passes if there is no suit."""
        call = Call(self.turn, self.phase == "late call", suit, promise)
        self.calls += (call,)
        if suit:
            self.call = call
            self.position.trump = SUITS.index(suit)
        self._pass_turn()
        if self.turn == self.first_seat:
            self._close_calls()
        return call

    def bid(self, tricks: int) -> None:
        self.bids[self.turn] = tricks
        # Once round, the turn is back with the first bidder, who also leads.
        self._pass_turn()
        if None not in self.bids:
            self.phase = "play"

    def play(self, card: Card) -> Trick:
        """Plays a card, and returns the trick that it joined."""
        leader, cards = (self.trick.leader, self.trick.cards) if self.trick else (self.turn, ())
        self.position.play(card)
        self.trick = trick = Trick(leader, (*cards, NAMES[card]), self.position.winner)
        if len(trick.cards) == PLAYERS:
            self.tricks += (trick,)
            self.trick = None
        return trick

    def tenths(self) -> list[int]:
        """Returns what the finished deal scores, by seat."""
        return [score(self.bids[seat], self.position.won[seat], self.standard) for seat in SEATS]

    def _pass_turn(self) -> None:
        self.position.turn = (self.turn + 1) % PLAYERS

    def _close_calls(self) -> None:
        if self.phase == "early call":
            self.phase = "late call"
            return
        self.phase = "bid"
        if self.call:
            self.position.turn = self.call.seat
            if self.call.late:
                self.bids[self.call.seat] = self.call.promise
                self.phase = "play"


def score(bid: int | None, won: int, standard: bool) -> int:
    """Returns a seat's score for a deal, in tenths of a point."""
    if bid is None:
        return won * TENTHS
    if won < bid:
        return -bid * TENTHS
    return bid * TENTHS + (won - bid if standard else 0)

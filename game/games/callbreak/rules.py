"""Runs a game of Callbreak from deal to deal, and decides who is told what."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Self

from game.core.cards import CARDS, NAMES, Card, Cards
from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.rules import Rules
from game.core.views import Event
from game.games.callbreak.deal_in_play import TENTHS, Deal
from game.games.callbreak.dealing_and_sorting import deal_hands, names
from game.games.callbreak.hidden_cards import all_tricks, imagine_hands
from game.games.callbreak.moves import Move, TrickBid, TrumpCall, Word, read_move, write_move
from game.games.callbreak.position import PLAYERS, SEATS
from game.games.callbreak.refusals import WANTED, refusal
from game.games.callbreak.view import (
    SHEET_LENGTH,
    USUAL_DEALS,
    Answered,
    Bid,
    CallbreakOptions,
    CallbreakView,
    Called,
    DealBegan,
    DealScored,
    Dealt,
    Phase,
    Played,
    Result,
    TrickWon,
    TrumpSettled,
)


class Callbreak(Rules[CallbreakOptions, Move, CallbreakView]):
    def __init__(self, options: CallbreakOptions, chance: Chance) -> None:
        super().__init__(options, chance)
        self.tenths = [0] * PLAYERS
        self.sheet: tuple[Result, ...] = ()
        self.asked: tuple[int, ...] = ()
        """The seats that have yet to say whether they play again."""
        self.ended = False
        self._begin_deal(1)

    @classmethod
    def seats(cls, options: CallbreakOptions) -> int:
        return PLAYERS

    @classmethod
    def imagine(cls, view: CallbreakView, rng: Random, chance: Chance) -> Self:
        game = cls(view.options, chance)
        game.is_last_round = view.is_last_round
        game.tenths = [round(score * TENTHS) for score in view.scores]
        game.sheet = view.sheet
        game.asked = view.to_act if view.phase == "again" else ()
        game.ended = view.phase == "over"
        game.deal = deal = Deal(view.deal, imagine_hands(view, rng), view.options.standard)
        for call in view.calls:
            deal.make_call(call.suit, call.promise)
        while deal.phase == "bid" and (tricks := view.bids[deal.turn]):
            deal.bid(tricks)
        for trick in all_tricks(view):
            for name in trick.cards:
                deal.play(CARDS[name])
        return game

    @property
    def phase(self) -> Phase:
        if self.ended:
            return "over"
        return "again" if self.deal.finished else self.deal.phase

    def owing(self) -> tuple[int, ...]:
        return self.asked if self.deal.finished else (self.deal.turn,)

    def moves(self, seat: int) -> Iterable[Move]:
        return (Word.AGAIN, Word.STOP) if self.asked else self.deal.moves()

    def closing_move(self) -> str | None:
        return Word.STOP.value if self.asked and self.deal.number >= USUAL_DEALS else None

    def notation(self, move: Move) -> str:
        return write_move(move)

    def parse(self, seat: int, text: str) -> Move:
        move = read_move(text)
        if move is None:
            raise IllegalMove(WANTED[self.phase])
        if reason := refusal(self.deal, self.phase, move):
            raise IllegalMove(reason)
        return move

    def apply(self, seat: int, move: Move) -> None:
        match move:
            case int():
                self._play(seat, move)
            case TrumpCall(suit, promise):
                self._call(suit, promise)
            case Word.PASS:
                self._call(None, 0)
            case TrickBid(tricks):
                self.deal.bid(tricks)
                self.announce(Bid(seat, tricks))
            case Word.AGAIN | Word.STOP:
                self._answer(seat, again=move is Word.AGAIN)

    @classmethod
    def has_rounds(cls) -> bool:
        return True

    def shows_nothing(self, event: Event) -> bool:
        return isinstance(event, Called | Bid)

    def scores(self) -> tuple[float, ...]:
        return self._points(self.tenths)

    def view(self, seat: int | None) -> CallbreakView:
        deal = self.deal
        return CallbreakView(
            **self.common_fields(seat),
            options=self.options,
            phase=self.phase,
            deal=deal.number,
            dealer=deal.dealer,
            hand=() if seat is None else names(deal.hand(seat)),
            first_cards=() if seat is None else names(deal.first_cards[seat]),
            hand_sizes=tuple(deal.hand(holder).bit_count() for holder in SEATS),
            calls=deal.calls,
            call=deal.call,
            trump=deal.trump,
            bids=tuple(deal.bids),
            won=tuple(deal.position.won),
            trick=deal.trick,
            tricks=deal.tricks,
            sheet=self.sheet,
            is_last_round=self.is_last_round,
        )

    def _begin_deal(self, number: int) -> None:
        standard = self.options.standard
        self.deal = Deal(number, deal_hands(self.chance, standard), standard)
        self.announce(DealBegan(number, self.deal.dealer))
        self._hand_out([self.deal.hand(seat) for seat in SEATS])

    def _hand_out(self, shares: Sequence[Cards]) -> None:
        count = shares[0].bit_count()
        self.announce(Dealt(count, ()), {seat: Dealt(count, names(shares[seat])) for seat in SEATS})

    def _call(self, suit: str | None, promise: int) -> None:
        deal = self.deal
        call = deal.make_call(suit, promise)
        self.announce(Called(call.seat, call.late, suit, promise))
        if len(deal.calls) == PLAYERS:
            self._hand_out([deal.hand(seat) & ~deal.first_cards[seat] for seat in SEATS])
        elif len(deal.calls) == 2 * PLAYERS:
            self.announce(TrumpSettled(deal.trump, deal.caller))
            if deal.call and deal.call.late:
                self.announce(Bid(deal.call.seat, deal.call.promise))

    def _play(self, seat: int, card: Card) -> None:
        deal, name = self.deal, NAMES[card]
        trick = deal.play(card)
        trumped = name.endswith(deal.trump) and not trick.cards[0].endswith(deal.trump)
        self.announce(Played(seat, name, trick.leader == seat, trick.winner == seat, trumped))
        if len(trick.cards) == PLAYERS:
            self.announce(TrickWon(trick, deal.position.won[trick.winner], deal.bids[trick.winner]))
        if deal.finished:
            self._score_deal()
            self._go_on()

    def _score_deal(self) -> None:
        deal, gained = self.deal, self.deal.tenths()
        self.tenths = [self.tenths[seat] + gained[seat] for seat in SEATS]
        result = Result(
            deal=deal.number,
            trump=deal.trump,
            caller=deal.caller,
            bids=tuple(deal.bids),
            won=tuple(deal.position.won),
            points=self._points(gained),
        )
        self.sheet = (*self.sheet, result)[-SHEET_LENGTH:]
        self.announce(DealScored(result, self.scores()))

    def _go_on(self) -> None:
        if self.is_last_round:
            self.ended = True
        elif not self.options.deal_count:
            self.asked = SEATS
        elif self.deal.number < self.options.deal_count:
            self._begin_deal(self.deal.number + 1)
        else:
            self.ended = True

    def _answer(self, seat: int, again: bool) -> None:
        self.announce(Answered(seat, again))
        if not again:
            self.asked = ()
            self.ended = True
            return
        self.asked = tuple(other for other in self.asked if other != seat)
        if not self.asked:
            self._begin_deal(self.deal.number + 1)

    def _points(self, tenths: Sequence[int]) -> tuple[float, ...]:
        if self.options.standard:
            return tuple(total / TENTHS for total in tenths)
        return tuple(total // TENTHS for total in tenths)

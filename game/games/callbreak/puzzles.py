"""Defines Callbreak's puzzle: make your bid in the last tricks, however the other cards lie."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import combinations
from random import Random
from typing import NamedTuple

from game.core.cards import (
    ALL_CARDS,
    CARDS,
    DECK,
    OF_SUIT,
    SUITS,
    Card,
    Cards,
    each,
    named,
    rank_of,
    set_of,
    suit_of,
)
from game.core.chance import Chance
from game.games.callbreak.hidden_cards import KnownCards, all_tricks, possible_cards
from game.games.callbreak.moves import TrickBid, TrumpCall, Word
from game.games.callbreak.position import BEATERS, PLAYERS, SEATS, SUIT_MATES, TRICKS, playable
from game.games.callbreak.rules import Callbreak
from game.games.callbreak.view import CallbreakView
from game.search.forced_goal import Knowledge, State
from game.search.puzzle import Puzzle


class CallbreakPuzzle(Puzzle[Callbreak, CallbreakView]):
    """Asks for the tricks that the solver's bid still needs, in a single deal of plus-minus."""

    def deals(self, view: CallbreakView) -> Iterator[Callbreak]:
        seen = KnownCards(view).seen
        layouts = list(self.knowledge(view).layouts())
        # In their own order, neighbours differ little, and a wanted card may be long in coming.
        Random(0).shuffle(layouts)
        for hands in layouts:
            yield self._replayed(view, [hands[seat] | seen[seat] for seat in SEATS])

    def copy(self, rules: Callbreak) -> Callbreak:
        twin = copy(rules)
        twin.deal = copy(rules.deal)
        twin.deal.position = rules.deal.position.copy()
        return twin

    def outcome(self, rules: Callbreak) -> bool | None:
        deal = rules.deal
        needed = (deal.bids[self.seat] or 0) - deal.position.won[self.seat]
        return _outcome(needed, TRICKS - len(deal.tricks))

    def knowledge(self, view: CallbreakView) -> "Ending":
        holdings, trump = possible_cards(view), SUITS.index(view.trump)
        trick = _Trick()
        if view.trick:
            led, best = CARDS[view.trick.cards[0]], CARDS[view.trick.winning_card]
            size = len(view.trick.cards)
            trick = _Trick(size, SUIT_MATES[led], BEATERS[trump][best], view.trick.winner)
        mover, needed = view.to_act[0], (view.bids[self.seat] or 0) - view.won[self.seat]
        return Ending(self.seat, trump, holdings, view.hand_sizes, mover, trick, needed)

    def _replayed(self, view: CallbreakView, hands: Sequence[Cards]) -> Callbreak:
        first = named(view.first_cards)
        dealt = [[*each(hand & first), *each(hand & ~first)] for hand in hands]
        deck = [dealt[place % PLAYERS][place // PLAYERS] for place in DECK]
        game = Callbreak(view.options, Chance(0, [deck]))
        game.chance = self.luck
        for call in view.calls:
            game.apply(call.seat, TrumpCall(call.suit, call.promise) if call.suit else Word.PASS)
        while game.phase == "bid":
            game.apply(game.deal.turn, TrickBid(view.bids[game.deal.turn] or 0))
        for trick in all_tricks(view):
            for name in trick.cards:
                game.deal.play(CARDS[name])
        return game


def _outcome(needed: int, tricks_left: int) -> bool | None:
    return True if needed <= 0 else False if needed > tricks_left else None


class _Trick(NamedTuple):
    size: int = 0
    led: Cards = ALL_CARDS
    beaters: Cards = ALL_CARDS
    winner: int = 0


class Ending(Knowledge):
    """Holds the last tricks as the solver knows them. Its tuples are by seat."""

    __slots__ = ("holdings", "needed", "seat", "sizes", "trick", "trump")

    def __init__(
        self,
        seat: int,
        trump: int,
        holdings: tuple[Cards, ...],
        sizes: tuple[int, ...],
        mover: int,
        trick: _Trick,
        needed: int,
    ) -> None:
        self.seat, self.trump, self.holdings, self.sizes = seat, trump, holdings, sizes
        self.mover, self.trick, self.needed = mover, trick, needed
        self.key = (holdings, mover, trick, needed)

    def moves(self) -> list[Card]:
        holding, trick = self.holdings[self.mover], self.trick
        if self.mover == self.seat:
            return sorted(each(playable(holding, trick.led, trick.beaters)), key=self._habit)
        return list(each(holding))

    def after(self, move: Card) -> Iterator[State]:
        (holdings, sizes), (size, led, beaters, winner) = self._without(move), self.trick
        if not self._can_be_dealt(holdings, sizes):
            return
        if beaters >> move & 1:
            beaters, winner = BEATERS[self.trump][move], self.mover
        trick = _Trick(size + 1, led if size else SUIT_MATES[move], beaters, winner)
        mover, needed = (self.mover + 1) % PLAYERS, self.needed
        if trick.size == PLAYERS:
            trick, mover, needed = _Trick(), winner, needed - (winner == self.seat)
            if (outcome := _outcome(needed, sizes[0])) is not None:
                yield outcome
                return
        yield Ending(self.seat, self.trump, holdings, sizes, mover, trick, needed)

    def layouts(self) -> Iterator[tuple[Cards, ...]]:
        """Yields each way in which the cards that are left may lie."""

        def share(seat: int, taken: Cards) -> Iterator[tuple[Cards, ...]]:
            if seat == PLAYERS:
                yield ()
                return
            free, later = self.holdings[seat] & ~taken, 0
            for holding in self.holdings[seat + 1 :]:
                later |= holding
            forced = free & ~later
            if (room := self.sizes[seat] - forced.bit_count()) >= 0:
                for chosen in combinations(each(free & later), room):
                    hand = forced | set_of(chosen)
                    yield from ((hand, *rest) for rest in share(seat + 1, taken | hand))

        return share(0, 0)

    def _without(self, card: Card) -> tuple[tuple[Cards, ...], tuple[int, ...]]:
        """Returns the holdings and the hands' sizes after the mover plays a card."""
        (a, b, c, d), rest = self.holdings, ~(1 << card)
        holdings = [a & rest, b & rest, c & rest, d & rest]
        sizes, (_, led, beaters, _) = list(self.sizes), self.trick
        sizes[self.mover] -= 1
        followed = led >> card & 1
        if not followed:
            holdings[self.mover] &= ~led
        if not beaters >> card & 1:
            holdings[self.mover] &= ~(beaters & led if followed else beaters)
        return tuple(holdings), tuple(sizes)

    def _can_be_dealt(self, holdings: tuple[Cards, ...], sizes: tuple[int, ...]) -> bool:
        """Tells whether each group of other seats has cards enough, which is Hall's condition."""
        a, b, c = holdings[: self.seat] + holdings[self.seat + 1 :]
        x, y, z = sizes[: self.seat] + sizes[self.seat + 1 :]
        return (
            a.bit_count() >= x
            and b.bit_count() >= y
            and c.bit_count() >= z
            and (a | b).bit_count() >= x + y
            and (a | c).bit_count() >= x + z
            and (b | c).bit_count() >= y + z
            and (a | b | c).bit_count() >= x + y + z
        )

    def _habit(self, card: Card) -> tuple[int, ...]:
        """Puts first what most people play: a card that nobody can top, or else the cheapest."""
        out = 0
        for seat, holding in enumerate(self.holdings):
            out |= holding if seat != self.seat else 0
        is_trump, rank = suit_of(card) == self.trump, rank_of(card)
        is_top = not out & OF_SUIT[suit_of(card)] & BEATERS[self.trump][card]
        if not self.trick.size:
            return (not is_top, is_trump != is_top, -rank)
        can_hold = self.trick.beaters >> card & 1 and self.trick.size < PLAYERS - 1
        return (not (can_hold and is_top and self.trick.led >> card & 1), is_trump, rank)

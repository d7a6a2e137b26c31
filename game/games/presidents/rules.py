"""Runs a game of Presidents from round to round, and decides who is told what."""

from collections.abc import Iterable
from random import Random
from typing import Self

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.rules import Rules
from game.core.views import Event
from game.games.presidents.hidden_cards import imagine_round
from game.games.presidents.moves import Give, Move, Play, gives, top_of
from game.games.presidents.packed_hands import RANKS, Hand, best, names, pack_of
from game.games.presidents.position import Position
from game.games.presidents.refusals import read_give, read_play
from game.games.presidents.roles import gifts_owed, result_of, roles_by_place
from game.games.presidents.view import (
    SHEET_LENGTH,
    Dealt,
    Gave,
    Gift,
    Passed,
    Played,
    PresidentsOptions,
    PresidentsView,
    Result,
    Role,
    RoundScored,
    Skipped,
    Trick,
    TrickWon,
    Turn,
    WentOut,
    Win,
    turn_order,
)


class Presidents(Rules[PresidentsOptions, Move, PresidentsView]):
    """Implements the rules of Presidents.

    Simulations ask for a view at every turn, so its parts are kept ready as tuples.
    """

    def __init__(self, options: PresidentsOptions, chance: Chance) -> None:
        super().__init__(options, chance)
        self.pack = pack_of(options)
        self.totals: tuple[float, ...] = (0,) * options.players
        self.roles: tuple[Role, ...] = ()
        self.sheet: tuple[Result, ...] = ()
        self.ended = False
        self._begin_round(1)

    @classmethod
    def seats(cls, options: PresidentsOptions) -> int:
        return options.players

    @classmethod
    def imagine(cls, view: PresidentsView, rng: Random, chance: Chance) -> Self:
        game = cls(view.options, chance)
        game.is_last_round = view.is_last_round
        game.totals, game.roles, game.sheet = view.scores, view.roles, view.sheet
        game.round, game.top = view.round, view.top
        game.trick, game.tricks = view.trick, view.tricks
        hands, gifts = imagine_round(view, rng)
        game.position = _position(view, hands)
        game.hand_sizes = view.hand_sizes
        game.ended = game.position.over
        for gift in gifts:
            game._tell_gift(gift)
        if view.gift_due:
            game.gifts_due = gifts_owed(view.roles, view.options.exchange)[len(gifts) :]
        return game

    def owing(self) -> tuple[int, ...]:
        if self.gifts_due:
            return (self.gifts_due[0].giver,)
        return () if self.ended else (self.position.turn,)

    def moves(self, seat: int) -> Iterable[Move]:
        if self.gifts_due:
            return gives(self.position.hands[seat], self.gifts_due[0].count)
        return self.position.moves()

    def notation(self, move: Move) -> str:
        return move.text

    def parse(self, seat: int, text: str) -> Move:
        hand = self.position.hands[seat]
        if self.gifts_due:
            return read_give(text, hand, self.gifts_due[0].count, self.pack)
        return read_play(text, hand, self.position.top, self.pack)

    def apply(self, seat: int, move: Move) -> None:
        if isinstance(move, Give):
            self._give(move.cards)
        elif move.count:
            self._play(seat, move)
        else:
            self._pass(seat)

    @classmethod
    def has_rounds(cls) -> bool:
        return True

    def shows_nothing(self, event: Event) -> bool:
        return isinstance(event, Passed | TrickWon)

    def scores(self) -> tuple[float, ...]:
        return self.totals

    def view(self, seat: int | None) -> PresidentsView:
        return PresidentsView(
            seat=seat,
            to_act=self.to_act(),
            scores=self.totals,
            resigned=self.resigned,
            stopped=self.stopped,
            options=self.options,
            round=self.round,
            hand=() if seat is None else names(self.position.hands[seat]),
            hand_sizes=self.hand_sizes,
            roles=self.roles,
            gifts=self.gifts_seen[seat],
            gift_due=self.gifts_due[0] if self.gifts_due else None,
            top=self.top,
            trick=self.trick,
            tricks=self.tricks,
            out=self.position.out,
            sheet=self.sheet,
            is_last_round=self.is_last_round,
        )

    def _begin_round(self, number: int) -> None:
        self.round = number
        self.top: Turn | None = None
        self.trick: tuple[Turn, ...] = ()
        self.tricks: tuple[Trick, ...] = ()
        self.gifts_seen: dict[int | None, tuple[Gift, ...]] = dict.fromkeys(
            (*range(self.options.players), None), ()
        )
        self.gifts_due = gifts_owed(self.roles, self.options.exchange)
        self._deal()
        while self.gifts_due and not self.gifts_due[0].chosen:
            tribute = self.gifts_due[0]
            self._give(best(self.position.hands[tribute.giver], tribute.count, self.pack))

    def _deal(self) -> None:
        players = self.options.players
        pack = self.chance.shuffled(self.pack.deck * self.options.deck_count)
        # The first card goes one seat further each round, so the odd cards go round too.
        first = (self.round - 1) % players
        shares = [pack[(seat - first) % players :: players] for seat in range(players)]
        if self.roles:
            leader = self.roles.index("President")
        else:
            leader = (first + pack.index(self.pack.singles[self.pack.opening_card])) % players
        order = turn_order(self.options, self.round, self.sheet)
        self.position = Position(list(map(sum, shares)), leader, order, self.options.is_common)
        self.hand_sizes = tuple(map(len, shares))
        dealt = Dealt(self.round, self.hand_sizes, (), leader)
        hands = enumerate(self.position.hands)
        self.announce(dealt, {seat: replace(dealt, cards=names(hand)) for seat, hand in hands})

    def _give(self, cards: Hand) -> None:
        gift, self.gifts_due = self.gifts_due[0], self.gifts_due[1:]
        self.position.hands[gift.giver] -= cards
        self.position.hands[gift.receiver] += cards
        self._resize(gift.giver, -gift.count)
        self._resize(gift.receiver, gift.count)
        self._tell_gift(replace(gift, cards=names(cards)))

    def _tell_gift(self, gift: Gift) -> None:
        pair = (gift.giver, gift.receiver)
        hidden = Gift(gift.giver, gift.receiver, gift.count, gift.chosen, cards=None)
        for viewer in self.gifts_seen:
            self.gifts_seen[viewer] += (gift if viewer in pair else hidden,)
        self.announce(Gave(hidden), dict.fromkeys(pair, Gave(gift)))

    def _play(self, seat: int, play: Play) -> None:
        position, rank = self.position, RANKS[play.rank]
        win = position.play(play)
        self.top = Turn(seat, play.names, rank)
        self.trick += (self.top,)
        self._resize(seat, -play.count)
        self.announce(Played(seat, play.names, rank))
        went_out = not position.hands[seat]
        if went_out:
            place = len(position.out)
            self.announce(WentOut(seat, place, roles_by_place(self.options.players)[place - 1]))
        if position.skipped is not None:
            self.announce(Skipped(position.skipped))
        if win:
            self._close_trick(win)
        if went_out and position.over:
            self._close_round()

    def _pass(self, seat: int) -> None:
        self.trick += (Turn(seat, (), None),)
        self.announce(Passed(seat))
        if win := self.position.pass_turn():
            self._close_trick(win)

    def _resize(self, seat: int, change: int) -> None:
        sizes = list(self.hand_sizes)
        sizes[seat] += change
        self.hand_sizes = tuple(sizes)

    def _close_trick(self, win: Win) -> None:
        winner = self.position.top_seat
        self.tricks += (Trick(self.trick, winner),)
        self.top, self.trick = None, ()
        self.announce(TrickWon(winner, win))

    def _close_round(self) -> None:
        result = result_of(self.round, self.position.finishing_order())
        self.roles = result.roles
        self.totals = tuple(map(sum, zip(self.totals, result.points, strict=True)))
        self.sheet = (*self.sheet, result)[-SHEET_LENGTH:]
        self.announce(RoundScored(result, self.totals))
        if self.round < self.options.rounds and not self.is_last_round:
            self._begin_round(self.round + 1)
        else:
            self.ended = True


def _position(view: PresidentsView, hands: list[Hand]) -> Position:
    """Returns the view's table, with these hands."""
    # A view may come from a file, and a turn that can find no holder would never end.
    if not any(hands) or sorted(view.out) != [seat for seat, hand in enumerate(hands) if not hand]:
        raise ValueError("The view's hands don't agree with who is out.")
    if sorted(view.order) != list(range(len(hands))):
        raise ValueError("The view's finishing order doesn't have each seat once.")
    turn = view.roles.index("President") if view.gift_due else next(iter(view.to_act), 0)
    position = Position(hands, turn, view.order, view.options.is_common)
    position.out = view.out
    if view.top:
        position.top = top_of(view)
        position.top_seat = view.top.seat
        position.passes = view.trick[::-1].index(view.top) + (view.skipped is not None)
    return position

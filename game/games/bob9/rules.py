"""Runs a game of BoB9, set after set, and decides who is told what."""

from random import Random
from typing import Self

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.rules import Rules
from game.core.views import Event
from game.games.bob9.cards import (
    BLACK,
    BLUE,
    COLOURS,
    DEALT_IN_START_COLOUR,
    NAMES,
    VALUES,
    Cards,
    Hand,
    cards_in_colour,
    colour_in,
    colour_of,
    each,
    names,
    opposite,
    value_of,
)
from game.games.bob9.hidden_cards import imagine_face_down, imagine_position
from game.games.bob9.moves import Move, moves_with, points, read_move, write_move
from game.games.bob9.position import SEATS, Position
from game.games.bob9.view import (
    BoB9Options,
    BoB9View,
    Dealt,
    Played,
    PutDown,
    Revealed,
    SetEnded,
    SetResult,
    Side,
    Turn,
    TurnedUp,
)


class BoB9(Rules[BoB9Options, Move, BoB9View]):
    position: Position

    def __init__(self, options: BoB9Options, chance: Chance) -> None:
        super().__init__(options, chance)
        self.start_colour = chance.pick((BLACK, BLUE))
        self.sets_won = [0, 0]
        self.set_number = 0
        self.face_down: list[Move | None] = [None, None]
        self.turns: list[Turn] = []
        self.last_turn: Turn | None = None
        self.last_set: SetResult | None = None
        self._deal(extras=[0, 0])

    @classmethod
    def imagine(cls, view: BoB9View, rng: Random, chance: Chance) -> Self:
        game = cls(view.options, chance)
        game.start_colour = COLOURS.index(view.start_colour)
        game.sets_won = [int(view.scores[seat]) for seat in SEATS]
        game.set_number = view.set_number
        game.position = imagine_position(view, rng)
        game.face_down = [
            imagine_face_down(view, seat, game.position.hands[seat], rng) for seat in SEATS
        ]
        game.turns = list(view.turns)
        game.last_turn, game.last_set = view.last_turn, view.last_set
        return game

    def owing(self) -> tuple[int, ...]:
        if self._is_won():
            return ()
        return tuple(seat for seat in SEATS if self.face_down[seat] is None)

    def moves(self, seat: int) -> list[Move]:
        return moves_with(self.position.hands[seat].distinct(), self.options.free_choice)

    def notation(self, move: Move) -> str:
        return write_move(move, self.options.free_choice)

    def parse(self, seat: int, text: str) -> Move:
        move = read_move(text, self.options.free_choice)
        if move not in self.moves(seat):
            colour, value = COLOURS[colour_of(move.card)], value_of(move.card)
            raise IllegalMove(f"You have no {colour} {value} in your hand.")
        return move

    def apply(self, seat: int, move: Move) -> None:
        self.face_down[seat] = move
        self.announce(PutDown(seat, None), {seat: PutDown(seat, self.notation(move))})
        first, second = self.face_down
        if first is None or second is None:
            return
        self._reveal(first, second)
        if self.position.winner() is not None or not self.position.stack:
            self._end_set()
        else:
            self.position = self.position.turned_up()
            self._announce_board()

    def shows_nothing(self, event: Event) -> bool:
        return isinstance(event, PutDown)

    def scores(self) -> tuple[float, ...]:
        return tuple(self.sets_won)

    def view(self, seat: int | None) -> BoB9View:
        own_move = None if seat is None else self.face_down[seat]
        return BoB9View(
            **self.common_fields(seat),
            options=self.options,
            start_colour=COLOURS[self.start_colour],
            set_number=self.set_number,
            board=self.position.board,
            stack=tuple(sorted(self.position.stack)),
            hand=() if seat is None else self._hand(seat),
            face_down=None if own_move is None else self.notation(own_move),
            sides=(self._side(0), self._side(1)),
            turns=tuple(self.turns),
            last_turn=self.last_turn,
            last_set=self.last_set,
        )

    def _is_won(self) -> bool:
        return max(self.sets_won) >= self.options.sets_to_win

    def _deal(self, extras: list[Cards]) -> None:
        hands = self._deal_hand(extras[0]), self._deal_hand(extras[1])
        board, *stack = self.chance.shuffled(VALUES)
        self.position = Position(hands, board, tuple(stack))
        self.set_number += 1
        self.turns = []
        public = Dealt(
            set_number=self.set_number,
            start_colour=COLOURS[self.start_colour],
            extras=(names(extras[0]), names(extras[1])),
            hand=(),
        )
        self.announce(public, {seat: replace(public, hand=self._hand(seat)) for seat in SEATS})
        self._announce_board()

    def _deal_hand(self, extras: Cards) -> Hand:
        values = self.chance.shuffled(VALUES)
        return Hand(colour_in(values, self.start_colour, DEALT_IN_START_COLOUR), extras)

    def _announce_board(self) -> None:
        self.announce(TurnedUp(len(self.turns) + 1, self.position.board))

    def _reveal(self, first: Move, second: Move) -> None:
        before, after = self.position, self.position.after(first, second)
        self.last_turn = Turn(
            board=before.board,
            played=(_played(first, before.board), _played(second, before.board)),
            winners=tuple(seat for seat in SEATS if after.turn_wins[seat] > before.turn_wins[seat]),
        )
        self.turns.append(self.last_turn)
        self.position = after
        self.face_down = [None, None]
        self.announce(Revealed(self.last_turn, after.turn_wins))

    def _end_set(self) -> None:
        winner, extras = self.position.winner(), 0
        if winner is not None:
            self.sets_won[winner] += 1
        if not self._is_won():
            # A drawn set has used up the stack, so it leaves no extras.
            extras = cards_in_colour(opposite(self.start_colour), self.position.stack)
        self.last_set = SetResult(self.set_number, winner, self.position.turn_wins, names(extras))
        self.announce(SetEnded(self.last_set, (self.sets_won[0], self.sets_won[1])))
        if not self._is_won():
            self._deal(extras=[extras if seat == winner else 0 for seat in SEATS])

    def _hand(self, seat: int) -> tuple[str, ...]:
        hand, move = self.position.hands[seat], self.face_down[seat]
        if move is not None:
            hand = hand.without(move.card)
        return tuple(NAMES[card] for card in hand.cards())

    def _side(self, seat: int) -> Side:
        hand, card_down = self.position.hands[seat], self.face_down[seat] is not None
        return Side(
            turn_wins=self.position.turn_wins[seat],
            card_down=card_down,
            hand_size=hand.dealt.bit_count() + hand.extras.bit_count() - card_down,
            values=tuple(value_of(card) for card in each(hand.dealt)),
            extras=names(hand.extras),
        )


def _played(move: Move, board: int) -> Played:
    return Played(NAMES[move.card], COLOURS[move.on], points(move, board))

"""Runs a game of Rai-Net from setup to result, and decides what each seat is told."""

from collections.abc import Iterable
from random import Random
from typing import Self

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.options import Value
from game.core.rules import Rules, duel_scores
from game.core.views import Event
from game.games.rainet.board import NAMES, SERVER, Squares, each
from game.games.rainet.hidden_cards import move_of, possible_secrets
from game.games.rainet.moves import SETUPS, Action, Move, Setup, read_move, read_setup, write_move
from game.games.rainet.position import Position
from game.games.rainet.refusals import objection
from game.games.rainet.view import (
    Began,
    Boosted,
    Card,
    Checked,
    Infiltrated,
    Kind,
    Moved,
    NotFound,
    RaiNetOptions,
    RaiNetView,
    SetOut,
    Side,
    Stacked,
    Turn,
    Walled,
)

SEATS = (0, 1)


class RaiNet(Rules[RaiNetOptions, Move | Setup, RaiNetView]):
    """Applies the rules of Rai-Net to one game."""

    def __init__(self, options: RaiNetOptions, chance: Chance) -> None:
        super().__init__(options, chance)
        self.position = Position(options)
        self.setups: list[Setup | None] = [None, None]
        self.first: int | None = None
        self.stacks: tuple[list[Stacked], ...] = ([], [])
        self.history: list[Turn] = []
        """As everyone saw it."""
        self.secret_turns: dict[int, Turn] = {}
        """Each 404 in full, by its index in the history."""

    @classmethod
    def imagine(cls, view: RaiNetView, rng: Random, chance: Chance) -> Self:
        game = cls(view.options, chance)
        secrets = [rng.choice(list(possible_secrets(view, seat))) for seat in SEATS]
        for seat in SEATS:
            if view.sides[seat].ready:
                game._set_out(seat, secrets[seat].setup)
        if view.first is not None:
            game._begin(view.first)
        for turn in view.history:
            game.apply(turn.seat, move_of(turn, secrets[turn.seat].swapped))
        return game

    def owing(self) -> tuple[int, ...]:
        if self.first is None:
            return tuple(seat for seat in SEATS if self.setups[seat] is None)
        drawn = self.position.quiet_turns >= self.options.quiet_limit
        return () if drawn or self.position.loser() is not None else (self.position.turn,)

    def moves(self, seat: int) -> Iterable[Move | Setup]:
        return SETUPS if self.first is None else self.position.moves()

    def notation(self, move: Move | Setup) -> str:
        return f"setup {move}" if isinstance(move, Setup) else write_move(move)

    def parse(self, seat: int, text: str) -> Move | Setup:
        if self.first is None:
            return read_setup(text)
        move = read_move(text)
        if reason := objection(self.position, move):
            raise IllegalMove(reason)
        return move

    def apply(self, seat: int, move: Move | Setup) -> None:
        if isinstance(move, Setup):
            self._set_out(seat, move)
            if all(self.setups):
                chosen = self.options.first
                self._begin(self.chance.pick(SEATS) if chosen is None else chosen)
        else:
            self.history.append(self._tell(seat, move))
            self.position.play(move)

    def shows_nothing(self, event: Event) -> bool:
        if isinstance(event, Moved | Infiltrated):
            return (event.captured if isinstance(event, Moved) else event.kind) is None
        return isinstance(event, SetOut | Boosted | Walled | NotFound)

    def scores(self) -> tuple[float, ...]:
        loser = self.position.loser() if self.resigned is None else self.resigned
        return duel_scores(loser, over=not self.to_act())

    def view(self, seat: int | None) -> RaiNetView:
        # At the end, every card is turned up.
        visible = (seat,) if self.to_act() else SEATS
        history = self.history.copy()
        for index, turn in self.secret_turns.items():
            if turn.seat in visible:
                history[index] = turn
        position = self.position
        return RaiNetView(
            **self.common_fields(seat),
            options=self.options,
            cards=tuple(
                self._card(square, visible)
                for square in each(position.cards[0] | position.cards[1])
            ),
            sides=(self._side(0, 0 in visible), self._side(1, 1 in visible)),
            first=self.first,
            quiet_turns=position.quiet_turns,
            history=tuple(history),
        )

    def _set_out(self, seat: int, setup: Setup) -> None:
        self.setups[seat] = setup
        self.position.set_out(seat, setup)
        self.announce(SetOut(seat))

    def _begin(self, first: int) -> None:
        self.first = self.position.turn = first
        self.announce(Began(first))

    def _tell(self, seat: int, move: Move) -> Turn:
        """Announce a move that is about to be played, and stack the card that it removes."""
        position, square = self.position, NAMES[move.square]
        text, shown = write_move(move), None
        match move.action:
            case Action.STEP if move.other == SERVER:
                shown = self._infiltrate(seat, move.square)
            case Action.STEP:
                if position.cards[1 - seat] >> move.other & 1:
                    shown = self._kind(move.other)
                    self.stacks[seat].append(Stacked(1 - seat, shown, face_up=True))
                self.announce(Moved(seat, square, NAMES[move.other], shown))
            case Action.BOOST | Action.UNBOOST:
                lying = _name(position.boost[seat])
                self.announce(Boosted(seat, lying or square, attached=not lying))
            case Action.FIREWALL | Action.UNFIREWALL:
                lying = _name(position.firewall[seat])
                self.announce(Walled(seat, lying or square, installed=not lying))
            case Action.CHECK:
                shown = self._kind(move.square)
                self.announce(Checked(seat, square, shown))
            case Action.SWAP | Action.KEEP:
                pair, swapped = (square, NAMES[move.other]), move.action is Action.SWAP
                self.announce(NotFound(seat, pair, None), {seat: NotFound(seat, pair, swapped)})
                self.secret_turns[len(self.history)] = Turn(seat, text, None)
                text = f"404 {pair[0]} {pair[1]}"
        return Turn(seat, text, shown)

    def _infiltrate(self, seat: int, square: int) -> Kind | None:
        kind = self._kind(square)
        face_up = not self.options.secret_server or bool(self.position.face_up >> square & 1)
        shown = kind if face_up else None
        self.stacks[seat].append(Stacked(seat, kind, face_up))
        public = Infiltrated(seat, NAMES[square], shown)
        self.announce(public, {seat: replace(public, kind=kind)})
        return shown

    def _kind(self, square: int) -> Kind:
        return "link" if self.position.links >> square & 1 else "virus"

    def _card(self, square: int, visible: tuple[int | None, ...]) -> Card:
        owner = self.position.cards[1] >> square & 1
        face_up = bool(self.position.face_up >> square & 1)
        kind = self._kind(square) if face_up or owner in visible else None
        return Card(NAMES[square], owner, kind, face_up)

    def _side(self, seat: int, visible: bool) -> Side:
        return Side(
            ready=self.setups[seat] is not None,
            setup=self.setups[seat] if visible else None,
            stack=tuple(
                card if card.face_up or visible else Stacked(card.owner, None, face_up=False)
                for card in self.stacks[seat]
            ),
            boost=_name(self.position.boost[seat]),
            firewall=_name(self.position.firewall[seat]),
            checker_used=self.position.checker_used[seat],
            not_found_used=self.position.not_found_used[seat],
        )


def rematch_options(view: RaiNetView) -> dict[str, Value]:
    """Gives the first move to the other side, unless the game ended during the setup."""
    return {} if view.first is None else {"first": 1 - view.first}


def _name(square: Squares) -> str | None:
    return NAMES[square.bit_length() - 1] if square else None

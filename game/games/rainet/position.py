"""The board in play, as bitmasks: what may move where, and what a move does."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.games.rainet.board import (
    ALL,
    ANY_EXIT,
    EXITS,
    NAMES,
    NEIGHBOURS,
    SERVER,
    SETUP_SQUARES,
    Squares,
    around,
    each,
)
from game.games.rainet.moves import Action, Move, Setup

TO_END = 4
"""Links in a stack that win, and viruses that lose."""


class Position:
    """Lists are by seat. `boost` and `firewall` hold one square's bit, or 0 while in hand."""

    __slots__ = (
        "boost",
        "cards",
        "checker_used",
        "face_up",
        "firewall",
        "links",
        "not_found_used",
        "own_firewall_blocks",
        "quiet_turns",
        "stacked_links",
        "stacked_viruses",
        "turn",
    )

    def __init__(self, own_firewall_blocks: bool) -> None:
        self.own_firewall_blocks = own_firewall_blocks
        self.cards: list[Squares] = [0, 0]
        self.links: Squares = 0
        self.face_up: Squares = 0
        self.boost: list[Squares] = [0, 0]
        self.firewall: list[Squares] = [0, 0]
        self.checker_used = [False, False]
        self.not_found_used = [False, False]
        self.stacked_links = [0, 0]
        self.stacked_viruses = [0, 0]
        self.quiet_turns = 0
        self.turn = 0

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        for name in self.__slots__:
            value = getattr(self, name)
            setattr(twin, name, value[:] if isinstance(value, list) else value)
        return twin

    def set_out(self, seat: int, setup: Setup) -> None:
        for square, letter in zip(SETUP_SQUARES[seat], setup, strict=True):
            self.cards[seat] |= 1 << square
            self.links |= (letter == "L") << square

    def loser(self) -> int | None:
        for seat in (0, 1):
            if self.stacked_viruses[seat] >= TO_END or self.stacked_links[1 - seat] >= TO_END:
                return seat
        return None

    def walls(self, seat: int) -> Squares:
        """The firewalls that block this seat."""
        return self.firewall[1 - seat] | (self.firewall[seat] if self.own_firewall_blocks else 0)

    def reach(self, seat: int, square: int) -> Squares:
        """Where the seat's card on `square` may end its move, with `SERVER` as one more bit."""
        card = 1 << square
        enterable = ~(self.cards[seat] | EXITS[seat] | self.walls(seat))
        ends = NEIGHBOURS[square] & enterable
        halfway = ends & ~self.cards[1 - seat] if card == self.boost[seat] else 0
        if halfway:
            ends |= around(halfway) & enterable
        if (card | halfway) & EXITS[1 - seat]:
            ends |= 1 << SERVER
        return ends

    def steps(self) -> Iterator[Move]:
        for square in each(self.cards[self.turn]):
            for end in each(self.reach(self.turn, square)):
                yield Move(Action.STEP, square, end)

    def terminal_moves(self) -> Iterator[Move]:
        seat = self.turn
        if self.boost[seat]:
            yield Move(Action.UNBOOST)
        else:
            yield from (Move(Action.BOOST, square) for square in each(self.cards[seat]))
        if self.firewall[seat]:
            yield Move(Action.UNFIREWALL)
        else:
            free = ALL & ~ANY_EXIT & ~self.firewall[1 - seat]
            yield from (Move(Action.FIREWALL, square) for square in each(free))
        if not self.checker_used[seat]:
            face_down = self.cards[1 - seat] & ~self.face_up
            yield from (Move(Action.CHECK, square) for square in each(face_down))
        if not self.not_found_used[seat]:
            for pair in combinations(alphabetical(self.cards[seat]), 2):
                yield Move(Action.SWAP, *pair)
                yield Move(Action.KEEP, *pair)

    def moves(self) -> list[Move]:
        return [*self.steps(), *self.terminal_moves()]

    def play(self, move: Move) -> None:
        """Play a legal move for the seat whose turn it is."""
        seat, card = self.turn, 1 << move.square
        self.quiet_turns += 1
        match move.action:
            case Action.STEP if move.other == SERVER:
                self._stack(card, owner=seat)
            case Action.STEP:
                self._step(card, 1 << move.other)
            case Action.BOOST:
                self.boost[seat] = card
            case Action.UNBOOST:
                self.boost[seat] = 0
            case Action.FIREWALL:
                self.firewall[seat] = card
            case Action.UNFIREWALL:
                self.firewall[seat] = 0
            case Action.CHECK:
                self.face_up |= card
                self.checker_used[seat] = True
            case Action.SWAP | Action.KEEP:
                pair = card | 1 << move.other
                if move.action is Action.SWAP and (self.links & pair).bit_count() == 1:
                    self.links ^= pair
                self.face_up &= ~pair
                self.not_found_used[seat] = True
        self.turn = 1 - seat

    def _step(self, start: Squares, end: Squares) -> None:
        seat, both = self.turn, start | end
        if end & self.cards[1 - seat]:
            self._stack(end, owner=1 - seat)
        self.cards[seat] ^= both
        if start & self.links:
            self.links ^= both
        if start & self.face_up:
            self.face_up ^= both
        if start == self.boost[seat]:
            self.boost[seat] = end

    def _stack(self, card: Squares, owner: int) -> None:
        """Take a card off the board, onto the mover's stack."""
        stacked = self.stacked_links if card & self.links else self.stacked_viruses
        stacked[self.turn] += 1
        self.cards[owner] ^= card
        self.links &= ~card
        self.face_up &= ~card
        self.boost[owner] &= ~card
        self.quiet_turns = 0


def alphabetical(squares: Squares) -> Sequence[int]:
    return sorted(each(squares), key=NAMES.__getitem__)

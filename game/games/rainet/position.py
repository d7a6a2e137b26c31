"""Holds the board in play as bitmasks, lists the legal moves, and plays them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from game.games.rainet.board import (
    ALL,
    EXITS,
    NAMES,
    ONE_STEP,
    SERVER,
    SETUP_SQUARES,
    Squares,
    around,
    each,
)
from game.games.rainet.moves import Action, Move, Setup
from game.games.rainet.view import RaiNetOptions

TO_END = 4
"""Links in a stack that win, and viruses that lose."""
STEPS_KEPT, LISTS_KEPT = 4096, 256
"""Entries in the caches of moves. The lists are long, and of little use after their game."""

_STEP = Action.STEP  # Looking up a member of an enum is slow.
_UNBOOST, _UNFIREWALL = Move(Action.UNBOOST), Move(Action.UNFIREWALL)
_ON_A_SQUARE = {
    action: [Move(action, square) for square in range(64)]
    for action in (Action.BOOST, Action.FIREWALL, Action.CHECK)
}


class Position:
    """Holds the board and the stacks. Each list has one entry for each seat.

    `boost` and `firewall` hold one square's bit, or 0 while in hand. `closed_exits` holds the
    squares that the seat's own cards may not enter, and on which no firewall may go.
    """

    __slots__ = (
        "boost",
        "cards",
        "checker_used",
        "closed_exits",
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

    def __init__(self, options: RaiNetOptions) -> None:
        self.own_firewall_blocks = options.firewall == "both"
        self.closed_exits = EXITS if options.exits == "closed" else (0, 0)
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
        if TO_END in self.stacked_viruses:
            return self.stacked_viruses.index(TO_END)
        if TO_END in self.stacked_links:
            return 1 - self.stacked_links.index(TO_END)
        return None

    def walls(self, seat: int) -> Squares:
        """Returns the firewalls that block this seat."""
        return self.firewall[1 - seat] | (self.firewall[seat] if self.own_firewall_blocks else 0)

    def firewall_sites(self) -> Squares:
        """Returns where a firewall may be installed."""
        closed, walls = self.closed_exits, self.firewall
        return ALL & ~(closed[0] | closed[1] | walls[0] | walls[1])

    def reach(self, seat: int, square: int) -> Squares:
        """Returns where the seat's card on `square` may end its move, with `SERVER` as one more
        bit.
        """
        blocked = self.cards[seat] | self.walls(seat) | self.closed_exits[seat]
        ends = ONE_STEP[seat][square] & ~blocked
        if self.boost[seat] == 1 << square:
            for halfway in each(ends & ALL & ~self.cards[1 - seat]):
                ends |= ONE_STEP[seat][halfway] & ~blocked
        return ends

    def in_reach(self, seat: int) -> Squares:
        """Returns where the seat could capture with its next move."""
        squares = around(self.cards[seat])
        for boosted in each(self.boost[seat]):
            squares |= self.reach(seat, boosted) & ALL
        return squares & ~self.walls(seat) & ~self.closed_exits[seat]

    def steps_from(self, square: int) -> tuple[Move, ...]:
        return _steps(square, self.reach(self.turn, square))

    def steps(self) -> list[Move]:
        moves: list[Move] = []
        for square in each(self.cards[self.turn]):
            moves += self.steps_from(square)
        return moves

    def terminal_moves(self) -> list[Move]:
        seat = self.turn
        moves = [_UNBOOST] if self.boost[seat] else [*_on_each(Action.BOOST, self.cards[seat])]
        if self.firewall[seat]:
            moves.append(_UNFIREWALL)
        else:
            moves += _on_each(Action.FIREWALL, self.firewall_sites())
        if not self.checker_used[seat]:
            moves += _on_each(Action.CHECK, self.cards[1 - seat] & ~self.face_up)
        if not self.not_found_used[seat]:
            moves += _not_found_moves(self.cards[seat])
        return moves

    def moves(self) -> list[Move]:
        return self.steps() + self.terminal_moves()

    def play(self, move: Move) -> None:
        """Play a legal move for the seat whose turn it is."""
        action, square, other = move
        self.quiet_turns += 1
        if action is not _STEP:
            self._use(action, 1 << square, 1 << other)
        elif other == SERVER:
            self._stack(1 << square, owner=self.turn)
        else:
            self._step(1 << square, 1 << other)
        self.turn = 1 - self.turn

    def _use(self, action: Action, card: Squares, other: Squares) -> None:
        """Use a terminal card."""
        seat = self.turn
        match action:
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
                pair = card | other
                if action is Action.SWAP and (self.links & pair).bit_count() == 1:
                    self.links ^= pair
                self.face_up &= ~pair
                self.not_found_used[seat] = True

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


# Lists of moves change little from turn to turn, so their parts are kept.


@lru_cache(maxsize=STEPS_KEPT)
def _steps(square: int, ends: Squares) -> tuple[Move, ...]:
    return tuple(Move(Action.STEP, square, end) for end in each(ends))


@lru_cache(maxsize=LISTS_KEPT)
def _on_each(action: Action, squares: Squares) -> list[Move]:
    moves = _ON_A_SQUARE[action]
    return [moves[square] for square in each(squares)]


@lru_cache(maxsize=LISTS_KEPT)
def _not_found_moves(cards: Squares) -> list[Move]:
    return [move for pair in combinations(alphabetical(cards), 2) for move in _on_a_pair(*pair)]


@cache
def _on_a_pair(square: int, other: int) -> tuple[Move, Move]:
    return Move(Action.SWAP, square, other), Move(Action.KEEP, square, other)

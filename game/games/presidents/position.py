"""Models the tricks of one round: whose turn it is, what a play does, and who goes out."""

from collections.abc import Sequence
from functools import lru_cache

from game.games.presidents.moves import Play, plays
from game.games.presidents.packed_hands import TWO, Hand
from game.games.presidents.view import Win


class Position:
    """Holds a round's hands and its trick. `order` has the seats in the order of their turns."""

    __slots__ = (
        *("hands", "match_skips", "next_seats", "out", "passes"),
        *("skipped", "top", "top_seat", "turn"),
    )

    def __init__(
        self, hands: Sequence[Hand], leader: int, order: tuple[int, ...], match_skips: bool
    ) -> None:
        self.hands = list(hands)
        self.next_seats = _next_seats(order)
        self.match_skips = match_skips
        """Whether a match skips the next player, and does not win the trick."""
        self.skipped: int | None = None
        """Who lost a turn to the latest play."""
        self.turn = leader
        self.top: Play | None = None
        """The play to beat."""
        self.top_seat = leader
        """Who made the latest play."""
        self.passes = 0
        """Since the latest play. A skipped turn counts as one."""
        self.out: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.out) == len(self.hands) - 1

    def finishing_order(self) -> tuple[int, ...]:
        """Returns the seats from first to last, once the round is over."""
        return (*self.out, self._holder_from(0))

    def moves(self) -> list[Play]:
        return plays(self.hands[self.turn], self.top)

    def play(self, play: Play) -> Win | None:
        """Lays cards down. If they win the trick at once, it returns how."""
        seat, top = self.turn, self.top
        self.hands[seat] -= play.cards
        self.top, self.top_seat, self.passes, self.skipped = play, seat, 0, None
        if not self.hands[seat]:
            self.out += (seat,)
        if play.rank == TWO:
            return self._win_trick("two")
        if top is not None and play.rank == top.rank:
            return self._skip_next() if self.match_skips else self._win_trick("match")
        self.turn = self._holder_from(self.next_seats[seat])
        return None

    def pass_turn(self) -> Win | None:
        """Passes. If that gives the trick to `top_seat`, it returns how the trick was won."""
        self.passes += 1
        rivals = len(self.hands) - len(self.out) - bool(self.hands[self.top_seat])
        if self.passes == rivals:
            return self._win_trick("passes")
        self.turn = self._holder_from(self.next_seats[self.turn])
        return None

    def _skip_next(self) -> Win | None:
        """Takes the next player's turn away. If there is nobody else to answer, the match wins."""
        self.turn = self._holder_from(self.next_seats[self.turn])
        if self.over:
            return None
        self.skipped = self.turn
        return "match" if self.pass_turn() else None

    def _win_trick(self, how: Win) -> Win:
        self.top, self.passes = None, 0
        self.turn = self._holder_from(self.top_seat)
        return how

    def _holder_from(self, seat: int) -> int:
        """Returns this seat if it holds cards, or else the next that does."""
        while not self.hands[seat]:
            seat = self.next_seats[seat]
        return seat


@lru_cache(maxsize=256)
def _next_seats(order: tuple[int, ...]) -> tuple[int, ...]:
    """Returns, by seat, the one whose turn follows."""
    return tuple(order[(order.index(seat) + 1) % len(order)] for seat in range(len(order)))

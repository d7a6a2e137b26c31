"""Models the tricks of one round: whose turn it is, what a play does, and who goes out."""

from collections.abc import Sequence

from game.games.presidents.hands import TWO, Hand
from game.games.presidents.moves import Play, plays
from game.games.presidents.view import Win


class Position:
    __slots__ = ("hands", "out", "passes", "top", "top_seat", "turn")

    def __init__(self, hands: Sequence[Hand], leader: int) -> None:
        self.hands = list(hands)
        self.turn = leader
        self.top: Play | None = None
        """The play to beat."""
        self.top_seat = leader
        """Who made the latest play."""
        self.passes = 0
        """Since the latest play."""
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
        self.top, self.top_seat, self.passes = play, seat, 0
        if not self.hands[seat]:
            self.out += (seat,)
        if play.rank == TWO:
            return self._win_trick("two")
        if top is not None and play.rank == top.rank:
            return self._win_trick("match")
        self.turn = self._holder_from(seat + 1)
        return None

    def pass_turn(self) -> Win | None:
        """Passes. If that gives the trick to `top_seat`, it returns how the trick was won."""
        self.passes += 1
        rivals = len(self.hands) - len(self.out) - bool(self.hands[self.top_seat])
        if self.passes == rivals:
            return self._win_trick("passes")
        self.turn = self._holder_from(self.turn + 1)
        return None

    def _win_trick(self, how: Win) -> Win:
        self.top, self.passes = None, 0
        self.turn = self._holder_from(self.top_seat)
        return how

    def _holder_from(self, seat: int) -> int:
        """Returns this seat if it holds cards, or else the next that does."""
        hands = self.hands
        while not hands[seat % len(hands)]:
            seat += 1
        return seat % len(hands)

"""Models one set in progress, with no text or events, so that a search can step through it."""

from typing import NamedTuple

from game.games.bob9.cards import Hand
from game.games.bob9.moves import Move, points

SEATS = (0, 1)
TURN_WINS_FOR_A_SET = 5


class Position(NamedTuple):
    hands: tuple[Hand, Hand]
    """A card stays in its hand until it is revealed."""
    board: int
    stack: tuple[int, ...]
    """Top first."""
    turn_wins: tuple[int, int] = (0, 0)

    def after(self, first: Move, second: Move) -> "Position":
        """Returns the position with both seats' moves scored, and the board not yet changed."""
        margin = points(first, self.board) - points(second, self.board)
        hands = self.hands[0].without(first.card), self.hands[1].without(second.card)
        turn_wins = self.turn_wins[0] + (margin <= 0), self.turn_wins[1] + (margin >= 0)
        return Position(hands, self.board, self.stack, turn_wins)

    def turned_up(self) -> "Position":
        """Returns the position with the top of the stack on the board."""
        return Position(self.hands, self.stack[0], self.stack[1:], self.turn_wins)

    def winner(self) -> int | None:
        """Returns who has won the set. With no winner after the last turn, it is drawn."""
        return set_winner(*self.turn_wins)


def set_winner(first: int, second: int) -> int | None:
    """Returns the seat that has won the set, from the turn wins of seats 0 and 1."""
    if first == second or max(first, second) < TURN_WINS_FOR_A_SET:
        return None
    return 0 if first > second else 1

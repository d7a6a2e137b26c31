"""Tracks the card that a BoB9 player has picked up, and works out the move that it leads to."""

from game.games.bob9.view import BoB9View
from game.screens.bob9.layout import card_id
from game.screens.bob9.text import card_in, moves_of


class BoB9Input:
    """Holds a card while it is dragged or, with free choice, while it waits for a board card."""

    def __init__(self) -> None:
        self.held: int | None = None
        """The card's place in the hand."""

    def hold(self, index: int) -> None:
        self.held = index

    def toggle(self, index: int) -> None:
        """Picks a card up, or puts it back if it is the one that is held."""
        self.held = None if index == self.held else index

    def clear(self) -> bool:
        """Puts the card back, and returns whether one was held."""
        was_held, self.held = self.held is not None, None
        return was_held

    def considered_move(self, view: BoB9View, attention: str | None) -> str | None:
        """Returns the move of the card that is held, or else of the card that is pointed at.

        With free choice, it goes on the board card that is pointed at, or else on the better one.
        """
        ids = [card_id(index) for index in range(len(view.hand))]
        index = ids.index(attention) if attention in ids else None
        index = index if self.held is None else self.held
        if index is None:
            return None
        moves = moves_of(view, view.hand[index])
        pointed = [move for move in moves if move.endswith(f" {attention}")]
        return min(pointed or moves, key=view.points)

    def next_press(self, view: BoB9View, move: str) -> str:
        """Returns the control to press next on the way to a move."""
        card = card_in(move)
        if self.held is not None and view.hand[self.held] == card and move != card:
            return move.split()[-1]
        return card_id(view.hand.index(card))

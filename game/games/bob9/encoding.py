"""Turns BoB9 into numbers."""

from collections.abc import Iterator

from game.core.encoding import Encoding, counts, one_hot, seats_from, share
from game.games.bob9.cards import COLOURS, NAMES, VALUES
from game.games.bob9.moves import moves_with, write_move
from game.games.bob9.view import BoB9View

ALL_CARDS = (1 << len(NAMES)) - 1
MOST_COPIES = 2
"""An extra may equal a dealt card."""


class BoB9Encoding(Encoding[BoB9View]):
    def actions(self, view: BoB9View) -> Iterator[str]:
        free_choice = view.options.free_choice
        return (write_move(move, free_choice) for move in moves_with(ALL_CARDS, free_choice))

    def features(self, view: BoB9View) -> Iterator[float]:
        yield from one_hot(view.start_colour, COLOURS)
        yield from (*one_hot(view.board, VALUES), *counts(view.stack, VALUES))
        yield from counts(view.hand, NAMES, MOST_COPIES)
        yield from one_hot(view.face_down, self.actions(view))
        for seat in seats_from(view.seat, 2):
            side = view.sides[seat]
            yield from (*counts(side.values, VALUES), *counts(side.extras, NAMES))
            yield from counts((turn.played[seat].card for turn in view.turns), NAMES, MOST_COPIES)
            yield share(side.turn_wins, len(VALUES))
            yield from (share(view.scores[seat], view.options.sets_to_win), side.card_down)


ENCODING = BoB9Encoding()

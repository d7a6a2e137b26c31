"""What a play or a gift leads to, on one guess at the hidden hands."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from game.games.presidents.hands import RANKS, TWO, names
from game.games.presidents.moves import PASS, Give, Move, Play
from game.games.presidents.playout import COLUMNS, ROW, Tally, lead, move_of, play_out, without
from game.games.presidents.roles import gifts_owed
from game.games.presidents.view import Gift, PresidentsView

Worth = Callable[[tuple[int, ...]], float]
"""What the viewer makes of a round's finishing order."""


class Forecast:
    """For the seat that owes a move."""

    def __init__(self, view: PresidentsView, guesses: Iterator[list[Tally]], worth: Worth) -> None:
        self.view = view
        self.seat = view.to_act[0]
        self.guesses = guesses
        self.worth = cache(worth)
        top = view.top
        self.top = (
            (top.seat, len(top.cards), RANKS.index(top.rank)) if top and top.rank else (0, 0, 0)
        )

    def trial(self, moves: Sequence[Move]) -> list[float]:
        """The worth of each move, all on the next guess."""
        hands = next(self.guesses)
        return [
            self.worth(
                self._after_gift(hands.copy(), move)
                if isinstance(move, Give)
                else self._after_play(hands.copy(), move)
            )
            for move in moves
        ]

    def _after_play(self, hands: list[Tally], play: Play) -> tuple[int, ...]:
        move = None if play is PASS else move_of(hands[self.seat], play)
        return play_out(hands, list(self.view.out), self.seat, self.top, move)

    def _after_gift(self, hands: list[Tally], give: Give) -> tuple[int, ...]:
        view = self.view
        own, *later = gifts_owed(view.roles, view.options.exchange)[len(view.gifts) :]
        for card in names(give.cards):
            _hand_over(hands, own, RANKS.index(card[0]))
        for gift in later:
            for _ in range(gift.count):
                _hand_over(hands, gift, _worst_rank(hands[gift.giver]))
        president = view.roles.index("President")
        return play_out(hands, [], president, self.top, lead(hands[president]))


def _hand_over(hands: list[Tally], gift: Gift, rank: int) -> None:
    hands[gift.giver] = without(hands[gift.giver], rank, 1)
    held = (hands[gift.receiver] & COLUMNS[rank]).bit_count()
    hands[gift.receiver] |= 1 << ROW * held + rank


def _worst_rank(hand: Tally) -> int:
    """The lowest single card, or else the lowest of all."""
    return min(
        (rank for rank in range(TWO + 1) if hand & COLUMNS[rank]),
        key=lambda rank: rank + 4 * ((hand & COLUMNS[rank]).bit_count() > 1),
    )

"""Works out what a play or a gift leads to, on one guess at the hidden hands."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from game.games.presidents.bots.playout import NO_TOP, lead, play_out, step_of
from game.games.presidents.bots.rank_counts import RankCounts, count_of, with_one_more, without
from game.games.presidents.moves import Give, Move, top_of
from game.games.presidents.packed_hands import RANKS, ranks_in
from game.games.presidents.roles import gifts_owed
from game.games.presidents.view import Gift, PresidentsView, next_holder

Order = tuple[int, ...]
"""The seats as they finish."""

RANKS_FOR_A_PAIR = 4
"""A giver parts with a single card this many ranks higher rather than break up a set."""


class Evaluator:
    """Values the moves of the seat that owes one. `worth` values a finishing order."""

    def __init__(
        self,
        view: PresidentsView,
        guesses: Iterator[list[RankCounts]],
        worth: Callable[[Order], float],
    ) -> None:
        self.view = view
        self.seat = view.to_act[0]
        self.guesses = guesses
        self.worth = cache(worth)
        self.play_out = partial(play_out, order=view.order, match_skips=view.options.is_common)
        self.top = NO_TOP
        if view.top and (top := top_of(view)):
            self.top = (view.top.seat, top.count, top.rank)

    def trial(self, moves: Sequence[Move]) -> list[float]:
        """Returns the worth of each move, all on the next guess."""
        hands = next(self.guesses)
        return [self.worth(self._order_after(move, hands.copy())) for move in moves]

    def _order_after(self, move: Move, hands: list[RankCounts]) -> Order:
        if isinstance(move, Give):
            return self._order_after_gift(move, hands)
        step = step_of(hands[self.seat], move)
        return self.play_out(hands, list(self.view.out), self.top, self.seat, step)

    def _order_after_gift(self, give: Give, hands: list[RankCounts]) -> Order:
        view = self.view
        own, *later = gifts_owed(view.roles, view.options.exchange)[len(view.gifts) :]
        for rank in ranks_in(give.cards):
            _hand_over(hands, own, rank)
        for gift in later:
            for _ in range(gift.count):
                _hand_over(hands, gift, _least_wanted(hands[gift.giver]))
        president = view.roles.index("President")
        first_lead = lead(hands[president], hands[next_holder(view, president)].bit_count())
        return self.play_out(hands, [], NO_TOP, president, first_lead)


def _hand_over(hands: list[RankCounts], gift: Gift, rank: int) -> None:
    hands[gift.giver] = without(hands[gift.giver], rank, 1)
    hands[gift.receiver] = with_one_more(hands[gift.receiver], rank)


def _least_wanted(hand: RankCounts) -> int:
    held = (rank for rank in range(len(RANKS)) if count_of(hand, rank))
    return min(held, key=lambda rank: rank + RANKS_FOR_A_PAIR * (count_of(hand, rank) > 1))

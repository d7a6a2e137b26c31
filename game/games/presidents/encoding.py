"""Turns Presidents into numbers. Suits never matter, so an action names only ranks, as in 9 9 3."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from typing import get_args

from game.core.cards import DECK, RANKS, SUITS
from game.core.encoding import Encoding, counts, lead, one_hot, seats_from, share
from game.games.presidents.view import PresidentsView, Role, Turn

WILD = "3"
LARGEST_GIFT = 2


class PresidentsEncoding(Encoding[PresidentsView]):
    def actions(self, view: PresidentsView) -> Iterator[str]:
        copies = len(SUITS) * view.options.deck_count
        yield "pass"
        for rank in RANKS:
            for wilds in range(1 if rank == WILD else copies + 1):
                yield from (_spelled(rank * count + WILD * wilds) for count in range(1, copies + 1))
        for count in range(1, LARGEST_GIFT + 1):
            gifts = combinations_with_replacement(RANKS, count)
            yield from (f"give {_spelled(ranks)}" for ranks in gifts)

    def action_of(self, view: PresidentsView, move: str) -> str:
        word, *cards = move.split()
        if word == "give":
            return f"give {_spelled(card[0] for card in cards)}"
        return move if word == "pass" else _spelled(card[0] for card in (word, *cards))

    def features(self, view: PresidentsView) -> Iterator[float]:
        options, top = view.options, view.top
        copies = len(SUITS) * options.deck_count
        turns: list[Turn] = [*(turn for trick in view.tricks for turn in trick.turns), *view.trick]

        def by_rank(cards: Iterable[str]) -> Iterator[float]:
            return counts((card[0] for card in cards), RANKS, copies)

        yield from by_rank(view.hand)
        yield from one_hot(top and top.rank, RANKS)
        yield from one_hot(top and len(top.cards), range(1, 2 * copies + 1))
        yield from (share(view.round, options.rounds), view.gift_due is not None)
        for seat in (view.order[n] for n in seats_from(_place(view), options.players)):
            yield from by_rank(card for turn in turns if turn.seat == seat for card in turn.cards)
            gifts = (gift.cards or () for gift in view.gifts if gift.receiver == seat)
            yield from by_rank(card for cards in gifts for card in cards)
            yield from one_hot(view.roles[seat] if view.roles else None, get_args(Role))
            yield share(view.hand_sizes[seat], len(DECK) * options.deck_count / 2)
            yield from (seat in view.to_act, top is not None and seat == top.seat)
            yield any(turn.seat == seat and not turn.cards for turn in view.trick)
            yield lead(view.scores[seat], view.scores[view.seat or 0], options.players)


def _place(view: PresidentsView) -> int:
    return view.order.index(view.seat or 0)


def _spelled(ranks: Iterable[str]) -> str:
    return " ".join(sorted(ranks, key=RANKS.index, reverse=True))


ENCODING = PresidentsEncoding()

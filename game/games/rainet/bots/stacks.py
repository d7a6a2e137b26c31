"""A stack as the search sees it, where a captured card may be a link or a virus."""

from collections import defaultdict
from typing import NamedTuple

from game.games.rainet.bots import weights
from game.games.rainet.position import TO_END


class Stacking(NamedTuple):
    """What comes of putting a card on a stack."""

    settled: float
    """The chance that it wins the game, less the chance that it loses it."""
    goes_on: float
    """The chance that it does neither."""
    stack: "Stack"
    """As it then is."""


class Stack:
    """The chance of each count of links and viruses.

    One line of play so stands for every way in which its captures could turn out.
    """

    __slots__ = ("_stackings", "appetite", "counts", "stake", "worth")

    def __init__(self, counts: dict[tuple[int, int], float], bonus: float = 0) -> None:
        self.counts = counts
        self.worth = bonus
        self.stake = 0.0
        """How much its next link matters."""
        self.appetite = 0.0
        """How much it gains by capturing."""
        for (links, viruses), chance in counts.items():
            self.worth += chance * weights.STACK[links][viruses]
            self.stake += chance * weights.STAKE[links]
            self.appetite += chance * weights.APPETITE[viruses]
        self._stackings: dict[tuple[float, float], Stacking] = {}

    def add(self, link: float, virus: float) -> Stacking:
        """Stack a card, given the chance of each kind. What is left is the chance of no card."""
        if (link, virus) not in self._stackings:
            self._stackings[link, virus] = self._add(link, virus)
        return self._stackings[link, virus]

    def _add(self, link: float, virus: float) -> Stacking:
        counts: dict[tuple[int, int], float] = defaultdict(float)
        for (links, viruses), chance in self.counts.items():
            counts[links + 1, viruses] += chance * link
            counts[links, viruses + 1] += chance * virus
            counts[links, viruses] += chance * (1 - link - virus)
        won = sum(chance for (links, _), chance in counts.items() if links == TO_END)
        lost = sum(chance for (_, viruses), chance in counts.items() if viruses == TO_END)
        left = {count: chance for count, chance in counts.items() if chance and max(count) < TO_END}
        goes_on = sum(left.values())
        stack = Stack({count: chance / goes_on for count, chance in left.items()})
        return Stacking(won - lost, goes_on, stack)

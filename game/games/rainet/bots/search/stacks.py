"""Models a stack for the search, in which a captured card may be a link or a virus."""

from collections import defaultdict
from typing import NamedTuple

from game.games.rainet.bots import weights
from game.games.rainet.position import TO_END

Counts = dict[tuple[int, int], float]
"""The chance of each number of links and of viruses."""


class Stacking(NamedTuple):
    """Holds the chance of each result of stacking a card."""

    wins: float
    loses: float
    goes_on: float
    stack: "Stack"
    """As it is if the game goes on."""


class Stack:
    """Keeps chances, so that one line of play stands for all ways its captures could turn out."""

    __slots__ = ("_stackings", "appetite", "counts", "needs_one_link", "stake", "worth")

    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self.worth = self.stake = self.appetite = 0.0
        for (links, viruses), chance in counts.items():
            self.worth += chance * weights.STACK[links][viruses]
            self.stake += chance * weights.STAKE[links]
            self.appetite += chance * weights.APPETITE[viruses]
        self.needs_one_link = bool(counts) and min(counts)[0] == TO_END - 1
        self._stackings: dict[tuple[float, float], Stacking] = {}

    def add(self, link: float, virus: float) -> Stacking:
        """Stack a card, given the chance of each kind. What is left is the chance of no card."""
        stacking = self._stackings.get((link, virus))
        if stacking is None:
            stacking = self._stackings[link, virus] = self._add(link, virus)
        return stacking

    def _add(self, link: float, virus: float) -> Stacking:
        counts: Counts = defaultdict(float)
        for (links, viruses), chance in self.counts.items():
            counts[links + 1, viruses] += chance * link
            counts[links, viruses + 1] += chance * virus
            counts[links, viruses] += chance * (1 - link - virus)
        wins = sum(chance for (links, _), chance in counts.items() if links == TO_END)
        loses = sum(chance for (_, viruses), chance in counts.items() if viruses == TO_END)
        left = {count: chance for count, chance in counts.items() if chance and max(count) < TO_END}
        goes_on = sum(left.values())
        stack = Stack({count: chance / goes_on for count, chance in left.items()})
        return Stacking(wins, loses, goes_on, stack)

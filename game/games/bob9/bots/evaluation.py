"""Estimates the chance of taking the set, and then the game, after a pair of cards is played."""

from collections.abc import Sequence
from functools import cache
from operator import mul

from game.games.bob9.bots.beliefs import Chances
from game.games.bob9.cards import CARDS, Card, Hand, twin_of
from game.games.bob9.moves import card_points
from game.games.bob9.position import set_winner
from game.games.bob9.view import BoB9View

TIES = 0.12
"""The share of turns that two even hands tie."""
EDGE_STEPS = 100
"""An edge runs from minus this, for a hand that loses every turn, to this."""
EDGE_GAIN = 1.5
"""How much more an edge counts when cards are matched to boards, and not played blindly.

Without it a good card seems cheap, and a bot spends it at the first chance.
"""
EXTRA = 0.04
"""In sets: the worth of each card that a set's winner takes into the next."""
DISCOUNT = 0.04
"""How far each turn to come pulls a chance towards even, since the estimate is too sure."""

Leftovers = list[float]
"""For each card, its share of the plays that a hand has yet to make."""


class Evaluator:
    """Estimates a seat's chance of the set after each pair of plays. A draw counts as half.

    The extras of an early finish can take it a little past 0 or 1.
    """

    def __init__(self, view: BoB9View, seat: int, hand: Hand, their_hands: Chances) -> None:
        self._hand = hand
        self._turns_left = len(view.stack)
        self._turn_wins = view.sides[seat].turn_wins, view.sides[1 - seat].turn_wins
        self._points = card_points(view.board, view.options.free_choice)
        margins = _margins(view.stack, view.options.free_choice)
        self._strongest_first = sorted(CARDS.values(), key=lambda card: -sum(margins[card]))
        self._edges: dict[Card, list[float]] = {}
        """After each card of theirs, how each card of ours would fare against the rest."""
        for card, held in _held_after(their_hands).items():
            leftovers = self._leftovers(held)
            self._edges[card] = [sum(map(mul, row, leftovers)) for row in margins]
        self.their_cards = list(self._edges)

    def chances(self, card: Card, points: int) -> list[float]:
        """Returns the chance of the set against each of `their_cards`.

        A card that the seat lacks stands in for its twin.
        """
        spent = card if self._hand.distinct() >> card & 1 else twin_of(card)
        kept = self._hand.without(spent).cards()
        leftovers = self._leftovers([kept.count(each) for each in CARDS.values()])
        own, other = self._turn_wins
        chances = []
        for theirs, edges in self._edges.items():
            edge = round(EDGE_STEPS * sum(map(mul, edges, leftovers)))
            margin = self._points[theirs] - points
            turn_wins = own + (margin >= 0), other + (margin <= 0)
            chances.append(set_chance(*turn_wins, self._turns_left, edge))
        return chances

    def _leftovers(self, held: Sequence[float]) -> Leftovers:
        """Returns each card's share of the plays to come. Spare weak cards are never played."""
        leftovers, wanted = [0.0] * len(held), float(self._turns_left)
        for card in self._strongest_first:
            if (played := min(held[card], wanted)) > 0:
                leftovers[card] = played / self._turns_left
                wanted -= played
        return leftovers


@cache
def set_chance(own: int, other: int, turns_left: int, edge: int) -> float:
    """Returns the chance of the set, from the turn wins and the hands' edge in blind play."""
    power = 1 + EDGE_GAIN * (1 - 1 / max(turns_left, 1))
    won, lost = (EDGE_STEPS + edge) ** power, (EDGE_STEPS - edge) ** power
    return _set_chance(own, other, turns_left, round(EDGE_STEPS * (won - lost) / (won + lost)))


@cache
def _set_chance(own: int, other: int, turns_left: int, edge: int) -> float:
    """Returns the chance of the set if every turn to come is played with this edge."""
    if (winner := set_winner(own, other)) is not None:
        return 1 + EXTRA * turns_left if winner == 0 else -EXTRA * turns_left
    if not turns_left:
        return 0.5
    margin = edge / EDGE_STEPS
    tie = TIES * (1 - abs(margin))
    return (
        (1 - tie + margin) / 2 * _set_chance(own + 1, other, turns_left - 1, edge)
        + (1 - tie - margin) / 2 * _set_chance(own, other + 1, turns_left - 1, edge)
        + tie * _set_chance(own + 1, other + 1, turns_left - 1, edge)
    )


def game_chance(view: BoB9View, seat: int, this_set: float) -> float:
    """Returns the chance of the game from that of this set, if the later sets are even."""
    this_set = 0.5 + (this_set - 0.5) * (1 - DISCOUNT * len(view.stack))
    own, other = (view.options.sets_to_win - int(view.scores[side]) for side in (seat, 1 - seat))
    chance = this_set * _chance_from_sets_needed(own - 1, other) + (
        1 - this_set
    ) * _chance_from_sets_needed(own, other - 1)
    return min(max(chance, 0.0), 1.0)


@cache
def _chance_from_sets_needed(own: int, other: int) -> float:
    """Returns the chance of the game, from the number of sets that each side still needs."""
    if not own or not other:
        return float(not own)
    return (_chance_from_sets_needed(own - 1, other) + _chance_from_sets_needed(own, other - 1)) / 2


@cache
def _margins(stack: tuple[int, ...], free_choice: bool) -> list[list[float]]:
    """Returns, for each card against each, the share of these boards won less those lost."""
    margins = [[0.0] * len(CARDS) for _ in CARDS]
    for board in stack:
        points = card_points(board, free_choice)
        for row, own in zip(margins, points, strict=True):
            for card, other in enumerate(points):
                row[card] += ((own < other) - (own > other)) / len(stack)
    return margins


def _held_after(hands: Chances) -> dict[Card, list[float]]:
    """Returns, for each card that may be played, how many of every card would be left."""
    held: dict[Card, list[float]] = {}
    holders: dict[Card, float] = {}
    for hand, chance in hands.items():
        cards = hand.cards()
        for played in dict.fromkeys(cards):
            holders[played] = holders.get(played, 0) + chance
            counts = held.setdefault(played, [0.0] * len(CARDS))
            counts[played] -= chance
            for card in cards:
                counts[card] += chance
    return {card: [count / holders[card] for count in counts] for card, counts in held.items()}

"""What the opponent's play in this set says of their colours, and of how they choose."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from game.games.bob9.cards import CARDS, Card, Hand
from game.games.bob9.memory import possible_hands
from game.games.bob9.moves import card_points
from game.games.bob9.view import BoB9View

GREEDY, WILY = 0.8, 5.0
"""Two kinds of player, by the points that it takes to make a card e times less tempting."""
SLIP = 0.05
"""How often either plays just any card."""

Chances = dict[Hand, float]


class Belief(NamedTuple):
    greed: float
    """The chance that the opponent simply plays for few points."""
    if_greedy: Chances
    if_wily: Chances

    def hands(self) -> Chances:
        return {
            hand: self.greed * chance + (1 - self.greed) * self.if_wily[hand]
            for hand, chance in self.if_greedy.items()
        }


def first_impression(view: BoB9View, seat: int, greed: float) -> Belief:
    """Every colouring of the seat's cards is as likely as any other."""
    hands = possible_hands(view, seat)
    even = dict.fromkeys(hands, 1 / len(hands))
    return Belief(greed, even, even)


def reading(view: BoB9View, seat: int, greed: float) -> Belief:
    """The first impression, corrected by each card that the seat has shown in this set."""
    hands = possible_hands(view, seat)
    greedy, wily = _likelihoods(view, seat, hands, GREEDY), _likelihoods(view, seat, hands, WILY)
    for_greed, against = greed * sum(greedy.values()), (1 - greed) * sum(wily.values())
    return Belief(for_greed / (for_greed + against), _normalised(greedy), _normalised(wily))


def greedy_play(view: BoB9View, hands: Chances) -> dict[Card, float]:
    """How often a greedy player would play each card on this board."""
    appeal = _appeal(view, view.board, GREEDY)
    shares: dict[Card, float] = {}
    for hand, chance in hands.items():
        cards = hand.cards()
        total = sum(appeal[card] for card in cards)
        for card in cards:
            shares[card] = shares.get(card, 0) + chance * appeal[card] / total
    return shares


def _likelihoods(view: BoB9View, seat: int, hands: Sequence[Hand], temper: float) -> Chances:
    """For each hand, the chance that its holder would have played as the seat did."""
    latest_first = [
        (CARDS[turn.played[seat].card], _appeal(view, turn.board, temper))
        for turn in reversed(view.turns)
    ]
    likelihoods = dict.fromkeys(hands, 1.0)
    for hand in hands:
        held = hand.cards()
        for played, appeal in latest_first:
            held.append(played)
            chosen = appeal[played] / sum(appeal[card] for card in held)
            likelihoods[hand] *= (1 - SLIP) * chosen + SLIP / len(held)
    return likelihoods


def _appeal(view: BoB9View, board: int, temper: float) -> list[float]:
    return [exp(-points / temper) for points in card_points(board, view.options.free_choice)]


def _normalised(weights: Chances) -> Chances:
    total = sum(weights.values())
    return {hand: weight / total for hand, weight in weights.items()}

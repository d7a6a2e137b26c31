"""Estimates the opponent's colours and style from their play in this set."""

from collections.abc import Callable, Sequence
from math import exp
from typing import NamedTuple

from game.games.bob9.cards import CARDS, Card, Hand
from game.games.bob9.hidden_cards import possible_hands
from game.games.bob9.moves import card_points
from game.games.bob9.view import BoB9View

GREED_PER_POINT = 1.25
"""In log odds: how much each point fewer on this board tempts a greedy player."""
WILE_PER_POINT = 0.2
"""The same, for each point more on an average board: a wily player keeps the strong cards."""
AVERAGE_BOARD = 5
SLIP = 0.05
"""How often either plays just any card."""

Chances = dict[Hand, float]
Style = Callable[[int, bool], list[float]]
"""From the board and `free_choice`, how much each card tempts a kind of player."""


class Belief(NamedTuple):
    """Holds the chance of each hand that the opponent may have, for each style of play."""

    greed: float
    """The chance that the opponent simply plays for few points."""
    if_greedy: Chances
    if_wily: Chances

    def hands(self) -> Chances:
        return {
            hand: self.greed * chance + (1 - self.greed) * self.if_wily[hand]
            for hand, chance in self.if_greedy.items()
        }


def prior_belief(view: BoB9View, seat: int, greed: float) -> Belief:
    """Returns the belief that every colouring of the seat's cards is equally likely."""
    hands = possible_hands(view, seat)
    even = dict.fromkeys(hands, 1 / len(hands))
    return Belief(greed, even, even)


def updated_belief(view: BoB9View, seat: int, greed: float) -> Belief:
    """Returns the prior belief, corrected by each card that the seat has shown in this set."""
    hands = possible_hands(view, seat)
    greedy, wily = _likelihoods(view, seat, hands, _greedy), _likelihoods(view, seat, hands, _wily)
    for_greed, against = greed * sum(greedy.values()), (1 - greed) * sum(wily.values())
    return Belief(for_greed / (for_greed + against), _normalised(greedy), _normalised(wily))


def greedy_play(view: BoB9View, hands: Chances) -> dict[Card, float]:
    """Returns how often a greedy player would play each card on this board."""
    appeal = _greedy(view.board, view.options.free_choice)
    shares: dict[Card, float] = {}
    for hand, chance in hands.items():
        cards = hand.cards()
        total = sum(appeal[card] for card in cards)
        for card in cards:
            shares[card] = shares.get(card, 0) + chance * appeal[card] / total
    return shares


def _likelihoods(view: BoB9View, seat: int, hands: Sequence[Hand], style: Style) -> Chances:
    """Returns, for each hand, the chance that its holder would have played as the seat did."""
    latest_first = [
        (CARDS[turn.played[seat].card], style(turn.board, view.options.free_choice))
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


def _greedy(board: int, free_choice: bool) -> list[float]:
    return [exp(-GREED_PER_POINT * points) for points in card_points(board, free_choice)]


def _wily(board: int, free_choice: bool) -> list[float]:
    return [exp(WILE_PER_POINT * points) for points in card_points(AVERAGE_BOARD, free_choice)]


def _normalised(weights: Chances) -> Chances:
    total = sum(weights.values())
    return {hand: weight / total for hand, weight in weights.items()}

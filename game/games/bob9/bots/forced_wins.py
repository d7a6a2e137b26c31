"""Finds the cards that are sure to win the set, whatever the opponent holds and plays."""

from functools import reduce
from operator import or_

from game.games.bob9.cards import Card, Hand, each
from game.games.bob9.hidden_cards import own_hand, possible_hands
from game.games.bob9.moves import card_points
from game.games.bob9.position import TURN_WINS_FOR_A_SET, set_winner
from game.games.bob9.view import BoB9View

TurnWins = tuple[int, int]
"""The seat's own first."""


def forced_wins(view: BoB9View, seat: int) -> list[Card]:
    """Returns the cards that win on this turn, or else those that win by the next."""
    turn_wins = view.sides[seat].turn_wins, view.sides[1 - seat].turn_wins
    if turn_wins[0] < TURN_WINS_FOR_A_SET - 2:
        return []
    hand, theirs = own_hand(view, seat), possible_hands(view, 1 - seat)
    now = card_points(view.board, view.options.free_choice)
    later = [card_points(board, view.options.free_choice) for board in view.stack]
    left_after = {
        reply: _any_of([held.without(reply) for held in theirs if held.distinct() >> reply & 1])
        for reply in _any_of(theirs)
    }

    def wins_by_next_turn(card: Card, reply: Card) -> bool:
        after = _after(turn_wins, now[card], now[reply])
        if set_winner(*after) is not None or not later:
            return set_winner(*after) == 0
        kept = hand.without(card).cards()
        return all(_sure_winners(after, points, kept, left_after[reply]) for points in later)

    cards = each(hand.distinct())
    return _sure_winners(turn_wins, now, cards, [*left_after]) or [
        card for card in cards if all(wins_by_next_turn(card, reply) for reply in left_after)
    ]


def _sure_winners(
    turn_wins: TurnWins, points: tuple[int, ...], cards: list[Card], replies: list[Card]
) -> list[Card]:
    """Returns the cards that win the set on one board, even against the best reply."""
    best = min(points[reply] for reply in replies)
    return [card for card in cards if set_winner(*_after(turn_wins, points[card], best)) == 0]


def _after(turn_wins: TurnWins, own_points: int, other_points: int) -> TurnWins:
    return turn_wins[0] + (own_points <= other_points), turn_wins[1] + (other_points <= own_points)


def _any_of(hands: list[Hand]) -> list[Card]:
    return each(reduce(or_, (hand.distinct() for hand in hands)))

"""Finds the cards that win the game in its last two tricks, wherever the hidden cards lie."""

from collections.abc import Iterator
from itertools import combinations

from game.core.cards import SUITS, Card, Cards, each, named, set_of
from game.games.callbreak.deal_in_play import TENTHS, score
from game.games.callbreak.hidden_cards import KnownCards, plays
from game.games.callbreak.position import PLAYERS, Position
from game.games.callbreak.view import CallbreakView

LAST_TRICKS = 2
LOST, SHARED, WON = range(3)


def surest_cards(view: CallbreakView, cards: list[Card]) -> list[Card]:
    """Returns the cards whose worst outcome is best. Before the last two tricks, that is all."""
    if view.deal != view.options.deal_count or len(view.hand) != LAST_TRICKS:
        return cards
    positions = list(_positions(view))
    worst = {card: min(_worst(view, position, card) for position in positions) for card in cards}
    return [card for card in cards if worst[card] == max(worst.values())]


def _worst(view: CallbreakView, position: Position, card: Card) -> int:
    """Returns the worst that can follow. The seat's last card is forced, so it has no say."""
    after = position.copy()
    after.play(card)
    if replies := after.playable():
        return min(_worst(view, after, reply) for reply in each(replies))
    totals = [
        round(TENTHS * total) + score(bid, won, view.options.standard)
        for total, bid, won in zip(view.scores, view.bids, after.won, strict=True)
    ]
    own = totals.pop(view.to_act[0])
    return WON if own > max(totals) else SHARED if own == max(totals) else LOST


def _positions(view: CallbreakView) -> Iterator[Position]:
    known, on_table = KnownCards(view), list(plays(view.trick)) if view.trick else []
    leader = view.trick.leader if view.trick else view.to_act[0]
    for hands in _deals(view, known, known.unseen, 0):
        for seat, card in on_table:
            hands[seat] |= 1 << card
        position = Position(hands, SUITS.index(view.trump), leader)
        position.won = list(view.won)
        for _, card in on_table:
            position.play(card)
        yield position


def _deals(view: CallbreakView, known: KnownCards, left: Cards, seat: int) -> Iterator[list[Cards]]:
    """Yields every way in which this seat and those after it may hold the cards that are left."""
    if seat == PLAYERS:
        yield []
        return
    sets = combinations(each(left & ~known.lacks[seat]), view.hand_sizes[seat])
    for hand in [named(view.hand)] if seat == view.seat else map(set_of, sets):
        yield from ([hand, *rest] for rest in _deals(view, known, left & ~hand, seat + 1))

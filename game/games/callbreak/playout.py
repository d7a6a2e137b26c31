"""Plays a deal to its end, fast and sensibly, for the bots that search.

Each seat goes by its own hand and the cards already played, as a person must. A card is a single
bit here. Of two sets of one suit, the one with the top card is then the bigger number.
"""

from game.core.cards import DECK, KING, OF_SUIT, QUEEN, RANKS, Cards
from game.games.callbreak.position import BEATERS, PLAYERS, SEATS, SUIT_MATES, Position

BITS = tuple(1 << card for card in DECK)
TOP_CARD = (0, *BITS)
"""By the bit length of a set of cards."""
SUIT_OF = dict(zip(BITS, SUIT_MATES, strict=True))
BEATERS_OF = tuple(dict(zip(BITS, beaters, strict=True)) for beaters in BEATERS)
SIDE_SUITS = tuple(tuple(suit for suit in OF_SUIT if suit != trumps) for trumps in OF_SUIT)
FOLLOWERS = tuple(SEATS[leader + 1 :] + SEATS[:leader] for leader in SEATS)

GOES_ROUND = 3
"""With this many cards of a suit in other hands, its top card is worth leading before trumps go."""
GUARDS_AN_HONOUR = 4


def _cost_of_leading(holding: int) -> int:
    return holding.bit_count() + GUARDS_AN_HONOUR * (holding.bit_length() - 1 in (KING, QUEEN))


LEAD_COSTS = {
    holding << suit * len(RANKS): _cost_of_leading(holding)
    for suit in range(len(OF_SUIT))
    for holding in range(1, 1 << len(RANKS))
}
"""By all that a hand holds of one suit. A short suit is cheap, as it makes room for trumps."""
DEAREST = max(LEAD_COSTS.values()) + 1


def play_out(position: Position) -> list[int]:
    """Each seat's tricks at the end. This uses the position up."""
    hands, won, trump = position.hands, position.won, position.trump
    trumps, sides, beaters_of = OF_SUIT[trump], SIDE_SUITS[trump], BEATERS_OF[trump]
    winner, led, beaters = position.winner, position.led, position.beaters
    live = sum(hands)
    waiting: tuple[int, ...] = ()
    if position.on_table:
        leader = (position.turn - position.on_table) % PLAYERS
        waiting = FOLLOWERS[leader][position.on_table - 1 :]
    while live:
        if not waiting:
            card = lead(hands[winner], live, trumps, sides)
            hands[winner] ^= card
            live ^= card
            led, beaters, waiting = SUIT_OF[card], beaters_of[card], FOLLOWERS[winner]
        for seat in waiting:
            hand = hands[seat]
            suited = hand & led
            if winning := (suited or hand) & beaters:
                if suited > live & led ^ suited and seat != waiting[-1]:
                    card = TOP_CARD[winning.bit_length()]
                else:
                    card = winning & -winning
                winner, beaters = seat, beaters_of[card]
            elif suited:
                card = suited & -suited
            else:
                card = discard(hand, live, sides)
            hands[seat] = hand ^ card
            live ^= card
        won[winner] += 1
        waiting = ()
    return won


def lead(hand: Cards, live: Cards, trumps: Cards, sides: tuple[Cards, ...]) -> Cards:
    """Draw trumps from strength, cash the winners, or else lead low from a short suit."""
    others = live ^ hand
    own_trumps, other_trumps = hand & trumps, others & trumps
    draws_trumps = 0 < other_trumps.bit_count() < 2 * own_trumps.bit_count() - 1
    if draws_trumps and own_trumps > other_trumps:
        return TOP_CARD[own_trumps.bit_length()]
    cheapest, least = own_trumps, DEAREST
    for suit in sides:
        if held := hand & suit:
            rivals = others & suit
            if held > rivals and (not other_trumps or rivals.bit_count() >= GOES_ROUND):
                return TOP_CARD[held.bit_length()]
            if (cost := LEAD_COSTS[held]) < least:
                cheapest, least = held, cost
    if draws_trumps:
        cheapest = own_trumps
    if cheapest == own_trumps > other_trumps:
        return TOP_CARD[own_trumps.bit_length()]
    return cheapest & -cheapest


def discard(hand: Cards, live: Cards, sides: tuple[Cards, ...]) -> Cards:
    """The lowest card of a short suit, and no winner or trump while there is another."""
    cheapest, least = hand, 2 * DEAREST
    for suit in sides:
        if held := hand & suit:
            cost = LEAD_COSTS[held] + DEAREST * (held & -held > live & suit ^ held)
            if cost < least:
                cheapest, least = held, cost
    return cheapest & -cheapest

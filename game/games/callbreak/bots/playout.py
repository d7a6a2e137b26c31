"""Plays a deal to its end, fast and sensibly, for the bots that search.

Each seat goes by its own hand and the cards already played, as a person must. A card is a single
bit here. Of two sets of one suit, the one with the top card is then the bigger number.
"""

from game.core.cards import DECK, OF_SUIT, Cards
from game.games.callbreak.position import BEATERS, PLAYERS, SEATS, SUIT_MATES, TRICKS, Position

BITS = tuple(1 << card for card in DECK)
TOP_CARD = (0, *BITS)
"""By the bit length of a set of cards."""
SUIT_OF = dict(zip(BITS, SUIT_MATES, strict=True))
BEATERS_OF = tuple(dict(zip(BITS, beaters, strict=True)) for beaters in BEATERS)
SIDE_SUITS = tuple(tuple(suit for suit in OF_SUIT if suit != trumps) for trumps in OF_SUIT)
FOLLOWERS = tuple(SEATS[leader + 1 :] + SEATS[:leader] for leader in SEATS)

# A leader draws trumps while twice its own, less all the others', come to at least so many.
EDGE_TO_LEAD_THE_TOP_TRUMP = -2
EDGE_TO_LEAD_A_LOW_TRUMP = 4


def play_out(position: Position, trumped: Cards = 0) -> list[int]:
    """Plays the deal out, and returns each seat's tricks. This changes `position`.

    `trumped` has the suits that somebody is known to be ready to trump.
    """
    hands, won, trump = position.hands, position.won, position.trump
    trumps, sides, beaters_of = OF_SUIT[trump], SIDE_SUITS[trump], BEATERS_OF[trump]
    winner, led, beaters = position.winner, position.led, position.beaters
    live, waiting = sum(hands), _still_to_play(position)
    # The followers' rules are written out here, since a call for each card is much slower.
    while live:
        if not waiting:
            card = lead(hands[winner], live, trumps, sides, trumped)
            hands[winner] ^= card
            live ^= card
            led, beaters, waiting = SUIT_OF[card], beaters_of[card], FOLLOWERS[winner]
        for seat in waiting:
            hand = hands[seat]
            if suited := hand & led:
                if winning := suited & beaters:
                    holds_the_top = suited > live & led ^ suited
                    if holds_the_top and seat != waiting[-1]:
                        card = TOP_CARD[winning.bit_length()]
                    else:
                        card = winning & -winning
                    winner, beaters = seat, beaters_of[card]
                else:
                    card = suited & -suited
            elif winning := hand & beaters:
                card = winning & -winning
                winner, beaters = seat, beaters_of[card]
                trumped |= led
            else:
                card = discard(hand, live, trumps, sides)
            hands[seat] = hand ^ card
            live ^= card
        won[winner] += 1
        waiting = ()
    return won


def lead(
    hand: Cards, live: Cards, trumps: Cards, sides: tuple[Cards, ...], trumped: Cards
) -> Cards:
    """Draws trumps from strength, cashes a winner, or else leads low from the longest suit."""
    others = live ^ hand
    own_trumps, other_trumps = hand & trumps, others & trumps
    edge = 0
    if not other_trumps:
        trumped = 0
    elif own_trumps:
        edge = 2 * own_trumps.bit_count() - other_trumps.bit_count()
        if own_trumps > other_trumps and edge >= EDGE_TO_LEAD_THE_TOP_TRUMP:
            return TOP_CARD[own_trumps.bit_length()]
    longest, length = own_trumps, 0
    for suit in sides:
        if held := hand & suit:
            if held > others & suit and not suit & trumped:
                return TOP_CARD[held.bit_length()]
            if held.bit_count() > length:
                longest, length = held, held.bit_count()
    if edge >= EDGE_TO_LEAD_A_LOW_TRUMP:
        return own_trumps & -own_trumps
    return longest & -longest


def discard(hand: Cards, live: Cards, trumps: Cards, sides: tuple[Cards, ...]) -> Cards:
    """Picks a loser: from a short suit to make room for trumps, or with none, a long one."""
    direction = 1 if hand & trumps else -1
    choice, least = hand & -hand, 2 * TRICKS
    for suit in sides:
        if held := hand & suit:
            lowest = held & -held
            cost = TRICKS if lowest > live & suit ^ held else direction * held.bit_count()
            if cost < least:
                choice, least = lowest, cost
    return choice


def _still_to_play(position: Position) -> tuple[int, ...]:
    """Returns the seats that have yet to play to this trick, or none before the lead."""
    if not position.on_table:
        return ()
    leader = (position.turn - position.on_table) % PLAYERS
    return FOLLOWERS[leader][position.on_table - 1 :]

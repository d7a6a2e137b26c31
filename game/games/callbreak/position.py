"""Models the play of the tricks as bitmasks: which cards may be played, and who wins."""

from collections.abc import Sequence

from game.core.cards import ALL_CARDS, DECK, OF_SUIT, Card, Cards, suit_of

PLAYERS = 4
SEATS = tuple(range(PLAYERS))
TRICKS = 13


def _beaters(card: Card, trump: int) -> Cards:
    suit = suit_of(card)
    higher = OF_SUIT[suit] & ~((2 << card) - 1)
    return higher if suit == trump else higher | OF_SUIT[trump]


BEATERS = tuple(tuple(_beaters(card, trump) for card in DECK) for trump in range(len(OF_SUIT)))
"""By trump, then by the card that is winning a trick: the cards that would take it over."""
SUIT_MATES = tuple(OF_SUIT[suit_of(card)] for card in DECK)


def playable(hand: Cards, led: Cards, beaters: Cards) -> Cards:
    """Returns the cards that may be played: follow suit, and beat the trick if you can."""
    allowed = (hand & led) or hand
    return (allowed & beaters) or allowed


class Position:
    """Holds the hands, the trick in progress and the tricks won. Its lists are by seat.

    Before a lead, every card counts as following suit and as winning.
    """

    __slots__ = ("beaters", "hands", "led", "on_table", "trump", "turn", "winner", "won")

    def __init__(self, hands: Sequence[Cards], trump: int, leader: int) -> None:
        self.hands = list(hands)
        self.trump = trump
        self.turn = leader
        self.won = [0] * PLAYERS
        self.on_table = 0
        """How many cards the trick has so far."""
        self.led: Cards = ALL_CARDS
        self.beaters: Cards = ALL_CARDS
        self.winner = leader
        """Who is winning the trick, or won the last one."""

    def playable(self) -> Cards:
        return playable(self.hands[self.turn], self.led, self.beaters)

    def play(self, card: Card) -> None:
        seat = self.turn
        self.hands[seat] ^= 1 << card
        if not self.on_table:
            self.led = SUIT_MATES[card]
        if self.beaters >> card & 1:
            self.winner = seat
            self.beaters = BEATERS[self.trump][card]
        self.on_table += 1
        if self.on_table < PLAYERS:
            self.turn = (seat + 1) % PLAYERS
        else:
            self.won[self.winner] += 1
            self.turn = self.winner
            self.on_table = 0
            self.led = self.beaters = ALL_CARDS

    def copy(self) -> "Position":
        twin = Position(self.hands, self.trump, self.turn)
        twin.won = self.won.copy()
        twin.on_table, twin.winner = self.on_table, self.winner
        twin.led, twin.beaters = self.led, self.beaters
        return twin

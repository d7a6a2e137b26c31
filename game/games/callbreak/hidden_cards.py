"""Works out what a view proves about the hidden hands, and deals hands that agree with it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from random import Random

from game.core.cards import ALL_CARDS, CARDS, OF_SUIT, SUITS, Card, Cards, each, named
from game.games.callbreak.dealing_and_sorting import fit_for_standard
from game.games.callbreak.position import BEATERS, PLAYERS, SEATS, SUIT_MATES, TRICKS
from game.games.callbreak.view import CallbreakView, Trick

STANDARD_ATTEMPTS = 500
"""Draws to find hands that standard Callbreak would not have dealt again. Most need one."""
GROUPS = tuple(group for size in range(1, PLAYERS) for group in combinations(SEATS, size))


def all_tricks(view: CallbreakView) -> tuple[Trick, ...]:
    return (*view.tricks, view.trick) if view.trick else view.tricks


def plays(trick: Trick) -> Iterator[tuple[int, Card]]:
    """Yields each seat with the card that it played."""
    for number, name in enumerate(trick.cards):
        yield (trick.leader + number) % PLAYERS, CARDS[name]


class KnownCards:
    """Records, by seat, the cards that it is known to have been dealt or to lack."""

    def __init__(self, view: CallbreakView) -> None:
        self.standard = view.options.standard
        self.seen: list[Cards] = [0] * PLAYERS
        """The cards known to have been dealt to each seat, played or not."""
        self.lacks: list[Cards] = [0] * PLAYERS
        """Cards that a seat can't hold, since it would have had to play one."""
        for trick in all_tricks(view):
            self._record_trick(trick, SUITS.index(view.trump))
        if view.seat is not None:
            self.seen[view.seat] |= named(view.hand)
        self.unseen: Cards = ALL_CARDS & ~sum(self.seen)

    def _record_trick(self, trick: Trick, trump: int) -> None:
        led, beaters = SUIT_MATES[CARDS[trick.cards[0]]], ALL_CARDS
        for seat, card in plays(trick):
            self.seen[seat] |= 1 << card
            followed = led >> card & 1
            if not followed:
                self.lacks[seat] |= led
            if beaters >> card & 1:
                beaters = BEATERS[trump][card]
            else:
                self.lacks[seat] |= beaters & led if followed else beaters

    def trumped_suits(self, trump: int) -> Cards:
        """Returns the suits that some seat has run out of while it may still hold a trump."""
        may_trump = [lacks for lacks in self.lacks if self.unseen & OF_SUIT[trump] & ~lacks]
        return sum(suit for suit in OF_SUIT if any(lacks & suit == suit for lacks in may_trump))

    def possible_hands(self, rng: Random) -> list[Cards]:
        """Returns all thirteen cards of each seat, as they may have been dealt."""
        for _ in range(STANDARD_ATTEMPTS):
            hands = self._draw(rng)
            if not self.standard or all(map(fit_for_standard, hands)):
                break
        return hands

    def _draw(self, rng: Random) -> list[Cards]:
        hands, left = self.seen.copy(), self.unseen
        room = [TRICKS - hand.bit_count() for hand in hands]
        # A group of seats may take only those cards that not all of them lack.
        groups = [(group, barred) for group in GROUPS if (barred := self._all_lack(group))]
        cards = list(each(left))
        rng.shuffle(cards)
        for card in cards:
            takers = [seat for seat in SEATS if room[seat] and not self.lacks[seat] >> card & 1]
            for group, barred in groups:
                needed = sum(room[seat] for seat in group)
                if not barred >> card & 1 and (left & ~barred).bit_count() == needed:
                    # The group needs every card that it can take, so no draw is a dead end.
                    takers = [seat for seat in takers if seat in group]
            (taker,) = rng.choices(takers, [room[seat] for seat in takers])
            hands[taker] |= 1 << card
            room[taker] -= 1
            left ^= 1 << card
        return hands

    def _all_lack(self, group: Sequence[int]) -> Cards:
        cards = self.unseen
        for seat in group:
            cards &= self.lacks[seat]
        return cards


def possible_cards(view: CallbreakView) -> tuple[Cards, ...]:
    """Returns, by seat, the viewer's hand and the cards that each other seat's play allows it."""
    known = KnownCards(view)
    return tuple(
        named(view.hand) if seat == view.seat else known.unseen & ~known.lacks[seat]
        for seat in SEATS
    )


def narrowed_cards(view: CallbreakView) -> list[Cards]:
    """Returns `possible_cards`, less those that other seats need in order to fill their hands."""
    possible = possible_cards(view)
    narrowed = list(possible)
    for group in GROUPS:
        cards = reduce(or_, (possible[seat] for seat in group))
        if cards.bit_count() == sum(view.hand_sizes[seat] for seat in group):
            narrowed = [own if seat in group else own & ~cards for seat, own in enumerate(narrowed)]
    return narrowed


def imagine_hands(view: CallbreakView, rng: Random) -> list[Sequence[Card]]:
    """Returns thirteen cards for each seat, in an order in which they may have arrived."""
    hands: list[Sequence[Card]] = []
    for seat, hand in enumerate(KnownCards(view).possible_hands(rng)):
        first = named(view.first_cards) if seat == view.seat else 0
        rest = list(each(hand & ~first))
        rng.shuffle(rest)
        hands.append([*each(first), *rest])
    return hands

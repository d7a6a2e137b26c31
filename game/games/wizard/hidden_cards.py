"""Tracks what everyone has seen of a seat's cards, and imagines duels that fit a view."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from msgspec.structs import asdict

from game.games.wizard.cards.deck_rules import DECK_SIZE, MOST_COPIES, Deck
from game.games.wizard.cards.definitions import CardSet
from game.games.wizard.cards.searched_decks import searched_decks
from game.games.wizard.engine.pieces import CreatureState, Wizard
from game.games.wizard.engine.turns import Duel
from game.games.wizard.view import Side, WizardView

FAMILIAR_CHANCE = 0.8
"""How often a deck that looks like a starter, or like a bot's deck, is taken to be that deck."""
FAMILIAR_WEIGHT = 4
"""How much likelier a card is when its realm has been seen, again when its twin has, and again
when it is in the familiar deck that has most of the cards seen.
"""


class Memory(NamedTuple):
    """Holds the `known` and `seen` of a `Side`."""

    known: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()

    def after_taking(self, card: str) -> "Memory":
        return Memory((*self.known, card), self.seen)

    def after_showing(self, card: str) -> "Memory":
        """Notes that a card left the hand.

        It counts as the known copy, or it would give away a second one.
        """
        if card in self.known:
            return Memory(without(self.known, card), self.seen)
        return Memory(self.known, (*self.seen, card))


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def imagine_duel(view: WizardView, rng: Random) -> Duel:
    """Returns a duel that gives this view, with `rng` for its luck. It is what a bot searches."""
    return deal_duel(view, imagine_decks(view, rng), rng)


def imagine_decks(view: WizardView, rng: Random) -> list[Deck]:
    """Returns a deck for each seat that fits the view, or an empty one if it has yet to choose."""
    return [
        (side.deck_list or _plausible_deck(side.seen, view.cards, rng)) if side.ready else ()
        for side in view.sides
    ]


def deal_duel(view: WizardView, decks: list[Deck], rng: Random) -> Duel:
    duel = Duel(view.cards, lambda items, *stream: rng.choice(items), view.options.strict_energy)
    duel.wizards = (_wizard(view, 0, decks[0], rng), _wizard(view, 1, decks[1], rng))
    duel.active = view.active or 0
    duel.next_id = view.next_id
    return duel


def _wizard(view: WizardView, seat: int, deck_list: Deck, rng: Random) -> Wizard:
    side, cards = view.sides[seat], view.cards
    hand, deck = (view.hand, view.deck) if seat == view.seat else _deal(side, deck_list, rng)
    return Wizard(
        seat,
        view.life[seat],
        side.energy,
        side.turns,
        deck=[cards[card] for card in deck],
        hand=[cards[card] for card in hand],
        discard=[cards[card] for card in side.discard],
        table=[
            CreatureState(**{**asdict(creature), "seat": seat, "card": cards[creature.card]})
            for creature in side.creatures
        ],
    )


def _deal(side: Side, deck_list: Deck, rng: Random) -> tuple[Iterable[str], Iterable[str]]:
    """Split the cards that nobody has seen into a hand and a deck."""
    unseen = list((Counter(deck_list) - Counter(side.seen)).elements())
    rng.shuffle(unseen)
    hand = [*side.known, *unseen[side.deck_size :]][: side.hand_size]
    return hand, sorted(unseen[: side.deck_size])


def _plausible_deck(seen: tuple[str, ...], cards: CardSet, rng: Random) -> Deck:
    copies = Counter(seen)
    familiar = [*(starter.cards for starter in cards.starters), *searched_decks(cards)]
    misfits = [sum(max(n - deck.count(card), 0) for card, n in copies.items()) for deck in familiar]
    nearest = rng.choice([d for d, n in zip(familiar, misfits, strict=True) if n == min(misfits)])
    if not min(misfits) and rng.random() < FAMILIAR_CHANCE:
        return nearest
    realms = {cards[card].realm for card in seen}
    spare = [card for card in cards.all for _ in range(MOST_COPIES - copies[card.id])]
    # A race in which likelier cards tend to finish first: a weighted draw without replacement.
    spare.sort(
        key=lambda card: rng.expovariate(
            FAMILIAR_WEIGHT ** ((card.realm in realms) + (card.id in copies) + (card.id in nearest))
        )
    )
    return tuple(sorted([*seen, *(card.id for card in spare[: DECK_SIZE - len(seen)])]))

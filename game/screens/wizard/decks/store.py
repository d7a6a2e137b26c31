"""Stores a player's decks, and counts the cards that their wins have earned."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from game.core.printable import JOINERS
from game.games.wizard import GAME
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import owned_after, ownership_faults, rewards
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.cards.deck_rules import Deck, deck_faults
from game.games.wizard.cards.decklist import (
    TITLE_LIMIT,
    DeckList,
    clean_title,
    write_deck_list,
)
from game.games.wizard.cards.definitions import CardSet
from game.games.wizard.view import WizardView
from game.store import Store

KIND = "deck"
CHOICE = ("choice of deck", "latest")
"""The kind and the name of the document that says which deck was last played."""
UNTITLED = "Imported deck"
_STORED_LINE = re.compile(r"^([0-9]{1,2}) (.+)$", re.MULTILINE)


class DeckNotSaved(Exception):
    """A deck could not be stored. The message says why."""


class NamedDeck(NamedTuple):
    """Holds a starter deck or a player's own, with its name."""

    name: str
    cards: Deck
    starter: str | None = None
    plan: str = ""

    @property
    def move(self) -> str:
        return str(Bring(self.cards, self.starter))


class DeckStore:
    """Reads and saves decks. It caches none, so it sees what another window or a command saved."""

    def __init__(self, store: Store, cards: CardSet | None = None) -> None:
        self._store = store
        self.cards = cards or card_set()

    def decks(self) -> list[NamedDeck]:
        """Returns the starters, and then the player's own."""
        starters = [NamedDeck(s.name, s.cards, s.id, s.plan) for s in self.cards.starters]
        return starters + self.own()

    def own(self) -> list[NamedDeck]:
        stored = self._store.documents.of(GAME.id, KIND)
        names = sorted(stored, key=str.casefold)
        return [NamedDeck(name, _read_stored(stored[name])) for name in names]

    def find(self, name: str) -> NamedDeck | None:
        # The player's own come first: a later release may give a starter the same name.
        decks = [*self.own(), *self.decks()]
        return next((deck for deck in decks if _plain(deck.name) == _plain(name)), None)

    @property
    def wins(self) -> int:
        return self._store.history.tally(GAME.id).wins

    def owned(self) -> Counter[str]:
        return owned_after(self.wins, self.cards)

    def wins_until(self, card: str) -> int | None:
        """Returns how many more wins earn the next copy of a card. None once both are owned."""
        to_come = rewards(self.cards)[self.wins :]
        return to_come.index(card) + 1 if card in to_come else None

    def faults(self, deck: Deck, all_cards: bool = False) -> list[str]:
        """Returns each reason that the deck can't be played, as a sentence."""
        real = [card for card in deck if card in self.cards]
        unowned = [] if all_cards else ownership_faults(real, self.owned())
        return deck_faults(deck, self.cards) + unowned

    def text(self, deck: NamedDeck) -> str:
        return write_deck_list(deck.name, deck.cards, self.cards)

    def free_name(self, wanted: str) -> str:
        """Returns `wanted`, with a number after it if a deck has that name."""
        taken = {_plain(deck.name) for deck in self.decks()}
        return next(name for name in _numbered(wanted) if _plain(name) not in taken)

    def keep(self, deck: NamedDeck) -> None:
        """Store a deck, finished or not, in place of any with its name."""
        if not self._store.documents.keep(GAME.id, KIND, deck.name, self.text(deck)):
            raise DeckNotSaved("The deck could not be saved.")

    def add(self, wanted: str, cards: Deck) -> NamedDeck:
        """Store a deck beside the others, and never over one."""
        deck = NamedDeck(self.free_name(wanted), cards)
        self.keep(deck)
        return deck

    def import_list(self, listed: DeckList, untitled: str = "") -> tuple[NamedDeck, str]:
        """Import a deck list. Gives the deck, and what to tell the player."""
        wanted = listed.title or clean_title(untitled) or UNTITLED
        by_name = {_plain(deck.name): deck for deck in self.decks()}
        for name in takewhile(by_name.__contains__, map(_plain, _numbered(wanted))):
            if (kept := by_name[name]).cards == listed.deck:
                return kept, f"You already have {kept.name}, with the same cards."
        namesake = self.find(wanted)
        deck = self.add(wanted, listed.deck)
        news = f"Imported {deck.name}."
        if namesake:
            news = f"Imported as {deck.name}, since you have another deck called {namesake.name}."
        if self.faults(deck.cards):
            news += " It has cards that you have not earned, so it needs the option All cards."
        return deck, news

    def rename(self, deck: NamedDeck, wanted: str) -> NamedDeck:
        name = clean_title(wanted)
        namesake = self.find(name)
        if not name.strip(f" {JOINERS}"):
            raise DeckNotSaved("A deck needs a name.")
        if namesake and namesake.name != deck.name:
            raise DeckNotSaved(f"You already have a deck called {namesake.name}.")
        renamed = NamedDeck(name, deck.cards)
        self.keep(renamed)
        if name != deck.name:
            self.forget(deck)
        return renamed

    def forget(self, deck: NamedDeck) -> None:
        self._store.documents.forget(GAME.id, KIND, deck.name)

    def last_played(self) -> str:
        kind, name = CHOICE
        return self._store.documents.of(GAME.id, kind).get(name, "")

    def note_played(self, deck: NamedDeck) -> None:
        self._store.documents.keep(GAME.id, *CHOICE, deck.name)


def own_moves(store: Store, view: WizardView) -> dict[str, str]:
    """Returns the player's decks that can be brought to this duel, by what to type."""
    if view.first is not None:
        return {}
    deck_store = DeckStore(store, view.cards)
    ready = (
        deck
        for deck in deck_store.own()
        if not deck_store.faults(deck.cards, view.options.all_cards)
    )
    return {f"deck {deck.name}": deck.move for deck in ready}


@lru_cache(256)
def _read_stored(text: str) -> Deck:
    """Reads a stored deck. Unlike an import, it takes any number of cards, even unknown ones."""
    copies = {name.lower().replace(" ", "-"): int(n) for n, name in _STORED_LINE.findall(text)}
    return tuple(sorted(Counter(copies).elements()))


def _numbered(wanted: str) -> Iterator[str]:
    """Yields the name, and then the name with 2, 3 and so on after it."""
    wanted = clean_title(wanted)
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    return (wanted[: TITLE_LIMIT - len(ending)].rstrip() + ending for ending in endings)


def _plain(name: str) -> str:
    """Returns a name as it is compared.

    A hyphen counts as a space, as in the move that brings a starter.
    """
    return " ".join(name.casefold().replace("-", " ").split())

"""Defines `facedown deck`, which imports, exports and lists decks."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from game.core.errors import Failure, quoted
from game.core.textfiles import typed_path
from game.games.wizard.cards.decklist import BadDeckList, load_deck_list
from game.screens.wizard.decks.store import DeckNotSaved, DeckStore
from game.store import Store


def deck_command() -> typer.Typer:
    command = typer.Typer(help="Wizard Poker's deck lists.", rich_markup_mode=None)
    command.command("import")(import_deck)
    command.command("export")(export_deck)
    command.command("list")(list_decks)
    return command


def import_deck(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", parser=typed_path, help="One card a line: 2 Ember Imp")
    ],
) -> None:
    """Add a deck from a text file."""
    with _decks_to_change() as deck_store:
        _, news = deck_store.import_list(load_deck_list(file, deck_store.cards), untitled=file.stem)
    print(news)


def export_deck(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="As `deck list` shows it.")],
) -> None:
    """Print a deck's list."""
    wanted = " ".join(name)
    with _decks_to_read() as deck_store:
        deck = deck_store.find(wanted)
        if deck is None:
            raise Failure(f"There is no deck called {quoted(wanted)}. See: facedown deck list")
        print(deck_store.text(deck), end="")


def list_decks() -> None:
    """List the starter decks and your own."""
    with _decks_to_read() as deck_store:
        decks = deck_store.decks()
        width = max(len(deck.name) for deck in decks)
        for deck in decks:
            faults = " ".join(deck_store.faults(deck.cards))
            state = f"Starter. {deck.plan}" if deck.starter else faults or "Ready to play."
            print(f"{deck.name:{width}}  {state}")


@contextmanager
def _decks_to_read() -> Iterator[DeckStore]:
    """Gives the decks that can be read, and only warns of what is wrong with the data folder."""
    with closing(Store()) as store:
        try:
            yield DeckStore(store)
        finally:
            for problem in store.problems():
                print(problem, file=sys.stderr)


@contextmanager
def _decks_to_change() -> Iterator[DeckStore]:
    with closing(Store()) as store:
        if problems := store.problems():
            raise Failure(problems[0])
        try:
            yield DeckStore(store)
        except (BadDeckList, DeckNotSaved) as error:
            raise Failure(next(iter(store.problems()), str(error))) from error
        if problems := store.problems():
            raise Failure(problems[0])

"""A deck keeps any name that the builder accepts, however it travels."""

import sys

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.cli import main
from game.games.wizard.cards.decklist import TITLE_LIMIT, DeckList, read_deck_list
from game.screens.wizard.decks.manage_decks_page import Library
from game.screens.wizard.decks.store import DeckNotSaved, DeckStore, NamedDeck
from game.table.protocol.snapshot import Person
from game.ui.input import clipboard
from game.ui.widgets.text_field import Line
from tests.screens.wizard.positions import WILDFIRE

PERSIAN = "\u0645\u06cc\u200c\u0631\u0648\u0645"
FAMILY = "👩\u200d👩\u200d👧"
AWKWARD = ["#1 deck", "Deck: Fire", "🔥🔥", PERSIAN, FAMILY, "Name: Name:", "-=hot=-", "Wildfire 2"]
PIECES = ["#", "//", "Deck:", "name : ", " ", "2 ", "Wisp", "-", '"', ",", "\u200d", "🔥", "Spells"]
typed_names = st.lists(st.sampled_from(PIECES) | st.text(max_size=9), max_size=8).map("".join)


def for_any_name(examples):
    def decorate(test):
        for name in AWKWARD:
            test = example(typed=name)(test)
        checks = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
        seeded = settings(
            max_examples=examples, derandomize=True, deadline=None, suppress_health_check=checks
        )
        return seeded(given(typed=typed_names)(test))

    return decorate


def only_deck(deck_store, typed):
    """Leaves one deck in the store, named as the builder would name it from what was typed."""
    for deck in deck_store.own():
        deck_store.forget(deck)
    line = Line(limit=TITLE_LIMIT)
    line.insert(typed)
    deck = deck_store.add("New deck", WILDFIRE)
    try:
        deck = deck_store.rename(deck, line.text)
    except DeckNotSaved:
        assert typed not in AWKWARD
    else:
        assert deck.name == " ".join(line.text.split())
    return deck


@for_any_name(examples=300)
def test_the_stored_document_keeps_the_name(app, typed):
    deck_store = DeckStore(app.store)
    deck = only_deck(deck_store, typed)
    assert deck_store.own() == [deck]
    stored = app.store.documents.of("wizard", "deck")[deck.name]
    assert read_deck_list(stored, deck_store.cards) == (deck.name, WILDFIRE)


@for_any_name(examples=30)
def test_export_and_paste_keep_the_name(app, monkeypatch, typed):
    deck_store, copied = DeckStore(app.store), []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    monkeypatch.setattr(clipboard, "paste", copied.pop)
    deck = only_deck(deck_store, typed)
    app.go_home()
    app.scene_stack.open(library := Library(app.scene_stack, lambda deck: None))
    library.deck_list.select(deck.name)
    app.press("export", "delete", "Delete")
    assert deck_store.own() == []
    app.press("import")
    assert deck_store.own() == [deck]


@for_any_name(examples=30)
def test_the_commands_keep_the_name(app, monkeypatch, capsys, tmp_path, typed):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["facedown", "deck", *arguments])
        assert main() == 0
        return capsys.readouterr().out

    deck_store, file = DeckStore(app.store), tmp_path / "list.txt"
    deck = only_deck(deck_store, typed)
    file.write_text(run("export", *["--"] * deck.name.startswith("-"), deck.name), "utf-8")
    deck_store.forget(deck)
    run("import", str(file))
    assert deck_store.own() == [deck]


def test_a_list_without_a_title_takes_its_files_whole_name(app):
    deck, _ = DeckStore(app.store).import_list(DeckList(None, WILDFIRE), untitled=PERSIAN)
    assert deck == NamedDeck(PERSIAN, WILDFIRE)


def test_a_name_that_shows_nothing_is_refused(app):
    deck_store = DeckStore(app.store)
    with pytest.raises(DeckNotSaved, match="needs a name"):
        deck_store.rename(deck_store.add("One", ()), "\u200d \u200c")


@pytest.mark.parametrize("name", [PERSIAN, FAMILY])
def test_a_players_name_keeps_its_joiners(app, name):
    app.store.settings.change(name=name)
    assert Person("id", app.store.settings.now.name).name == name

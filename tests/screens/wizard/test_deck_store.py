import sys

import pytest

from game import Match
from game.cli import main
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import rewards
from game.games.wizard.cards.decklist import DeckList, write_deck_list
from game.screens.wizard.decks.store import DeckNotSaved, DeckStore, NamedDeck, own_moves
from game.store import Store
from tests.screens.wizard.positions import OVERGROWTH, WILDFIRE, give_wins

FIRST_REWARD = rewards(card_set())[0]
WITH_A_REWARD = tuple(sorted((*WILDFIRE[1:], FIRST_REWARD)))
LIST = write_deck_list("Embers", WILDFIRE, card_set())


@pytest.fixture
def store():
    store = Store()
    yield store
    store.close()


@pytest.fixture
def deck_store(store):
    return DeckStore(store)


@pytest.fixture
def deck_command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["facedown", "deck", *map(str, arguments)])
        return main(), *capsys.readouterr()

    return run


def test_an_unfinished_deck_is_kept_but_not_playable(deck_store):
    deck = deck_store.add("2 Wisp", WILDFIRE[:3])
    assert deck_store.own() == [NamedDeck("2 Wisp", WILDFIRE[:3])]
    assert deck_store.faults(deck.cards) == ["A deck needs 20 cards, and this one has 3. Add 17."]


def test_a_stored_deck_keeps_a_card_that_the_set_has_lost(store, deck_store):
    store.documents.keep("wizard", "deck", "Old", "# Old\n2 Wisp\n1 Lost Relic\n")
    deck_store.rename(deck_store.find("old"), "Older")
    assert deck_store.own() == [NamedDeck("Older", ("lost-relic", "wisp", "wisp"))]
    assert "no card called 'lost-relic'" in deck_store.faults(deck_store.own()[0].cards)[0]


def test_an_import_never_overwrites_and_never_doubles(deck_store):
    for title, cards in (("Mine", WILDFIRE), ("MINE", OVERGROWTH), ("mine", WILDFIRE)) * 2:
        deck_store.import_list(DeckList(title, cards))
    assert deck_store.own() == [NamedDeck("Mine", WILDFIRE), NamedDeck("MINE 2", OVERGROWTH)]


def test_a_deck_cannot_take_the_name_of_another(deck_store):
    first, second = deck_store.add("One", ()), deck_store.add("Two", WILDFIRE)
    for name in ("one", "last-rites", " "):
        with pytest.raises(DeckNotSaved):
            deck_store.rename(second, name)
    assert deck_store.own() == [first, second]


def test_a_win_earns_the_card_that_a_deck_lacked(monkeypatch, store, deck_store):
    assert "not earned" in deck_store.faults(WITH_A_REWARD)[0]
    assert deck_store.faults(WITH_A_REWARD, all_cards=True) == []
    assert deck_store.wins_until(FIRST_REWARD) == 1
    give_wins(monkeypatch, store, 1)
    assert deck_store.faults(WITH_A_REWARD) == []
    give_wins(monkeypatch, store, 1000)
    assert set(deck_store.owned().values()) == {2}


@pytest.mark.parametrize(
    ("all_cards", "offered"), [(False, ["deck Ready"]), (True, ["deck Ready", "deck Unearned"])]
)
def test_the_terminal_offers_the_decks_that_can_be_played(store, deck_store, all_cards, offered):
    for name, cards in (("Ready", WILDFIRE), ("Short", WILDFIRE[1:]), ("Unearned", WITH_A_REWARD)):
        deck_store.add(name, cards)
    match = Match("wizard", all_cards=all_cards)
    moves = own_moves(store, match.view(0))
    assert list(moves) == offered
    match.play(0, moves["deck Ready"])
    assert match.view(0).deck == WILDFIRE


def test_the_command_imports_lists_and_exports(deck_command, tmp_path):
    (tmp_path / "list.txt").write_text(LIST, encoding="utf-16")
    assert deck_command("import", tmp_path / "list.txt") == (0, "Imported Embers.\n", "")
    assert deck_command("export", "embers") == (0, LIST, "")
    assert deck_command("list")[1].splitlines()[-1].split() == ["Embers", "Ready", "to", "play."]
    assert deck_command("export", "nothing")[:2] == (1, "")


def test_a_list_with_no_title_is_named_after_its_file(deck_command, tmp_path):
    (tmp_path / "From Sam.txt").write_text(LIST.partition("\n")[2])
    assert deck_command("import", tmp_path / "From Sam.txt")[1] == "Imported From Sam.\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LIST + "3 Wisp", "3 copies of Wisp are too many"),
        (write_deck_list("Embers", WILDFIRE[1:], card_set()), "this one has 19"),
        (LIST + "1 Whisp", "The nearest is Wisp"),
        ("2 Wisp\n" * 10_000, "the limit is 64 kB"),
    ],
    ids=["three copies", "19 cards", "unknown name", "too large"],
)
def test_a_bad_list_names_its_cause_and_changes_nothing(
    deck_command, deck_store, tmp_path, text, cause
):
    kept = deck_store.add("Embers", OVERGROWTH)
    (tmp_path / "list.txt").write_text(text)
    status, out, error = deck_command("import", tmp_path / "list.txt")
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error
    assert deck_store.own() == [kept]

import pygame
import pytest

from game.app.menus.rivals import RivalsPage
from game.app.play.scene import PlayScene
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import rewards
from game.games.wizard.cards.decklist import write_deck_list
from game.screens.wizard import rule_pages
from game.screens.wizard.decks.builder import Builder
from game.screens.wizard.decks.filters import CardFilter
from game.screens.wizard.decks.manage_decks_page import Library
from game.screens.wizard.decks.store import DeckStore, NamedDeck
from game.screens.wizard.lesson_setup import LESSON_CARDS
from game.ui.input import clipboard
from game.ui.text.draw import plain
from tests.screens.reading import words_on
from tests.screens.wizard.positions import OVERGROWTH, WILDFIRE

LIST = write_deck_list("Embers", WILDFIRE, card_set())


@pytest.fixture
def deck_store(app):
    app.scene_stack.open(Library(app.scene_stack, lambda deck: None))
    return DeckStore(app.store)


def tiles(app):
    return [name for name in app.controls() if name.startswith("card ")]


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_deck_is_built_copied_and_deleted_with_one_device(app, deck_store, device):
    app.device = device
    app.press("new", "kind:more")
    first, second = tiles(app)[:2]
    app.press(first, second, "line 0", "done", "copy")
    cards = (second.removeprefix("card "),)
    assert deck_store.own() == [NamedDeck("New deck", cards), NamedDeck("New deck 2", cards)]
    app.press("delete", "Keep it")
    assert len(deck_store.own()) == 2
    app.press("delete", "Delete")
    assert deck_store.own() == [NamedDeck("New deck", cards)]


def test_a_finger_reads_a_card_first_and_scrolls_or_drags_by_its_direction(app, deck_store):
    app.device = "touch"
    app.press("new", "kind:more")
    first, second = tiles(app)[:2]
    app.press(first, second, second)
    assert app.top.deck.cards == (second.removeprefix("card "),)
    app.press("line 0", "line 0")
    x, y = app.controls()[first].rect.center
    app.touch((x, y), (x + 30, y + 5), app.controls()["scroll"].rect.move(60, 0).center)
    assert app.top.deck.cards == (first.removeprefix("card "),)
    app.touch((x, y + 90), (x, y))
    assert first not in tiles(app)
    assert len(app.top.deck.cards) == 1
    app.press("line 0", "line 0", "done")
    assert "Tap any card to read" in " ".join(words_on(app))


def test_looking_at_the_collection_leaves_no_deck_behind(app, deck_store):
    app.press("new", "done", "edit", "done")
    assert deck_store.own() == []


def test_editing_a_starter_changes_a_copy_that_can_be_named(app, deck_store):
    app.press("edit", "line 0", "name")
    app.type("Sparks")
    app.tap("enter")
    assert [(deck.name, len(deck.cards)) for deck in deck_store.own()] == [("Sparks", 19)]


def test_a_full_deck_takes_no_more(app, deck_store):
    app.press("edit")
    app.press(next(tile for tile in tiles(app) if tile.removeprefix("card ") not in WILDFIRE))
    assert app.prompt.startswith("The deck is full.")


def test_a_card_that_is_not_earned_is_added_only_on_purpose(app, deck_store):
    card = rewards(card_set())[0]
    app.press("new", "search")
    app.type(card_set()[card].name)
    app.press(f"card {card}", "Leave it out")
    assert deck_store.own() == []
    app.press(f"card {card}", "Add it anyway")
    assert deck_store.own() == [NamedDeck("New deck", (card,))]


def test_the_arrows_scroll_to_the_last_card(app, deck_store):
    app.press("new")
    app.tap(*["down"] * 14)
    rows = -(-len(card_set().all) // 6)
    assert len(tiles(app)) == len(card_set().all) - 6 * (rows - 3)
    assert app.scene_stack.focus.focused not in tiles(app)[:6]


@pytest.mark.parametrize(
    ("chosen", "search", "found"),
    [
        ({"kind": "Spells"}, "", ["fireball", "thunderbolt"]),
        ({"kind": "Creatures", "realm": "Sky", "cost": "Cost 7+"}, "", ["sky-whale"]),
        ({"ownership": "Earned"}, "", ["fireball"]),
        ({}, "DEATH draw", ["grave-rat"]),
    ],
)
def test_filters_and_search_narrow_the_collection(chosen, search, found):
    sifted = CardFilter(chosen, search).matching(LESSON_CARDS, {"fireball": 1})
    assert [card.id for card in sifted] == found


def test_a_list_goes_in_and_out_through_the_clipboard(app, deck_store, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "paste", lambda: LIST)
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    app.press("import", "export")
    assert (deck_store.own(), copied) == ([NamedDeck("Embers", WILDFIRE)], [LIST])


@pytest.mark.parametrize("at_home", [True, False])
def test_a_dropped_list_is_imported_or_refused_with_its_cause(app, deck_store, tmp_path, at_home):
    if at_home:
        app.go_home()
    for text in (LIST, LIST + "3 Wisp"):
        (tmp_path / "list.txt").write_text(text)
        app.post(pygame.DROPFILE, file=str(tmp_path / "list.txt"))
        app.wait()
    assert "3 copies of Wisp" in plain(app.top.text)
    assert deck_store.own() == [NamedDeck("Embers", WILDFIRE)]


def test_a_duel_takes_an_own_deck_but_not_an_unfinished_one(app):
    deck_store = DeckStore(app.store)
    deck_store.add("Greens", OVERGROWTH)
    deck_store.add("Short", OVERGROWTH[1:])
    app.start("wizard", seed=1)
    app.until_my_turn()
    app.press("deck 5", "bring")
    assert app.prompt == "A deck needs 20 cards, and this one has 19. Add 1."
    app.press("deck 4", "bring")
    app.until(lambda: app.screen.view.first is not None)
    assert app.screen.view.sides[0].deck_list == OVERGROWTH
    assert deck_store.last_played() == "Greens"


def test_a_card_is_added_by_dragging_it_to_the_deck_and_not_elsewhere(app, deck_store):
    app.press("new")
    first, second = tiles(app)[:2]
    app.press(first)
    app.drag(second, "done")
    app.drag(first, "line 0")
    assert deck_store.own() == [NamedDeck("New deck", (first.removeprefix("card "),) * 2)]
    app.hover("done")
    assert "×2" in words_on(app)


def test_a_full_deck_with_a_fault_asks_for_a_card_to_be_taken_out(app, deck_store):
    deck = deck_store.add("Greedy", (*WILDFIRE[1:], rewards(card_set())[0]))
    app.scene_stack.open(
        Builder(app.scene_stack, deck_store, deck, lambda name: None, lambda deck: None)
    )
    assert app.prompt == "Not ready to play. Pick a line of the deck to take it out."


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_deck_is_filled_up_and_played_from_the_builder(app, device):
    app.device = device
    app.start("wizard", seed=1)
    app.until_my_turn()
    app.press("build", "new", "card wisp", "play")
    assert app.prompt == "A deck needs 20 cards, and this one has 1. Add 19."
    app.press("fill", "play")
    app.until(lambda: app.screen.view.first is not None)
    (deck,) = DeckStore(app.store).own()
    assert "wisp" in deck.cards
    assert app.screen.view.sides[0].deck_list == deck.cards


def test_play_this_deck_from_home_opens_a_game_that_offers_it_first(app):
    app.store.settings.change_game("wizard", lessons_offered=True)
    app.press("wizard", "Decks", "new", "fill", "play")
    app.until_on(RivalsPage)
    app.press("play")
    app.until_on(PlayScene)
    app.until_my_turn()
    assert app.screen.view.options.opening == "even"
    first = app.controls()["deck 0"]
    assert (first.name, first.selected) == ("New deck", True)


def test_a_shared_screen_does_not_show_which_deck_the_other_player_took(app):
    app.start("wizard", others=["Sam"], seed=1)
    app.until_my_turn()
    app.make("deck stargazer")
    app.until_my_turn()
    first = app.controls()["deck 0"]
    assert (app.screen.view.seat, first.name, first.selected) == (1, "Wildfire", True)


def test_each_starter_has_a_picture_of_its_own_realm(app, deck_store):
    pictured = map(app.top.deck_list._emblem, deck_store.decks())
    assert [card.realm for card in pictured] == ["ember", "fen", "barrow", "sky"]


def test_the_rules_show_a_different_picture_for_each_starter():
    pictures = {pygame.image.tobytes(face, "RGBA") for face, _ in rule_pages._starters()}
    assert len(pictures) == len(card_set().starters)

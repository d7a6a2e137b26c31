"""Defines the page on which decks are made, copied, deleted, imported and exported."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.games.wizard.cards.decklist import BadDeckList, DeckList, load_deck_list, read_deck_list
from game.screens.wizard.decks.builder import Builder
from game.screens.wizard.decks.deck_list_panel import ROW_PITCH, DeckListPanel
from game.screens.wizard.decks.store import DeckNotSaved, DeckStore, NamedDeck
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import PINK
from game.ui.input import clipboard
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text, gold
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

NEW = Rect(299, 9, 96, 22)
IMPORT = Rect(401, 9, 96, 22)
EDIT = Rect(509, 277, 58, 23)
COPY, EXPORT, DELETE = EDIT.move(61, 0), EDIT.move(0, 26), EDIT.move(61, 26)
IMPORT_TIP = "Add the deck list that is on the clipboard. You can also drop its file on the window."
EXPORT_TIP = "Put this deck's list on the clipboard, to send to a friend."


class Library(Page):
    """Shows the player's decks, and the buttons that manage them."""

    row_height = ROW_PITCH
    heading = "DECKS"

    def __init__(
        self,
        scene_stack: SceneStack,
        play: Callable[[NamedDeck], None],
        leave_with: Callable[[str], None] | None = None,
        all_cards: bool = False,
    ) -> None:
        """Opens the page. It closes before it calls `play` with a deck from the builder.

        A table that opens it gives `leave_with`, to be told the name of the selected deck.
        """
        super().__init__(scene_stack)
        self.deck_store = DeckStore(scene_stack.store)
        to_the_buttons = partial(setattr, scene_stack.focus, "focused", "edit")
        self.deck_list = DeckListPanel(
            self.deck_store, to_the_buttons, self.deck_store.last_played(), all_cards
        )
        self._play = play
        self._leave_with = leave_with

    def page_controls(self) -> Sequence[Control]:
        deck = self.deck_list.selected
        stays = "The starter decks can't be deleted." if deck.starter else ""
        edit_tip = "Build on a copy of this starter deck." if deck.starter else ""
        return [
            *self.deck_list.controls(),
            Button("new", NEW, self._new, "New deck", "gold", icon="ui/plus"),
            Button(
                "import", IMPORT, self._paste, "Import", icon="ui/log", key="paste", tip=IMPORT_TIP
            ),
            Button("edit", EDIT, self._edit, "Edit", "violet", tip=edit_tip),
            Button("copy", COPY, self._copy, "Copy"),
            Button("export", EXPORT, self._export, "Export", key="copy", tip=EXPORT_TIP),
            Button("delete", DELETE, self._ask_to_delete, "Delete", "red", refusal=stays),
        ]

    def first_focus(self) -> str:
        return "new"

    def prompt(self) -> Text:
        if faults := self.deck_list.faults(self.deck_list.selected):
            return [Span("Not ready to play. ", PINK), faults[0]]
        return ["Start a ", gold("new deck"), ", or pick one to edit. A rated win earns a card."]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        focus = self.scene_stack.focus
        self.deck_list.draw(canvas, focus.attention, focus.by_touch)

    def scroll(self, rows: int) -> None:
        self.deck_list.scroll.move(rows)

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() == ".json":
            return False
        self._import(partial(load_deck_list, path, self.deck_store.cards), path.stem)
        return True

    def closed(self) -> None:
        if self._leave_with:
            self._leave_with(self.deck_list.selected.name)

    def _new(self) -> None:
        self._build(NamedDeck(self.deck_store.free_name("New deck"), ()))

    def _edit(self) -> None:
        deck = self.deck_list.selected
        if deck.starter:
            deck = NamedDeck(self.deck_store.free_name(f"My {deck.name}"), deck.cards)
        self._build(deck)

    def _build(self, deck: NamedDeck) -> None:
        select, all_cards = self.deck_list.select, self.deck_list.all_cards
        self.scene_stack.open(
            Builder(self.scene_stack, self.deck_store, deck, select, self._leave_to_play, all_cards)
        )

    def _leave_to_play(self, deck: NamedDeck) -> None:
        if self._leave_with is None:  # The table is yet to open, and will offer this deck first.
            self.deck_store.note_played(deck)
        self.scene_stack.close(self)
        self._play(deck)

    def _copy(self) -> None:
        deck = self.deck_list.selected
        try:
            self.deck_list.select(self.deck_store.add(deck.name, deck.cards).name)
        except DeckNotSaved as error:
            self.scene_stack.refuse(str(error))

    def _export(self) -> None:
        deck = self.deck_list.selected
        if clipboard.copy(self.deck_store.text(deck)):
            self.scene_stack.toast(["The list of ", gold(deck.name), " is on the clipboard."])
        else:
            self.scene_stack.refuse("There is no clipboard here. Use: facedown deck export NAME")

    def _paste(self) -> None:
        if text := clipboard.paste():
            self._import(partial(read_deck_list, text, self.deck_store.cards))
        else:
            self.scene_stack.refuse(
                "The clipboard is empty. Copy a deck list first, or drop its file here."
            )

    def _import(self, read: Callable[[], DeckList], untitled: str = "") -> None:
        try:
            deck, news = self.deck_store.import_list(read(), untitled)
        except (BadDeckList, DeckNotSaved) as error:
            refuse_list(self.scene_stack, error)
        else:
            self.deck_list.select(deck.name)
            self.scene_stack.toast(news)

    def _ask_to_delete(self) -> None:
        deck = self.deck_list.selected
        text: Text = [gold(deck.name), " will be gone for good. Its cards stay yours."]
        choices = Choice("Keep it"), Choice("Delete", partial(self.deck_store.forget, deck), "red")
        self.scene_stack.open(Message(self.scene_stack, "Delete this deck?", text, *choices))


def take_text(scene_stack: SceneStack, text: str) -> bool:
    """Imports pasted text as a deck list. Returns False if it names no card."""
    deck_store, letters = DeckStore(scene_stack.store), text.casefold()
    if not any(
        card.name.casefold() in letters or card.id in letters for card in deck_store.cards.all
    ):
        return False
    try:
        _, news = deck_store.import_list(read_deck_list(text, deck_store.cards))
    except (BadDeckList, DeckNotSaved) as error:
        refuse_list(scene_stack, error)
    else:
        scene_stack.open(Message(scene_stack, "Wizard Poker deck", news))
    return True


def refuse_list(scene_stack: SceneStack, error: Exception) -> None:
    scene_stack.open(Message(scene_stack, "Can't import the deck", f"{error} Nothing was changed."))

"""The page of a player's decks, where they are made, copied, deleted, imported and exported."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.games.wizard.cards.decklist import BadDeckList, DeckList, load_deck_list, read_deck_list
from game.screens.wizard.decks.builder import Builder
from game.screens.wizard.decks.deck_list_panel import Rack
from game.screens.wizard.decks.store import NamedDeck, NotKept, Shelf
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import PINK
from game.ui.input import clipboard
from game.ui.scene import Page
from game.ui.scene_stack import Stage
from game.ui.text.draw import Span, Text, gold
from game.ui.widgets.buttons import Button
from game.ui.widgets.controls import Control

NEW = Rect(299, 9, 96, 22)
IMPORT = Rect(401, 9, 96, 22)
EDIT = Rect(509, 277, 58, 23)
COPY, EXPORT, DELETE = EDIT.move(61, 0), EDIT.move(0, 26), EDIT.move(61, 26)
IMPORT_TIP = "Add the deck list that is on the clipboard. You can also drop its file on the window."
EXPORT_TIP = "Put this deck's list on the clipboard, to send to a friend."


class Library(Page):
    heading = "DECKS"

    def __init__(self, stage: Stage, leave_with: Callable[[str], None] | None = None) -> None:
        """`leave_with` is told the name of the deck that was selected last."""
        super().__init__(stage)
        self.shelf = Shelf(stage.store)
        self.rack = Rack(self.shelf, self._to_the_buttons)
        self.rack.select(self.shelf.last_played())
        self._leave_with = leave_with

    def page_controls(self) -> Sequence[Control]:
        deck = self.rack.selected
        stays = "The starter decks can't be deleted." if deck.starter else ""
        edit_tip = "Build on a copy of this starter deck." if deck.starter else ""
        return [
            *self.rack.controls(),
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
        if faults := self.rack.faults(self.rack.selected):
            return [Span("Not ready to play. ", PINK), faults[0]]
        return ["Start a ", gold("new deck"), ", or pick one to edit. A rated win earns a card."]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        self.rack.draw(canvas, self.stage.focus.attention)

    def scroll(self, rows: int) -> None:
        self.rack.scroll.move(rows)

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() == ".json":
            return False
        self._import(partial(load_deck_list, path, self.shelf.cards), path.stem)
        return True

    def closed(self) -> None:
        if self._leave_with:
            self._leave_with(self.rack.selected.name)

    def _to_the_buttons(self) -> None:
        self.stage.focus.focused = "edit"

    def _new(self) -> None:
        self._build(NamedDeck(self.shelf.free_name("New deck"), ()))

    def _edit(self) -> None:
        deck = self.rack.selected
        if deck.starter:
            deck = NamedDeck(self.shelf.free_name(f"My {deck.name}"), deck.cards)
        self._build(deck)

    def _build(self, deck: NamedDeck) -> None:
        self.stage.open(Builder(self.stage, self.shelf, deck, self.rack.select))

    def _copy(self) -> None:
        deck = self.rack.selected
        try:
            self.rack.select(self.shelf.add(deck.name, deck.cards).name)
        except NotKept as error:
            self.stage.refuse(str(error))

    def _export(self) -> None:
        deck = self.rack.selected
        if clipboard.copy(self.shelf.text(deck)):
            self.stage.toast(["The list of ", gold(deck.name), " is on the clipboard."])
        else:
            self.stage.refuse("There is no clipboard here. Use: facedown deck export NAME")

    def _paste(self) -> None:
        if text := clipboard.paste():
            self._import(partial(read_deck_list, text, self.shelf.cards))
        else:
            self.stage.refuse(
                "The clipboard is empty. Copy a deck list first, or drop its file here."
            )

    def _import(self, read: Callable[[], DeckList], untitled: str = "") -> None:
        try:
            deck, news = self.shelf.take_in(read(), untitled)
        except (BadDeckList, NotKept) as error:
            refuse_list(self.stage, error)
        else:
            self.rack.select(deck.name)
            self.stage.toast(news)

    def _ask_to_delete(self) -> None:
        deck = self.rack.selected
        text: Text = [gold(deck.name), " will be gone for good. Its cards stay yours."]
        choices = Choice("Keep it"), Choice("Delete", partial(self.shelf.forget, deck), "red")
        self.stage.open(Message(self.stage, "Delete this deck?", text, *choices))


def take_text(stage: Stage, text: str) -> bool:
    """A text that names no card is left for whatever else may want it."""
    shelf, letters = Shelf(stage.store), text.casefold()
    if not any(card.name.casefold() in letters or card.id in letters for card in shelf.cards.all):
        return False
    try:
        _, news = shelf.take_in(read_deck_list(text, shelf.cards))
    except (BadDeckList, NotKept) as error:
        refuse_list(stage, error)
    else:
        stage.open(Message(stage, "Wizard Poker deck", news))
    return True


def refuse_list(stage: Stage, error: Exception) -> None:
    stage.open(Message(stage, "Can't import the deck", f"{error} Nothing was changed."))

"""Shows a list of decks, beside the cards of the one that is selected."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.games.wizard.cards.deck_rules import DECK_SIZE
from game.games.wizard.cards.definitions import Card
from game.screens.wizard.cards import card_faces
from game.screens.wizard.cards.card_grid import CardGrid
from game.screens.wizard.cards.emblem import emblem_of
from game.screens.wizard.decks.cost_curve import draw_curve
from game.screens.wizard.decks.store import DeckStore, NamedDeck
from game.screens.wizard.input import in_order
from game.screens.wizard.panels import draw_no_large_card
from game.ui.graphics.palette import GOLD, LIME, MIST, PAPER, PINK, SILVER, VOID
from game.ui.text.draw import BOLD, Span, Text, measure, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Scroll
from game.ui.widgets.control_base import Action, Control, Look

LIST = Rect(6, 38, 184, 296)
CONTENTS = Rect(194, 38, 303, 296)
CARDS = Rect(199, 56, 294, 275)
ROW_PITCH = 45
ROWS = 6
BAR_WIDTH = 17
NAME_ROOM = 100


@dataclass
class DeckRow(Control):
    """Shows one deck in the list."""

    name: str = ""
    note: Text = ""
    emblem: Card | None = None
    selected: bool = False

    def draw(self, canvas: Surface, look: Look) -> None:
        box = self.rect
        paint.row(canvas, box, self.selected)
        window = Rect(box.x + 4, box.y + 5, 34, 32)
        paint.well(canvas, window.inflate(2, 2))
        if self.emblem:
            canvas.blit(card_faces.picture(self.emblem.id), window, (6, 0, 34, 32))
        words = Rect(window.right + 5, box.y + 17, box.right - window.right - 7, 22)
        ink = GOLD if self.selected or look.hovered else PAPER
        write(canvas, self.name, (words.x, box.y + 5), ink, BOLD, shadow=VOID, width=words.width)
        paragraph(canvas, self.note, words, SILVER)


class DeckListPanel:
    """Lists the decks, and keeps track of which is selected."""

    def __init__(
        self, deck_store: DeckStore, onward: Action, first: str, all_cards: bool = False
    ) -> None:
        """Sets up the list, with the deck called `first` at its top and selected.

        `onward` is called by a press on the deck that is already selected.
        """
        self.deck_store = deck_store
        self.scroll = Scroll(ROWS)
        self.all_cards = all_cards
        self._onward = onward
        self._first = self._name = first

    def decks(self) -> list[NamedDeck]:
        return sorted(self.deck_store.decks(), key=lambda deck: deck.name != self._first)

    @property
    def selected(self) -> NamedDeck:
        decks = self.decks()
        return next((deck for deck in reversed(decks) if deck.name == self._name), decks[0])

    def select(self, name: str) -> None:
        """Selects the deck and scrolls to it."""
        self._name = name
        index = self.decks().index(self.selected)
        self.scroll.top = min(index, max(self.scroll.top, index - ROWS + 1))

    def faults(self, deck: NamedDeck) -> list[str]:
        return [] if deck.starter else self.deck_store.faults(deck.cards, self.all_cards)

    def controls(self) -> list[Control]:
        decks, selected = self.decks(), self.selected
        bar = Rect(LIST.right - BAR_WIDTH - 3, LIST.y + 20, BAR_WIDTH, ROWS * ROW_PITCH)
        scrolling = self.scroll.controls(len(decks), bar)
        first = Rect(LIST.x + 5, LIST.y + 21, LIST.width - 10 - BAR_WIDTH * bool(scrolling), 42)
        rows = [
            self._row(index, decks[index], first.move(0, row * ROW_PITCH), selected)
            for row, index in enumerate(self.scroll.shown(len(decks)))
        ]
        return [*rows, *scrolling, *self._grid(selected).controls()]

    def draw(self, canvas: Surface, attention: str | None, by_touch: bool) -> None:
        deck = self.selected
        paint.panel(canvas, LIST, "Decks", note=f"{len(self.deck_store.own())} of your own")
        paint.panel(canvas, CONTENTS, deck.name, note=f"{len(deck.cards)} of {DECK_SIZE} cards")
        grid = self._grid(deck)
        grid.draw(canvas, attention)
        draw_curve(canvas, deck.cards, self.deck_store.cards)
        if card := grid.card_at(attention) or self._emblem(deck):
            card_faces.draw_large(canvas, card)
        else:
            write(canvas, "This deck has no cards yet.", CONTENTS.center, MIST, align="centre")
            draw_no_large_card(canvas, by_touch)

    def _grid(self, deck: NamedDeck) -> CardGrid:
        return CardGrid(CARDS, in_order(deck.cards, self.deck_store.cards), self.deck_store.cards)

    def _emblem(self, deck: NamedDeck) -> Card | None:
        return emblem_of(deck.cards, self.deck_store.cards)

    def _row(self, index: int, deck: NamedDeck, box: Rect, selected: NamedDeck) -> Control:
        faults = self.faults(deck)
        note = Span(faults[0], PINK) if faults else deck.plan or Span("Ready to play", LIME)
        if len(deck.cards) < DECK_SIZE:
            note = Span(f"Unfinished: {len(deck.cards)} of {DECK_SIZE} cards", PINK)
        tip = deck.name if measure(deck.name, BOLD) > NAME_ROOM else ""
        select = self._onward if deck == selected else partial(self.select, deck.name)
        emblem = self._emblem(deck)
        return DeckRow(
            row_id(index),
            box,
            select,
            deck.name,
            note,
            emblem,
            deck == selected,
            tip=tip,
            sound="click",
        )


def row_id(index: int) -> str:
    return f"deck {index}"

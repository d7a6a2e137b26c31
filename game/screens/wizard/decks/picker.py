"""Lets the player choose a deck, as every duel begins."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.games.wizard.view import WizardView
from game.screens.wizard import layout
from game.screens.wizard.decks.deck_list_panel import DeckListPanel, row_id
from game.screens.wizard.decks.library import Library
from game.screens.wizard.decks.store import DeckStore
from game.ui.graphics.palette import PINK
from game.ui.graphics.sprites import background
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text, gold, title
from game.ui.widgets.buttons import Button
from game.ui.widgets.controls import Control

BRING = "bring"
BUILD = Rect(510, 275, 117, 21)


class DeckPicker:
    """Shows the decks, and makes the move that brings the selected one."""

    def __init__(
        self, scene_stack: SceneStack, view: WizardView, play: Callable[[str], None]
    ) -> None:
        self._scene_stack = scene_stack
        self._play = play
        self._deck_store = DeckStore(scene_stack.store, view.cards)
        self._deck_list = DeckListPanel(
            self._deck_store, self._to_the_button, view.options.all_cards
        )
        self._deck_list.select(self._deck_store.last_played())

    def controls(self) -> list[Control]:
        fault = next(iter(self._deck_list.faults(self._deck_list.selected)), "")
        return [
            *self._deck_list.controls(),
            Button("build", BUILD, self._build, "Build a deck", "violet", icon="wizard/decks"),
            Button(BRING, layout.END_TURN, self._bring, "Play this deck", "gold", refusal=fault),
        ]

    def first_focus(self) -> str:
        return BRING

    def prompt(self) -> Text:
        if faults := self._deck_list.faults(self._deck_list.selected):
            return [Span("This deck can't be played. ", PINK), faults[0]]
        return ["Pick a deck, then press ", gold("Play this deck"), "."]

    def scroll(self, rows: int) -> None:
        self._deck_list.scroll.move(rows)

    def next_control(self, move: str) -> str:
        if self._deck_list.selected.move == move:
            return BRING
        moves = [deck.move for deck in self._deck_store.decks()]
        index, shown = moves.index(move), self._deck_list.scroll.shown(len(moves))
        if index in shown:
            return row_id(index)
        return "scroll:up" if index < shown.start else "scroll:down"

    def draw(self, canvas: Surface, name: str | None) -> None:
        """Draws the picker. `name` says whose choice it is, unless it is the reader's."""
        canvas.blit(background("swirl"))
        heading = "Choose your deck" if name is None else f"{name}: choose a deck"
        title(canvas, heading.upper(), (10, 12), width=484)
        self._deck_list.draw(canvas, self._scene_stack.focus.attention)

    def _to_the_button(self) -> None:
        self._scene_stack.focus.focused = BRING

    def _build(self) -> None:
        self._scene_stack.open(Library(self._scene_stack, leave_with=self._deck_list.select))

    def _bring(self) -> None:
        deck = self._deck_list.selected
        self._deck_store.note_played(deck)
        self._play(deck.move)

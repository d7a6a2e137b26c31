"""Lets the player choose a deck, as every duel begins."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.games.wizard.view import WizardView
from game.screens.wizard import layout
from game.screens.wizard.decks.deck_list_panel import DeckListPanel, row_id
from game.screens.wizard.decks.manage_decks_page import Library
from game.screens.wizard.decks.store import DeckStore, NamedDeck
from game.ui.graphics.palette import PINK
from game.ui.graphics.sprites import background
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text, gold, title
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

BRING = "bring"

Play = Callable[[str], None]


class DeckPicker:
    """Shows the decks, and makes the move that brings the selected one."""

    def __init__(self, scene_stack: SceneStack, view: WizardView, is_shared: bool) -> None:
        """Sets up the picker. On a shared screen it recalls no deck, which would give one away."""
        self._scene_stack = scene_stack
        self._is_shared = is_shared
        self._deck_store = DeckStore(scene_stack.store, view.cards)
        self._deck_list = DeckListPanel(
            self._deck_store,
            partial(setattr, scene_stack.focus, "focused", BRING),
            "" if is_shared else self._deck_store.last_played(),
            view.options.all_cards,
        )

    def controls(self, play: Play) -> list[Control]:
        deck = self._deck_list.selected
        fault = next(iter(self._deck_list.faults(deck)), "")
        build, bring = partial(self._build, play), partial(self._bring, play, deck)
        to_builder = Button(
            "build", layout.UPPER_BUTTON, build, "Build a deck", "violet", icon="wizard/decks"
        )
        return [
            *self._deck_list.controls(),
            *[to_builder] * (not self._scene_stack.is_phone),  # It reads and writes files.
            Button(BRING, layout.LOWER_BUTTON, bring, "Play this deck", "gold", refusal=fault),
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
        moves = [deck.move for deck in self._deck_list.decks()]
        index, shown = moves.index(move), self._deck_list.scroll.shown(len(moves))
        if index in shown:
            return row_id(index)
        return "scroll:up" if index < shown.start else "scroll:down"

    def draw(self, canvas: Surface, name: str | None) -> None:
        """Draws the picker. `name` says whose choice it is, unless it is the reader's."""
        canvas.blit(background("swirl"))
        heading = "Choose your deck" if name is None else f"{name}: choose a deck"
        title(canvas, heading.upper(), (10, 12), width=484)
        focus = self._scene_stack.focus
        self._deck_list.draw(canvas, focus.attention, focus.by_touch)

    def _build(self, play: Play) -> None:
        deck_list, bring = self._deck_list, partial(self._bring, play)
        self._scene_stack.open(
            Library(self._scene_stack, bring, deck_list.select, deck_list.all_cards)
        )

    def _bring(self, play: Play, deck: NamedDeck) -> None:
        if not self._is_shared:
            self._deck_store.note_played(deck)
        play(deck.move)

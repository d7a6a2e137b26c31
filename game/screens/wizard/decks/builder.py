"""Defines the deck builder, which shows the collection beside the deck."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.games.wizard.cards.collection import ownership_faults
from game.games.wizard.cards.deck_filling import filled
from game.games.wizard.cards.deck_rules import DECK_SIZE, MOST_COPIES
from game.games.wizard.cards.decklist import TITLE_LIMIT
from game.games.wizard.cards.definitions import Card
from game.games.wizard.hidden_cards import without
from game.screens.base.game_ui import counted
from game.screens.wizard import layout
from game.screens.wizard.cards import card_faces
from game.screens.wizard.decks.builder_controls import CardTile, DeckLine
from game.screens.wizard.decks.cost_curve import draw_curve
from game.screens.wizard.decks.filters import CHOICES, CardFilter
from game.screens.wizard.decks.store import DeckNotSaved, DeckStore, NamedDeck
from game.screens.wizard.input import in_order
from game.screens.wizard.panels import draw_no_large_card
from game.ui.dialogs import Choice, Message, TextPrompt
from game.ui.graphics.palette import LIME, MIST, PINK
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text, gold, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, Scroll, spread, stepper
from game.ui.widgets.control_base import Control
from game.ui.widgets.text_field import Field, Line

SEARCH = Rect(72, 9, 150, 22)
NAME = Rect(228, 9, 189, 22)
DONE = Rect(423, 9, 74, 22)
FILTERS = Rect(6, 37, 376, 19)
COLLECTION = Rect(6, 61, 376, 273)
FIRST_TILE = Rect(10, 79, 58, 83)
SCROLL_BAR = Rect(361, 81, 17, 248)
DECK = Rect(386, 37, 111, 297)
LINES = Rect(390, 56, 103, 275)
COLUMNS, ROWS = 6, 3
TALLEST_LINE = 21
SEARCH_LIMIT = 30
FILL_TIP = "Add cards that you own, of the costs that the deck lacks."


class Builder(Page):
    """Lets the player edit one deck, and saves each change."""

    row_height = FIRST_TILE.height

    def __init__(
        self,
        scene_stack: SceneStack,
        deck_store: DeckStore,
        deck: NamedDeck,
        leave_with: Callable[[str], None],
        play: Callable[[NamedDeck], None],
        all_cards: bool = False,
    ) -> None:
        """Opens `deck`, which need not be stored yet: its first change stores it."""
        super().__init__(scene_stack)
        self.deck_store = deck_store
        self.deck = deck
        self.owned = deck_store.owned()
        self._leave_with = leave_with
        self._play = play
        self._all_cards = all_cards
        self._is_new = deck not in deck_store.own()
        self._card_filter = CardFilter({name: choices[0] for name, choices in CHOICES.items()})
        self._search = Line(limit=SEARCH_LIMIT)
        self._found = self._card_filter.matching(deck_store.cards, self.owned)
        self._scroll = Scroll(ROWS)
        self._enlarged: Card | None = None

    def page_controls(self) -> Sequence[Control]:
        if self._search.text != self._card_filter.search:
            self._apply_filter()
        controls: list[Control] = [
            Field("search", SEARCH, self._to_results, self._search, placeholder="Search cards"),
            Button(
                "name",
                NAME,
                self._ask_name,
                f"Name: {self.deck.name}",
                "violet",
                tip="Rename this deck",
            ),
            Button("done", DONE, self.back, "Done", icon="ui/tick"),
            *self._buttons(),
        ]
        for name, box in zip(CHOICES, spread(FILTERS, len(CHOICES), gap=4), strict=True):
            choose = partial(self._choose_filter, name)
            controls += stepper(name, box, CHOICES[name], self._card_filter.chosen[name], choose)
        rows = -(-len(self._found) // COLUMNS)
        start = self._scroll.shown(rows).start * COLUMNS
        shown = self._found[start : start + ROWS * COLUMNS]
        controls += [self._tile(index, card) for index, card in enumerate(shown)]
        return [*controls, *self._scroll.controls(rows, SCROLL_BAR), *self._lines()]

    def first_focus(self) -> str:
        return f"card {self._found[self._scroll.top * COLUMNS].id}" if self._found else "search"

    def prompt(self) -> Text:
        watched = self._watched()
        is_lifted = self.scene_stack.focus.lifted is not None
        if isinstance(watched, DeckLine):
            return [
                f"{'Tap again' if is_lifted else 'Press'} to take one copy ",
                gold("out"),
                " of the deck.",
            ]
        if watched and watched.used >= watched.owned and watched.owned < MOST_COPIES:
            wins = counted(self.deck_store.wins_until(watched.card.id) or 0, "more win")
            copy = "A second " * watched.owned
            return [copy, gold(watched.card.name), f" is yours after {wins}."]
        if watched and is_lifted and len(self.deck.cards) < DECK_SIZE:
            return ["Tap ", gold(watched.card.name), " again to add it."]
        if not self._faults():
            return ["The deck is ", Span("ready to play", LIME), ", and every change is saved."]
        if len(self.deck.cards) >= DECK_SIZE:
            return [Span("Not ready to play. ", PINK), "Pick a line of the deck to take it out."]
        return ["Pick a card to ", gold("add"), " it, or a line of the deck to take it out."]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        cards, held = self.deck_store.cards, self.deck.cards
        earned = f"{self.owned.total()} of {MOST_COPIES * len(cards.all)} copies earned"
        paint.panel(
            canvas, COLLECTION, f"Collection: {counted(len(self._found), 'card')}", note=earned
        )
        if not self._found:
            words = "No card matches. Change the search or a filter."
            write(canvas, words, COLLECTION.center, MIST, align="centre")
        style = "plain" if self._faults() else "green"
        paint.panel(canvas, DECK, f"Deck: {len(held)} of {DECK_SIZE}", style=style)
        if not held:
            area = LINES.inflate(-10, -200)
            paragraph(canvas, "Pick cards on the left to add them.", area, MIST, align="centre")
        draw_curve(canvas, held, cards)
        watched = self._watched()
        self._enlarged = (watched and watched.card) or self._enlarged
        if self._enlarged:
            card_faces.draw_large(canvas, self._enlarged)
        else:
            draw_no_large_card(canvas, self.scene_stack.focus.by_touch)

    def draw_over(self, canvas: Surface) -> None:
        if self.scene_stack.focus.dragged and self._enlarged:
            face = card_faces.hand_face(self._enlarged)
            paint.blit(canvas, face, self.scene_stack.focus.position, shadow=5, centre=True)

    def scroll(self, rows: int) -> None:
        self._scroll.move(rows)

    def key(self, name: str) -> bool:
        """Scrolls the collection when the arrow keys reach its edge."""
        focus, ids = self.scene_stack.focus, [f"card {card.id}" for card in self._found]
        if name in ("up", "down") and focus.by_keys and focus.focused in ids:
            row = ids.index(str(focus.focused)) // COLUMNS + (1 if name == "down" else -1)
            self._scroll.top = min(row, max(self._scroll.top, row - ROWS + 1))
            if 0 <= row * COLUMNS < len(ids):
                column = ids.index(str(focus.focused)) % COLUMNS
                focus.focused = ids[min(row * COLUMNS + column, len(ids) - 1)]
                return True
        return False

    def closed(self) -> None:
        if not self._is_new:
            self._leave_with(self.deck.name)

    def _faults(self) -> list[str]:
        return self.deck_store.faults(self.deck.cards, self._all_cards)

    def _buttons(self) -> list[Control]:
        fill = Button("fill", layout.UPPER_BUTTON, self._fill, "Fill it up", "violet", tip=FILL_TIP)
        if len(self.deck.cards) >= DECK_SIZE:
            fill.refusal, fill.tip = "The deck is full.", ""
        play = Button("play", layout.LOWER_BUTTON, self._leave_to_play, "Play this deck", "gold")
        play.refusal = next(iter(self._faults()), "")
        return [fill, play]

    def _fill(self) -> None:
        self._change(filled(self.deck.cards, self.owned, self.deck_store.cards), "deal")
        self.scene_stack.focus.focused = "play"

    def _leave_to_play(self) -> None:
        # An unchanged copy of a starter is not stored, so the starter itself is played.
        twins = (deck for deck in self.deck_store.decks() if deck.cards == self.deck.cards)
        self.scene_stack.close(self)
        self._play(next(twins, self.deck) if self._is_new else self.deck)

    def _watched(self) -> CardTile | DeckLine | None:
        attention = self.scene_stack.focus.dragged or self.scene_stack.focus.attention
        cards = (c for c in self.page_controls() if isinstance(c, CardTile | DeckLine))
        return next((control for control in cards if control.id == attention), None)

    def _tile(self, index: int, card: Card) -> Control:
        row, column = divmod(index, COLUMNS)
        box = FIRST_TILE.move(column * FIRST_TILE.width, row * (FIRST_TILE.height + 1))
        used, add = self.deck.cards.count(card.id), partial(self._add, card)
        tile = CardTile(
            f"card {card.id}", box, add, card=card, owned=self.owned[card.id], used=used
        )
        tile.grab, tile.drop = partial(self._lift, card), partial(self._drop, card)
        tile.lifts, tile.shown_at = True, layout.LARGE_TEXT
        return tile

    def _lift(self, card: Card) -> None:
        self._enlarged = card

    def _drop(self, card: Card, target: str | None) -> None:
        if DECK.collidepoint(self.scene_stack.focus.position) or target == f"card {card.id}":
            self._add(card)

    def _lines(self) -> list[Control]:
        cards = self.deck_store.cards
        copies = Counter(in_order(self.deck.cards, cards))
        pitch = min(TALLEST_LINE, LINES.height // max(1, len(copies)))
        return [
            DeckLine(
                f"line {row}",
                LINES.move_to(height=pitch - 1).move(0, row * pitch),
                partial(self._remove, name),
                name=name,
                card=cards.by_id.get(name),
                owned=self.owned[name],
                used=used,
                lifts=True,
            )
            for row, (name, used) in enumerate(copies.items())
        ]

    def _choose_filter(self, name: str, choice: str) -> None:
        self._card_filter.chosen[name] = choice
        self._apply_filter()

    def _apply_filter(self) -> None:
        self._card_filter.search, self._scroll.top = self._search.text, 0
        self._found = self._card_filter.matching(self.deck_store.cards, self.owned)

    def _to_results(self) -> None:
        self.scene_stack.focus.focused = self.first_focus()

    def _add(self, card: Card) -> None:
        held = self.deck.cards
        add = partial(self._change, (*held, card.id), "move")
        unearned = ownership_faults((*held, card.id), self.owned)
        if held.count(card.id) >= MOST_COPIES:
            self.scene_stack.refuse(f"A deck holds {MOST_COPIES} copies of {card.name} at most.")
        elif len(held) >= DECK_SIZE:
            self.scene_stack.refuse(
                "The deck is full. Pick one of its lines to take a card out first."
            )
        elif unearned and not self._all_cards and not ownership_faults(held, self.owned):
            text = f"{unearned[0]} With it, the deck plays only at a table with All cards on."
            choices = Choice("Leave it out"), Choice("Add it anyway", add, "violet")
            self.scene_stack.open(Message(self.scene_stack, "Not earned yet", text, *choices))
        else:
            add()

    def _remove(self, card: str) -> None:
        self._change(without(self.deck.cards, card), "back")

    def _change(self, held: Sequence[str], sound: str) -> None:
        cards = tuple(sorted(held))
        try:
            if self._is_new:
                self.deck, self._is_new = self.deck_store.add(self.deck.name, cards), False
            else:
                self.deck = self.deck._replace(cards=cards)
                self.deck_store.keep(self.deck)
            self.scene_stack.sound(sound)
        except DeckNotSaved as error:
            self.scene_stack.refuse(str(error))

    def _ask_name(self) -> None:
        line = Line(self.deck.name, TITLE_LIMIT)
        self.scene_stack.open(
            TextPrompt(self.scene_stack, "Name this deck", "Only you see it.", line, self._rename)
        )

    def _rename(self, name: str) -> str | None:
        if self._is_new:  # Another deck may have come by its name in the meantime.
            self.deck = self.deck._replace(name=self.deck_store.free_name(self.deck.name))
        try:
            self.deck, self._is_new = self.deck_store.rename(self.deck, name), False
        except DeckNotSaved as error:
            return str(error)
        return None

"""Lays cards out in a grid to be read: those of a deck, or those of a pile in a dialog."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from game.games.wizard.cards.definitions import Card, CardSet
from game.screens.base.game_ui import counted
from game.screens.wizard import layout
from game.screens.wizard.cards import card_faces
from game.ui.dialogs import Dialog
from game.ui.graphics.palette import GOLD, VOID
from game.ui.graphics.sprites import outlined
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, Text
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint

PILE = Rect(118, 6, 378, 328)
PILE_COLUMNS = 6


class CardGrid:
    """Shows each card once, with its number of copies."""

    def __init__(self, area: Rect, held: Iterable[str], cards: CardSet) -> None:
        self._copies = Counter(cards[card] for card in held if card in cards)
        boxes = layout.grid(area, len(self._copies))
        self._boxes = dict(zip(self._copies, boxes, strict=True))

    def controls(self) -> list[Control]:
        return [
            Control(f"card {card.id}", box, shown_at=layout.LARGE_TEXT)
            for card, box in self._boxes.items()
        ]

    def card_at(self, control: str | None) -> Card | None:
        return next((card for card in self._boxes if control == f"card {card.id}"), None)

    def draw(self, canvas: Surface, attention: str | None) -> None:
        watched = self.card_at(attention)
        for card in sorted(self._boxes, key=lambda card: card is watched):
            box, face = self._boxes[card], card_faces.hand_face(card)
            face = outlined(face, GOLD) if card is watched else face
            paint.blit(canvas, face, box.center, shadow=2, centre=True)
            if (copies := self._copies[card]) > 1:
                corner = (box.right - 2, box.y + 2)
                paint.tag(canvas, f"x{copies}", corner, GOLD, VOID, align="right", font=BOLD)


class PileDialog(Dialog):
    """Shows the cards of a pile over the duel."""

    def __init__(
        self, scene_stack: SceneStack, heading: str, held: Sequence[str], cards: CardSet
    ) -> None:
        super().__init__(scene_stack)
        self.heading = f"{heading}: {counted(len(held), 'card')}"
        rows = -(-len(set(held)) // PILE_COLUMNS)
        height = min(PILE.height, rows * (layout.HAND_CARD[1] + 3) + 54)
        self._box = PILE.move_to(height=height).move_to(center=PILE.center)
        area = Rect(self._box.x + 8, self._box.y + 19, self._box.width - 16, height - 50)
        self._grid = CardGrid(area, held, cards)
        self._first = cards[held[0]]

    def box(self) -> Rect:
        return self._box

    def controls(self) -> Sequence[Control]:
        close = Rect(0, 0, 90, 22).move_to(midbottom=self._box.move(0, -6).midbottom)
        return [*self._grid.controls(), Button("close", close, self.back, "Close")]

    def first_focus(self) -> str:
        return "close"

    def prompt(self) -> Text:
        return f"{'Tap' if self.scene_stack.focus.by_touch else 'Point at'} a card to read it."

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint("escape", "Close", self.back)]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        attention = self.scene_stack.focus.attention
        self._grid.draw(canvas, attention)
        card_faces.draw_large(canvas, self._grid.card_at(attention) or self._first)

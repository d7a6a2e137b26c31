"""Defines the deck builder's two controls: a card of the collection, and a line of the deck."""

from dataclasses import KW_ONLY, dataclass

from pygame import Rect, Surface

from game.games.wizard.cards.deck_rules import MOST_COPIES
from game.games.wizard.cards.definitions import Card, name_of
from game.screens.wizard import layout
from game.screens.wizard.cards import card_faces
from game.ui.graphics.palette import BLUE, DUSK, GOLD, LILAC, MIST, PAPER, PINK, SLATE, STEEL, VOID
from game.ui.graphics.sprites import darkened, outlined, sprite
from game.ui.text.draw import BOLD, write
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control, Look

MARK_PITCH = 13


@dataclass
class CardTile(Control):
    """Shows a card, with a mark for each copy: in the deck, free to add, or not earned."""

    _: KW_ONLY
    card: Card
    owned: int
    used: int

    def draw(self, canvas: Surface, look: Look) -> None:
        face = card_faces.hand_face(self.card, locked=not self.owned)
        if self.used >= max(1, self.owned):
            face = darkened(face)
        box = Rect(self.rect.topleft, layout.HAND_CARD).move(0, -2 * look.hovered)
        face = outlined(face, GOLD) if look.hovered else face
        paint.blit(canvas, face, box.center, shadow=2, centre=True)
        for copy in range(MOST_COPIES):
            centre = (box.centerx - MARK_PITCH // 2 + copy * MARK_PITCH, self.rect.bottom - 6)
            mark = Rect(0, 0, 9, 9).move_to(center=centre)
            if copy < self.used:
                paint.plate(canvas, mark, GOLD if copy < self.owned else PINK)
            elif copy < self.owned:
                paint.plate(canvas, mark, STEEL)
                paint.plate(canvas, mark.inflate(-2, -2), VOID)
            else:
                paint.blit(canvas, darkened(sprite("ui/lock")), centre, centre=True)


@dataclass
class DeckLine(Control):
    """Shows one card of the deck, with its number of copies."""

    _: KW_ONLY
    name: str
    card: Card | None
    """None for one that the set has lost."""
    owned: int
    used: int

    def draw(self, canvas: Surface, look: Look) -> None:
        box, card = self.rect, self.card
        top = box.centery - 3
        paint.plate(canvas, box, SLATE if look.hovered else DUSK)
        if card:
            strip = Rect(13, 16 - box.height // 2, 20, box.height)
            canvas.blit(card_faces.picture(card.id), (box.right - 33, box.y), strip)
        paint.plate(canvas, box.move_to(width=14), BLUE)
        write(
            canvas, str(card.cost) if card else "?", (box.x + 7, top), PAPER, BOLD, align="centre"
        )
        ink = PAPER if card and card.is_creature else LILAC
        ink = PINK if self.used > self.owned else ink
        write(canvas, name_of(self.name), (box.x + 16, top), ink, width=53)
        count = "-" if look.hovered else f"×{self.used}"
        ink = PINK if look.hovered else GOLD if self.used > 1 else MIST
        write(canvas, count, (box.right - 7, top), ink, align="centre")

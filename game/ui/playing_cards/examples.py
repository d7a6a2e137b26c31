"""Draws rows of cards with captions, as pictures for rule pages."""

from pygame import Rect, Surface

from game.ui.graphics.palette import AMBER, GOLD, PAPER, SILVER
from game.ui.graphics.sprites import dimmed, outlined
from game.ui.playing_cards.deck import Deck, back
from game.ui.playing_cards.fan import WIDEST_PITCH, draw_row
from game.ui.text.draw import BOLD, write
from game.ui.widgets.buttons import spread

Example = tuple[str, str, str]
"""A heading, cards and a caption. `AS*` is lit, `AS-` is dimmed, and `?` lies face down."""


def draw_examples(examples: tuple[Example, ...], canvas: Surface, area: Rect) -> None:
    for box, (heading, cards, caption) in zip(spread(area, len(examples)), examples, strict=True):
        pictures = [_picture(card) for card in cards.split()]
        pitch = min(WIDEST_PITCH, (box.width - 56) // max(1, len(pictures) - 1))
        write(canvas, heading, (box.centerx, box.y + 12), PAPER, BOLD, align="centre")
        draw_row(canvas, pictures, (box.centerx, box.y + 61), pitch)
        write(canvas, caption, (box.centerx, box.y + 104), SILVER, align="centre")


def _picture(card: str) -> Surface:
    if card == "?":
        return back("red")
    face = Deck().face(card[:2])
    if card.endswith("*"):
        return outlined(face, GOLD, AMBER)
    return dimmed(face) if card.endswith("-") else face

"""Finds or makes the picture of a card, and of a setup."""

from pygame import Rect, Surface

from game.games.rainet.view import Kind
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import AMBER, LILAC, LIME, PAPER, VOID
from game.ui.graphics.sprites import blank, sprite
from game.ui.text.draw import BOLD, LABEL, write
from game.ui.widgets import paint

KIND_INKS = {"link": LIME, "virus": LILAC}
FRONT_ROW = (3, 4)


def piece(colour: str, is_near: bool, kind: Kind | None) -> Surface:
    return sprite(f"rainet/piece_{colour}_{side_name(is_near)}_{kind or 'back'}")


def side_name(is_near: bool) -> str:
    return "near" if is_near else "far"


@cached_image
def with_mark(picture: Surface, kind: Kind, doubtful: bool) -> Surface:
    """Returns a card's picture with the player's guess stuck on its lower left corner."""
    marked = blank((picture.width + 6, picture.height + 4))
    marked.blit(picture, (3, 2))
    label = Rect(0, marked.height - 15, 22 if doubtful else 15, 15)
    paint.plate(marked, label, VOID)
    paint.plate(marked, label.inflate(-2, -2), AMBER if doubtful else KIND_INKS[kind])
    paint.plate(marked, (label.x + 2, label.y + 2, 11, 11), VOID)
    marked.blit(sprite(f"rainet/mini_{kind}"), (label.x + 4, label.y + 4))
    if doubtful:
        write(marked, "?", (label.x + 14, label.y + 4), VOID, BOLD)
    return marked


@cached_image
def formation(setup: str, caption: str) -> Surface:
    """Returns a small picture of a setup, under a caption."""
    picture = blank((51, 24))
    write(picture, caption, (picture.width // 2, 1), PAPER, LABEL, align="centre")
    paint.plate(picture, (0, 9, picture.width, 15), VOID)
    for place, letter in enumerate(setup):
        card = Rect(2 + place * 6, 11 if place in FRONT_ROW else 16, 5, 6)
        if letter == "L":  # A link is a ring, so that colour is not the only difference.
            picture.fill(LIME, card)
            picture.fill(VOID, card.inflate(-2, -2))
        else:
            picture.fill(LILAC, card)
    return picture

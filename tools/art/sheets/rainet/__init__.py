"""Rai-Net. "Near" things belong to the player at the bottom of the screen, "far" to the other."""

from tools.art.picture import Named
from tools.art.sheets.rainet import board, cards, cover, effects


def sprites() -> Named:
    for part in (board, cards, cover, effects):
        yield from part.sprites()


def backgrounds() -> Named:
    yield "circuit", board.circuit()

"""Wizard Poker's table and frames. The pictures on its cards are the `wizard_cards` sheet."""

from tools.art.grid import grids
from tools.art.picture import Named
from tools.art.sheets.wizard import arena, cover, effects, frames, markers


def sprites() -> Named:
    yield from grids("wizard").items()
    for part in (cover, effects, frames, markers):
        yield from part.sprites()


def backgrounds() -> Named:
    yield "arena", arena.arena()

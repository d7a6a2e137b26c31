"""Ways for tests to look at what was drawn."""

import pygame

from game.ui.graphics.sprites import blank


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def colours(surface):
    """Every colour on the surface that is not transparent."""
    found = (surface.get_at((x, y)) for x in range(surface.width) for y in range(surface.height))
    return {tuple(colour)[:3] for colour in found if colour.a}


def drawn(draw, *arguments, **options):
    """A transparent canvas after one call of a drawing function, and what the call returned."""
    canvas = blank((640, 360))
    return canvas, draw(canvas, *arguments, **options)

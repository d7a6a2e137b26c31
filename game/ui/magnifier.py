"""Enlarges the part of the canvas that a finger is held on."""

import pygame
from pygame import Rect, Surface

from game.ui import touch_bar
from game.ui.graphics.palette import PAPER, VOID
from game.ui.input.intents import Position

SEEN = (148, 104)
TIMES = 2
MARGIN = 6


def draw(canvas: Surface, centre: Position, finger: Position) -> None:
    """Draw what lies around `centre` at twice its size, on the side that the finger is not."""
    seen = Rect((0, 0), SEEN).move_to(center=centre).clamp(canvas.get_rect())
    picture = pygame.transform.scale_by(canvas.subsurface(seen), TIMES)
    room = Rect(0, 0, canvas.width, touch_bar.BAR.top).inflate(-2 * MARGIN, 0)
    is_left = finger[0] > room.centerx
    box = picture.get_rect(midleft=room.midleft)
    box = box if is_left else box.move_to(right=room.right)
    canvas.fill(VOID, box.inflate(8, 8))
    canvas.fill(PAPER, box.inflate(4, 4))
    canvas.blit(picture, box)

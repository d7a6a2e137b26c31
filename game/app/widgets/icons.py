"""Draws the small pictures of games and players that several scenes share."""

from contextlib import suppress

from pygame import Rect, Surface

from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import DUSK, MIST, PAPER, PLAYER_RAMPS
from game.ui.graphics.sprites import blank, greyed, scaled, sprite
from game.ui.text.draw import BOLD, LABEL, Span, write
from game.ui.widgets import paint

PICTURE_SIZES = {"cover": (104, 88), "icon": (32, 30)}


@cached_image
def game_picture(game: str, kind: str) -> Surface:
    """Return a game's "cover" or "icon". A game with no sprite sheet gets the closed eye."""
    with suppress(KeyError):
        if game in GAME_UIS:
            return sprite(f"{game}/{kind}")
    picture = blank(PICTURE_SIZES[kind])
    picture.fill(DUSK)
    emblem = sprite("ui/emblem_large" if kind == "cover" else "ui/emblem")
    paint.blit(picture, emblem, picture.get_rect().center, centre=True)
    return picture


def game_icon(canvas: Surface, game: str, corner: tuple[int, int], grey: bool = False) -> None:
    """Draw a game's icon in its frame, 36 by 34 pixels."""
    game_ui = GAME_UIS.get(game)
    frame = sprite(f"home/icon_frame_{game_ui.colour if game_ui else 'silver'}")
    icon = game_picture(game, "icon")
    box = paint.blit(canvas, greyed(frame) if grey else frame, corner)
    paint.blit(canvas, greyed(icon) if grey else icon, box.center, centre=True)


def game_title(game: str) -> Span:
    if game_ui := GAME_UIS.get(game):
        return Span(game_ui.game.title, PLAYER_RAMPS[game_ui.colour].high)
    return Span("Unknown game", MIST)


def cover(canvas: Surface, game_ui: GameUI, corner: tuple[int, int]) -> Rect:
    picture = game_picture(game_ui.game.id, "cover")
    paint.well(canvas, picture.get_rect(topleft=corner).inflate(4, 4))
    return paint.blit(canvas, picture, corner)


@cached_image
def large_portrait(name: str, colour: str, times: int = 2) -> Surface:
    face = blank((32, 32))
    paint.portrait(face, name, colour, (0, 0))
    return scaled(face, times)


def name_plate(canvas: Surface, caption: str, name: str, portrait: str, colour: str) -> None:
    """Draw the player's name and portrait in the top right corner."""
    paint.panel(canvas, (512, 4, 120, 36))
    paint.portrait(canvas, portrait, colour, (514, 6))
    write(canvas, caption, (551, 12), MIST, LABEL)
    write(canvas, name, (551, 23), PAPER, BOLD, width=76)

"""Draws what every screen shares: panels, buttons, tags and marks."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface
from pygame.typing import Point, RectLike

from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import (
    ABYSS,
    AMBER,
    BARK,
    CRIMSON,
    CYAN,
    DUSK,
    FELT,
    GOLD,
    MIST,
    NAVY,
    NIGHT,
    PAPER,
    PLUM,
    SILVER,
    SLATE,
    STEEL,
    VOID,
    Colour,
)
from game.ui.graphics.sprites import blank, greyed, nine_slice, shadow_of, silhouette, sprite
from game.ui.text.draw import (
    BODY,
    BOLD,
    LABEL,
    Align,
    Font,
    Text,
    aligned,
    measure,
    paragraph,
    wrap,
    write,
)

HEADING_HEIGHT = 16  # from the top of a panel to the first row under its heading
HEADING_INSET = 8
HEADING_INKS = {"plain": SILVER, "active": GOLD, "gold": GOLD}
SHADOW_STRIP = 32
PRESS_DEPTH = 2
BUTTON_PADDING = 3
ICON_GAP = 5
# The colour of each kind of button's label, and of the label's shadow.
BUTTON_INKS = {
    "gold": (BARK, GOLD),
    "blue": (PAPER, NAVY),
    "teal": (PAPER, ABYSS),
    "violet": (PAPER, PLUM),
    "red": (PAPER, CRIMSON),
    "green": (PAPER, FELT),
    "grey": (PAPER, DUSK),
    "off": (MIST, NIGHT),
}
KEYCAP_HEIGHT = 11
PROMPT_HEIGHT = 19
PROMPT_INDENT = 19
EDGE = 6  # kept clear at the sides of the canvas
KEY_GAP = 4
HINT_GAP = 9
TOOLTIP_WIDTH = 180
TOOLTIP_PADDING = 6
TOOLTIP_GAP = 3
VEIL_STRIP = 20
VEIL_OPACITY = 185
SPINNER_TRAIL = (SLATE, SLATE, STEEL, MIST, SILVER, CYAN, CYAN, PAPER)
SPINNER_STEPS_A_SECOND = 10
SPINNER_RADIUS = 4


def blit(
    surface: Surface, picture: Surface, pos: Point, *, shadow: int = 0, centre: bool = False
) -> Rect:
    """Draw a picture from its top left or its centre, `shadow` pixels above its shadow."""
    box = Rect((round(pos[0]), round(pos[1])), picture.size)
    if centre:
        box.center = box.topleft
    if shadow:
        surface.blit(shadow_of(picture), box.move((shadow + 1) // 2, shadow))
    surface.blit(picture, box)
    return box


def _stretch(surface: Surface, name: str, rect: RectLike, shadow: int = 0) -> None:
    box = Rect(rect)
    if shadow:
        _edge_shadow(surface, name, box, shadow)
    surface.blit(nine_slice(f"ui/{name}", box.size), box)


def _edge_shadow(surface: Surface, name: str, box: Rect, depth: int) -> None:
    """Make the strips of a shadow below and to the right.

    No more of it can be seen, and a whole panel's shadow would be large.
    """
    cast = box.move((depth + 1) // 2, depth)
    below = shadow_of(nine_slice(f"ui/{name}", (box.width, min(box.height, SHADOW_STRIP))))
    surface.blit(below, below.get_rect(bottomleft=cast.bottomleft))
    if box.height > SHADOW_STRIP:
        beside = shadow_of(nine_slice(f"ui/{name}", (SHADOW_STRIP, box.height)))
        above_the_strip = (0, 0, SHADOW_STRIP, box.height - SHADOW_STRIP)
        surface.blit(beside, beside.get_rect(topright=cast.topright), above_the_strip)


def plate(surface: Surface, rect: RectLike, colour: Colour) -> None:
    """Draw a flat box with its corner pixels cut, as a highlight behind a line of text."""
    box = Rect(rect)
    surface.blit(silhouette(nine_slice("ui/plate", box.size), colour), box)


def panel(
    surface: Surface,
    rect: RectLike,
    heading: Text | None = None,
    *,
    style: str = "plain",
    note: Text | None = None,
) -> None:
    """Draw a panel: "plain", "active", "gold" or in a player's colour. `note` ends its heading."""
    box = Rect(rect)
    # Under a heading, gold stays in the band, so that what the panel holds is easy to read.
    _stretch(surface, "panel_active" if style == "gold" and heading else f"panel_{style}", box, 3)
    if heading is None:
        return
    band(surface, box, style)
    room = box.width - 2 * HEADING_INSET
    if note:
        corner = (box.right - HEADING_INSET, box.y + 5)
        room -= write(surface, note, corner, MIST, align="right", width=room * 2 // 3).width + 4
    ink = HEADING_INKS.get(style, PAPER)
    write(surface, heading, (box.x + HEADING_INSET, box.y + 5), ink, BOLD, shadow=VOID, width=room)


def band(surface: Surface, rect: RectLike, style: str, height: int = HEADING_HEIGHT) -> None:
    """Tint the top `height` rows of the panel at `rect`, as behind a heading or a portrait."""
    box = Rect(rect)
    _stretch(surface, f"band_{style}", (box.x + 2, box.y + 2, box.width - 4, height - 2))


def well(surface: Surface, rect: RectLike, fill: Colour = VOID, lip: Colour = DUSK) -> None:
    """Draw a sunken box for something to sit in."""
    plate(surface, Rect(rect).move(0, 1), lip)
    plate(surface, rect, fill)


def row(surface: Surface, rect: RectLike, selected: bool = False) -> None:
    """Draw one entry of a list. A selected one is lit and ringed in gold."""
    _stretch(surface, "row_selected" if selected else "row", rect)
    if selected:
        glow(surface, rect)


def field(surface: Surface, rect: RectLike, *, focused: bool = False) -> None:
    """Draw the box of a text field."""
    _stretch(surface, "field_focused" if focused else "field", rect)


def button(
    surface: Surface,
    rect: RectLike,
    label: Text,
    kind: str = "grey",
    *,
    icon: Surface | str | None = None,
    hovered: bool = False,
    pressed: bool = False,
    font: Font = BOLD,
) -> None:
    """Draw a button with a lip.

    `icon` is a picture or a sprite's name. An "off" one never reacts.
    """
    box = Rect(rect)
    picture = sprite(icon) if isinstance(icon, str) else icon
    if kind == "off":
        _stretch(surface, "button_off", box, shadow=2)
        picture = greyed(picture) if picture else None
    elif pressed:
        sunk = Rect(box.x, box.y + PRESS_DEPTH, box.width, box.height - PRESS_DEPTH)
        _stretch(surface, f"button_{kind}_pressed", sunk)
        box.y += PRESS_DEPTH
    else:
        box.y -= hovered
        _stretch(surface, f"button_{kind}", box, shadow=2 + hovered)
        if hovered:
            _stretch(surface, "hover", box.inflate(2, 2))
    _button_face(surface, box, label, kind, picture, font)


def _button_face(
    surface: Surface, box: Rect, label: Text, kind: str, icon: Surface | None, font: Font
) -> None:
    indent = icon.width + (ICON_GAP if label else 0) if icon else 0
    room = box.width - 2 * BUTTON_PADDING - indent
    x = box.x + (box.width - indent - max(0, min(room, measure(label, font)))) // 2
    face_height = box.height - PRESS_DEPTH
    if icon:
        surface.blit(icon, (x, box.y + (face_height - icon.height) // 2))
    ink, shadow = BUTTON_INKS[kind]
    pos = (x + indent, box.y + (face_height - font.height) // 2)
    write(surface, label, pos, ink, font, shadow=shadow, width=room)


def tag(
    surface: Surface,
    text: Text,
    pos: Point,
    fill: Colour,
    ink: Colour,
    *,
    align: Align = "left",
    font: Font = LABEL,
) -> Rect:
    """Draw a word or two on a coloured plate."""
    box = aligned(pos, (measure(text, font) + 6, font.height + 4), align)
    _stretch(surface, "tag", box.inflate(2, 2))
    plate(surface, box, fill)
    write(surface, text, (box.x + 3, box.y + 2), ink, font)
    return box


def keycap_width(key: str) -> int:
    """Return how wide `keycap` draws this key."""
    return measure(key, LABEL) + 6


def keycap(surface: Surface, key: str, pos: Point) -> Rect:
    """Draw a key of the keyboard, by its name."""
    box = aligned(pos, (keycap_width(key), KEYCAP_HEIGHT), "left")
    _stretch(surface, "keycap", box)
    write(surface, key, (box.x + 3, box.y + 2), NIGHT, LABEL)
    return box


def hint_boxes(canvas: tuple[int, int], text: Text, keys: Sequence[tuple[str, str]]) -> list[Rect]:
    """Return where the prompt bar puts each hint of (key, what it does).

    Hints give way to the sentence from the left, and one that was dropped has an empty box.
    """
    right, top = canvas[0] - EDGE, canvas[1] - PROMPT_HEIGHT + 2
    shown: list[Rect] = []
    for key, action in reversed(keys):
        width = keycap_width(key) + KEY_GAP + measure(action)
        box = Rect(right - width, top, width, PROMPT_HEIGHT - 2)
        if box.left < PROMPT_INDENT + measure(text) + HINT_GAP:
            break
        shown.insert(0, box)
        right = box.left - HINT_GAP
    return [Rect(0, 0, 0, 0) for _ in keys[len(shown) :]] + shown


def prompt_bar(
    surface: Surface, text: Text, keys: Sequence[tuple[str, str]] = (), shift: int = 0
) -> list[Rect]:
    """Draw the bottom bar with the prompt and the hints, and return the hints' boxes."""
    bar = Rect(0, surface.height - PROMPT_HEIGHT, surface.width, PROMPT_HEIGHT)
    _stretch(surface, "prompt_bar", bar)
    surface.blit(sprite("ui/prompt_arrow"), (9, bar.y + 7))
    write(surface, text, (PROMPT_INDENT + shift, bar.y + 7), width=bar.w - EDGE - PROMPT_INDENT)
    boxes = hint_boxes(surface.size, text, keys)
    for (key, action), box in zip(keys, boxes, strict=True):
        if box:
            cap = keycap(surface, key, (box.x, bar.y + 5))
            write(surface, action, (cap.right + KEY_GAP, bar.y + 7), MIST)
    return boxes


def brackets(
    surface: Surface, rect: RectLike, colour: Colour = PAPER, length: int = 5, thickness: int = 1
) -> None:
    """Mark the four corners, just inside `rect`."""
    box = Rect(rect)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        for arm in (Rect(0, 0, length, thickness), Rect(0, 0, thickness, length)):
            setattr(arm, corner, getattr(box, corner))
            surface.fill(colour, arm.clip(surface.get_rect()))


@cached_image
def _dashed_frame(width: int, height: int, colour: Colour, length: int) -> Surface:
    frame = blank((max(0, width), max(0, height)))
    for start in range(0, max(width, height), 2 * length):
        for y in (0, height - 1):
            frame.fill(colour, (start, y, length, 1))
        for x in (0, width - 1):
            frame.fill(colour, (x, start, 1, length))
    return frame


def dashes(surface: Surface, rect: RectLike, colour: Colour = SILVER, length: int = 2) -> None:
    """Draw a dashed line, just inside `rect`."""
    box = Rect(rect)
    surface.blit(_dashed_frame(box.width, box.height, colour, length), box)


def glow(surface: Surface, rect: RectLike, inner: Colour = GOLD, outer: Colour = AMBER) -> None:
    """Draw the double ring of a selection, just outside `rect`."""
    box = Rect(rect).inflate(4, 4)
    for name, colour in (("ui/glow_outer", outer), ("ui/glow_inner", inner)):
        surface.blit(silhouette(nine_slice(name, box.size), colour), box)


def portrait(surface: Surface, name: str, colour: str, pos: Point) -> Rect:
    """Draw a 32x32 portrait, framed in a player's colour."""
    box = blit(surface, sprite(f"portraits/frame_{colour}"), pos)
    face = sprite(f"portraits/{name}")
    # The frame takes the place of the face's bottom outline.
    shown = Rect(0, 0, face.width, face.height - 1)
    surface.blit(face, shown.move_to(midbottom=(box.centerx, box.bottom - 2)), shown)
    return box


def tooltip(surface: Surface, text: Text, anchor: RectLike) -> Rect:
    """Draw a note above `anchor`, or below it where there is no room, and always on the canvas."""
    target = Rect(anchor)
    lines = wrap(text, TOOLTIP_WIDTH)
    width = max(measure(line) for line in lines)
    height = (len(lines) - 1) * BODY.line_height + BODY.height
    padding = 2 * TOOLTIP_PADDING
    box = Rect(0, 0, width + padding, min(height + padding, surface.height))
    box.midbottom = (target.centerx, target.top - TOOLTIP_GAP)
    if box.top < 0:
        box.top = target.bottom + TOOLTIP_GAP
    box.clamp_ip(surface.get_rect())
    _stretch(surface, "tooltip", box, shadow=2)
    paragraph(surface, text, box.inflate(-padding, -padding))
    return box


@cached_image
def _veil_strip(width: int) -> Surface:
    cloth = blank((width, VEIL_STRIP))
    cloth.fill((*VOID, VEIL_OPACITY))
    return cloth


def veil(surface: Surface) -> None:
    """Darken everything drawn so far, to set a dialog apart."""
    for top in range(0, surface.height, VEIL_STRIP):
        surface.blit(_veil_strip(surface.width), (0, top))


def spinner(surface: Surface, centre: Point, seconds: float) -> None:
    """Draw a ring of dots that turns as `seconds` pass, to show that something is awaited."""
    first = int(seconds * SPINNER_STEPS_A_SECOND)
    for step, colour in enumerate(SPINNER_TRAIL, first):
        angle = math.tau * step / len(SPINNER_TRAIL)
        x = centre[0] + round(SPINNER_RADIUS * math.cos(angle))
        y = centre[1] + round(SPINNER_RADIUS * math.sin(angle))
        surface.fill(colour, Rect(x - 1, y - 1, 2, 2).clip(surface.get_rect()))


def sparkle(surface: Surface, centre: Point, colour: Colour = GOLD, size: int = 2) -> None:
    """Draw a glint whose four arms are `size` pixels long."""
    middle = Rect(round(centre[0]), round(centre[1]), 1, 1)
    for arm in (middle.inflate(2 * size, 0), middle.inflate(0, 2 * size)):
        surface.fill(colour, arm.clip(surface.get_rect()))
    surface.set_at(middle.topleft, PAPER)

"""A picture in palette colours, and the ways to draw on one."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

from PIL import Image, ImageDraw

from game.ui.graphics import palette
from game.ui.graphics.palette import DARKER, VOID, Colour

Ink: TypeAlias = Colour | None  # None is transparent
Point: TypeAlias = tuple[int, int]
Named: TypeAlias = Iterator[tuple[str, "Picture"]]

CANVAS = (640, 360)
# The letter that stands for each colour in a grid file.
LETTERS: dict[str, Ink] = {
    ".": None,
    "k": palette.VOID,
    "n": palette.NIGHT,
    "d": palette.DUSK,
    "s": palette.SLATE,
    "t": palette.STEEL,
    "m": palette.MIST,
    "v": palette.SILVER,
    "w": palette.PAPER,
    "e": palette.CREAM,
    "A": palette.ABYSS,
    "T": palette.DEEP,
    "C": palette.TEAL,
    "c": palette.CYAN,
    "P": palette.PINE,
    "F": palette.FELT,
    "G": palette.LEAF,
    "g": palette.LIME,
    "W": palette.WINE,
    "R": palette.CRIMSON,
    "r": palette.RED,
    "p": palette.PINK,
    "K": palette.BARK,
    "O": palette.WOOD,
    "o": palette.COPPER,
    "a": palette.AMBER,
    "y": palette.GOLD,
    "N": palette.NAVY,
    "B": palette.BLUE,
    "b": palette.SKY,
    "U": palette.PLUM,
    "V": palette.VIOLET,
    "l": palette.LILAC,
}
INKS = list(LETTERS.values())
INDEX = {ink: index for index, ink in enumerate(INKS)}
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Picture:
    """Verbs such as `rect` draw on the picture. Adjectives such as `outlined` make a new one."""

    def __init__(self, width: int, height: int, fill: Ink = None) -> None:
        self.width, self.height = width, height
        self.image = Image.new("L", (width, height), INDEX[fill])
        self._pen = ImageDraw.Draw(self.image)

    @classmethod
    def of(cls, image: Image.Image) -> "Picture":
        """A picture from an image of indexes into `INKS`."""
        picture = cls(*image.size)
        picture.image.paste(image)
        return picture

    @property
    def centre(self) -> Point:
        return self.width // 2, self.height // 2

    def points(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def at(self, x: int, y: int) -> Ink:
        """The colour of a pixel. Everything outside the picture is transparent."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return None
        index = self.image.getpixel((x, y))
        assert isinstance(index, int)
        return INKS[index]

    def dot(self, x: int, y: int, ink: Ink) -> None:
        self._pen.point((x, y), INDEX[ink])

    def rect(self, x: int, y: int, width: int, height: int, ink: Ink, cut: int = 0) -> None:
        """A filled box, with `cut` pixels taken diagonally off each corner."""
        for step in range(cut + 1):
            inset = cut - step
            box = (x + inset, y + step, x + width - inset, y + height - step)
            self.image.paste(INDEX[ink], box)

    def inset(self, margin: int, ink: Ink, cut: int = 0) -> None:
        """Fill all but a margin."""
        self.rect(margin, margin, self.width - 2 * margin, self.height - 2 * margin, ink, cut)

    def frame(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        self._pen.rectangle((x, y, x + width - 1, y + height - 1), outline=INDEX[ink])

    def brackets(self, margin: int, length: int, thickness: int, ink: Ink) -> None:
        """Mark the picture's four corners."""
        for width, height in ((length, thickness), (thickness, length)):
            for x in (margin, self.width - margin - width):
                for y in (margin, self.height - margin - height):
                    self.rect(x, y, width, height, ink)

    def line(self, points: Sequence[Point], ink: Ink, thickness: int = 1) -> None:
        self._pen.line(points, INDEX[ink], thickness)

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._pen.polygon(points, INDEX[ink])

    def oval(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        self._pen.ellipse((x, y, x + width - 1, y + height - 1), INDEX[ink])

    def hoop(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        """The outline of an oval."""
        self._pen.ellipse((x, y, x + width - 1, y + height - 1), outline=INDEX[ink])

    def disc(self, x: int, y: int, radius: int, ink: Ink) -> None:
        self.oval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, ink)

    def ring(self, x: int, y: int, radius: int, ink: Ink) -> None:
        self.hoop(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, ink)

    def sparkle(self, x: int, y: int, ink: Ink = palette.GOLD, size: int = 2) -> None:
        self.rect(x - size, y, 2 * size + 1, 1, ink)
        self.rect(x, y - size, 1, 2 * size + 1, ink)
        self.dot(x, y, palette.PAPER)

    def shade(
        self, ramp: Sequence[Ink], level: Callable[[int, int], float], sharpness: float = 2.5
    ) -> None:
        """Colour each pixel by its level, from 0 to 1 along a ramp, dithering between steps.

        The sharper, the narrower the dithered bands. A None in the ramp leaves pixels alone.
        """
        indexes = [INDEX[ink] for ink in ramp]
        pixels = bytearray(self.image.tobytes())
        for offset, (x, y) in enumerate(self.points()):
            position = min(max(level(x, y), 0), 0.9999) * (len(ramp) - 1)
            step = int(position)
            blend = (position - step - 0.5) * sharpness + 0.5
            threshold = (BAYER[y % 4][x % 4] + 0.5) / 16
            pixels[offset] = indexes[step + (blend > threshold)] or pixels[offset]
        self.image.frombytes(bytes(pixels))

    def halo(
        self, centre: Point, radii: Point, ramp: Sequence[Ink], sharpness: float = 2.5
    ) -> None:
        """An oval of light, which reaches the end of the ramp at its centre."""

        def nearness(x: int, y: int) -> float:
            return 1 - math.hypot((x - centre[0]) / radii[0], (y - centre[1]) / radii[1])

        self.shade(ramp, nearness, sharpness)

    def paste(self, other: "Picture", x: int = 0, y: int = 0, shadow: int = 0) -> None:
        """Draw another picture on this one, `shadow` pixels above its shadow."""
        if shadow:
            self.darken(other, x + (shadow + 1) // 2, y + shadow)
        self.image.paste(other.image, (x, y), other._mask())

    def stamp(self, other: "Picture", x: int, y: int, shadow: int = 0) -> None:
        """Paste by the centre."""
        self.paste(other, x - other.width // 2, y - other.height // 2, shadow)

    def darken(self, shape: "Picture", x: int, y: int) -> None:
        """Step down the colours that lie under a shape."""
        under = self.cropped(x, y, shape.width, shape.height)
        self.paste(under.recoloured(DARKER).within(shape), x, y)

    def _mask(self) -> Image.Image:
        return self.image.point([0] + [255] * 255)

    def within(self, shape: "Picture") -> "Picture":
        """Only the part that another picture of the same size covers."""
        result = Picture(self.width, self.height)
        result.image.paste(self.image, (0, 0), shape._mask())
        return result

    def cropped(self, x: int, y: int, width: int, height: int) -> "Picture":
        return Picture.of(self.image.crop((x, y, x + width, y + height)))

    def trimmed(self) -> "Picture":
        """Without its transparent margins."""
        return Picture.of(self.image.crop(self.image.getbbox()))

    def recoloured(self, changes: Mapping[Colour, Ink]) -> "Picture":
        table = [INDEX[changes.get(ink, ink) if ink else None] for ink in INKS]
        return Picture.of(self.image.point(table + [0] * (256 - len(table))))

    def tinted(self, ink: Ink) -> "Picture":
        """The shape in one colour."""
        return Picture(self.width, self.height, ink).within(self)

    def outlined(self, ink: Ink = VOID, *, corners: bool = False) -> "Picture":
        result = Picture(self.width + 2, self.height + 2)
        shape = self.tinted(ink)
        for dx, dy in SIDES + CORNERS if corners else SIDES:
            result.paste(shape, 1 + dx, 1 + dy)
        result.paste(self, 1, 1)
        return result

    def extruded(self, ink: Ink, depth: int) -> "Picture":
        result = Picture(self.width, self.height + depth)
        for drop in range(1, depth + 1):
            result.paste(self.tinted(ink), 0, drop)
        result.paste(self)
        return result

    def upside_down(self) -> "Picture":
        return Picture.of(self.image.transpose(Image.Transpose.FLIP_TOP_BOTTOM))

    def turned(self, quarters: int) -> "Picture":
        """Turned clockwise."""
        return Picture.of(self.image.rotate(-90 * quarters, expand=True))

    def enlarged(self, times: int) -> "Picture":
        size = (self.width * times, self.height * times)
        return Picture.of(self.image.resize(size, Image.Resampling.NEAREST))

    def rounded_double(self) -> "Picture":
        """Twice the size, with every corner rounded (the EPX rule)."""
        result = self.enlarged(2)
        for x, y in self.points():
            for dx, dy in CORNERS:
                beside = self.at(x + dx, y)
                opposite = (self.at(x - dx, y), self.at(x, y - dy))
                if beside == self.at(x, y + dy) and beside not in opposite:
                    result.dot(2 * x + (dx > 0), 2 * y + (dy > 0), beside)
        return result


def gradient(width: int, height: int, ramp: Sequence[Ink], sharpness: float = 2.5) -> Picture:
    """A box that runs along a ramp from top to bottom."""
    picture = Picture(width, height)
    picture.shade(ramp, lambda _, y: y / (height - 1), sharpness)
    return picture


def slab(width: int, height: int, *layers: Ink, cut: int = 2) -> Picture:
    """A box with cut corners: an outline, then each layer a pixel further in."""
    picture = Picture(width, height)
    for margin, ink in enumerate((VOID, *layers)):
        picture.inset(margin, ink, max(0, cut - (margin > 0)))
    return picture

"""Defines the alerts that mark a tense position, such as match point, and draws them.

An alert rests on public facts alone, so every seat and every spectator gets the same ones at the
same step. Its sound, its beat and the size of a phone's picture therefore tell no secret. It moves
only during the beat in which it arrives, and then needs no frames.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.canvas import HEIGHT, WIDTH
from game.ui.graphics import tween
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import PAPER, PLAYER_RAMPS, VOID, Colour
from game.ui.graphics.sprites import blank
from game.ui.text.draw import BOLD, title, write
from game.ui.widgets import paint

BANNER = Rect(192, 126, 256, 48)
TABLE = Rect(0, 0, WIDTH, HEIGHT - paint.PROMPT_HEIGHT)
EDGE_DEPTH = 5
RING_TRAVEL = 14
"""How far from its place a new ring starts."""


class AlertKind(NamedTuple):
    """Says how a kind of alert arrives."""

    sound: str
    headline: str = ""
    """A kind that can end the game has one. It gets a banner, and colours the screen's edges."""

    @property
    def seconds(self) -> float:
        return 1.2 if self.headline else 0.45


MATCH_POINT = AlertKind("match_point", "MATCH POINT")
LAST_ROUND = AlertKind("match_point", "LAST ROUND")
LETHAL = AlertKind("lethal", "LETHAL")
ALARM = AlertKind("alarm")
LAST_CARD = AlertKind("last_card")


class Alert(NamedTuple):
    """Describes one tense thing on the table, for as long as it lasts."""

    kind: AlertKind
    seat: int | None
    """Whose chance it is. None where it is everyone's."""
    tag: str
    tag_at: tuple[int, int]
    """The middle of the tag's top edge."""
    rings: Sequence[Rect] = ()
    """Places that never move, such as a square or a slot, but not a card in a row."""
    line: str = ""
    """What its banner says below the headline."""

    @property
    def key(self) -> tuple[AlertKind, int | None, str]:
        """Returns what stays the same for as long as this is the same alert."""
        return self.kind, self.seat, "".join(filter(str.isalpha, self.tag))


def draw_alerts(canvas: Surface, alerts: Sequence[Alert], reader: int | None) -> None:
    """Draws the alerts at rest. A threat to the reader has the last word on the edges."""
    if grave := {_colour(alert, reader) for alert in alerts if alert.kind.headline}:
        _draw_edges(canvas, next(each for each in ("red", "green", "amber") if each in grave))
    for alert in alerts:
        ramp = PLAYER_RAMPS[_colour(alert, reader)]
        for box in alert.rings:
            paint.glow(canvas, box, ramp.high, ramp.mid)
        paint.tag(canvas, alert.tag, alert.tag_at, ramp.high, VOID, align="centre", font=BOLD)


def draw_rings_closing(canvas: Surface, alert: Alert, reader: int | None, progress: float) -> None:
    ramp = PLAYER_RAMPS[_colour(alert, reader)]
    gap = round(RING_TRAVEL * (1 - tween.ease_out(2 * progress % 1)))
    for box in alert.rings:
        paint.brackets(canvas, box.inflate(6 + 2 * gap, 6 + 2 * gap), ramp.high, 7, 2)


def draw_banner(canvas: Surface, alert: Alert, reader: int | None, progress: float | None) -> None:
    """Draws the banner, which opens and shuts with `progress`, or stands still without it."""
    colour = _colour(alert, reader)
    ramp = PLAYER_RAMPS[colour]
    opened = 1 if progress is None else tween.within(min(progress, 1 - progress), 0, 0.12)
    box = BANNER.inflate(0, -2 * round((1 - opened) * (BANNER.height // 2 - 3)))
    canvas.fill(VOID, box.inflate(2, 2))
    canvas.fill(ramp.mid, box)
    canvas.fill(ramp.dark, box.inflate(0, -4))
    if opened == 1:
        title(canvas, alert.kind.headline, (box.centerx, box.y + 9), colour, align="centre")
        write(canvas, alert.line, (box.centerx, box.y + 33), PAPER, align="centre", width=box.w - 8)


def _colour(alert: Alert, reader: int | None) -> str:
    if reader is None or alert.seat is None:
        return "amber"
    return "green" if alert.seat == reader else "red"


def _draw_edges(canvas: Surface, colour: str) -> None:
    ink = PLAYER_RAMPS[colour].mid
    for length, side, corner in (
        (TABLE.width, "top", TABLE.topleft),
        (TABLE.width, "bottom", (0, TABLE.bottom - EDGE_DEPTH)),
        (TABLE.height, "left", TABLE.topleft),
        (TABLE.height, "right", (TABLE.right - EDGE_DEPTH, 0)),
    ):
        canvas.blit(_edge(length, side, ink), corner)


@cached_image
def _edge(length: int, side: str, ink: Colour) -> Surface:
    """Makes a strip that is solid at the screen's edge, and is dithered away towards the table."""
    is_level = side in ("top", "bottom")
    strip = blank((length, EDGE_DEPTH) if is_level else (EDGE_DEPTH, length))
    for depth, spacing in enumerate((1, 1, 2, 2, 4)):
        across = depth if side in ("top", "left") else EDGE_DEPTH - 1 - depth
        for along in range(depth % spacing, length, spacing):
            strip.set_at((along, across) if is_level else (across, along), ink)
    return strip

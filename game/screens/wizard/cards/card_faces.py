"""Makes a card's face at each size from its definition. Every face is cached."""

import re
from collections.abc import Sequence

from pygame import Rect, Surface
from pygame.typing import Point

from game.games.wizard.cards.definitions import Card
from game.games.wizard.cards.text import passages
from game.games.wizard.view import Creature
from game.screens.wizard import layout
from game.screens.wizard.text import keywords
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import (
    BARK,
    COPPER,
    CREAM,
    CRIMSON,
    GOLD,
    LILAC,
    LIME,
    NAVY,
    NIGHT,
    PAPER,
    SILVER,
    VIOLET,
    VOID,
    WINE,
    Colour,
)
from game.ui.graphics.sprites import blank, darkened, greyed, scaled, shadow_of, sprite
from game.ui.text.draw import BODY, BOLD, LABEL, Span, Text, measure, title, wrap, write
from game.ui.widgets import paint

NAME_BAND = Rect(1, 41, 56, 11)
NAME_ROOM = Rect(3, 43, 52, 9)
FLAG = Rect(23, 1, 13, 11)
RULES_WIDTH = 107
RULES_LINES = 4
OVERHANG = 8
"""The room round a large card for its gems."""
_FIGURES = re.compile(r"([+-]?[0-9]+(?:/[+-][0-9]+| damage| life| attack| energy)?)")
_GEM_RIMS = {"cost": NIGHT, "attack": BARK, "life": WINE}


def picture(card: str) -> Surface:
    try:
        return sprite(f"wizard_cards/{card}")
    except KeyError:  # A record may bring cards that this release has no picture of.
        return sprite("wizard_cards/unknown")


def gem(surface: Surface, kind: str, figure: int, centre: Point, ink: Colour = PAPER) -> None:
    box = paint.blit(surface, sprite(f"wizard/gem_{kind}"), centre, centre=True)
    top = box.centery - (4 if kind == "life" else 3)
    rim = _GEM_RIMS[kind]
    write(surface, str(figure), (box.centerx, top), ink, BOLD, align="centre", outline=rim)


@cached_image
def hand_face(
    card: Card, short: bool = False, locked: bool = False, dull: bool = False, lit: bool = False
) -> Surface:
    """Returns a card's face in the hand. A short one ends under its name, with its figures on its
    picture.

    A dull one can't be played now. Its gems keep their colours, so that it can still be read.
    A lit one would do more now, since its player is outnumbered.
    """
    face = blank(layout.SHORT_CARD if short else layout.HAND_CARD)
    face.blit(darkened(picture(card.id)) if dull else picture(card.id), (6, 8))
    if locked:
        face.blit(sprite("wizard/locked"), (6, 8))
    frame = sprite(f"wizard/hand_{_kind(card)}")
    face.blit(greyed(frame) if dull else frame)
    if lit:
        face.fill(LIME, NAME_BAND)
        paint.plate(face, FLAG.inflate(2, 2), VOID)
        paint.plate(face, FLAG, LIME)
        paint.blit(face, sprite("wizard/icon_rally"), FLAG.center, centre=True)
    # In a crowded hand, the next card covers the right edge.
    width = min(measure(card.name), NAME_ROOM.width)
    left = max(NAME_ROOM.x, (24 if short else 29) - (width + 1) // 2)
    ink = VOID if dull or lit else BARK
    write(face, card.name, (left, NAME_ROOM.y), ink, width=NAME_ROOM.width)
    if card.is_creature:
        gem(face, "attack", card.attack, (9, 32) if short else (11, 61))
        gem(face, "life", card.life, (41, 33) if short else (47, 62))
        _icons(face, [*card.keywords, *card.triggers], (29, 59))
    else:
        write(face, "SPELL", (29, 57), LILAC, LABEL, align="centre")
    gem(face, "cost", card.cost, (8, 8))
    return face


@cached_image
def small_face(card: Card) -> Surface:
    """Returns a card's face at the size of the far hand."""
    face = blank(layout.FAR_CARD)
    paint.plate(face, face.get_rect(), VOID)
    paint.plate(face, face.get_rect().inflate(-2, -2), COPPER if card.is_creature else VIOLET)
    face.blit(picture(card.id), (2, 2), (11, 0, 24, 32))
    write(face, str(card.cost), (3, 3), PAPER, BOLD, outline=NAVY)
    return face


@cached_image
def table_face(card: Card, creature: Creature, resting: bool = False) -> Surface:
    face, scene = blank((46, 54)), picture(card.id)
    face.blit(darkened(scene) if resting else scene, (4, 4), (4, 0, 38, 32))
    face.blit(sprite("wizard/table_guard" if creature.guard else "wizard/table_plain"))
    if creature.shield:
        paint.blit(face, sprite("wizard/bubble"), (23, 21), centre=True)
    lasting = [trigger for trigger in card.triggers if trigger in ("on_turn", "on_death")]
    _icons(face, [*lasting, *keywords(creature)][:1], (23, 42))
    attack_ink, life_ink = _inks(card, creature)
    gem(face, "attack", creature.attack, (8, 44), attack_ink)
    gem(face, "life", max(0, creature.life), (38, 45), life_ink)
    return face


@cached_image
def large_face(card: Card, creature: Creature | None = None) -> Surface:
    """Returns the enlarged face, to be drawn by its centre.

    With `creature`, it shows the figures on the table.
    """
    whole = blank(layout.LARGE_CARD.inflate(2 * OVERHANG, 2 * OVERHANG).size)
    face = whole.subsurface((OVERHANG, OVERHANG), layout.LARGE_CARD.size)
    face.blit(scaled(picture(card.id), 3), (6, 5), (12, 3, 114, 90))
    face.blit(sprite(f"wizard/large_{_kind(card)}"))
    write(face, card.name, (63, 100), PAPER, BOLD, align="centre", shadow=VOID)
    lines = rules_lines(card)[:RULES_LINES]
    top = 119 + (RULES_LINES - len(lines)) * BODY.line_height // 2
    for number, line in enumerate(lines):
        write(face, line, (63, top + number * BODY.line_height), NIGHT, align="centre")
    label = (card.realm if card.is_creature else f"{card.realm} spell").upper()
    write(face, label, (63, 175), BARK if card.is_creature else CREAM, LABEL, align="centre")
    _large_gem(whole, "cost", card.cost, (8, 10))
    if creature:
        marks = [*keywords(creature), *["summoned"] * creature.summoned]
        for row, mark in enumerate(marks):
            paint.tag(face, mark.upper(), (117, 9 + row * 12), SILVER, VOID, align="right")
    if card.is_creature:
        figures = creature or card
        _large_gem(whole, "attack", figures.attack, (14, 176))
        _large_gem(whole, "life", max(0, figures.life), (111, 177))
    return whole


def draw_large(canvas: Surface, card: Card, creature: Creature | None = None) -> None:
    # The frame's shadow does for every card, and one for each would be slow to make.
    canvas.blit(shadow_of(sprite(f"wizard/large_{_kind(card)}")), layout.LARGE_CARD.move(2, 3))
    paint.blit(canvas, large_face(card, creature), layout.LARGE_CARD.center, centre=True)


def rules_lines(card: Card) -> Sequence[Text]:
    """Wraps a card's text, with each heading on a line of its own if there is room."""
    written = [
        [Span(passage.heading, CRIMSON), *_marked(passage.body)] for passage in passages(card)
    ]
    for after_heading, after_passage in (("\n", "\n"), (" ", "\n"), (" ", " ")):
        text: list[Span] = []
        for heading, *body in written:
            gap = after_heading if heading.text and body else ""
            text += [heading, Span(gap, None), *body, Span(after_passage, None)]
        lines = wrap(text[:-1], RULES_WIDTH)
        if len(lines) <= RULES_LINES:
            break
    return lines


def _marked(sentence: str) -> list[Span]:
    parts = enumerate(_FIGURES.split(sentence))
    return [Span(part, NAVY if index % 2 else None) for index, part in parts if part]


def _kind(card: Card) -> str:
    return "creature" if card.is_creature else "spell"


def _inks(card: Card, creature: Creature) -> tuple[Colour, Colour]:
    """Returns the colours of attack and life: green if above the printed figure, yellow if hurt or
    lowered.
    """
    attack = LIME if creature.attack > card.attack else PAPER
    life = LIME if creature.life > card.life else PAPER
    is_hurt = creature.life < max(card.life, creature.full_life)
    return GOLD if creature.attack < card.attack else attack, GOLD if is_hurt else life


def _icons(face: Surface, topics: Sequence[str], centre: tuple[int, int]) -> None:
    shown = topics[:2]
    for index, topic in enumerate(shown):
        x = centre[0] + index * 9 - (len(shown) - 1) * 4
        icon = sprite(f"wizard/icon_{topic.removeprefix('on_')}")
        paint.blit(face, icon, (x, centre[1]), centre=True)


def _large_gem(whole: Surface, kind: str, figure: int, centre: tuple[int, int]) -> None:
    x, y = centre[0] + OVERHANG, centre[1] + OVERHANG
    paint.blit(whole, sprite(f"wizard/gem_{kind}_large"), (x, y), centre=True)
    title(whole, str(figure), (x, y - (10 if kind == "life" else 8)), "paper", align="centre")

"""Measures, cuts and wraps text that has coloured parts.

Emphasis is a `Span` and never markup, so nothing that a person types can be read as markup.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias, overload

from msgspec import Struct

from game.ui.graphics.palette import GOLD, Colour
from game.ui.text.font import BODY, LONGEST_LINE, Font, advance

ELLIPSIS = "…"


class Span(Struct, frozen=True):
    """Represents words in a colour of their own.

    With None they take the colour of the text around them.
    """

    text: str
    colour: Colour | None


Text: TypeAlias = str | Span | Sequence[str | Span]
Spans: TypeAlias = tuple[Span, ...]


def gold(text: str) -> Span:
    """Colour the words that matter in a sentence gold."""
    return Span(text, GOLD)


def spans_of(text: Text) -> Spans:
    """Return any text in the one form that can be cached."""
    parts = [text] if isinstance(text, str | Span) else text
    return tuple(Span(part, None) if isinstance(part, str) else part for part in parts)


def plain(text: Text) -> str:
    """Return the words without their colours."""
    return "".join(span.text for span in spans_of(text))


def reworded(text: Text, change: Callable[[str], str]) -> Spans:
    """Return the text with each part's words changed, and its colours kept."""
    return tuple(Span(change(span.text), span.colour) for span in spans_of(text))


def measure(text: Text, font: Font = BODY) -> int:
    """Return the width in pixels of the text on one line."""
    if isinstance(text, str):
        return max(0, advance(text, font) - font.gap)
    return max(0, sum(advance(span.text, font) for span in spans_of(text)) - font.gap)


def _slice(spans: Spans, start: int, end: int) -> Spans:
    kept = []
    for span in spans:
        if part := span.text[max(0, start) : max(0, end)]:
            kept.append(Span(part, span.colour))
        start -= len(span.text)
        end -= len(span.text)
    return tuple(kept)


def _letters_that_fit(spans: Spans, width: int, font: Font) -> int:
    counts = range(1, min(len(plain(spans)), LONGEST_LINE) + 1)
    return bisect_right(counts, width, key=lambda count: measure(_slice(spans, 0, count), font))


@lru_cache(512)
def _fit(spans: Spans, width: int, font: Font) -> Spans:
    if measure(spans, font) <= width:
        return spans
    if measure(ELLIPSIS, font) > width:
        return ()
    count = _letters_that_fit(spans, width - advance(ELLIPSIS, font), font)
    kept = _slice(spans, 0, len(plain(spans)[:count].rstrip()))
    return (*kept, Span(ELLIPSIS, kept[-1].colour if kept else None))


@overload
def fit(text: str, width: int, font: Font = BODY) -> str: ...
@overload
def fit(text: Text, width: int, font: Font = BODY) -> Text: ...
def fit(text: Text, width: int, font: Font = BODY) -> Text:
    """Return the text, cut with an ellipsis if it is wider than `width`."""
    spans = _fit(spans_of(text), width, font)
    return plain(spans) if isinstance(text, str) else spans


def _lines(spans: Spans, width: int, font: Font) -> Iterator[Spans]:
    """Break text that has no line ends: at a space if there is one, else inside the word."""
    words = plain(spans)
    start = 0
    while True:
        rest = _slice(spans, start, start + LONGEST_LINE)
        end = start + max(1, _letters_that_fit(rest, width, font))
        if end < len(words) and (space := words.rfind(" ", start, end + 1)) > start:
            end = space
        yield _slice(spans, start, start + len(words[start:end].rstrip(" ")))
        start = len(words) - len(words[end:].lstrip(" "))
        if start >= len(words):
            return


@lru_cache(256)
def _wrap(spans: Spans, width: int, font: Font) -> tuple[Spans, ...]:
    paragraphs = re.finditer("^.*$", plain(spans), re.MULTILINE)
    return tuple(
        line for found in paragraphs for line in _lines(_slice(spans, *found.span()), width, font)
    )


@overload
def wrap(text: str, width: int, font: Font = BODY) -> list[str]: ...
@overload
def wrap(text: Text, width: int, font: Font = BODY) -> Sequence[Text]: ...
def wrap(text: Text, width: int, font: Font = BODY) -> Sequence[Text]:
    """Return the text as lines no wider than `width`. A newline always starts a line."""
    lines = _wrap(spans_of(text), width, font)
    return [plain(line) for line in lines] if isinstance(text, str) else list(lines)

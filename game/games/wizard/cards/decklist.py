"""Reads and writes deck lists: plain text, one card a line, as people type it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.printable import JOINERS, replace_unprintable
from game.core.textfiles import UnreadableText, check_size, decode_text, read_text
from game.games.wizard.cards.deck_rules import (
    DECK_SIZE,
    MOST_COPIES,
    Deck,
    deck_faults,
    no_such_card,
    too_many_copies,
)
from game.games.wizard.cards.definitions import CardSet, name_of
from game.games.wizard.cards.spreadsheet_to_decklist import without_table

SIZE_LIMIT = 64_000
"""Bytes. A real list is about 200."""
TITLE_LIMIT = 40
TYPO_LIKENESS = 0.8
"""A heading that is this like a card's name may be that card, misspelt."""

_WHAT = "deck list"
_COMMENT = re.compile(r"#|//")
_BULLET = re.compile(r"^(?:[*•>]|-(?![0-9])|[0-9]{1,2}[.)] )\s*")
_BOLD = re.compile(r"^\*\*(.+)\*\*$")
_LABEL = re.compile(r"^(?:deck name|deck|name|title)\s*:\s*", re.IGNORECASE)
# Spreadsheets put these between and around their cells.
_CELL_MARKS = str.maketrans('\t,;|"', "     ")
_COPIES = "([0-9]{1,6})"
_COUNT_FIRST = re.compile(rf"(?:[x×] ?)?{_COPIES}(?: ?[x×*])? ?([^0-9.\-].*)", re.IGNORECASE)
_COUNT_LAST = re.compile(rf"(.+?)(?: ?[×*] ?| x ?| | ?\([x×]?){_COPIES}[x×]?\)?", re.IGNORECASE)
_NO_FRACTION = re.compile(r'(?<=[0-9])(?:(?:\.0+|(?:\.0+)?[Ee]\+0+)\b|,0+(?=[;\t"]))')
_SET_CODE = re.compile(r" ?[(\[](?!x?[0-9]+x?[)\]])\w{2,6}[)\]]", re.IGNORECASE)
_REMARK = re.compile(r"[(\[][^()\[\]]*[)\]](?: [0-9]+\b)?| \*\w\*$")
"""What may follow the copies besides a name: a cost, a set code and number, or a mark for foil."""
_PART = r"(?:total |sub ?)?(?:creatures?|spells?|cards?|total|sum)(?: cards?| total)?"
_WHOLE = rf"(?:main ?board|main|(?:main ?)?deck(?: ?list)?)(?:\W+{DECK_SIZE}(?: cards)?)?"
_SECTION = re.compile(
    rf"\W*(?:(?:[0-9]+x? ?)?{_PART}[\W0-9x]*(?:cards?\W*)?|{_WHOLE}\W*)", re.IGNORECASE
)
"""A heading or a total. "Deck 2" is neither, since it may be a title."""
_HEADER = re.compile(r"(?:(?:count|copies|qty|quantity|card|name) ?){1,3}", re.IGNORECASE)
_EXPORT_DETAIL = re.compile(
    r"\W*(?:exported|created|saved|generated|date)\b[\w ]{0,6}[:,;\t]\W*[0-9]"
    r"|\W*(?:source|author):",
    re.IGNORECASE,
)
_ARENA_TITLE = re.compile(r"\AAbout(\r?\n)Name ")
_SIDEBOARD = re.compile(r"\W*(?:side ?(?:board|deck)|maybe ?board)[\W0-9]*(?:cards\W*)?", re.I)
_SIDEBOARD_CARD = re.compile(r"\s*SB:\s*\S", re.IGNORECASE)
_WRAPPING = re.compile(r'\s*(?:```\w*|"?sep=.?"?)\s*', re.IGNORECASE)
"""A Markdown fence, or the line that tells a spreadsheet its separator."""


class BadDeckList(ValueError):
    """A deck list is unreadable, or its deck is not legal. The message says why."""


class DeckList(NamedTuple):
    """Holds a deck that was read, and its title."""

    title: str | None
    deck: Deck


class _Line(NamedTuple):
    """Holds one line of a list: a name, and perhaps a number of copies."""

    number: int
    name: str
    copies: int | None


def write_deck_list(title: str, deck: Sequence[str], cards: CardSet) -> str:
    """Writes a list, the cheapest cards first.

    The title is a comment, so it can't pass for a card.
    """
    copies = Counter(deck)
    order = sorted(copies, key=lambda card: (cards[card].cost if card in cards else 0, card))
    lines = [_title_row(title), *(f"{copies[card]} {name_of(card)}" for card in order)]
    return "\n".join(lines) + "\n"


def clean_title(text: str) -> str:
    """Returns a deck's name: one line of at most TITLE_LIMIT characters, with no control among
    them.
    """
    return _one_line(text)[:TITLE_LIMIT].rstrip()


def load_deck_list(path: Path, cards: CardSet) -> DeckList:
    try:
        return read_deck_list(read_text(path, SIZE_LIMIT, _WHAT), cards)
    except UnreadableText as error:
        raise BadDeckList(str(error)) from error


def read_deck_list(source: str | bytes, cards: CardSet) -> DeckList:
    """Reads a legal deck and its title, if it has one, or raises `BadDeckList`."""
    try:
        check_size(len(source), SIZE_LIMIT, _WHAT)
        text = source if isinstance(source, str) else decode_text(source)
    except UnreadableText as error:
        raise BadDeckList(str(error)) from error
    text = _ARENA_TITLE.sub(r"\1Name: ", text.removeprefix("\ufeff"))
    rows = without_table(text.splitlines(), partial(_card, cards=cards))
    lines = _lines(rows, cards)
    heading = _heading(lines, cards)
    deck = _deck(lines[len(heading) :], cards)
    if not deck:
        raise BadDeckList("The deck list has no cards. Write one a line, as in: 2 Ember Imp")
    if faults := deck_faults(deck, cards):
        raise BadDeckList(faults[0])
    top = rows[: lines[len(heading)].number - 1]
    if sum(bool(_SECTION.fullmatch(row)) for row in rows) > 1:  # A lone "# Spells" is a title.
        top = ["" if _SECTION.fullmatch(row) else row for row in top]
    return DeckList(_title(top, heading), deck)


def read_entries(entries: Iterable[str], cards: CardSet) -> Deck:
    """Returns the cards of entries such as "2 wisp", with no title among them."""
    lines = (_line(number, entry) for number, entry in enumerate(entries, 1))
    return _deck([line for line in lines if line], cards, place="Entry")


def _lines(rows: Sequence[str], cards: CardSet) -> list[_Line]:
    """Reads the rows that say something, and refuses a sideboard that has cards."""
    lines: list[_Line] = []
    has_begun = in_sideboard = False
    for number, row in enumerate(rows, 1):
        if has_begun and _SIDEBOARD.fullmatch(row):
            in_sideboard = True
        elif (line := _line(number, row)) and not (has_begun and line.name.isdigit()):  # A total.
            if in_sideboard or _SIDEBOARD_CARD.match(row):
                raise BadDeckList(
                    f"Line {number}: Wizard Poker has no sideboard. "
                    "Move its cards into the deck, or delete them."
                )
            has_begun = has_begun or _card_of(line, cards) is not None
            lines.append(line)
    return lines


def _line(number: int, row: str) -> _Line | None:
    """Reads one row, or returns None if it says nothing."""
    if _WRAPPING.fullmatch(row) or _EXPORT_DETAIL.match(row):
        return None
    text = unicodedata.normalize("NFKC", _COMMENT.split(row, maxsplit=1)[0])
    text = "".join(mark for mark in text if unicodedata.category(mark) != "Cf").replace("**", "")
    text = _BULLET.sub("", " ".join(_NO_FRACTION.sub("", text).translate(_CELL_MARKS).split()))
    if not any(map(str.isalnum, text)) or _SECTION.fullmatch(text) or _HEADER.fullmatch(text):
        return None
    if found := _COUNT_FIRST.fullmatch(text):
        return _Line(number, _REMARK.sub("", found[2]).strip() or found[2], int(found[1]))
    text = _SET_CODE.sub("", text) or text
    if found := _COUNT_LAST.fullmatch(text):
        return _Line(number, found[1].strip(" :-"), int(found[2]))
    return _Line(number, text, None)


def _card(name: str, cards: CardSet) -> str | None:
    """Returns the id of the card with this name, whatever its case and spacing."""
    letters = re.sub(r"[\s_\-]", "", name.casefold())
    return next((card for card in cards.by_id if card.replace("-", "") == letters), None)


def _card_of(line: _Line, cards: CardSet) -> str | None:
    """Returns the id of a line's card, which may be in the plural, as in "2 Wisps"."""
    singular = line.name.casefold().removesuffix("s") if line.copies == 2 else ""
    return _card(line.name, cards) or _card(singular, cards)


def _heading(lines: list[_Line], cards: CardSet) -> list[_Line]:
    """Returns the lines above the first card, such as a title.

    If the deck is whole without them they can be anything. If it is not, one that looks like a
    card is left to be refused as one.
    """
    first = next((i for i, line in enumerate(lines) if _card_of(line, cards)), len(lines))
    total = sum(1 if line.copies is None else line.copies for line in lines[first:])
    if total == DECK_SIZE:
        return lines[:first]
    if first == 0 and total == DECK_SIZE + 1 and _is_named_after_a_card(lines):
        return lines[:1]
    for index, line in enumerate(lines[:first]):
        misspelt = get_close_matches(line.name.lower(), cards.by_id, cutoff=TYPO_LIKENESS)
        if misspelt or line.copies in range(1, MOST_COPIES + 1) or index > 0:
            return lines[:index]
    return lines[:first]


def _is_named_after_a_card(lines: list[_Line]) -> bool:
    """Says whether the first line is a name alone, where all the others have a number."""
    return lines[0].copies is None and all(line.copies is not None for line in lines[1:])


def _title_row(title: str) -> str:
    """Writes the title. A label protects one such as "#1 deck", which would lose its start."""
    title = clean_title(title)
    return f"# {title}" if _title([f"# {title}"], []) == title else f"# Name: {title}"


def _title(rows: list[str], heading: list[_Line]) -> str | None:
    """Returns the title line, or else the first comment, or else a row of emoji, from above the
    cards.
    """
    headings = [_BOLD.sub(r"\1", rows[line.number - 1].rstrip(",; ")) for line in heading]
    for row in [
        *headings,
        *(row for row in rows if _COMMENT.search(row) and not _EXPORT_DETAIL.match(row)),
    ]:
        title, labels = _LABEL.subn("", _uncommented(row))
        if any(map(str.isalnum, title)) or (labels and title):
            return clean_title(title)
    return next((clean_title(_uncommented(row)) for row in rows if _has_emoji(row)), None)


def _has_emoji(row: str) -> bool:
    """Says whether there is an emoji: a wide character, unlike the dashes and stars that rule a
    line.
    """
    return any(unicodedata.east_asian_width(mark) == "W" for mark in _one_line(row))


def _uncommented(row: str) -> str:
    return _one_line(row).lstrip("#/ ")


def _one_line(text: str) -> str:
    return " ".join(replace_unprintable(text, keep=JOINERS).split())


def _deck(lines: list[_Line], cards: CardSet, place: str = "Line") -> Deck:
    copies: Counter[str] = Counter()
    for line in lines:
        card = _card_of(line, cards)
        if card is None:
            raise BadDeckList(f"{place} {line.number}: {no_such_card(line.name, cards)}")
        copies[card] += 1 if line.copies is None else line.copies
        if copies[card] > MOST_COPIES:
            raise BadDeckList(f"{place} {line.number}: {too_many_copies(card, copies[card])}")
    return tuple(sorted(copies.elements()))

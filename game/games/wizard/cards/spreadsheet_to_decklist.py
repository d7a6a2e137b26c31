"""Rewrites a table, as a spreadsheet saves it, into the rows of a plain deck list."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from game.games.wizard.cards.deck_rules import DECK_SIZE

SEPARATORS = "\t;,|"
NAME_COLUMNS = ("card name", "name", "card", "cards")
COPIES_COLUMNS = ("count", "copies", "quantity", "qty", "amount", "number of copies", "number")
"""Of several columns that might be the one, the earliest here is taken."""
FIGURE_COLUMNS = ("cost", "mana", "attack", "life")

_COMMENT = re.compile(r"\s*(?:# (?!\|)|//)")
_WHOLE_NUMBER = re.compile(r"'?([0-9]{1,6})(?:[.,]0+)?(?:E\+0+)?", re.IGNORECASE)
_NAMED_CELL = re.compile(r'^"?(deck name|deck|name|title):?"?[\t;,]', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'^([\w ]{1,9}: |)"(.*)"$')

_Cells = dict[str, str]
"""A row's cells, by the names of their columns."""
_IsCard = Callable[[str], object]


def without_table(rows: Sequence[str], is_card: _IsCard) -> list[str]:
    """Returns as many rows, with a table's header blank and its other rows as in "2 Wisp"."""
    for (index, row), separator in product(enumerate(rows), SEPARATORS):
        cells = _cells(row, separator)
        if sum(map(bool, cells)) < 2:
            continue
        above, below = list(rows[:index]), rows[index + 1 :]
        header = [" ".join(cell.casefold().replace("_", " ").split()) for cell in cells]
        if _is_header(header, below, separator, is_card):
            return [*map(_title_row, above), "", *_plain_rows(below, separator, header, is_card)]
        if any(map(is_card, cells)) and any(map(_number, cells)):
            # There is no header, or it is in words that we don't know.
            header = ["card" if is_card(cell) else str(i) for i, cell in enumerate(cells)]
            if above and _is_like_a_header(_cells(above[-1], separator), cells, is_card):
                above[-1] = ""
            if sum(map(bool, cells)) == 2:
                return [*map(_title_row, above), *rows[index:]]
            return [*map(_title_row, above), *_plain_rows(rows[index:], separator, header, is_card)]
    return list(rows)


def _is_header(words: list[str], below: Sequence[str], separator: str, is_card: _IsCard) -> bool:
    """Says whether a row names the columns, unlike a title such as "Cards, my best"."""
    name = _column(words, NAME_COLUMNS)
    if name is None or _column(words, COPIES_COLUMNS):
        return name is not None
    place = words.index(name)
    records = (cells for _, cells in _records(below[:DECK_SIZE], separator))
    return any(is_card(cells[place]) for cells in records if len(cells) > max(1, place))


def _is_like_a_header(cells: list[str], first_row: list[str], is_card: _IsCard) -> bool:
    is_as_full = list(map(bool, cells)) == list(map(bool, first_row))
    return is_as_full and not (any(map(is_card, cells)) or _NAMED_CELL.match(f"{cells[0]},"))


def _title_row(row: str) -> str:
    """Returns a row from above the table, without the marks that a spreadsheet adds."""
    if _COMMENT.match(row):
        return row
    row = _NAMED_CELL.sub(r"\1: ", row).rstrip(f"{SEPARATORS} ")
    return _QUOTED_CELL.sub(lambda found: found[1] + found[2].replace('""', '"'), row)


def _cells(row: str, separator: str) -> list[str]:
    return [] if _COMMENT.match(row) else next(_records([row], separator))[1]


def _records(rows: Sequence[str], separator: str) -> Iterator[tuple[range, list[str]]]:
    """Yields each record's cells, after the rows that it takes up: a note may have several."""
    reader = csv.reader(rows, delimiter=separator, skipinitialspace=True)
    start = 0
    for cells in reader:
        yield range(start, reader.line_num), [cell.strip().strip("*`\u200b") for cell in cells]
        start = reader.line_num


def _column(header: Sequence[str], names: Sequence[str]) -> str | None:
    return next((name for name in names if name in header), None)


def _plain_rows(
    rows: Sequence[str], separator: str, header: list[str], is_card: _IsCard
) -> list[str]:
    plain, table = list(rows), dict[int, _Cells]()
    for taken, record in _records(rows, separator):
        if len(record) > 1 and not _COMMENT.match(rows[taken.start]):
            plain[taken.start : taken.stop] = [""] * len(taken)
            if [cell.casefold() for cell in record] != header:  # It may come again on each page.
                table[taken.start] = dict(zip(header, record, strict=False))
    name = _column(header, NAME_COLUMNS) or ""
    cards = [cells for cells in table.values() if is_card(cells.get(name, ""))]
    count = _column(header, COPIES_COLUMNS) or _column_of_copies(header, cards)
    is_whole = count is not None and _total(cards, count) == DECK_SIZE
    for index, cells in table.items():
        copies = "" if count is None else cells.get(count, "")
        is_aside = "sideboard" in map(str.casefold, cells.values())
        # Where the numbers make a whole deck, a row without one is a note or an unused card.
        if cells.get(name) and (copies or not is_whole):
            plain[index] = f"{'SB: ' * is_aside}{_number(copies) or copies} {cells[name]}"
        elif is_aside:
            plain[index] = "Sideboard"
    return plain


def _column_of_copies(header: Sequence[str], cards: Sequence[_Cells]) -> str | None:
    """Returns the column whose numbers come nearest to a deck, unless each row is one copy."""
    columns = [column for column in header if column not in FIGURE_COLUMNS]
    misses = {column: abs(_total(cards, column) - DECK_SIZE) for column in columns}
    nearest = min(columns, key=misses.__getitem__)
    return nearest if misses[nearest] < abs(len(cards) - DECK_SIZE) else None


def _total(cards: Sequence[_Cells], column: str) -> int:
    return sum(int(_number(cells.get(column, "")) or 0) for cells in cards)


def _number(cell: str) -> str | None:
    """Returns a whole number's digits, such as "2" for "2.0"."""
    found = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", cell))
    return found[1] if found else None

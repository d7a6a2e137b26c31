"""Writes a report's tables as plain text and as CSV.

A bot's name is never read as markup or as a formula.
"""

import csv
import io
from collections.abc import Iterator, Sequence

from game.core.printable import replace_unprintable
from game.core.statistics import Measure
from game.lab.running_totals import HEAD_TO_HEAD, RESULTS
from game.lab.summary import Figure, Sheet

GAP = "   "
NOTHING = "-"
FOOTNOTE = "Ranges and ± are 95% intervals."
CSV_HEADER = ("section", "row", "measure", "value", "low", "high", "out_of")
FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(heading: str, sheets: Sequence[Sheet]) -> str:
    return "\n\n".join([heading, *map(_table, sheets), FOOTNOTE])


def as_csv(sheets: Sequence[Sheet]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(CSV_HEADER)
    for sheet in sheets:
        for label, figures in sheet.rows.items():
            for measure, figure in figures.items():
                low, high = figure.interval or ("", "")
                names = (sheet.key, never_a_formula(printable(label)), printable(measure))
                writer.writerow((*names, figure.value, low, high, figure.out_of))
    return text.getvalue()


def printable(name: str) -> str:
    return replace_unprintable(name, "?")


def number(value: float, measure: Measure) -> str:
    return f"{value:z.1%}" if measure.share else f"{value:z.2f}"


def never_a_formula(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def _table(sheet: Sheet) -> str:
    labels = ["", *map(printable, sheet.rows)]
    width = max(map(len, labels))
    columns = [[label.ljust(width) for label in labels]]
    columns += [_column(sheet, measure) for measure in sheet.measures]
    lines = (GAP.join(cells).rstrip() for cells in zip(*columns, strict=True))
    return "\n".join([sheet.title, *lines])


def _column(sheet: Sheet, measure: Measure) -> list[str]:
    """The values line up on their right, and their intervals on their left."""
    values, intervals = zip(*_cells(sheet, measure), strict=True)
    value_width, interval_width = max(map(len, values)), max(map(len, intervals))
    cells = [
        value.rjust(value_width) + interval.ljust(interval_width)
        for value, interval in zip(values, intervals, strict=True)
    ]
    width = max(len(measure.name), value_width + interval_width)
    return [cell.ljust(width) for cell in (printable(measure.name), *cells)]


def _cells(sheet: Sheet, measure: Measure) -> Iterator[tuple[str, str]]:
    interval = _range if sheet.key in (RESULTS, HEAD_TO_HEAD) else _margin
    for figures in sheet.rows.values():
        figure = figures.get(measure.name)
        yield (
            (number(figure.value, measure), interval(figure, measure)) if figure else (NOTHING, "")
        )


def _range(figure: Figure, measure: Measure) -> str:
    ends = (number(end, measure) for end in figure.interval or ())
    return f" ({' to '.join(ends)})"


def _margin(figure: Figure, measure: Measure) -> str:
    if figure.interval is None:
        return ""
    margin = max(abs(end - figure.value) for end in figure.interval)
    return f" ±{number(margin, measure).removesuffix('%')}"

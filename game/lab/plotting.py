"""Draws a report's tables as a picture.

Only here is matplotlib loaded, and only when it is needed.
"""

import io
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import Failure
from game.core.output_files import write_file
from game.core.statistics import Measure
from game.lab.summary import Figure, Sheet
from game.lab.text_and_csv import number, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import SubFigure

FORMATS = (".png", ".svg", ".pdf")
MISSING = "A plot needs matplotlib. Install it with: pip install matplotlib"
WIDTH_INCHES = 10
INCHES_PER_ROW = 0.28
ROWS_FOR_TITLES = 3.5
BAR_COLOUR = "#7fb2d9"
ROOM_FOR_NUMBERS = 0.45


def check_plot(path: str | PathLike[str]) -> None:
    """Check that the plot can be made, so that a long run does not fail at its end."""
    if Path(path).suffix.lower() not in FORMATS:
        raise ValueError(f"A plot's file ends in {', '.join(FORMATS)}, which {path} does not.")
    try:
        import matplotlib.figure  # noqa: F401
    except ImportError as error:
        raise Failure(MISSING) from error


def save_plot(heading: str, sheets: Sequence[Sheet], path: str | PathLike[str]) -> None:
    from matplotlib.figure import Figure as Picture

    heights = [len(sheet.rows) + ROWS_FOR_TITLES for sheet in sheets]
    inches = (sum(heights) + ROWS_FOR_TITLES) * INCHES_PER_ROW
    picture = Picture(figsize=(WIDTH_INCHES, inches), layout="constrained")
    picture.suptitle(heading)
    strips = picture.subfigures(len(sheets), squeeze=False, height_ratios=heights)
    for strip, sheet in zip(strips.flat, sheets, strict=True):
        _draw_sheet(strip, sheet)
    drawn = io.BytesIO()
    picture.savefig(drawn, format=Path(path).suffix.removeprefix("."))
    write_file(Path(path), drawn.getvalue())


def _draw_sheet(strip: "SubFigure", sheet: Sheet) -> None:
    strip.suptitle(sheet.title, x=0.01, horizontalalignment="left", fontweight="bold")
    # Shares are drawn to one scale, so that they compare across a row too.
    alike = all(measure.share for measure in sheet.measures)
    panels = strip.subplots(1, len(sheet.measures), sharex=alike, sharey=True, squeeze=False)[0]
    for panel, measure in zip(panels, sheet.measures, strict=True):
        panel.set_title(printable(measure.name), fontsize="medium", loc="left", parse_math=False)
        for place, figures in enumerate(sheet.rows.values()):
            if measure.name in figures:
                _draw_bar(panel, place, figures[measure.name], measure)
        panel.axvline(0, color="black", linewidth=0.8)
        panel.margins(x=ROOM_FOR_NUMBERS)
        panel.set_xticks([])
        panel.tick_params(left=False)
        panel.spines[:].set_visible(False)
    names = [printable(label) for label in sheet.rows]
    panels[0].set_yticks(range(len(names)), names, parse_math=False)
    panels[0].invert_yaxis()


def _draw_bar(panel: "Axes", place: int, figure: Figure, measure: Measure) -> None:
    low, high = figure.interval or (figure.value, figure.value)
    panel.barh(place, figure.value, color=BAR_COLOUR)
    panel.plot((low, high), (place, place), color="black", linewidth=1)
    text = f" {number(figure.value, measure)}"
    panel.text(max(high, 0), place, text, verticalalignment="center", fontsize="small")

"""Reads the words on a screen, as a player would."""

from unittest.mock import patch

from game.ui.text import draw
from game.ui.text.measure_and_wrap import fit, plain


def words_on(app):
    """Each line that the next frame writes, as it was cut to fit."""
    lines, make = [], draw._line

    def note(line, width, font, *looks):
        lines.append(plain(fit(line, width or draw.WIDEST_LINE, font)))
        return make(line, width, font, *looks)

    with patch.object(draw, "_line", note):
        app.picture()
    return lines

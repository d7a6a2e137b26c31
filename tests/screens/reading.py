"""Reads the words on a screen, as a player would."""

from unittest.mock import patch

from game.ui import text
from game.ui.spans import fit, plain


def words_on(app):
    """Each line that the next frame writes, as it was cut to fit."""
    lines, make = [], text._line

    def note(line, width, font, *looks):
        lines.append(plain(fit(line, width or text.WIDEST_LINE, font)))
        return make(line, width, font, *looks)

    with patch.object(text, "_line", note):
        app.picture()
    return lines

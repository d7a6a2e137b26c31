"""Filters out the characters that could disturb a terminal or a line of text."""

JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
"""They are not printable, but Persian, Indic scripts and emoji are spelled with them."""


def replace_unprintable(text: str, replacement: str = " ", keep: str = "") -> str:
    """Replace each character that is not printable, unless it is in `keep`."""
    return "".join(c if c.isprintable() or c in keep else replacement for c in text)

"""Reads a text file however an editor saved it, within a size limit."""

import codecs
from pathlib import Path

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_NOT_TEXT = "This is not a text file, or it is damaged. Save it as plain text and try again."


class UnreadableText(ValueError):
    """A file is missing, too large or not text. The message is fit to show to a player."""


def read_text(path: Path, limit: int, what: str) -> str:
    """The text of a file of at most `limit` bytes. `what` names it in errors: "deck list"."""
    try:
        check_size(path.stat().st_size, limit, what)
        with path.open("rb") as file:
            # A pipe or a device has no size until it is read.
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreadableText(f"Can't read {str(path)!r}: {error.strerror}.") from error
    check_size(len(data), limit, what)
    return decode_text(data)


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        most = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} kB"
        raise UnreadableText(f"This is too large for a {what}: the limit is {most}.")


def decode_text(data: bytes) -> str:
    """Unicode with or without a byte order mark; failing that, Windows' Western encoding."""
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise UnreadableText(_NOT_TEXT) from error
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise UnreadableText(_NOT_TEXT)
    return text


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin text is zero. In other text, none is.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"

"""Makes a name, in any script and from anyone, safe to show."""

import unicodedata

NAME_LIMIT = 20
LONGEST_READ = 1000

# Persian, Indic scripts and emoji are spelled with these two format characters.
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
BLANKS = (
    "\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}\N{HANGUL CHOSEONG FILLER}"
    "\N{HANGUL JUNGSEONG FILLER}\N{BRAILLE PATTERN BLANK}"
)
CONTROL_FORMAT_AND_SURROGATE = {"Cc", "Cf", "Cs"}


def clean_name(text: str) -> str:
    """One line of at most NAME_LIMIT characters; empty if nothing in it would show."""
    kept = "".join(filter(_is_harmless, text[:LONGEST_READ]))
    folded = " ".join(unicodedata.normalize("NFC", kept).split())
    name = folded[:NAME_LIMIT].rstrip()
    return name if any(map(_shows, name)) else ""


def _is_harmless(character: str) -> bool:
    if character.isspace() or character in JOINERS:
        return True
    return unicodedata.category(character) not in CONTROL_FORMAT_AND_SURROGATE


def _shows(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return not (is_mark or character.isspace() or character in JOINERS + BLANKS)

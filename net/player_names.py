"""Makes a name, in any script and from anyone, safe to show."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import chain, count

NAME_LIMIT = 20
LONGEST_READ = 1000

# Persian, Indic scripts and emoji are spelled with these two format characters.
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
BLANKS = (
    "\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}\N{HANGUL CHOSEONG FILLER}"
    "\N{HANGUL JUNGSEONG FILLER}\N{BRAILLE PATTERN BLANK}"
)
CONTROL_FORMAT_AND_SURROGATE = {"Cc", "Cf", "Cs"}
PRONOUNS = {"you", "your", "yours", "yourself"}


def clean_name(text: str) -> str:
    """Return one line of at most NAME_LIMIT characters; empty if nothing in it would show."""
    kept = "".join(filter(_is_harmless, text[:LONGEST_READ]))
    folded = " ".join(unicodedata.normalize("NFC", kept).split())
    name = folded[:NAME_LIMIT].rstrip()
    return name if any(map(_shows, name)) else ""


def unlike_a_pronoun(name: str) -> str:
    """Turn the name You into "Player You", since "You" is whoever reads the screen."""
    return clean_name(f"Player {name}") if _letters(name) in PRONOUNS else name


def distinct_names(names: Sequence[str], fixed: Collection[int] = ()) -> tuple[str, ...]:
    """Number each name that reads like an earlier one, or like one at a `fixed` index."""
    wanted = [unlike_a_pronoun(name) for name in names]
    everyone = set(map(as_read, wanted))
    taken = {as_read(wanted[index]) for index in fixed}
    for index, name in enumerate(wanted):
        if index not in fixed:
            numbered = (f"{name} {number}" for number in count(2))
            choices = chain([name], (one for one in numbered if as_read(one) not in everyone))
            wanted[index] = next(one for one in choices if as_read(one) not in taken)
            taken.add(as_read(wanted[index]))
    return tuple(wanted)


def as_read(name: str) -> str:
    """Return what is left of a name in a heading, which has capitals alone and shows no joiner."""
    shown = (character for character in name if character not in JOINERS)
    return unicodedata.normalize("NFKC", "".join(shown)).casefold()


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, as_read(name)))


def _is_harmless(character: str) -> bool:
    if character.isspace() or character in JOINERS:
        return True
    return unicodedata.category(character) not in CONTROL_FORMAT_AND_SURROGATE


def _shows(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return not (is_mark or character.isspace() or character in JOINERS + BLANKS)

"""Works out what each seat is called in text that one person reads."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.core.options import Value
from game.core.player_interfaces import LEVELS

SHORT_BOT_NAMES = {f"{level.capitalize()} bot": level.capitalize() for level in LEVELS}


@dataclass(frozen=True)
class Names:
    """Holds the names by seat, with "You" for the reader's. The past tense suits both.

    Ask `is_reader` who the reader is, and never compare a name: people choose their own.
    """

    given: tuple[str, ...]
    reader: int | None = None
    """The seat of whoever reads the text, if they have one."""
    preferences: Mapping[str, Value] = field(default_factory=dict, compare=False)
    """The reader's settings for the game, which may say what its own things are called."""

    def __getitem__(self, seat: int) -> str:
        """Returns the name as a label, or at the start of a sentence."""
        return "You" if self.is_reader(seat) else self.given[seat]

    def __len__(self) -> int:
        return len(self.given)

    def __iter__(self) -> Iterator[str]:
        return (self[seat] for seat in range(len(self)))

    def is_reader(self, seat: int) -> bool:
        return seat == self.reader

    def inline(self, seat: int) -> str:
        """Returns the name inside a sentence."""
        return "you" if self.is_reader(seat) else self.given[seat]

    def possessive(self, seat: int) -> str:
        return "Your" if self.is_reader(seat) else f"{self.given[seat]}'s"

    def listed(self, seats: Sequence[int]) -> str:
        """Returns the start of a sentence, such as "Ann, you and Sam"."""
        *others, last = self[seats[0]], *map(self.inline, seats[1:])
        return f"{', '.join(others)} and {last}" if others else last

    def changed(self, change: Callable[[str], str]) -> "Names":
        return replace(self, given=tuple(map(change, self.given)))

    def short(self) -> "Names":
        """Returns the names for a narrow place: "Easy bot" is "Easy", unless that name is taken."""
        taken = {name.casefold() for name in self.given}
        free = {name: cut for name, cut in SHORT_BOT_NAMES.items() if cut.casefold() not in taken}
        return self.changed(lambda name: free.get(name, name))


def names_for(
    reader: int | None, names: Sequence[str], preferences: Mapping[str, Value] | None = None
) -> Names:
    return Names(tuple(names), reader, preferences or {})

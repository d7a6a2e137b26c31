"""Defines a game's typed options, from which its menus, CLI flags and error messages are made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self, get_type_hints

from msgspec import Struct

from game.core.errors import quoted
from game.core.numpy_ints import plain

Value = bool | int | str | None

YES_OR_NO = (False, True)
_WORDS: dict[str, Value] = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
    **dict.fromkeys(("auto", "none"), None),
}


@dataclass(frozen=True, eq=False)
class Option:
    """Describes one field of an `Options`, as in `Annotated[int, Option(...)]`."""

    label: str
    help: str
    allowed: range | tuple[Value, ...]
    offered: tuple[Value, ...] = ()
    """What menus list, where that is not simply `allowed`."""
    captions: Mapping[Value, str] = field(default_factory=dict)
    automatic: bool = False
    """Whether it also takes None, which leaves the value to the game."""
    most_with_guests: int | None = None
    """Past it, the record would be too long to send to a guest."""

    @property
    def choices(self) -> tuple[Value, ...]:
        return self.offered or (None,) * self.automatic + tuple(self.allowed)

    def caption(self, value: Value) -> str:
        if value in self.captions:
            return self.captions[value]
        if isinstance(value, bool):
            return "On" if value else "Off"
        return "Auto" if value is None else str(value).capitalize()

    def allows(self, value: object) -> bool:
        if value is None:
            return self.automatic
        # True equals 1, so the type has to match as well.
        return type(value) is type(self.allowed[0]) and value in self.allowed

    def describe(self) -> str:
        if isinstance(self.allowed, range):
            return f"a whole number from {self.allowed[0]} to {self.allowed[-1]}"
        return " or ".join(map(repr, self.allowed))

    def read(self, text: str) -> Value:
        """Return the value that someone means by `text`, or the text itself if it means none."""
        word = text.strip().lower()
        meanings = [word, _WORDS.get(word, word)]
        if word.isdecimal() and len(word) < 20:
            meanings += [int(word), {"0": False, "1": True}.get(word, word)]
        return next((value for value in meanings if self.allows(value)), text)


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This is the base class of each game's options. Every field has a default and an `Option`."""

    def __post_init__(self) -> None:
        for name, option in self.described().items():
            value = getattr(self, name)
            if not option.allows(value):
                raise ValueError(f"Option {name} must be {option.describe()}, not {quoted(value)}.")

    @classmethod
    def described(cls) -> Mapping[str, Option]:
        return _describe(cls)

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        for name in values:
            if name not in cls.described():
                valid = ", ".join(cls.described()) or "none"
                raise ValueError(f"Unknown option {quoted(name)}. This game's options: {valid}.")
        return cls(**{name: plain(value) for name, value in values.items()})

    @classmethod
    def read(cls, texts: Mapping[str, str]) -> Self:
        """Read options as they are typed on a command line."""
        known = cls.described()
        return cls.of(
            {
                name: known[name].read(text) if name in known else text
                for name, text in texts.items()
            }
        )

    def check_for_guests(self) -> None:
        """Raise `ValueError` if these make too long a game for a table that others can join."""
        for name, option in self.described().items():
            most, value = option.most_with_guests, getattr(self, name)
            if most is not None and value is not None and value > most:
                raise ValueError(f"At a table with guests, {name} can be {most} at most.")

    def values(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in self.__struct_fields__}


@cache
def _describe(options: type[Options]) -> Mapping[str, Option]:
    hints = get_type_hints(options, include_extras=True)
    return {name: hints[name].__metadata__[0] for name in options.__struct_fields__}

"""Defines all that leaves the rules: views of the game, and events that say what happened."""

from collections.abc import Mapping
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct

Stop = Literal["draw", "early"]
"""A draw by agreement, or an end with the scores as they stand."""


class View(Struct, frozen=True, kw_only=True):
    """Holds what one seat knows. Each game adds its own fields, among them its `options`."""

    seat: int | None
    """Whose view this is; None for a spectator."""
    to_act: tuple[int, ...]
    scores: tuple[float, ...]
    resigned: int | None
    stopped: Stop | None = None
    """Why the players stopped before the game had run its course, if nobody resigned."""

    @property
    def over(self) -> bool:
        return not self.to_act


class Event(Struct, frozen=True, tag=True):
    """Tells one viewer that something happened. Events drive animation, sound and the log."""

    begins_deal: ClassVar[bool] = False
    """Whether every seat is dealt secret cards, by this event or by the next ones of its step.

    People who share a screen take turns to see what comes from here on.
    """


class Resigned(Event, frozen=True, tag="Resigned"):
    seat: int


class Stopped(Event, frozen=True, tag="Stopped"):
    """The players agreed to a draw, or ended the game early."""

    how: Stop


class LastRoundCalled(Event, frozen=True, tag="LastRoundCalled"):
    """The game is to end with the round that is being played."""


COMMON_EVENTS = (Resigned, Stopped, LastRoundCalled)


class News(NamedTuple):
    """Holds one event in all its forms: what everyone sees, and what certain seats see instead."""

    public: Event | None
    private: Mapping[int, Event] | None = None

    def as_seen_by(self, seat: int | None) -> Event | None:
        if self.private and seat is not None:
            return self.private.get(seat, self.public)
        return self.public


def places(
    scores: tuple[float, ...], resigned: tuple[int, ...] = (), stopped: Stop | None = None
) -> tuple[int, ...]:
    """Return each seat's place, from 1.

    Equal scores share a place, as do both sides of an agreed draw. Those who resigned come last.
    """
    scores = (0,) * len(scores) if stopped == "draw" else scores
    merit = [(False, 0.0) if seat in resigned else (True, s) for seat, s in enumerate(scores)]
    return tuple(1 + sum(other > own for other in merit) for own in merit)

"""Defines the interface that each game's rules implement."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypedDict, TypeVar

from game.core.chance import Chance
from game.core.options import Options
from game.core.views import Event, News, Stop, View

OptionsT = TypeVar("OptionsT", bound=Options)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)


class Clock(NamedTuple):
    """Describes a time limit that the table keeps. The rules know no time."""

    seat: int
    seconds: int
    turn: int
    """The clock starts afresh when this number changes."""
    move: str
    """What the table plays when time is up."""


class CommonFields(TypedDict):
    seat: int | None
    to_act: tuple[int, ...]
    scores: tuple[float, ...]
    resigned: int | None
    stopped: Stop | None


class Rules(ABC, Generic[OptionsT, MoveT, ViewT]):
    """Represents one game in progress, secrets and all.

    It knows no clock, file, screen or socket.
    """

    def __init__(self, options: OptionsT, chance: Chance) -> None:
        """Set the game up, as far as its first move."""
        self.options = options
        self.chance = chance
        self.resigned: int | None = None
        self.stopped: Stop | None = None
        self.is_last_round = False
        """Whether to end after this round, whatever the options say. See `has_rounds`."""
        self.news: list[News] = []
        self._listener: Callable[[Any], None] | None = None
        self._wanted_events: Container[type] = ()

    @classmethod
    @abstractmethod
    def imagine(cls, view: ViewT, rng: Random, chance: Chance) -> Self:
        """Return a game that gives `view`, its unknowns drawn from `rng`.

        `chance` is for what follows.

        `Match` restores `resigned` and `stopped`.
        """

    @abstractmethod
    def owing(self) -> tuple[int, ...]:
        """Return the seats that owe a move, ascending; () once the game has run its course."""

    @abstractmethod
    def moves(self, seat: int) -> Iterable[MoveT]:
        """Return the legal moves of a seat that owes one."""

    @abstractmethod
    def notation(self, move: MoveT) -> str: ...

    @abstractmethod
    def parse(self, seat: int, text: str) -> MoveT:
        """Read the move of a seat that owes one, or raise `IllegalMove`. Changes nothing.

        `text` is in lower case with single spaces. Players see the error, so it is a sentence
        that says why, from what the seat may know.
        """

    @abstractmethod
    def apply(self, seat: int, move: MoveT) -> None:
        """Play a legal move and all that follows from it, and `announce` what happens."""

    @abstractmethod
    def scores(self) -> tuple[float, ...]:
        """Return the scores by seat. The highest wins."""

    @abstractmethod
    def view(self, seat: int | None) -> ViewT:
        """Build a seat's view from what it may know, never from the state with parts removed."""

    @classmethod
    def seats(cls, options: OptionsT) -> int:
        return 2

    @classmethod
    def has_rounds(cls) -> bool:
        """Tell whether the game is a series of rounds, and heeds `is_last_round`."""
        return False

    def shows_nothing(self, event: Event) -> bool:
        """Tell whether a public event lets nobody learn of a hidden card.

        A move can be taken back only if this holds for all its events, and it used no luck.
        """
        return False

    def clock(self) -> Clock | None:
        return None

    def closing_move(self) -> str | None:
        """Return the move that now ends a game which bots alone would play for ever."""
        return None

    def appendix(self) -> Any:
        """Return JSON data that a record needs besides its steps, such as card definitions."""
        return None

    @classmethod
    def with_appendix(cls, options: OptionsT, chance: Chance, appendix: Any) -> Self:
        """Set the game up as a record says. Raises `BadRecord` for an appendix that is unfit."""
        return cls(options, chance)

    def to_act(self) -> tuple[int, ...]:
        return self.owing() if self.resigned is None and self.stopped is None else ()

    def announce(self, public: Event | None, private: Mapping[int, Event] | None = None) -> None:
        """Tell everyone `public`, except the seats in `private`, which are told more."""
        if self._listener is None:
            self.news.append(News(public, private))
        elif type(public) in self._wanted_events:
            self._listener(public)

    def set_listener(self, listener: Callable[[Any], None], wanted: Container[type]) -> None:
        """Pass the public events of the wanted types to `listener`, and keep no more `news`.

        It first hears what has been announced so far, such as the opening deal.
        """
        self._listener, self._wanted_events = listener, wanted
        earlier, self.news = self.news, []
        for news in earlier:
            self.announce(news.public)

    def common_fields(self, seat: int | None) -> CommonFields:
        return CommonFields(
            seat=seat,
            to_act=self.to_act(),
            scores=self.scores(),
            resigned=self.resigned,
            stopped=self.stopped,
        )


def duel_scores(loser: int | None, over: bool) -> tuple[float, ...]:
    """Score a duel: one point for the winner, half each for a draw, nothing until the end."""
    if loser is not None:
        return (0, 1) if loser == 0 else (1, 0)
    return (0.5, 0.5) if over else (0, 0)

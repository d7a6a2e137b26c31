"""Defines Pennies: both hide a coin. Seat 0 scores if the coins match, and otherwise seat 1."""

from random import Random
from typing import Annotated, Self

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.game import Game
from game.core.options import Option, Options
from game.core.player_interfaces import RandomBot
from game.core.rules import Rules
from game.core.views import Event, View

FACES = ("heads", "tails")


class PenniesOptions(Options, frozen=True):
    rounds: Annotated[int, Option("Rounds", "How many coins you each hide.", range(3, 10))] = 7


class PenniesView(View, frozen=True):
    options: PenniesOptions
    coin: str | None
    """The viewer's own, while it is hidden."""
    hidden: tuple[bool, bool]
    last: tuple[str, str] | None
    """A view holds all that its seat could remember."""


class Shown(Event, frozen=True):
    coins: tuple[str, str]


class Pennies(Rules[PenniesOptions, str, PenniesView]):
    def __init__(self, options: PenniesOptions, chance: Chance) -> None:
        super().__init__(options, chance)
        self.coins: dict[int, str] = {}
        self.points: list[float] = [0, 0]
        self.last: tuple[str, str] | None = None

    @classmethod
    def imagine(cls, view: PenniesView, rng: Random, chance: Chance) -> Self:
        game = cls(view.options, chance)
        game.points, game.last = list(view.scores), view.last
        for seat in (0, 1):
            if view.hidden[seat]:
                known = view.coin if seat == view.seat else None
                game.coins[seat] = known or rng.choice(FACES)
        return game

    def owing(self) -> tuple[int, ...]:
        is_over = sum(self.points) == self.options.rounds
        return () if is_over else tuple(seat for seat in (0, 1) if seat not in self.coins)

    def moves(self, seat: int) -> tuple[str, ...]:
        return FACES

    def notation(self, move: str) -> str:
        return move

    def parse(self, seat: int, text: str) -> str:
        if text not in FACES:
            raise IllegalMove("A coin shows heads or tails.")
        return text

    def apply(self, seat: int, move: str) -> None:
        self.coins[seat] = move
        if len(self.coins) == 2:
            self.last = (self.coins[0], self.coins[1])
            self.announce(Shown(self.last))
            self.points[self.coins[0] != self.coins[1]] += 1
            self.coins = {}

    def scores(self) -> tuple[float, ...]:
        return tuple(self.points)

    def view(self, seat: int | None) -> PenniesView:
        return PenniesView(
            **self.common_fields(seat),
            options=self.options,
            coin=None if seat is None else self.coins.get(seat),
            hidden=(0 in self.coins, 1 in self.coins),
            last=self.last,
        )


GAME = Game(
    id="pennies",
    title="Pennies",
    rules=Pennies,
    options=PenniesOptions,
    view=PenniesView,
    events=(Shown,),
    # Nothing beats chance at this game, so every level plays alike.
    bots=dict.fromkeys(("random", "easy", "normal"), RandomBot),
)

"""Decides what a simulation will play: for each game's number, its deal and who sits where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from random import Random
from typing import Self

from game.core.chance import seed_or_fresh
from game.core.errors import quoted
from game.core.game import Game
from game.core.integers import plain
from game.core.options import Options, Value
from game.games import GAMES, find_game
from game.lab.bot_state import Memory, memory_of
from game.lab.entrants import Entrant, check_entrant, name_of

SEED_BYTES = 16


@dataclass(frozen=True)
class Schedule:
    """Plays each deal once for each seat, with the bots one seat further on each time.

    A bot with a memory would learn every hand that way, so then each game has a deal of its own.
    """

    game_id: str
    options: Options
    entrants: tuple[Entrant, ...]
    names: tuple[str, ...]
    games: int
    seed: int
    memory: Memory
    """The most that any of the bots has."""
    timed: bool = False
    """Whether to find each bot's slowest move, which slows quick bots down."""

    @classmethod
    def of(
        cls,
        game_id: str,
        entrants: Sequence[Entrant],
        games: int,
        seed: int | None,
        options: Mapping[str, Value],
    ) -> Self:
        """Make a schedule, or raise `ValueError` for whatever can't be played."""
        game = find_game(game_id)
        if isinstance(entrants, str) or not isinstance(entrants, Sequence):
            raise ValueError(f"Give the bots as a list, not {quoted(entrants)}.")
        games, seed = checked_count("games", games), seed_or_fresh(seed)
        sized = game.sized(options, len(entrants))
        if sized is None:
            raise ValueError(_wrong_size(game, options, len(entrants)))
        for entrant in entrants:
            check_entrant(game, entrant)
        names = tuple(name_of(game, entrant) for entrant in entrants)
        memory = max(memory_of(game, entrant) for entrant in entrants)
        return cls(game.id, sized, tuple(entrants), names, games, seed, memory)

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]

    @property
    def seats(self) -> int:
        return len(self.entrants)

    @property
    def games_per_deal(self) -> int:
        return self.seats if self.memory is Memory.NONE else 1

    def deal_seed(self, number: int) -> int:
        return self.seed_for(f"deal {number // self.games_per_deal}")

    def seating(self, number: int) -> list[int]:
        """Return, for each seat, its bot's index in `entrants`."""
        circuit, rotation = divmod(number, self.seats)
        # A fresh order for each circuit, or a bot would always follow the same neighbour.
        order = list(range(self.seats))
        if circuit and self.seats > 2:
            Random(self.seed_for(f"order {circuit}")).shuffle(order)
        return [order[seat - rotation] for seat in range(self.seats)]

    def seed_for(self, purpose: str) -> int:
        digest = blake2b(f"{self.seed}/{purpose}".encode(), digest_size=SEED_BYTES).digest()
        return int.from_bytes(digest)


def checked_count(what: str, given: object) -> int:
    count = plain(given)
    if type(count) is not int or count < 1:
        raise ValueError(f"The number of {what} is a whole number from 1, not {quoted(count)}.")
    return count


def _wrong_size(game: Game, options: Mapping[str, Value], bots: int) -> str:
    fewest, most = game.sizes(options)
    needed = most if fewest == most else f"{fewest} to {most}"
    return f"{game.title} needs {needed} bots here, one for each seat, not {bots}."

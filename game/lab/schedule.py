"""Decides what a simulation will play: for each game's number, its deal and who sits where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from itertools import combinations
from math import ceil, comb
from random import Random
from typing import Self

from game.core.chance import seed_or_fresh
from game.core.errors import quoted
from game.core.game import Game
from game.core.numpy_ints import plain
from game.core.options import Options, Value
from game.games import GAMES, find_game
from game.lab.bot_memory_check import Memory, memory_of
from game.lab.entrants import Entrant, check_entrant, name_of

SEED_BYTES = 16
MOST_TABLES = 1000
"""In a round robin."""


@dataclass(frozen=True)
class Schedule:
    """Plays each deal once for each seat, with the bots one seat further on each time.

    A bot with a memory would learn every hand that way, so then each game has a deal of its own.
    More bots than seats make a round robin, in which every table of them has its turn.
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
    recorded: bool = False
    """Whether each game's outcome holds its record."""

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
        sized = _table_options(game, options, len(entrants))
        if len(entrants) > (seats := game.seats(sized)):
            games = _whole_round_robins(games, len(entrants), seats)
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
        return self.game.seats(self.options)

    @cached_property
    def tables(self) -> list[tuple[int, ...]]:
        """Each set of bots that play together, by their indexes in `entrants`."""
        return list(combinations(range(len(self.entrants)), self.seats))

    @property
    def is_round_robin(self) -> bool:
        return len(self.entrants) > self.seats

    @property
    def games_per_deal(self) -> int:
        return self.seats if self.memory is Memory.NONE else 1

    def deal_seed(self, number: int) -> int:
        return self.seed_for(f"deal {number // self.games_per_deal}")

    def seating(self, number: int) -> list[int]:
        """Return, for each seat, its bot's index in `entrants`."""
        circuit, rotation = divmod(number, self.seats)
        # A fresh order for each circuit, or a bot would always follow the same neighbour.
        order = list(self.tables[circuit % len(self.tables)])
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


def _table_options(game: Game, given: Mapping[str, Value], bots: int) -> Options:
    """Return options that seat all the bots, or those of the usual table if none can."""
    fewest, most = game.sizes(given)
    options = game.options.of(given) if bots > most else game.sized(given, bots)
    if options is None:
        needed = most if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"{game.title} needs {needed} bots here, one for each seat, not {bots}.")
    return options


def _whole_round_robins(games: int, bots: int, seats: int) -> int:
    """Round the games up, so that each bot meets all the others equally often, from every seat."""
    tables = comb(bots, seats)
    if tables > MOST_TABLES:
        raise ValueError(
            f"A round robin has {MOST_TABLES:,} tables at most, "
            f"and {bots} bots make {tables:,} tables of {seats}."
        )
    return ceil(games / (tables * seats)) * tables * seats

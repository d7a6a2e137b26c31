"""All that a table must remember to be opened again."""

import msgspec
from msgspec import Struct

from game.core.game import Game
from game.core.options import Value
from game.games import find_game
from game.table.room import Phase, Room
from game.table.seating import Seating

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
"""What decoding a damaged save raises."""


class TableState(Struct):
    """This is stored, so a later release may add fields only with defaults."""

    id: str
    game: str
    options: dict[str, Value]
    seating: Seating
    public: bool = False
    """Whether other computers may join."""
    seed: str | None = None
    """The host's choice, if any."""
    phase: Phase = "lobby"
    epoch: int = 0
    game_id: str = ""
    record: str = ""
    seconds_left: float = 0
    spoiled: str = ""
    """What has made the current game unfit to rate."""
    code: str = ""
    port: int | None = None
    bluetooth: bool = False

    @property
    def described(self) -> Game:
        return find_game(self.game)

    def spoil(self, reason: str) -> None:
        """Make the current game unrated. The first reason stands."""
        self.spoiled = self.spoiled or reason

    def room(self) -> Room:
        seats, watchers = tuple(self.seating.seats), self.seating.watchers()
        unrated = self.unrated()
        return Room(self.game, self.options, self.phase, seats, watchers, unrated, self.game_id)

    def unrated(self) -> str:
        """Why the game is not rated, or nothing if it is."""
        seats = self.seating.seats
        people = [seat.person for seat in seats if seat.person]
        bots = {seat.bot for seat in seats if seat.bot and not seat.person}
        complete = not self.seating.open_seats()
        if self.seed is not None:
            return "The host chose the seed"
        if self.spoiled:
            return self.spoiled
        if any(person.automatic for person in people) or bots - self.described.ratings.keys():
            return "An unrated bot is playing"
        if complete and not people:
            return "Only bots are playing"
        if complete and len(people) > 1 and len({s.member for s in seats if s.person}) == 1:
            return "Everyone is at one screen"
        if len({person.id for person in people}) < len(people):
            return "One player holds two seats"
        return ""


def read_state(data: bytes) -> TableState:
    """A table as it was saved, with nobody at it yet."""
    state = msgspec.json.decode(data, type=TableState)
    state.phase = "playing"  # A game saved at its last move ends again, and yields its result.
    for member in state.seating.members:
        state.seating.set_present(member, False)
    return state

"""Defines what a table must remember in order to be opened again."""

import msgspec
from msgspec import Struct

from game.core.game import Game
from game.core.options import Value
from game.games import find_game
from game.table.errors import RequestRefused
from game.table.protocol.snapshot import HOST, Phase, TableSnapshot
from game.table.server.seating import Seating

PRACTICE = "It is a practice game"
HINTED = "It became practice when a hint was used"
UNDONE = "It became practice when a move was undone"
FRIENDLY = "It is a friendly game"
ENDED_EARLY = "The host ended it early"
WENT_BACK = "The table went back to an earlier move"
UNRATED_BOT = "An unrated bot is playing"
UNWATCHED = "A bot finished for a guest, with no other guest there to see it"
ONE_SCREEN = "Everyone is at one screen"
SAME_PROFILE = "Two players use one data folder, or copies of one"


class TableState(Struct):
    """Holds all of a table but its game's record. It is stored, so new fields need defaults."""

    id: str
    game: str
    options: dict[str, Value]
    seating: Seating
    public: bool = False
    """Whether other computers may join."""
    seed: str | None = None
    """The host's choice, if any. In an encrypted save it is empty, and the record has it."""
    phase: Phase = "lobby"
    epoch: int = 0
    game_id: str = ""
    seconds_left: float = 0
    spoiled: str = ""
    """What has made the current game unfit to rate."""
    code: str = ""
    port: int | None = None
    bluetooth: bool = False
    phones: bool = False
    phone_port: int | None = None
    practice: bool = False
    last_round: bool = False
    moves: int = 0
    ended: bool = False
    """The game's result has been given out, so its record is no secret."""
    key: str = ""
    """To the encrypted record. It is here only while no guest stores it."""
    key_check: str = ""
    """Tells the right key from a wrong one. It is empty if the record is not encrypted."""
    bot_folder: bytes = b""
    """The folder from which a user's own bots were named, if any play."""

    @property
    def game_info(self) -> Game:
        return find_game(self.game)

    @property
    def is_playing(self) -> bool:
        return self.phase == "playing"

    def check_between_games(self) -> None:
        if self.is_playing:
            raise RequestRefused("That has to wait until this game is over.")

    def mark_unrated(self, reason: str) -> None:
        """Make the current game unrated. The first reason stands."""
        if self.unrated() != PRACTICE:
            self.spoiled = self.spoiled or reason

    def key_holders(self) -> tuple[int, ...]:
        """Return the guests who are still in the game, and so keep its secrets from the host.

        A second window of the host's own counts only if there is no other guest.
        """
        if self.phase != "playing" or self.ended:
            return ()
        members = self.seating.members
        playing = {seat.member for seat in self.seating.seats if not seat.is_given_up}
        guests = [member for member in members if member in playing and member != HOST]
        others = [guest for guest in guests if members[guest].player != members[HOST].player]
        return tuple(others or guests)

    def snapshot(self, locked: bool = False) -> TableSnapshot:
        return TableSnapshot(
            game=self.game,
            options=self.options,
            phase=self.phase,
            seats=tuple(self.seating.seats),
            watchers=self.seating.watchers(),
            unrated=self.unrated(),
            game_id=self.game_id,
            key_holders=self.key_holders(),
            locked=locked,
            practice=self.practice,
            last_round=self.last_round,
            sitting_out=len(self.seating.sitting_out()),
        )

    def unrated(self) -> str:
        """Say why the game is not rated, or nothing if it is."""
        seats = self.seating.seats
        people = [seat.person for seat in seats if seat.person]
        bots = {seat.bot for seat in seats if seat.bot and not seat.person}
        complete = not self.seating.open_seats()
        if self.spoiled == ENDED_EARLY:
            return ENDED_EARLY
        if self.seed is not None:
            return "The host chose the seed"
        if self.spoiled:
            return self.spoiled
        if self.practice and not self.public and len(people) == 1:
            return PRACTICE
        has_unrated_bot = any(self.game_info.rating_of(bot) is None for bot in bots)
        if has_unrated_bot or any(person.automatic for person in people):
            return UNRATED_BOT
        if complete and not people:
            return "Only bots are playing"
        if complete and len(people) > 1 and len({s.member for s in seats if s.person}) == 1:
            return ONE_SCREEN
        if len({(s.member, s.person.id) for s in seats if s.person}) < len(people):
            return "One player holds two seats"
        if len({person.id for person in people}) < len(people):
            return SAME_PROFILE
        return FRIENDLY if self.practice and self.public else ""


def read_state(data: bytes) -> TableState:
    """Decode a table as it was saved, with nobody at it yet."""
    state = msgspec.json.decode(data, type=TableState)
    state.ended |= state.phase == "over"
    state.phase = "playing"  # A game saved at its last move ends again, and yields its result.
    for member in state.seating.members:
        state.seating.set_present(member, False)
    for number, seat in enumerate(state.seating.seats):
        if seat.person and not seat.is_given_up:
            state.seating.change(number, bot=None)  # Its owner may be about to return.
    for number in reversed(range(len(state.seating.seats))):
        state.seating.make_portrait_distinct(number)  # 0.1.0 let two people look alike.
    return state

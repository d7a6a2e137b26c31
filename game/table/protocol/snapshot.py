"""Describes who is at a table, as everyone there may know it."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from game.core.game import Game
from game.core.options import Options, Value
from game.core.portraits import PORTRAITS, bot_portrait
from game.core.rivals.cast import CAST
from game.games import find_game
from game.store.ratings import Rating
from net.player_names import clean_name, distinct_names, unlike_a_pronoun

COLOURS = ("blue", "red", "green", "amber", "violet", "teal", "silver", "pink")
EMOTES = {
    "hello": "Hello!",
    "good_game": "Good game",
    "wow": "Wow!",
    "thinking": "Hmm...",
    "oops": "Oops",
    "laugh": "Ha ha",
}
ROBOTS = ("Axle", "Bolt", "Cog", "Dial", "Echo", "Flux", "Gizmo", "Hex")
"""By seat, to tell several bots apart. Each has a face of its own."""
MOST_SEATS = len(COLOURS)
MOST_MEMBERS = 32
MOST_FORMER_IDS = 4
DEAL_ID_LENGTH = 12
HOST = 0
"""The member at the computer that runs the table."""

Word = Annotated[str, Meta(max_length=100, pattern=r"^[\w.:-]*\Z")]
"""An id or a keyword, which is safe to store and to show."""
PlayerId = Annotated[str, Meta(max_length=100, pattern=r"^[\w-]*\Z")]
"""It has no colon, so that nobody can pass for a bot on a leaderboard."""
Name = Annotated[str, Meta(max_length=200)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Phase = Literal["lobby", "playing", "over"]
ProposalKind = Literal["takeback", "draw"]


def shown_name(text: str) -> str:
    return unlike_a_pronoun(clean_name(text)) or "Player"


class Person(Struct, frozen=True):
    """Describes someone who plays, as they introduce themselves."""

    id: PlayerId
    name: Name
    portrait: Word = PORTRAITS[0]
    colour: Word = COLOURS[0]
    """The one that they would like."""
    ratings: Annotated[dict[Word, Rating], Meta(max_length=50)] = {}
    automatic: bool = False
    """A program plays for them."""
    former_ids: Annotated[tuple[PlayerId, ...], Meta(max_length=MOST_FORMER_IDS)] = ()
    """Their ids before they took a new identity, by which their friends still know them."""

    def __post_init__(self) -> None:
        force_setattr(self, "name", shown_name(self.name))
        if self.portrait not in PORTRAITS:
            force_setattr(self, "portrait", PORTRAITS[0])


class Seat(Struct, frozen=True):
    """Is open, or has a person or a bot. If it has both, the bot is playing for the person."""

    colour: Word
    person: Person | None = None
    member: int | None = None
    """The computer at which the person sits."""
    bot: Word | None = None
    away: bool = False
    resigned: bool = False
    wants_rematch: bool = False
    bot_finishes: bool = False
    """Its owner has left the rest of the game to a bot, and takes whatever place that earns."""

    def __post_init__(self) -> None:
        if self.colour not in COLOURS:
            raise ValueError("unknown colour")

    @property
    def is_open(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def has_own_bot(self) -> bool:
        """Tell whether someone's own bot has the seat, which may hang as no built-in one does."""
        return self.bot is not None and ":" in self.bot

    @property
    def is_given_up(self) -> bool:
        """Tell whether its owner has chosen to make no more moves in this game."""
        return self.resigned or self.bot_finishes


class Watcher(Struct, frozen=True):
    """Describes a member who has no seat."""

    member: int
    name: Name

    def __post_init__(self) -> None:
        force_setattr(self, "name", shown_name(self.name))


class Proposal(Struct, frozen=True):
    """Asks the other players to let a move be taken back, or to agree to a draw."""

    kind: ProposalKind
    seat: SeatNumber
    number: int
    """It rises with each proposal, so that a late answer is not taken for one to the next."""
    awaited: Annotated[tuple[SeatNumber, ...], Meta(max_length=MOST_SEATS)]
    """The seats that have yet to accept."""
    status: Literal["open", "accepted", "declined"] = "open"

    @property
    def key(self) -> tuple[int, str]:
        return self.number, self.status

    def text(self, names: Sequence[str]) -> str:
        """Say what is asked, or how it was answered."""
        name, is_draw = names[self.seat], self.kind == "draw"
        if self.status == "open":
            return f"{name} offers a draw." if is_draw else f"{name} asks to take a move back."
        if self.status == "accepted":
            return "A draw was agreed." if is_draw else f"{name} took a move back."
        return f"{name}'s {'offer of a draw' if is_draw else 'takeback'} was not accepted."


class Roster(Struct, frozen=True):
    """Holds the name, portrait and colour with which each seat is shown."""

    names: tuple[str, ...]
    portraits: tuple[str, ...]
    colours: tuple[str, ...]


class TableSnapshot(Struct, frozen=True, tag="Room"):
    """Holds the public state of a table, apart from the game on it."""

    game: Word
    options: dict[Word, Value]
    phase: Phase
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MOST_SEATS)]
    watchers: Annotated[tuple[Watcher, ...], Meta(max_length=MOST_MEMBERS)]
    unrated: Name
    """Why the game is not rated, or nothing if it is."""
    game_id: Word = ""
    key_holders: Annotated[tuple[int, ...], Meta(max_length=MOST_SEATS)] = ()
    """The guests who store the key to the save. The game moves only while one of them is here."""
    locked: bool = False
    """The table was continued, and no guest has yet brought it the key."""
    practice: bool = False
    """The players chose not to have it rated: a solo game is Practice, and any other Friendly."""
    proposal: Proposal | None = None
    """The latest, until the game moves on from it."""
    last_round: bool = False
    """The host has called the last round."""
    sitting_out: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How many people here will be seated again when a game has room for them."""

    @property
    def deal_id(self) -> str:
        """Return the part of `game_id` that lasts from the deal on, through hints and undo."""
        return self.game_id[:DEAL_ID_LENGTH]

    @property
    def game_info(self) -> Game:
        return find_game(self.game)

    @property
    def typed_options(self) -> Options:
        return self.game_info.options.of(self.options)

    @property
    def can_start(self) -> bool:
        return not any(seat.is_open or seat.away for seat in self.seats)

    @property
    def awaited(self) -> tuple[int, ...]:
        """Return the seats that nobody is there to play."""
        absent = (seat.is_open or (seat.away and not seat.bot) for seat in self.seats)
        return tuple(number for number, empty in enumerate(absent) if empty)

    @property
    def stands_still(self) -> bool:
        """Tell whether nobody may move, because no guest would see it."""
        return self.locked or (bool(self.key_holders) and not self.has_witness())

    def has_witness(self, besides: int | None = None) -> bool:
        """Tell whether a guest who holds the key is connected."""
        here = (seat.member for seat in self.seats if not seat.away and seat.member != besides)
        return any(member in self.key_holders for member in here)

    @property
    def open_proposal(self) -> Proposal | None:
        proposal = self.proposal
        return proposal if proposal and proposal.status == "open" else None

    @property
    def has_company(self) -> bool:
        """Tell whether two people or more have seats."""
        return sum(seat.person is not None for seat in self.seats) > 1

    @property
    def allows_draw(self) -> bool:
        """Tell whether this is a duel between two people who are both still playing it."""
        are_playing = all(seat.person and not seat.is_given_up for seat in self.seats)
        return self.phase == "playing" and len(self.seats) == 2 and are_playing

    @property
    def allows_last_round(self) -> bool:
        return self.phase == "playing" and self.game_info.rules.has_rounds() and not self.last_round

    def may_stand_in(self, number: int) -> bool:
        """Tell whether the host may let a bot play, in mid-game, for the person in that seat."""
        seat = self.seats[number]
        may_be_idle = seat.away or (len(self.seats) > 2 and seat.member != HOST)
        return bool(seat.person) and may_be_idle and not (seat.is_given_up or self.stands_still)

    def waiting_for(self) -> str:
        """Name the guests of whom one must return before a game that stands still goes on."""
        names = self.roster().names
        holders = (n for n, seat in enumerate(self.seats) if seat.member in self.key_holders)
        return " or ".join(names[number] for number in holders) or "a guest"

    def may_give_away(self, number: int) -> bool:
        """Tell whether the host may offer that seat to anyone, in mid-game."""
        seat = self.seats[number]
        is_free = seat.away and not seat.is_given_up
        return is_free and len(self.seats) > 2 and not self.stands_still

    def is_in_game(self, member: int) -> bool:
        """Tell whether a member still has moves to make in a game that is under way."""
        own = (self.seats[number] for number in self.seats_of(member))
        return self.phase == "playing" and any(not seat.is_given_up for seat in own)

    def removal_costs_rating(self, guest: int) -> bool:
        """Tell whether the host loses a rated game by sending that guest away."""
        is_here = not any(self.seats[number].away for number in self.seats_of(guest))
        return is_here and self.is_in_game(guest) and bool(self.seats_of(HOST)) and not self.unrated

    def removal_warning(self, guest: int) -> str:
        """Say what it does to the game if the host sends that guest away, if anything."""
        if self.removal_resigns(guest):
            return "Removing your opponent is resigning."
        if not self.is_in_game(guest):
            return ""
        loss = "It counts as your loss. " * self.removal_costs_rating(guest)
        return f"{loss}A bot takes the seat, and the game goes on unrated."

    def removal_resigns(self, guest: int) -> bool:
        """Tell whether that guest is the host's only opponent, so that removal is resigning."""
        playing = {seat.member for seat in self.seats if not seat.is_given_up} - {None}
        return self.phase == "playing" and playing == {HOST, guest}

    def seats_of(self, member: int) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.member == member)

    def roster(self) -> Roster:
        return roster_of(self.seats)

    def news_since(
        self, before: "TableSnapshot | None", reader: int | None = None
    ) -> Iterator[str]:
        """Say who came and who went. The member `reader` knows of its own wish for a rematch."""
        if before is None or len(before.seats) != len(self.seats):
            return
        called = zip(before.roster().names, self.roster().names, strict=True)
        for old, new, names in zip(before.seats, self.seats, called, strict=True):
            if news := _seat_news(old, new, *names):
                yield news
            elif new.wants_rematch and not old.wants_rematch and new.member != reader:
                yield f"{names[1]} wants a rematch."
        is_same_game = before.phase == self.phase == "playing" and before.game_id == self.game_id
        if (
            is_same_game
            and self.proposal
            and self.proposal.key != (before.proposal and before.proposal.key)
        ):
            yield self.proposal.text(self.roster().names)
        if is_same_game and self.last_round and not before.last_round:
            yield "This is the last round."
        if is_same_game and self.unrated and not before.unrated:
            yield f"The game is no longer rated: {self.unrated.lower()}."
        seated = {seat.member for seat in before.seats}
        for watcher in self.watchers:
            if watcher not in before.watchers and watcher.member not in seated:
                yield f"{watcher.name} is watching."


def _seat_news(old: Seat, new: Seat, old_name: str, name: str) -> str | None:
    if new.person is None:
        return f"{old_name} left the seat." if old.person else None
    if (old.member, old.person and old.person.id) != (new.member, new.person.id):
        return f"{name} sat down."
    if new.bot_finishes and not old.bot_finishes:
        return f"{name} lets a bot finish."
    if new.away != old.away:
        return f"{name} {'is away' if new.away else 'is back'}."
    if new.bot != old.bot and not (new.away or new.is_given_up or old.is_given_up):
        return f"A bot plays for {name} until they are back." if new.bot else f"{name} is back."
    if new.bot and not old.bot:
        return f"{name} {'resigned. ' if new.resigned else 'is away. '}A bot plays on."
    return None


def roster_of(seats: tuple[Seat, ...]) -> Roster:
    rivals = rivals_at(seats)
    bots = sum(seat.person is None and seat.bot is not None for seat in seats)
    lone_bot = bots - len(rivals) == 1
    names, portraits = [], []
    for number, seat in enumerate(seats):
        if seat.person:
            names.append(seat.person.name)
            portraits.append(seat.person.portrait)
        elif seat.bot and (number in rivals or (lone_bot and seat.bot not in CAST)):
            names.append(bot_title(seat.bot))
            portraits.append(bot_portrait(seat.bot))
        elif seat.bot:
            names.append(ROBOTS[number])
            portraits.append(robot_portrait(ROBOTS[number]))
        else:
            names.append("Open seat")
            portraits.append(bot_portrait("random"))
    distinct = distinct_names(names, fixed={n for n, seat in enumerate(seats) if not seat.person})
    return Roster(distinct, tuple(portraits), tuple(seat.colour for seat in seats))


def rivals_at(seats: Sequence[Seat]) -> dict[int, str]:
    """Return the rivals by seat. Where two seats name the same one, the second shows as a robot."""
    bots = [None if seat.person else seat.bot for seat in seats]
    return {n: bot for n, bot in enumerate(bots) if bot and bot in CAST and bots.index(bot) == n}


def bot_title(bot: str) -> str:
    if bot in CAST:
        return CAST[bot].name
    return shown_name(bot.partition(":")[2] or f"{bot.capitalize()} bot")


def robot_portrait(name: str) -> str:
    return f"robot_{name.lower()}"


def other_players(seats: tuple[Seat, ...], member: int | None) -> str:
    """Name those whom a member is playing with, for a list of games."""
    own = next((number for number, seat in enumerate(seats) if seat.member == member), None)
    return ", ".join(name for n, name in enumerate(roster_of(seats).names) if n != own)


def renewed(game_id: str) -> str:
    """Return a new id for a game that goes on after its result was counted."""
    return game_id[:DEAL_ID_LENGTH] + secrets.token_hex(6)

"""Keeps a table's members, which are computers, and its seats."""

from collections.abc import Callable, Mapping
from functools import partial
from hmac import compare_digest, digest
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.game import Game
from game.core.portraits import PORTRAITS, portrait_for
from game.games import GAMES
from game.store.ratings import Rating
from game.table.errors import RequestRefused
from game.table.protocol.snapshot import (
    COLOURS,
    HOST,
    MOST_FORMER_IDS,
    MOST_MEMBERS,
    Person,
    Seat,
    Watcher,
)

STAND_IN = "normal"


def proof_of(secret: str, binding: bytes) -> str:
    """Prove a secret on one channel without telling it, since a fake table could use it."""
    return digest(secret.encode(), binding, "sha256").hex()


class Member(Struct):
    """Describes a computer that has been let in."""

    secret: str
    name: str
    editions: dict[str, str]
    player: str = ""
    present: bool = False
    sitting_out: list[Person] = []
    """Its people who lost their seats to a smaller game, and get them back in a larger one."""
    public_key: str = ""
    """Of its computer, which signs each hello. The host stores tokens, so one alone is no proof."""


class Seating(Struct):
    """Holds a table's members and seats, and changes who sits where."""

    seats: list[Seat] = []
    members: dict[int, Member] = {}
    next_member: int = HOST

    def seats_of(self, member: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.member == member]

    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_open]

    def present(self) -> list[int]:
        return [number for number, member in self.members.items() if member.present]

    def sitting_out(self) -> list[tuple[int, Person]]:
        """Return those here who wait for a game with more seats, each with their member."""
        return [(n, person) for n in self.present() for person in self.members[n].sitting_out]

    def watchers(self) -> tuple[Watcher, ...]:
        unseated = (number for number in self.present() if not self.seats_of(number))
        return tuple(Watcher(number, self.members[number].name) for number in unseated)

    @property
    def is_crowded(self) -> bool:
        """Tell whether a newcomer needs someone else to go."""
        staying = (n for n, member in self.members.items() if member.present or self.seats_of(n))
        return sum(1 for _ in staying) >= MOST_MEMBERS

    def returning(self, secret: str, former_proof: str, binding: bytes) -> int | None:
        """Find the guest with that secret, or the absent one whose earlier secret is proven."""
        member = self._known_by(secret, str)
        if member is None:
            member = self._known_by(former_proof, partial(proof_of, binding=binding))
            if member is None or self.members[member].present or not self.seats_of(member):
                return None
        return None if member == HOST else member

    def make_room(self, players: int, keep_away_seats: bool) -> None:
        """Have that many seats open, or refuse and change nothing."""
        lacking = max(players - len(self.open_seats()), 0)
        away = [number for number, seat in enumerate(self.seats) if seat.away]
        if lacking > (0 if keep_away_seats else len(away)):
            raise RequestRefused("This table is full. You can still watch.")
        for number in away[:lacking]:
            self.vacate(number)

    def add_member(self, member: Member) -> int:
        """Number a new member. A crowded table first forgets one who has left and holds no seat."""
        if len(self.members) >= MOST_MEMBERS:
            gone = (n for n, m in self.members.items() if not m.present and not self.seats_of(n))
            del self.members[next(gone)]
        number, self.next_member = self.next_member, self.next_member + 1
        self.members[number] = member
        return number

    def remove_member(self, member: int) -> None:
        for number in self.seats_of(member):
            self.vacate(number)
        del self.members[member]

    def set_present(self, member: int, present: bool) -> None:
        self.members[member].present = present
        for number in self.seats_of(member):
            self.change(number, away=not present)
            if present and not self.seats[number].is_given_up:
                self.change(number, bot=None)

    def at(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise RequestRefused("There is no such seat.")
        return self.seats[number]

    def owned(self, member: int, number: int) -> Seat:
        if self.at(number).member != member:
            raise RequestRefused("That is not your seat.")
        return self.seats[number]

    def change(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)

    def vacate(self, number: int) -> None:
        self.seats[number] = Seat(self.seats[number].colour)

    def sit(self, member: int, person: Person, keep_colour: bool = False) -> None:
        if not self.open_seats():
            raise RequestRefused("Every seat is taken.")
        number = self.open_seats()[0]
        self.change(number, person=person, member=member)
        self.make_portrait_distinct(number)
        known = self.members[member]
        known.sitting_out = [other for other in known.sitting_out if other.id != person.id]
        if not keep_colour and person.colour in COLOURS and not self._person_with(person.colour):
            self.paint(number, person.colour)

    def make_portrait_distinct(self, number: int) -> None:
        """Give the person in a seat another portrait, if someone else has the same."""
        person, taken = self.seats[number].person, self._portraits_besides(number)
        if person and person.portrait in taken:
            self.set_portrait(number, portrait_for(person.id, taken))

    def set_portrait(self, number: int, portrait: str) -> None:
        if portrait not in PORTRAITS:
            raise RequestRefused("There is no such portrait.")
        if other := self._portraits_besides(number).get(portrait):
            raise RequestRefused(f"{other.name} has that portrait. Pick another.")
        if person := self.seats[number].person:
            self.change(number, person=replace(person, portrait=portrait))

    def paint(self, number: int, colour: str) -> None:
        """Give a seat a colour. A bot or an open seat that had it takes the old one."""
        if colour not in COLOURS:
            raise RequestRefused("There is no such colour.")
        if colour == self.seats[number].colour:
            return
        if wearer := self._person_with(colour):
            raise RequestRefused(f"{wearer.name} has chosen {colour}. Pick another colour.")
        for other, seat in enumerate(self.seats):
            if seat.colour == colour:
                self.change(other, colour=self.seats[number].colour)
        self.change(number, colour=colour)

    def resize_for(self, game: Game, count: int) -> None:
        """Suit the seats to a game. With too few, open seats go first, then bots, then people."""
        while len(self.seats) > count:
            seat = self.seats.pop(max(range(len(self.seats)), key=self._removal_order))
            if seat.person and seat.member is not None:
                self.members[seat.member].sitting_out.insert(0, seat.person)
        unused = (colour for colour in COLOURS if all(s.colour != colour for s in self.seats))
        while len(self.seats) < count:
            self.seats.append(Seat(next(unused)))
        for member, person in self.sitting_out()[: len(self.open_seats())]:
            self.sit(member, person)
        for number, seat in enumerate(self.seats):
            if seat.bot and seat.bot not in game.bot_names and ":" not in seat.bot:
                self.change(number, bot=STAND_IN)

    def clear_game(self) -> None:
        """Forget all that belonged to the last game."""
        for number, seat in enumerate(self.seats):
            bot = None if seat.person else seat.bot
            self.change(number, bot=bot, resigned=False, wants_rematch=False, bot_finishes=False)

    def rerate(self, game: str, ratings: Mapping[str, Rating]) -> None:
        """Note new ratings, given by player id."""
        for number, seat in enumerate(self.seats):
            if (person := seat.person) and person.id in ratings:
                known = {id_: rating for id_, rating in person.ratings.items() if id_ in GAMES}
                known[game] = ratings[person.id]
                self.change(number, person=replace(person, ratings=known))

    def reintroduce(self, member: int, player: str, automatic: bool) -> None:
        """Note who now plays at a computer: a person or a bot, under the same id or a new one."""
        known = self.members[member]
        for number in self.seats_of(member):
            if person := self.seats[number].person:
                if person.id == known.player != player:
                    former_ids = (*person.former_ids, person.id)[-MOST_FORMER_IDS:]
                    person = replace(person, id=player, former_ids=former_ids)
                self.change(number, person=replace(person, automatic=automatic))
        known.player = player

    def _known_by(self, claim: str, claim_for: Callable[[str], str]) -> int | None:
        for number, member in self.members.items():
            if compare_digest(claim_for(member.secret).encode(), claim.encode()):
                return number
        return None

    def _portraits_besides(self, number: int) -> dict[str, Person]:
        others = (seat.person for other, seat in enumerate(self.seats) if other != number)
        return {person.portrait: person for person in others if person}

    def _person_with(self, colour: str) -> Person | None:
        return next((seat.person for seat in self.seats if seat.colour == colour), None)

    def _removal_order(self, number: int) -> tuple[bool, bool, int]:
        seat = self.seats[number]
        return seat.is_open, seat.person is None, number

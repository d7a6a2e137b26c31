"""The table's protocol, with no I/O: messages and time go in, and effects come out."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Sequence

from game.core.game import Game
from game.games import find_game
from game.store.saves import Part
from game.table.errors import RequestRefused
from game.table.protocol import messages as m
from game.table.protocol.snapshot import (
    EMOTES,
    HOST,
    MOST_MEMBERS,
    Person,
    TableSnapshot,
    shown_name,
)
from game.table.server.commands import ChangeCode, Command, HangUp, ReleaseResult, Save, Send
from game.table.server.game_runner import STANDS_STILL, GameRunner
from game.table.server.saved_state import UNRATED_BOT, WENT_BACK, TableState
from game.table.server.seating import STAND_IN, Member
from net.table_info import TableInfo

CHATTER_BURST = 60
CHATTER_PER_SECOND = 10
"""A guest that sends more than this, moves aside, is dropped."""
CHANGED_HANDS = "A seat changed hands"
EMOTE_GAP = 1.0
BOT_STAYS = "That bot plays to the end of this game."
REMOVED = "The host has removed you from the table."
NO_WITNESS = "That can be done only while another guest who plays in this game is here to see it."
OTHER_COMPUTER = "That seat belongs to another computer."


class Table:
    def __init__(self, state: TableState, parts: Sequence[bytes] = (), paced: bool = False) -> None:
        """`parts` are those of a saved game's record."""
        self.state = state
        self.seating = state.seating
        self._effects: list[Command] = []
        self._runner = GameRunner(state, parts, self._emit, paced)
        self._told: TableSnapshot | None = None
        self._unsaved_end = self._host_agrees = False
        self._to_remove: int | None = None
        """A guest who goes once the game, which the host is resigning, is over."""
        self._chatter: dict[int, float] = defaultdict(float)
        self._emoted: dict[int, float] = {}

    def effects(self) -> list[Command]:
        """Go on as far as the table can by itself, and hand over what there is to do."""
        was_playing = self._playing
        self._runner.proceed()
        self._unsaved_end |= was_playing and not self._playing
        if self._to_remove is not None and not self._playing:
            guest, self._to_remove = self._to_remove, None
            if guest in self.seating.members:
                self._remove(guest)
        self._tell_room()
        effects, self._effects = self._effects, []
        return effects

    def label(self) -> TableInfo:
        seats = len(self.seating.seats)
        seated = seats - len(self.seating.open_seats())
        name = self.seating.members[HOST].name
        return TableInfo(self.state.id, name, self.state.game, seated, seats, self._playing)

    @property
    def result(self) -> m.GameOver | None:
        return self._runner.result

    def snapshot(self) -> TableSnapshot:
        return self.state.snapshot(self._runner.save.is_locked)

    @property
    def worth_saving(self) -> bool:
        """True from a game's start until its end has been saved. That save is soon forgotten."""
        return self._unsaved_end or self._playing

    def save(self) -> tuple[bytes, Part | None]:
        """The table's state, and what the record has gained since `note_saved`."""
        self._unsaved_end, live_match = False, self._runner.live_match
        return self._runner.save.changes(live_match.match if live_match else None)

    def note_saved(self) -> None:
        self._runner.save.note_written()

    def secret_of(self, member: int) -> str | None:
        guest = self.seating.members.get(member)
        return guest.secret if guest and member != HOST else None

    def admit(
        self,
        hello: m.Hello,
        member: int | None = None,
        binding: bytes = b"",
        owed: Sequence[m.Owed] = (),
    ) -> int:
        """Let a computer in, and give its number.

        `member` is one whose token was proven, and `owed` are the results that it has missed.
        """
        if member is None:
            member = self.seating.returning(hello.secret, hello.former_proof, binding)
        if member is None:
            member = self._newcomer(hello)
        elif member in self.seating.members:
            self._take_back(member, hello)
        else:
            raise RequestRefused(REMOVED)
        self.seating.set_present(member, True)
        self._runner.clock.holding.discard(member)
        self._emit(Save())
        self._emit(Send(member, m.Welcome(self.state.id, member)))
        for result in owed:
            is_on_the_table = isinstance(result, m.Missed) and result.game_id == self.state.game_id
            if not (is_on_the_table and self.state.phase != "lobby"):
                self._emit(Send(member, result))
        self._told = None
        self._tell_room()
        self._runner.catch_up(member)
        return member

    def lost(self, member: int) -> None:
        if member in self.seating.members:
            self.seating.set_present(member, False)

    def receive(self, member: int, message: m.ToTable) -> None:
        if member not in self.seating.present():
            return
        try:
            if isinstance(message, m.Action):
                if self._runner.request(member, message):
                    return
            elif isinstance(message, m.Confirm):
                if self._runner.confirm(member, message):
                    return
            elif isinstance(message, m.HostMessage):
                self._obey(member, message)
            else:
                self._hear(member, message)
            self._start_if_agreed()
        except RequestRefused as refusal:
            self._emit(Send(member, m.Refused(str(refusal))))
        self._chatter[member] += 1
        if member != HOST and self._chatter[member] > CHATTER_BURST:
            self._see_off(member, "This computer sent the table too much, too fast.", True)

    def bot_chose(self, turn: m.Turn, move: str) -> None:
        self._runner.bot_chose(turn, move)

    def tick(self, seconds: float, silent: Collection[int] = ()) -> None:
        self._runner.tick(seconds, silent)
        self._chatter = defaultdict(float, _drained(self._chatter, seconds * CHATTER_PER_SECOND))
        self._emoted = _drained(self._emoted, seconds)

    def close(self) -> list[Command]:
        """Say goodbye to the guests. An unfinished game stays saved, with their seats."""
        self._effects, self._unsaved_end = [], False
        name = self.seating.members[HOST].name
        closed = f"{name} closed the table."
        saved = f"{closed} The game is saved: when {name} continues it, you can too."
        for member in self.seating.present():
            if member != HOST:
                seat_kept = self._playing and bool(self.seating.seats_of(member))
                self._see_off(member, saved if seat_kept else closed, seat_kept)
        return [Save(), *self._effects]

    def discard(self) -> list[Command]:
        """End a saved game that the host deletes. It is resigned if it can be, or else dropped."""
        if not self.state.key_holders():
            self._runner.concede()
            self._runner.proceed()
        if self._playing:
            self._runner.drop()
        return self.effects()

    @property
    def _playing(self) -> bool:
        return self.state.phase == "playing"

    def _emit(self, effect: Command) -> None:
        self._effects.append(effect)

    def _tell_room(self) -> None:
        snapshot = self.snapshot()
        if snapshot != self._told:
            self._told = snapshot
            self._emit(Save())
            for member in self.seating.present():
                self._emit(Send(member, snapshot))

    def _newcomer(self, hello: m.Hello) -> int:
        name = shown_name(hello.name)
        newcomer = Member(hello.secret, name, hello.editions, hello.player)
        newcomer.public_key = hello.public_key
        self._check_edition(newcomer, self.state.game_info, tell=HOST)
        if self._playing and len(hello.people) > 1:
            raise RequestRefused("A game is under way, so only one of you can take a seat.")
        self.seating.make_room(len(hello.people), keep_away_seats=self._playing)
        if hello.people:
            self._check_change_of_hands(hello.player)
        if self.seating.is_crowded:
            self._thin_the_crowd(for_a_player=bool(hello.people))
        member = self.seating.enrol(newcomer)
        for person in hello.people:
            self._seat(member, person)
        return member

    def _take_back(self, member: int, hello: m.Hello) -> None:
        known = self.seating.members[member]
        in_game = self._playing and bool(self.seating.seats_of(member))
        if in_game and known.public_key not in ("", hello.public_key):
            raise RequestRefused(OTHER_COMPUTER)
        if member != HOST:
            returning = Member(hello.secret, known.name, hello.editions)
            self._check_edition(returning, self.state.game_info, tell=HOST)
        known.secret, known.editions = hello.secret, hello.editions
        if not (in_game and self._runner.save.is_locked):
            known.public_key = hello.public_key
        if in_game and self.state.unrated() == UNRATED_BOT:
            self.state.mark_unrated(UNRATED_BOT)  # It stays so, though a person may now take over.
        player = known.player if in_game and known.player else hello.player
        self.seating.reintroduce(member, player, hello.automatic)

    def _check_change_of_hands(self, player: str) -> None:
        """Whoever takes a seat in mid-game sees its cards."""
        if not self._playing:
            return
        if self._runner.stands_still:
            raise RequestRefused(NO_WITNESS)
        members = self.seating.members
        if any(members[n].player == player and self.seating.seats_of(n) for n in members):
            raise RequestRefused("You already have a seat in this game.")

    def _thin_the_crowd(self, for_a_player: bool) -> None:
        crowded = f"This table has room for only {MOST_MEMBERS} computers."
        if not for_a_player:
            raise RequestRefused(crowded)
        latest = self.seating.watchers()[-1].member
        self._see_off(latest, f"{crowded} A player needed your place.", seat_kept=False)

    def _seat(self, member: int, person: Person) -> None:
        self.seating.sit(member, person, keep_colour=self._playing)
        if self._playing:
            self.state.mark_unrated(CHANGED_HANDS)

    def _see_off(self, member: int, reason: str, seat_kept: bool) -> None:
        self._emit(Send(member, m.Farewell(reason, seat_kept)))
        self._emit(HangUp(member))
        self.lost(member)

    def _hear(self, member: int, message: m.ToTable) -> None:
        match message:
            case m.Sit(person):
                self._check_change_of_hands(self.seating.members[member].player)
                self._seat(member, person)
                self._tell_room()
                if self._playing:
                    self._runner.catch_up(member)
            case m.Stand(seat):
                self._between_games()
                self.seating.owned(member, seat)
                self.seating.vacate(seat)
            case m.PickColour(seat, colour):
                self._between_games()
                self.seating.owned(member, seat)
                self.seating.paint(seat, colour)
            case m.Unlock(key):
                self._runner.unlock(member, key)
            case m.WentBack() if self._playing and member != HOST and self.seating.seats_of(member):
                self.state.mark_unrated(WENT_BACK)
            case m.Emote(seat, emote):
                self.seating.owned(member, seat)
                if emote in EMOTES and member not in self._emoted:
                    self._emoted[member] = EMOTE_GAP
                    for listener in self.seating.present():
                        self._emit(Send(listener, message))
            case m.HoldClock(held):
                self._runner.clock.holding.discard(member)
                if held:
                    self._runner.clock.holding.add(member)
            case m.WantRematch() if not self._playing:
                self._agree_to_rematch(member)
            case m.Stored(game_id):
                known = self.seating.members[member]
                self._emit(ReleaseResult(known.player, known.public_key, game_id))
            case m.Leave() if member != HOST:
                self._emit(HangUp(member))
                self.lost(member)
                if not (self._playing and self.seating.seats_of(member)):
                    self.seating.dismiss(member)

    def _obey(self, member: int, message: m.HostMessage) -> None:
        if member != HOST:
            raise RequestRefused("Only the host can do that.")
        match message:
            case m.Configure():
                self._configure(message)
            case m.SetBot(seat, bot):
                self._set_bot(seat, bot)
            case m.OpenSeat(seat):
                self._give_away(seat)
            case m.Remove(guest) if guest != HOST and guest in self.seating.members:
                self._remove_or_resign(guest)
            case m.SetPractice(practice) if not self.state.public:
                self._between_games()
                self.state.practice = practice
            case m.Start():
                self._check_can_start()
                if self.state.phase == "over":
                    self._agree_to_rematch(HOST)
                else:
                    self._start()
            case m.Drop() if self._playing:
                if not self._runner.stands_still:
                    raise RequestRefused("A game can be dropped only while it waits for a guest.")
                self._runner.drop()
            case m.Seen(epoch, step):
                self._runner.seen(epoch, step)
            case m.TakeHint() if self._playing:
                self._runner.assist("It became practice when a hint was used")
            case m.Undo(epoch, seat):
                self._host_agrees = False
                self._runner.undo(epoch, seat)

    def _between_games(self) -> None:
        if self._playing:
            raise RequestRefused("That has to wait until this game is over.")

    def _configure(self, message: m.Configure) -> None:
        self._between_games()
        try:
            game = find_game(message.game)
            options = game.options.of(message.options)
            if self.state.public:
                options.check_for_guests()
        except ValueError as error:
            raise RequestRefused(str(error)) from error
        self._check_editions(game)
        self._runner.put_away()
        self._host_agrees = False
        self.state.game, self.state.options = game.id, options.values()
        self.seating.clear_game()
        self.seating.refit(game, game.seats(options))

    def _set_bot(self, number: int, bot: str | None) -> None:
        seat = self.seating.at(number)
        if seat.person and not (seat.away and self._playing):
            raise RequestRefused(f"{seat.person.name} is in that seat.")
        if self._playing and (seat.is_given_up or (seat.bot and not seat.person)):
            raise RequestRefused(BOT_STAYS)
        if bot and self._runner.stands_still:
            raise RequestRefused(NO_WITNESS)
        if bot and bot not in self.state.game_info.bots:
            raise RequestRefused("This game has no such bot.")
        self.seating.change(number, bot=bot)

    def _give_away(self, number: int) -> None:
        seat = self.seating.at(number)
        if not seat.away:
            raise RequestRefused("Only the seat of someone who is away can be given up.")
        if self._playing and seat.is_given_up:
            raise RequestRefused(BOT_STAYS)
        if self._playing and len(self.seating.seats) == 2:
            raise RequestRefused("In a duel, a seat can't be given to someone else.")
        if self._runner.stands_still:
            raise RequestRefused(NO_WITNESS)
        self._open_seat(number)

    def _open_seat(self, number: int) -> None:
        self.seating.vacate(number)
        if self._playing:
            self.state.mark_unrated(CHANGED_HANDS)
            if len(self.seating.seats) == 2:
                self.seating.change(number, bot=STAND_IN)

    def _remove_or_resign(self, guest: int) -> None:
        snapshot = self.snapshot()
        is_in_game = any(not snapshot.seats[seat].is_given_up for seat in snapshot.seats_of(guest))
        if not (self._playing and is_in_game):
            self._remove(guest)
        elif snapshot.stands_still:
            raise RequestRefused(STANDS_STILL)
        elif snapshot.removal_resigns(guest):
            self._to_remove = guest
            self._runner.concede()
        elif snapshot.has_witness(besides=guest):
            self._remove(guest)
        else:
            raise RequestRefused(NO_WITNESS)

    def _remove(self, guest: int) -> None:
        """A seat that was given up stays with its bot until the game is over."""
        self._see_off(guest, REMOVED, seat_kept=False)
        for seat in self.seating.seats_of(guest):
            if not (self._playing and self.seating.at(seat).is_given_up):
                self._open_seat(seat)
        if self.seating.seats_of(guest):
            self.seating.members[guest].secret = secrets.token_hex(16)
        else:
            self.seating.dismiss(guest)
        self._emit(ChangeCode())

    def _agree_to_rematch(self, member: int) -> None:
        self._host_agrees |= member == HOST and self.state.phase == "over"
        for seat in self.seating.seats_of(member):
            self.seating.change(seat, wants_rematch=True)

    def _start_if_agreed(self) -> None:
        guests = (seat for seat in self.seating.seats if seat.person and seat.member != HOST)
        if self._host_agrees and self.snapshot().can_start and all(s.wants_rematch for s in guests):
            self._check_can_start()
            self._start()

    def _check_can_start(self) -> None:
        self._between_games()
        if not self.snapshot().can_start:
            raise RequestRefused("Every seat needs a player or a bot first.")
        self._check_editions(self.state.game_info)

    def _start(self) -> None:
        self._host_agrees = False
        self.seating.clear_game()
        self._chatter.clear()  # Each game's end is answered, however quick the games are.
        self._runner.start(self._tell_room)

    def _check_editions(self, game: Game) -> None:
        for member in self.seating.present():
            self._check_edition(self.seating.members[member], game, tell=member)

    def _check_edition(self, member: Member, game: Game, tell: int) -> None:
        """The refusal goes to whoever asked. The other of the two is the one to `tell`."""
        if member.editions.get(game.id) != game.edition:
            reason = (
                f"{member.name} has different cards for {game.title} than the host. "
                "Update Facedown on both computers."
            )
            self._emit(Send(tell, m.Refused(reason)))
            raise RequestRefused(reason)


def _drained(levels: dict[int, float], amount: float) -> dict[int, float]:
    return {member: level - amount for member, level in levels.items() if level > amount}

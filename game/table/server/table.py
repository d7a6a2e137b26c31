"""Holds a table's logic, with no I/O: messages and time go in, and commands come out."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from game.store.saves import Part
from game.table.errors import RequestRefused
from game.table.protocol import messages as m
from game.table.protocol.snapshot import (
    EMOTES,
    HOST,
    TableSnapshot,
)
from game.table.server.admission import Admission
from game.table.server.game_runner import GameRunner
from game.table.server.host_requests import HostRequests
from game.table.server.io_commands import Command, HangUp, ReleaseResult, Save, Send
from game.table.server.saved_state import WENT_BACK, TableState
from net.table_info import TableInfo

MESSAGE_BURST = 60
MESSAGES_PER_SECOND = 10
"""A guest that sends more than this, moves aside, is dropped."""
EMOTE_GAP = 1.0


class Table:
    """Decides all that happens at a table. It is a state machine, which `TableServer` drives."""

    def __init__(self, state: TableState, parts: Sequence[bytes] = (), paced: bool = False) -> None:
        """Open a table. `parts` hold the record of a saved game, and `paced` makes bots wait."""
        self.state = state
        self.seating = state.seating
        self._commands: list[Command] = []
        self._runner = GameRunner(state, parts, self._emit, paced)
        self._sent_snapshot: TableSnapshot | None = None
        self._admission = Admission(state, self._runner, self._emit)
        self._host_requests = HostRequests(
            state, self._runner, self._admission, self._emit, self._start_game
        )
        self._unsaved_end = False
        self._message_counts: dict[int, float] = defaultdict(float)
        self._emoted: dict[int, float] = {}

    def commands(self) -> list[Command]:
        """Go on as far as the table can by itself, and hand over what there is to do."""
        was_playing = self.state.is_playing
        self._runner.proceed()
        self._unsaved_end |= was_playing and not self.state.is_playing
        self._host_requests.finish_removal()
        self._send_snapshot()
        commands, self._commands = self._commands, []
        return commands

    def label(self) -> TableInfo:
        seats = len(self.seating.seats)
        seated = seats - len(self.seating.open_seats())
        name = self.seating.members[HOST].name
        return TableInfo(self.state.id, name, self.state.game, seated, seats, self.state.is_playing)

    @property
    def result(self) -> m.GameOver | None:
        return self._runner.result

    def snapshot(self) -> TableSnapshot:
        return self._runner.snapshot()

    @property
    def worth_saving(self) -> bool:
        """Tell whether a game is under way, or has ended and not been saved since."""
        return self._unsaved_end or self.state.is_playing

    def save(self) -> tuple[bytes, Part | None]:
        """Return the table's state, and what the record has gained since `note_saved`."""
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
        member = self._admission.identify(hello, member, binding)
        self.seating.set_present(member, True)
        self._runner.clock.holding.discard(member)
        self._emit(Save())
        self._emit(Send(member, m.Welcome(self.state.id, member)))
        for result in owed:
            is_on_the_table = isinstance(result, m.Missed) and result.game_id == self.state.game_id
            if not (is_on_the_table and self.state.phase != "lobby"):
                self._emit(Send(member, result))
        self._sent_snapshot = None
        self._send_snapshot()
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
                if member != HOST:
                    raise RequestRefused("Only the host can do that.")
                self._host_requests.handle(message)
            else:
                self._handle_request(member, message)
            self._host_requests.start_if_agreed()
        except RequestRefused as refusal:
            self._emit(Send(member, m.Refused(str(refusal))))
        self._message_counts[member] += 1
        if member != HOST and self._message_counts[member] > MESSAGE_BURST:
            self._admission.send_away(
                member, "This computer sent the table too much, too fast.", True
            )

    def bot_chose(self, turn: m.Turn, move: str) -> None:
        self._runner.bot_chose(turn, move)

    def tick(self, seconds: float, silent: Collection[int] = ()) -> None:
        self._runner.tick(seconds, silent)
        self._message_counts = defaultdict(
            float, _drained(self._message_counts, seconds * MESSAGES_PER_SECOND)
        )
        self._emoted = _drained(self._emoted, seconds)

    def close(self) -> list[Command]:
        """Say goodbye to the guests. An unfinished game stays saved, with their seats."""
        self._commands, self._unsaved_end = [], False
        self._runner.count_hosts_resignation()
        name = self.seating.members[HOST].name
        closed = f"{name} closed the table."
        saved = f"{closed} The game is saved: when {name} continues it, you can too."
        for member in self.seating.present():
            if member != HOST:
                seat_kept = self.state.is_playing and bool(self.seating.seats_of(member))
                self._admission.send_away(member, saved if seat_kept else closed, seat_kept)
        return [Save(), *self._commands]

    def discard(self) -> list[Command]:
        """End a saved game that the host deletes. It is resigned if it can be, or else dropped."""
        if not self.state.key_holders():
            self._runner.concede()
            self._runner.proceed()
        if self.state.is_playing:
            self._runner.drop()
        return self.commands()

    def _emit(self, command: Command) -> None:
        self._commands.append(command)

    def _send_snapshot(self) -> None:
        snapshot = self.snapshot()
        if snapshot != self._sent_snapshot:
            self._sent_snapshot = snapshot
            self._emit(Save())
            for member in self.seating.present():
                self._emit(Send(member, snapshot))

    def _handle_request(self, member: int, message: m.ToTable) -> None:
        match message:
            case m.Sit(person):
                self._admission.seat(member, person)
                self._send_snapshot()
                if self.state.is_playing:
                    self._runner.catch_up(member)
            case m.Stand(seat):
                self.state.check_between_games()
                self.seating.owned(member, seat)
                self.seating.vacate(seat)
            case m.PickColour(seat, colour):
                self.state.check_between_games()
                self.seating.owned(member, seat)
                self.seating.paint(seat, colour)
            case m.PickPortrait(seat, portrait):
                self.state.check_between_games()
                self.seating.owned(member, seat)
                self.seating.set_portrait(seat, portrait)
            case m.Propose():
                self._runner.propose(member, message)
            case m.Answer():
                self._runner.proposals.answer(member, message)
            case m.BackAtScreen():
                self.seating.set_present(member, True)
            case m.Unlock(key):
                self._runner.unlock(member, key)
            case m.WentBack() if (
                self.state.is_playing and member != HOST and self.seating.seats_of(member)
            ):
                self.state.mark_unrated(WENT_BACK)
            case m.Emote(seat, emote):
                self._pass_on_emote(member, seat, emote)
            case m.HoldClock(held):
                self._runner.clock.holding.discard(member)
                if held:
                    self._runner.clock.holding.add(member)
            case m.WantRematch() if not self.state.is_playing:
                self._host_requests.agree_to_rematch(member)
            case m.Stored(game_id):
                known = self.seating.members[member]
                self._emit(ReleaseResult(known.player, known.public_key, game_id))
            case m.Leave() if member != HOST:
                self._emit(HangUp(member))
                self.lost(member)
                if not (self.state.is_playing and self.seating.seats_of(member)):
                    self.seating.remove_member(member)

    def _pass_on_emote(self, member: int, seat: int | None, emote: str) -> None:
        if seat is None:  # A guest may have been given a seat while this was on its way.
            seat = next(iter(self.seating.seats_of(member)), None)
        else:
            self.seating.owned(member, seat)
        if emote in EMOTES and member not in self._emoted:
            self._emoted[member] = EMOTE_GAP
            spectator = self.seating.members[member].name if seat is None else ""
            for listener in self.seating.present():
                self._emit(Send(listener, m.Emote(seat, emote, spectator)))

    def _start_game(self) -> None:
        finished, changes = self._runner.live_match, self.state.game_info.rematch_options
        if finished and changes:
            self.state.options = {**self.state.options, **changes(finished.match.view(None))}
        self.seating.clear_game()
        self._message_counts.clear()  # Each game's end is answered, however quick the games are.
        self._runner.start(self._send_snapshot)


def _drained(levels: dict[int, float], amount: float) -> dict[int, float]:
    return {member: level - amount for member, level in levels.items() if level > amount}

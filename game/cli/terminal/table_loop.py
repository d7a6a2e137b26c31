"""Runs the terminal's loop at a table, for people who type or for a bot in their seat."""

import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from pathlib import Path

from game.cli.terminal import status_lines
from game.cli.terminal.bot_seat import BotSeat
from game.cli.terminal.human_seats import NEW_IDENTITY, HumanSeats, how_to_continue
from game.cli.terminal.phone_link import PhoneLinkPrinter
from game.cli.terminal.stdin_reader import StdinReader
from game.cli.write_output import save_text
from game.core.errors import Failure
from game.screens.base import plain_text_view
from game.store import Store
from game.table.client.client import TableClient
from game.table.client.local import LocalClient
from game.table.client.mirror import TableMirror
from game.table.client_notices import (
    Connected,
    Ended,
    GameUpdate,
    Info,
    JoinInfo,
    Notice,
    Reconnecting,
    Result,
    SharedIdentity,
)
from game.table.errors import PROTOCOL_ERROR
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, TableSnapshot

POLL_SECONDS = 0.02
GIVE_UP_SECONDS = 60
"""Seconds that a bot waits for a lost table or player. A person waits until they give up."""
RESULT_DELIVERY_SECONDS = 20
CLOSING_SECONDS = 10
CLOCK_WARNING = 15


class TableLoop:
    """Handles the client's notices and the seats' input in turn, until the table is left."""

    def __init__(
        self, store: Store, client: TableClient, stand_in: str | None, record: Path | None
    ) -> None:
        self._store = store
        self._client = client
        self._mirror = TableMirror(client.is_host, client.is_public)
        self._record = record
        self._lines = StdinReader()
        self._phone_link = PhoneLinkPrinter()
        self._automatic = stand_in is not None
        self._seats = (
            HumanSeats(store, client, self._mirror, self._lines)
            if stand_in is None
            else BotSeat(client, stand_in)
        )
        self._stalled_since: float | None = None
        self._warning: tuple[float, str] | None = None
        """When to say that a clock is running out, and how."""
        self._result_told = False
        self._wants_rematch = False
        self._asks_to_play_again = False
        self._stays = False
        """Whether this guest has finished a game here, and stayed for the next."""
        self._done = False

    def run(self) -> None:
        try:
            while not self._done:
                _warn(self._store.problems())
                if notice := self._client.poll(POLL_SECONDS):
                    self._handle(notice)
                elif self._asks_to_play_again:
                    self._read_whether_to_play_again(self._mirror.snapshot)
                elif snapshot := self._mirror.snapshot_if_any:
                    self._go_to_lobby_if_needed()
                    self._done = self._seats.poll_input(snapshot)
                self._warn_of_clock()
                self._give_up_if_stalled()
        except Exception as error:
            if self._mirror.holds_impossible_view():
                raise Failure(PROTOCOL_ERROR) from error
            raise
        finally:
            with suppress(TimeoutError):
                self._client.close().result(CLOSING_SECONDS)
            _warn(self._store.problems())

    def _handle(self, notice: Notice) -> None:
        before, snapshot = copy(self._mirror), self._mirror.snapshot_if_any
        self._mirror.apply(notice)
        names = snapshot.roster().names if snapshot else ()
        match notice:
            case Connected() if before.is_reconnecting:
                _say(["Back at the table."])
            case Reconnecting(reason):
                _say([f"{reason} Reconnecting..."] * (not before.is_reconnecting))
                self._warning = None
            case JoinInfo():
                _say(status_lines.join_info_lines(before.join_info, notice))
                self._phone_link.follow(notice)
                self._ask_about(notice.claims_since(before.join_info))
            case TableSnapshot():
                self._follow_snapshot(snapshot, notice)
            case GameUpdate() if snapshot:
                self._seats.see(snapshot, notice)
            case Info(text):
                _say([text])
            case SharedIdentity():
                _say([f"{notice.text} To take one, type: {NEW_IDENTITY}"])
            case m.Refused():
                self._seats.refused(notice)
            case m.Emote() if snapshot:
                print(notice.line(snapshot))
            case m.ClockReading(seat, left, _, running):
                last = min(left, CLOCK_WARNING)
                warning = f"{names[seat]} has {last:.0f} seconds left."
                self._warning = (time.monotonic() + left - last, warning) if running else None
            case Result() if not self._result_told:  # It comes again after each reconnection.
                self._result_told, self._warning = True, None
                self._finish(notice)
            case Ended(reason) if self._is_between_games:
                _say([reason])
                self._done = True
            case Ended(reason):
                raise Failure(reason)

    def _ask_about(self, claims: list[str]) -> None:
        """Ask whether phones may have their players' names back. A bot can't tell, and says no."""
        for name in claims:
            if not self._automatic:
                _say([status_lines.claim_line(name)])
            elif isinstance(self._client, LocalClient):
                self._client.answer_claim(name, agrees=False)

    @property
    def _is_between_games(self) -> bool:
        snapshot = self._mirror.snapshot_if_any
        return self._stays and snapshot is not None and snapshot.phase != "playing"

    def _follow_snapshot(self, before: TableSnapshot | None, snapshot: TableSnapshot) -> None:
        if self._client.is_public:
            _say(status_lines.snapshot_lines(before, snapshot))
        elif before and before.phase == "playing":
            _say(snapshot.news_since(before))
        if not self._automatic:
            _say(status_lines.rivalry_lines_on_meeting(self._store, before, snapshot))
            _say(status_lines.request_lines(before, self._mirror))
        elif proposal := self._mirror.proposal_to_answer:
            self._client.send(m.Answer(proposal.number, accepts=False))
        if before and before.game_id != snapshot.game_id:
            self._result_told = self._wants_rematch = False
        if self._client.is_host:
            self._act_as_host(before, snapshot)

    def _act_as_host(self, before: TableSnapshot | None, snapshot: TableSnapshot) -> None:
        if before and before.phase == "playing" and snapshot.phase == "lobby":
            _say(["The game was dropped."])
            self._done = True
        elif _ready(snapshot) and not (before and _ready(before)):
            self._client.send(m.Start())
        was_waiting = before and before.awaited and before.stands_still == snapshot.stands_still
        if snapshot.phase == "playing" and snapshot.awaited and not was_waiting:
            plain_text_view.show(self._seats.advice_while_waiting(snapshot))

    def _go_to_lobby_if_needed(self) -> None:
        """Reopen the lobby for a rematch with a seat to fill. Call it when no notice is waiting."""
        if self._client.is_host and self._wants_rematch and self._mirror.rematch_needs_lobby:
            self._wants_rematch = False
            self._client.send(self._mirror.lobby_request())

    def _warn_of_clock(self) -> None:
        if self._warning and time.monotonic() >= self._warning[0]:
            print(f"\n{self._warning[1]}")
            self._warning = None

    def _give_up_if_stalled(self) -> None:
        snapshot = self._mirror.snapshot_if_any
        abandoned = snapshot and snapshot.phase == "playing" and snapshot.awaited
        if not self._automatic or not (self._mirror.is_reconnecting or abandoned):
            self._stalled_since = None
        elif self._stalled_since is None:
            self._stalled_since = time.monotonic()
        elif time.monotonic() - self._stalled_since > GIVE_UP_SECONDS:
            lost = "The table" if self._mirror.is_reconnecting else "A player"
            saved = "" if snapshot and snapshot.phase != "playing" else how_to_continue(self._store)
            raise Failure(f"{lost} has been out of reach for {GIVE_UP_SECONDS} seconds. {saved}")

    def _finish(self, result: Result) -> None:
        latecomer = not result.played and self._mirror.snapshot_if_any and self._mirror.own_seats
        try:
            if self._record and not latecomer and not result.record:
                raise Failure("The game was too long for its record to be sent. The host has it.")
            if self._record and not latecomer:  # First, since the output's reader may be gone.
                save_text(self._record, result.record)
        finally:
            _say(status_lines.result_lines(result))
        if not self._automatic:
            _say(status_lines.rivalry_lines_after(self._store, result))
        if latecomer:
            self._ask_for_rematch()  # We sat down after that game, for the next.
            return
        interactive = not self._automatic and not self._record and self._lines.interactive
        if interactive and not self._client.is_host:
            self._stays = True
            rematch = "Type y to agree to a rematch, or quit" if result.played else "Type quit"
            print(f"You stay for the next game. {rematch} to leave.")
            return
        if interactive:
            self._asks_to_play_again = True
            print("Play again? [y/N] ", end="\n" * self._client.is_public, flush=True)
            return
        self._leave()

    def _read_whether_to_play_again(self, snapshot: TableSnapshot) -> None:
        """Take the host's answer, if it has come. Until then, the table can still talk."""
        line = self._lines.poll()
        if line and self._client.is_public and line.lower().startswith(("say", "welcome")):
            self._lines.put_back(line)
            self._seats.poll_input(snapshot)
        elif line is not None or self._lines.ended:
            self._asks_to_play_again = False
            if (line or "").lower() in ("y", "yes"):
                self._ask_for_rematch()
            else:
                self._leave()

    def _leave(self) -> None:
        self._done = True
        if self._client.is_host:
            self._wait_for_guests_to_get_result()

    def _ask_for_rematch(self) -> None:
        self._wants_rematch = True
        self._client.send(self._mirror.rematch_request(wait_for_guests=True))
        if self._client.is_public:
            print("Waiting for the others.")

    def _wait_for_guests_to_get_result(self) -> None:
        """Keep the table open a while, for a guest whose link fell at the last move."""
        deadline, snapshot = (
            time.monotonic() + RESULT_DELIVERY_SECONDS,
            self._mirror.snapshot_if_any,
        )
        while snapshot and time.monotonic() < deadline:
            guests = [seat for seat in snapshot.seats if seat.member != HOST and not seat.bot]
            if not any(seat.away or (seat.person and seat.person.automatic) for seat in guests):
                return
            if isinstance(notice := self._client.poll(POLL_SECONDS), TableSnapshot):
                snapshot = notice


def _ready(snapshot: TableSnapshot) -> bool:
    return snapshot.phase == "lobby" and snapshot.can_start


def _say(lines: Iterable[str]) -> None:
    plain_text_view.show(*lines)


def _warn(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, file=sys.stderr)

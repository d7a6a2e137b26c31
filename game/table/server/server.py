"""Does a table's I/O: channels, saves, bots and time."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from itertools import count
from typing import TYPE_CHECKING, Any

from game.store import Store
from game.table.bot_process import Worker, WorkFailed, choose_move, run_in, show_game_over, warm_up
from game.table.client_notices import BluetoothState, JoinInfo, PhoneInfo
from game.table.errors import BotFailed, RequestRefused, explain
from game.table.owner_habits import remembered_by
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, other_players
from game.table.results import enter_result, owe_result, owed_results
from game.table.server.io_commands import (
    AskBot,
    ChangeCode,
    Command,
    CountLoss,
    DeleteSave,
    HangUp,
    HoldResult,
    ReleaseResult,
    RestartBots,
    Save,
    Scrub,
    Send,
    TellBot,
)
from game.table.server.table import Table
from net.addresses import split_address
from net.channel import Channel, memory_channels
from net.errors import NetError
from net.passwords import Code, new_code

if TYPE_CHECKING:
    from game.table.phones.host import PhoneHost
    from net.server.acceptor import Acceptor

TICK = 0.25
HELLO_SECONDS = 10
SUSPECT_SILENCE = 3.0
CLOSING_SECONDS = 2


class TableServer:
    """Runs a `Table`: feeds it messages and time, and carries out its commands.

    Call it only on the event loop's thread.
    """

    def __init__(
        self, table: Table, store: Store, on_join_info: Callable[[JoinInfo], None]
    ) -> None:
        self.table = table
        self._store = store
        self._on_join_info = on_join_info
        self._channels: dict[int, Channel] = {}
        self._arrivals = count()
        self._arrival_of: dict[str, int] = {}
        """By a guest's secret: the number of its latest connection."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._bot_tasks: set[asyncio.Task[None]] = set()
        self._worker = Worker()
        self._telling: asyncio.Future[None] | None = None
        """The last job that shows a bot the end of a game, where it may save what it learned."""
        self._acceptor: Acceptor | None = None
        self._phones: PhoneHost | None = None
        self._lan_error = self._bluetooth_error = self._phone_error = ""
        self._closed = False
        self._closing_channels: list[Channel] = []
        self._start(self._tick_forever())
        if any(seat.bot for seat in table.seating.seats):
            self._worker.run(warm_up)

    def connect_here(self, hello: m.Hello) -> Channel:
        """Make the channel for the host's own window or terminal."""
        ours, theirs = memory_channels()
        returning = HOST if self.table.seating.members else None
        self._start(self._listen(self._admit(ours, hello, returning), ours))
        return theirs

    async def start_listening(self, insist: bool) -> None:
        """Let other computers in. With `insist`, a port or a medium that fails is an error."""
        from net.server.acceptor import Acceptor  # Slow to load, and a solo game has no use for it.

        state = self.table.state
        self._acceptor = acceptor = Acceptor(
            self.table.label(),
            Code(state.code) if state.code else new_code(),
            secret_of=self.table.secret_of,
            on_guest=self._accept_channel,
            on_change=self._send_join_info,
        )
        try:
            await acceptor.open_lan(state.port)
        except NetError as error:
            if insist and (state.port is not None or not state.bluetooth):
                raise
            self._lan_error = str(error)
            if state.port is not None:
                with suppress(NetError):
                    await acceptor.open_lan(None)
                    self._lan_error = ""
        if state.phones:
            self._listen_for_phones()
            if insist and self._phone_error:
                raise NetError(self._phone_error)
        self._send_join_info()
        if state.bluetooth:
            await self.open_bluetooth(insist)

    async def open_bluetooth(self, insist: bool = False) -> None:
        assert self._acceptor
        if not self.table.state.bluetooth:
            self.table.state.bluetooth = True
            self._send_join_info()
        try:
            await self._acceptor.open_bluetooth()
            self._bluetooth_error = ""
        except NetError as error:
            if insist:
                raise
            self._bluetooth_error = str(error)
        self._send_join_info()

    def open_phones(self) -> None:
        """Let phones in: now, or else as soon as the table listens."""
        self.table.state.phones = True
        if self._acceptor and not self._closed:
            self._listen_for_phones()
            self._send_join_info()

    def answer_claim(self, name: str, agrees: bool) -> None:
        if self._phones:
            self._phones.claims.answer(name, agrees)

    def allow_pairing(self) -> None:
        if self._acceptor:
            self._acceptor.allow_pairing()

    def stop(self) -> None:
        """Save for the last time, and say goodbye."""
        self._closing_channels = channels = list(self._channels.values())
        if self.table.seating.members:
            self._carry_out(self.table.close())
        self._closed = True
        for task in self._tasks:
            task.cancel()
        if self._telling is None or self._telling.done():
            self._worker.close()
        for channel in channels:
            channel.close()

    async def wait_closed(self) -> None:
        """After `stop`, let the last messages go out and the bots see the end. Stop listening."""
        channels = self._closing_channels
        with suppress(TimeoutError), closing(self._worker):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*(channel.wait_closed() for channel in channels))
                if self._telling:
                    await asyncio.wait([self._telling])
        await asyncio.gather(*(each.close() for each in (self._acceptor, self._phones) if each))

    def _listen_for_phones(self) -> None:
        from game.table.phones.host import PhoneHost  # Most tables have no use for it.

        try:
            self._phones = self._phones or PhoneHost(
                self.table, self._store, self._accept_channel, self._send_join_info
            )
            # A browser keeps its ticket by address and port, so Continue takes the same port.
            self.table.state.phone_port, self._phone_error = self._phones.port, ""
        except NetError as error:
            self._phone_error = str(error)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._stop(explain(error))

    def _stop(self, reason: str) -> None:
        """Tell the host's own client that the table can't go on. That client then closes it."""
        self._carry_out([Send(HOST, m.Farewell(reason[:1000], seat_kept=True))])

    def _accept_channel(self, channel: Channel, member: int | None) -> None:
        # Not a `finally`, which never runs if the table closes before the task has begun.
        self._start(self._read_hello(channel, member)).add_done_callback(lambda _: channel.close())

    async def _read_hello(self, channel: Channel, member: int | None) -> None:
        from game.table.protocol.signed_hello import (
            is_signed,  # It loads with the network's libraries.
        )

        arrival = next(self._arrivals)
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = m.read_at_table(await channel.receive())
            if self._closed or not (
                isinstance(hello, m.Hello) and is_signed(hello, channel.binding)
            ):
                return
            # A hello held up on a link that its guest has given up must not oust the new link.
            if arrival > self._arrival_of.get(hello.secret, -1):
                member = self._admit(channel, hello, member)
                self._note_arrival(hello.secret, arrival)
                await self._listen(member, channel)
        except RequestRefused as refusal:
            channel.send(m.write_to_guest(m.Farewell(str(refusal), seat_kept=member is not None)))
        except (NetError, TimeoutError):
            pass

    def _note_arrival(self, secret: str, arrival: int) -> None:
        known = {member.secret for member in self.table.seating.members.values()}
        self._arrival_of = {s: number for s, number in self._arrival_of.items() if s in known}
        self._arrival_of[secret] = arrival

    def _admit(self, channel: Channel, hello: m.Hello, member: int | None) -> int:
        owed = owed_results(self._store, hello.player, hello.public_key) if hello.public_key else []
        member = self.table.admit(hello, member, channel.binding, owed)
        if old := self._channels.get(member):
            old.send(m.write_to_guest(m.Farewell("Your seat was opened in another window.", True)))
            old.close()
        self._channels[member] = channel
        self._advance()
        return member

    async def _listen(self, member: int, channel: Channel) -> None:
        with suppress(NetError):
            while True:
                message = m.read_at_table(await channel.receive())
                if self._channels.get(member) is not channel:
                    return
                self.table.receive(member, message)
                self._advance()
        if self._channels.get(member) is channel:
            self._channels.pop(member).close()
            self.table.lost(member)
            self._advance()

    async def _tick_forever(self) -> None:
        then = time.monotonic()
        while True:
            await asyncio.sleep(TICK)
            now = time.monotonic()
            silent = [n for n, link in self._channels.items() if link.silence > SUSPECT_SILENCE]
            self.table.tick(now - then, silent)
            self._advance()
            then = now

    async def _ask_bot(self, question: AskBot) -> None:
        _, *arguments = question
        state = self.table.state
        habits = remembered_by(self._store, question.game, question.bot, state.seating.seats)
        thinking = self._worker.run(run_in, state.bot_folder, choose_move, *arguments, habits)
        try:
            move = await asyncio.wrap_future(thinking)
        except WorkFailed as error:
            raise BotFailed(f"The bot {question.bot} failed: {error}") from error
        self.table.bot_chose(question.turn, move)
        self._advance()

    def _tell_bot(self, news: TellBot) -> None:
        """Show a bot the end. This is no task, since it should go on if the table closes."""

        def report_failure(job: asyncio.Future[None]) -> None:
            error = None if job.cancelled() else job.exception()
            if error and worker is self._worker:
                self._stop(f"The bot {news.bot} failed: {error}")

        worker = self._worker
        telling = worker.run(run_in, self.table.state.bot_folder, show_game_over, *news)
        self._telling = asyncio.wrap_future(telling)
        self._telling.add_done_callback(report_failure)

    def _advance(self) -> None:
        if not self._closed:
            self._carry_out(self.table.commands())

    def _carry_out(self, commands: list[Command]) -> None:
        for command in commands:
            if isinstance(command, CountLoss):
                enter_result(self._store, command.over, HOST)
        # One save, ahead of every message: a move that anyone has seen survives a crash.
        if any(isinstance(command, Save) for command in commands):
            self._save()
        for command in commands:
            match command:
                case Send(member, message) if member in self._channels:
                    self._channels[member].send(m.write_to_guest(message))
                case HangUp(member) if member in self._channels:
                    self._channels.pop(member).close()
                case AskBot():
                    task = self._start(self._ask_bot(command))
                    self._bot_tasks.add(task)
                    task.add_done_callback(self._bot_tasks.discard)
                case TellBot():
                    self._tell_bot(command)
                case RestartBots():
                    for task in self._bot_tasks:
                        task.cancel()
                    self._worker.close()
                    self._worker = Worker()
                case HoldResult(player, public_key, result):
                    owe_result(self._store, player, public_key, result)
                case ReleaseResult(player, public_key, game_id):
                    self._store.undelivered.forget(player, public_key, game_id)
                case Scrub():
                    self._store.database.scrub()
                case DeleteSave():
                    self._store.saves.forget(self.table.state.id, "table")
                case ChangeCode() if self._acceptor:
                    self._acceptor.new_code()
                    if self._phones:
                        self._phones.invitation.renew()

    def _save(self) -> None:
        table, state = self.table, self.table.state
        if self._closed:
            return  # Another copy may have the lock by now.
        if self._acceptor:
            self._acceptor.update_info(table.label())
        if table.worth_saving:
            company = other_players(tuple(state.seating.seats), HOST)
            saves = self._store.saves
            if saves.keep(state.id, "table", state.game, company, state.moves, *table.save()):
                table.note_saved()

    def _send_join_info(self) -> None:
        assert self._acceptor
        acceptor, state = self._acceptor, self.table.state
        state.code = acceptor.code.digits
        # A table that is continued takes the same port, where its guests are calling.
        ports = (
            split_address(place.address)[1] for place in acceptor.addresses if place.medium == "lan"
        )
        state.port = next(ports, state.port)
        self._save()
        lan_error = self._lan_error or acceptor.warning
        bluetooth: BluetoothState = "opening" if state.bluetooth else "off"
        if acceptor.is_on_bluetooth:
            bluetooth, self._bluetooth_error = "pairing" if acceptor.is_pairing else "on", ""
        errors = lan_error, self._bluetooth_error or acceptor.bluetooth_warning
        phones = PhoneInfo(error=self._phone_error) if self._phone_error else None
        if self._phones:
            phones = self._phones.info(acceptor.addresses)
        self._on_join_info(
            JoinInfo(state.id, state.code, acceptor.addresses, *errors, bluetooth, phones)
        )

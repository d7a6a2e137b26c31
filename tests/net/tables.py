"""An acceptor on loopback, and the means to meet it as a guest, well-behaved or not."""

import asyncio
import functools
import socket
from contextlib import asynccontextmanager, contextmanager

import pytest

from net.addresses import lan_address
from net.client import connect
from net.errors import LinkLost, NetError
from net.lan.accept import AcceptLoop
from net.lan.connect import connect_lan
from net.link import StreamLink
from net.passwords import Code, Token
from net.secure.frames import Cipher, frame, read_clear, write_clear
from net.secure.handshake import (
    Challenge,
    KeyExchange,
    KeyShare,
    Proof,
    Welcome,
    decode_step,
    encode_step,
)
from net.server.acceptor import Acceptor
from net.table_info import TableInfo

INFO = TableInfo("table1", "Ann", "rainet", 1, 2)
CODE = Code("4071")
WRONG_CODE = Code("4072")
TOKEN = Token(3, "a long secret")
PATIENCE = 60


def in_loop(test):
    """Run an async test, and fail it if anything in the background raised."""

    async def watched(*args, **kwargs):
        crashes = []
        asyncio.get_running_loop().set_exception_handler(lambda _, crash: crashes.append(crash))
        async with asyncio.timeout(PATIENCE):
            await test(*args, **kwargs)
        assert crashes == [], crashes

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(watched(*args, **kwargs))

    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


class Host:
    def __init__(self, info=INFO):
        self.secrets = {TOKEN.member: TOKEN.secret}
        self.channels = []
        self.members = []
        self.changes = 0
        self.acceptor = Acceptor(
            info, CODE, secret_of=self.secrets.get, on_guest=self.seat, on_change=self.note_change
        )

    @property
    def addresses(self):
        return self.acceptor.addresses

    def seat(self, channel, member):
        self.channels.append(channel)
        self.members.append(member)

    def note_change(self):
        self.changes += 1

    async def join(self, password=CODE):
        """Both ends of a new channel: the host's, then the guest's."""
        connection = await connect(self.addresses, password)
        return self.channels[-1], connection.channel

    async def assert_lets_a_guest_in(self):
        ours, theirs = await self.join(self.acceptor.code)
        theirs.send(b"hello")
        assert await ours.receive() == b"hello"


@asynccontextmanager
async def hosting(info=INFO, port=0):
    host = Host(info)
    await host.acceptor.open_lan(port)
    try:
        yield host
    finally:
        await host.acceptor.close()


class RawGuest:
    """A guest driven step by step, so that a test can go wrong at any of them."""

    def __init__(self, link):
        self.link = link

    @classmethod
    async def call(cls, host):
        return cls(await connect_lan(host.addresses[0]))

    async def exchange_keys(self, password=CODE):
        exchange = KeyExchange(password, await read_clear(self.link), as_host=False)
        member = password.member if isinstance(password, Token) else None
        write_clear(self.link, encode_step(KeyShare(member, exchange.share)))
        self.keys = exchange.finish(decode_step(await read_clear(self.link), Challenge).share)
        self.cipher = Cipher(self.keys.to_host)
        return self

    async def prove(self):
        write_clear(self.link, encode_step(Proof(self.keys.guest_proof)))
        self.keys.check_host(decode_step(await read_clear(self.link), Welcome))
        return self

    def sealed(self, content):
        return frame(self.cipher.seal(content))

    async def wait_for_hang_up(self):
        with pytest.raises(LinkLost):
            await self.link.read(10**9)
        self.link.close()


async def after_key_exchange(host, password=CODE):
    return await (await RawGuest.call(host)).exchange_keys(password)


async def admitted(host):
    return await (await after_key_exchange(host)).prove()


async def link_from(peer, host):
    """A link that the acceptor takes to come from that computer."""
    ours, theirs = socket.socketpair()
    host.acceptor.admit(StreamLink(*await asyncio.open_connection(sock=theirs), "lan", peer))
    return StreamLink(*await asyncio.open_connection(sock=ours), "lan", "host")


async def outcome(attempt):
    """The kind of error that an attempt ends in, or None."""
    try:
        await attempt
    except NetError as error:
        return type(error)
    return None


@asynccontextmanager
async def serving(behave):
    """The address of something that is no table: `behave` gets each link made to it."""
    links, tasks = [], []

    async def play(link):
        await outcome(behave(link))

    def take(link):
        links.append(link)
        tasks.append(asyncio.create_task(play(link)))

    listening = socket.create_server(("127.0.0.1", 0))
    acceptor = AcceptLoop(listening, take)
    try:
        yield lan_address(*listening.getsockname())
    finally:
        await acceptor.close()
        for task in tasks:
            task.cancel()
        for link in links:
            link.close()


@contextmanager
def closed_port():
    """An address of ours where nothing listens."""
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        yield lan_address(*sock.getsockname())

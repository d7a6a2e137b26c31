"""The phones' server gives its page to anyone, and a channel only to that page."""

import asyncio
import http.client
import re
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.table.event_loop import background_loop
from net.errors import BadPeer, NetError
from net.phone import websocket
from net.phone.cipher import TAG_BYTES, KeyPair, hchacha
from net.phone.listener import USUAL_PORTS, PhoneListener
from net.phone.page_files import page_files
from net.server.pending import PENDING_LIMIT
from net.timing import TIMING
from tests.table.loopback import PATIENCE, on_loop
from tools.loopback_phone import open_socket

TLS_HELLO = bytes.fromhex("160301020001")


class EchoServer:
    """Takes each channel that begins with "let me in", and repeats all that follows."""

    def __init__(self):
        self.greeted, self.crashes, self._tasks = [], [], []
        self.listener = on_loop(self.open(None))
        self.address = "127.0.0.1", self.listener.port
        self.place = f"127.0.0.1:{self.listener.port}"

    async def open(self, port):
        return PhoneListener(port, self._greet)

    async def _greet(self, channel, hello):
        self.greeted.append(hello)
        if hello == b"let me in":
            self._tasks.append(asyncio.create_task(self._echo(channel)))
        return hello == b"let me in"

    async def _echo(self, channel):
        with suppress(NetError):
            while True:
                channel.send(await channel.receive())
        channel.cut()

    def get(self, path, **headers):
        connection = http.client.HTTPConnection(*self.address, timeout=PATIENCE)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.headers, response.read()


class Page:
    def __init__(self, server, hello=b"let me in"):
        keys, self.socket = KeyPair(), open_socket(server.place)
        self.socket.send(keys.public)
        self.their_public = self.socket.recv(PATIENCE)
        self.cipher = keys.cipher(self.their_public, as_host=False)
        self.send(hello)

    def send(self, content):
        self.socket.send(self.cipher.seal(content, 128))

    def receive(self):
        while not (content := self.cipher.open(self.socket.recv(PATIENCE))):
            pass
        return content

    def echoes(self):
        self.send(b"ping")
        return self.receive() == b"ping"


@pytest.fixture
def server():
    server = EchoServer()
    background_loop().set_exception_handler(lambda _, crash: server.crashes.append(crash))
    yield server
    on_loop(server.listener.close())
    background_loop().set_exception_handler(None)
    assert server.crashes == []


def answer_to(server, data):
    """All that the server says before it hangs up."""
    answer = b""
    with socket.create_connection(server.address, PATIENCE) as raw, suppress(ConnectionError):
        raw.sendall(data)
        while piece := raw.recv(4096):
            answer += piece
    return answer


def cipher_pair():
    host, phone = KeyPair(), KeyPair()
    return host.cipher(phone.public, as_host=True), phone.cipher(host.public, as_host=False)


def test_hchacha_gives_the_value_in_its_draft():
    derived = hchacha(bytes(range(32)), bytes.fromhex("000000090000004a0000000031415927"))
    assert derived.hex() == "82413b4227b27bfed30e42508a877d73a0f9e4d58a74a853c12ec41326d3ecdc"


@pytest.mark.parametrize(("length", "size"), [(0, 2048), (2044, 2048), (2045, 4096), (9000, 16384)])
def test_a_message_is_padded_to_a_power_of_two(length, size):
    host, phone = cipher_pair()
    sealed = host.seal(b"x" * length)
    assert (len(sealed), phone.open(sealed)) == (size + TAG_BYTES, b"x" * length)


@pytest.mark.parametrize("trick", ["altered", "repeated", "sent back", "overheard"])
def test_a_message_opens_only_once_and_only_at_the_other_end(trick):
    host, phone = cipher_pair()
    sealed = host.seal(b"ace of spades")
    if trick == "repeated":
        phone.open(sealed)
    reader = {"sent back": host, "overheard": cipher_pair()[1]}.get(trick, phone)
    with pytest.raises(BadPeer):
        reader.open(sealed[:-1] + bytes([sealed[-1] ^ (trick == "altered")]))


@pytest.mark.parametrize("public", [bytes(32), b"short"])
def test_a_key_that_is_none_is_refused(public):
    with pytest.raises(BadPeer):
        KeyPair().cipher(public, as_host=True)


def test_the_page_is_served_and_names_no_other_site(server):
    status, headers, body = server.get("/?from=camera")
    assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    texts = b"".join(file.body for file in page_files().values() if "text" in file.content_type)
    named = re.findall(rb'(?:src="|stylesheet" href="|from "\./|fetch\(")([\w.]+)"', texts)
    assert b"main.js" in named
    assert [server.get(f"/{name.decode()}")[0] for name in named] == [200] * len(named)
    assert body == page_files()["/"].body
    assert re.findall(rb"https?://", texts) == []


@pytest.mark.parametrize("path", ["/../listener.py", "/%2e%2e/cipher.py", "//", "/sounds/"])
def test_no_other_file_is_served(server, path):
    assert server.get(path)[0] == 404


def test_a_name_that_another_site_points_here_gets_nothing(server):
    assert server.get("/", Host=f"site.example:{server.listener.port}")[0] == 403


@pytest.mark.parametrize("origin", ["http://site.example", "http://127.0.0.1:9", "null"])
def test_another_origin_gets_no_socket(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server.place, origin)


@pytest.mark.parametrize(
    "data",
    [TLS_HELLO, b"POST / HTTP/1.1\r\n\r\n", b"GET \xff\xfe\r\n\r\n", b"GET /" + b"a" * 20_000],
    ids=["tls", "post", "garbage", "endless"],
)
def test_what_is_no_request_is_hung_up_on_without_waiting(server, data, monkeypatch):
    monkeypatch.setattr(TIMING, "handshake", 10 * PATIENCE)
    assert b"200 OK" not in answer_to(server, data)
    assert server.greeted == []


def test_each_connection_has_fresh_keys(server):
    one, other = Page(server), Page(server)
    assert one.their_public != other.their_public
    assert [one.echoes(), other.echoes()] == [True, True]


def test_a_page_that_is_not_let_in_is_hung_up_on(server):
    with pytest.raises(ConnectionClosed):
        Page(server, b"a wrong secret").echoes()


@pytest.mark.parametrize(
    "message", [b"unsealed", "text", bytes(websocket.MESSAGE_LIMIT + 1)], ids=len
)
def test_a_bad_message_ends_that_channel_alone(server, message):
    honest, page = Page(server), Page(server)
    with suppress(ConnectionClosed):
        page.socket.send(message)
    with pytest.raises(ConnectionClosed):
        page.receive()
    assert honest.echoes()


@pytest.mark.parametrize("kind", ["messages", "pings"])
def test_a_flood_ends_that_channel_alone(server, kind):
    honest, page = Page(server), Page(server)

    def flood():
        for _ in range(200 * websocket.FRAME_BURST):
            page.send(b"") if kind == "messages" else page.socket.ping()

    with pytest.raises(ConnectionClosed):
        flood()
    assert honest.echoes()


def test_200_silent_connections_keep_nobody_out(server, monkeypatch):
    monkeypatch.setattr(TIMING, "handshake", 10 * PATIENCE)
    seated = Page(server)
    assert seated.echoes()
    with ExitStack() as stack:
        silent = [stack.enter_context(socket.create_connection(server.address)) for _ in range(200)]
        assert Page(server).echoes()
        assert seated.echoes()
        for raw in silent[:-PENDING_LIMIT]:
            raw.settimeout(PATIENCE)
            with suppress(ConnectionError):
                assert raw.recv(1) == b""


def test_a_page_that_falls_silent_is_dropped(server, monkeypatch):
    monkeypatch.setattr(TIMING, "heartbeat", 0.02)
    monkeypatch.setattr(TIMING, "silence", 0.2)
    page = Page(server)
    with pytest.raises(ConnectionClosed):
        page.receive()


def test_a_table_takes_its_last_port_again_or_else_a_usual_one(server):
    second = on_loop(server.open(server.listener.port))
    on_loop(second.close())
    again = on_loop(server.open(second.port))
    on_loop(again.close())
    assert again.port == second.port != server.listener.port
    assert second.port in USUAL_PORTS

"""Whatever a peer sends, only the protocol's own errors come out."""

import copy
import json
import zlib
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games import GAMES
from game.store import Store
from game.table.client.protocol import ClientProtocol
from game.table.errors import PROTOCOL_ERROR, RequestRefused
from game.table.protocol import messages as m
from game.table.results import enter_result
from net.errors import BadPeer
from tests.table.in_memory import MemoryTable, duel, hello, person
from tests.table.test_seats import HOST_ONLY

ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 2, 7, 8, 2**64, 1e308, "", "\x1b[2J", "é", "wizard", "over", [], [9], {}]
) | st.text(max_size=5)
FROM_GUESTS = [
    *(hello("Cy"), hello("Cy", ()), m.Sit(person("Cy")), m.Stand(1), m.PickColour(1, "teal")),
    *(m.Play(m.Turn(1, 1, 0), "setup LLLLVVVV"), m.Resign(1, 1), m.Emote(1, "wow")),
    *(m.HoldClock(True), m.WantRematch(), m.Stored("id"), m.Leave(), *HOST_ONLY),
    *(m.LetBotFinish(1, 1), m.Unlock("0" * 64), m.Confirm(1, 0), m.WentBack()),
    *(m.Propose(1, 1, "takeback"), m.Propose(1, 0, "draw"), m.Answer(1, True), m.BackAtScreen()),
]


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 6)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def changed(value, path, new):
    value = copy.deepcopy(value)
    part = value
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = new
    return value


def mutated(data, value):
    return changed(value, data.draw(st.sampled_from(list(paths(value)))), data.draw(ODD_VALUES))


def packed(value):
    return zlib.compress(json.dumps(value, ensure_ascii=False).encode())


@cache
def conversation(game):
    """All that a guest is sent in a short game, as plain JSON."""
    memory = MemoryTable(game, ["easy"] * (len(MemoryTable(game).host.snapshot.seats) - 2), seed=1)
    bo = memory.join("Bo")
    memory.start()
    for _ in range(5):
        memory.step()
    bo.send(m.Emote(1, "wow"))
    bo.send(m.Start())
    bo.resign(1)
    memory.host.resign(0)
    return [json.loads(zlib.decompress(data)) for data in bo.received]


def guest_after(messages):
    guest = ClientProtocol()
    for message in messages:
        guest.receive(packed(message))
    return guest


@given(st.binary(max_size=60))
def test_random_bytes_are_no_message(data):
    with pytest.raises(BadPeer):
        m.read_at_table(data)
    for sent in (data, zlib.compress(data)):
        with pytest.raises(BadPeer, match=PROTOCOL_ERROR):
            ClientProtocol().receive(sent)


@pytest.mark.parametrize(
    "text", [b'{"type":"Leave","x":' + b"[" * 100_000, b" " * 20_000_000], ids=["deep", "bomb"]
)
def test_a_deep_or_huge_message_is_refused(text):
    with pytest.raises(BadPeer):
        m.read_at_table(text)
    with pytest.raises(BadPeer):
        m.read_at_guest(zlib.compress(text.replace(b"Leave", b"Room")))


@settings(max_examples=300)
@given(st.data(), st.booleans())
def test_a_table_survives_mutated_messages_and_tells_its_guests_only_sense(data, playing):
    memory = MemoryTable("rainet")
    bo = memory.join("Bo")
    if playing:
        memory.start()
    for original in data.draw(st.lists(st.sampled_from(FROM_GUESTS), min_size=1, max_size=5)):
        value = json.loads(m.write_to_table(original))
        sent = mutated(data, value) if data.draw(st.booleans()) else value
        with suppress(BadPeer, RequestRefused):
            message = m.read_at_table(json.dumps(sent).encode())
            if isinstance(message, m.Hello):
                memory.table.admit(message)
            else:
                memory.table.receive(data.draw(st.sampled_from([0, bo.member])), message)
        memory.settle()  # Each guest raises BadPeer at what makes no sense.
    assert memory.host.snapshot == memory.table.snapshot()


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_takes_or_refuses_each_mutated_message(game):
    messages, store = conversation(game), Store()

    @settings(max_examples=80)
    @given(st.data(), st.integers(0, len(messages) - 1))
    def check(data, index):
        guest = guest_after(messages[:index])
        with suppress(BadPeer):
            for message in (mutated(data, messages[index]), *messages[index + 1 : index + 3]):
                heard = guest.receive(packed(message))
                assert "\\x1b" not in repr(heard) or isinstance(heard, m.GameOver)
                if isinstance(heard, m.GameOver):
                    enter_result(store, heard, guest.member, guest.progress)

    check()
    assert store.problems() == []


@pytest.mark.parametrize(
    ("kind", "path", "value"),
    [
        ("Room", ["game"], "chess"),
        ("Room", ["game"], "callbreak"),
        ("Room", ["options", "quiet_limit"], 0),
        ("Room", ["seats", 0, "person", "id"], "bot:expert"),
        ("Update", ["step"], 2**63),
        ("Update", ["seat_updates", 0, 0], 0),
        ("Update", ["seat_updates", 0, 2, "to_act"], [5]),
        ("Update", ["seat_updates", 0, 2, "resigned"], 5),
        ("Update", ["seat_updates", 0, 2, "scores"], []),
        ("Update", ["seat_updates", 0, 2, "cards", 0, 0], "\x9b2J"),
        (
            "Update",
            ["seat_updates", 0, 3, 0],
            {"type": "Checked", "seat": 0, "square": "\x1b[2J", "kind": "link"},
        ),
        ("Update", ["seat_updates", 0, 3, 0], {"type": "Resigned", "seat": 5}),
        ("Update", ["seat_updates", 0, 4], ["\x1b[2J"]),
        ("Emote", ["seat"], 5),
        ("Emote", ["emote"], "rude"),
    ],
)
def test_a_well_formed_message_that_makes_no_sense_is_refused(kind, path, value):
    messages = conversation("rainet")
    index = max(index for index, message in enumerate(messages) if message["type"] == kind)
    with pytest.raises(BadPeer, match=PROTOCOL_ERROR):
        guest_after(messages[:index]).receive(packed(changed(messages[index], path, value)))


def test_nothing_but_a_farewell_comes_before_the_welcome():
    for message in conversation("rainet")[1:]:
        with pytest.raises(BadPeer, match=PROTOCOL_ERROR):
            ClientProtocol().receive(packed(message))
    farewell = ClientProtocol().receive(packed({"type": "Farewell", "reason": "Go\x1b[2J"}))
    assert farewell.reason == "Go [2J"


def test_a_result_needs_the_record_of_a_finished_game():
    memory, _, bo = duel()
    unfinished = memory.match
    bo.resign(1)
    imagined = type(unfinished).from_view(bo.seat_updates[1].view)
    for record in ("", "{}", unfinished.record(), imagined.record()):
        with pytest.raises(BadPeer, match=PROTOCOL_ERROR):
            enter_result(Store(), m.GameOver("id", record, bo.snapshot.seats, ""), bo.member)
    assert Store().history.count() == 0

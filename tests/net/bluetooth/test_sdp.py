"""The service record, and the reading of replies that anyone in range may send."""

from contextlib import suppress
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from net.bluetooth.backend import SERVICE
from net.bluetooth.linux.sdp import PART_LIMIT, REPLY_LIMIT, Query, record_xml
from net.bluetooth.service_record import Record
from net.errors import BadPeer
from net.table_info import TableInfo, decode_info, encode_info
from tests.net.tables import INFO

RFCOMM = bytes.fromhex("19 0003")
LONG_RFCOMM = bytes.fromhex("1c 00000003 0000 1000 8000 00805f9b34fb")


def sequence(*elements):
    content = b"".join(elements)
    return b"\x36" + len(content).to_bytes(2) + content


def table(channel=5, name=None, rfcomm=RFCOMM):
    name = encode_info(INFO) if name is None else name
    protocols = sequence(sequence(b"\x19\x01\x00"), sequence(rfcomm, bytes([0x08, channel])))
    return sequence(b"\x09\x00\x04", protocols, b"\x09\x01\x00", bytes([0x25, len(name)]) + name)


def reply(part, number=0, state=b""):
    body = len(part).to_bytes(2) + part + bytes([len(state)]) + state
    return b"\x07" + number.to_bytes(2) + len(body).to_bytes(2) + body


def read(answer):
    query = Query()
    query.hear(reply(answer))
    assert query.is_complete
    return query.records()


def test_the_request_names_our_service_and_two_attributes():
    head, tail = bytes.fromhex("06 0000 001e 35111c"), bytes.fromhex("1000 3506 090004 090100 00")
    assert Query().request() == head + SERVICE.bytes + tail


def test_the_record_carries_any_name_whole():
    info = TableInfo("table1", 'A&"b <猫>', "rainet", 1, 2)
    record = ElementTree.fromstring(record_xml(7, info))
    assert decode_info(bytes.fromhex(record.find(".//text").get("value"))) == info
    assert record.find(".//uint8").get("value") == "7"
    assert record.find(".//uuid").get("value") == str(SERVICE)


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([table()], [Record(5, INFO)]),
        ([table(rfcomm=LONG_RFCOMM)], [Record(5, INFO)]),
        ([table(name=encode_info(INFO) + b"\0")], [Record(5, INFO)]),
        ([table(name=b"Facedown")], [Record(5, None)]),
        ([table(name=b"\xff\xfe")], [Record(5, None)]),
        ([table(channel=0), table(channel=31), table(channel=30)], [Record(30, INFO)]),
        ([table(rfcomm=b"\x19\x00\x08")], []),
        ([table(channel=30), table(channel=29)], [Record(29, INFO), Record(30, INFO)]),
        ([sequence()], []),
        ([], []),
    ],
)
def test_a_reply_gives_each_usable_channel_and_its_info_the_lowest_first(records, expected):
    assert read(sequence(*records)) == expected


def test_a_reply_in_parts_is_asked_for_with_its_continuation():
    query, answer = Query(), sequence(table())
    query.hear(reply(answer[:9], state=b"more"))
    assert not query.is_complete
    assert query.request().endswith(b"\x04more")
    query.hear(reply(answer[9:], number=1))
    assert (query.is_complete, query.records()) == (True, [Record(5, INFO)])


@pytest.mark.parametrize(
    "packet",
    [
        b"",
        bytes.fromhex("01 0000 0002 0003"),
        reply(sequence(), number=1),
        reply(sequence())[:-1],
        reply(sequence(), state=bytes(17)),
        reply(bytes(REPLY_LIMIT + 1)),
    ],
    ids=["empty", "error", "another transaction", "cut", "long continuation", "too large"],
)
def test_a_bad_reply_is_refused(packet):
    with pytest.raises(BadPeer):
        Query().hear(packet)


def test_a_reply_that_never_ends_is_refused():
    query = Query()
    for number in range(PART_LIMIT):
        query.hear(reply(b"", number, state=b"x"))
    with pytest.raises(BadPeer):
        query.hear(reply(b"", PART_LIMIT, state=b"x"))


def test_deep_nesting_is_refused():
    answer = b""
    for _ in range(1300):
        answer = sequence(answer)
    with pytest.raises(BadPeer):
        read(answer)


LEAVES = st.sampled_from(
    [b"\0", RFCOMM, b"\x08\x05", b"\x09\x00\x04", b"\x09\x01\x00", b"\x25\x01["]
)
TREES = st.recursive(
    LEAVES | st.binary(max_size=4), lambda inner: st.lists(inner).map(lambda each: sequence(*each))
)


@st.composite
def damaged(draw, whole):
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(st.binary(max_size=3)) + whole[start + draw(st.integers(0, 3)) :]


@given(
    st.binary()
    | damaged(reply(sequence(table())))
    | (st.binary() | damaged(sequence(table())) | TREES | TREES.map(sequence)).map(reply)
)
def test_any_reply_gives_a_usable_record_or_our_own_error(packet):
    query = Query()
    with suppress(BadPeer):
        query.hear(packet)
        assert all(1 <= record.channel <= 30 for record in query.records())

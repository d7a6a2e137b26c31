"""Writes a table's service record, and reads one through an SDP exchange, with no I/O.

Any device in range can answer, so a reply is bounded in size, depth and parts.
"""

import struct

from net.bluetooth.backend import SERVICE
from net.bluetooth.service_record import Record, info_in, newest_first
from net.errors import BadPeer
from net.table_info import TableInfo, encode_info

SDP_PORT = 1
REPLY_LIMIT = 4096
PART_LIMIT = 32
DEPTH_LIMIT = 8
CONTINUATION_LIMIT = 16

HEADER = struct.Struct(">BHH")  # kind, transaction, length of the rest
SEARCH_REQUEST, SEARCH_REPLY = 0x06, 0x07

# The kinds of data element, and the attributes and UUIDs that a record uses.
NIL, UNSIGNED, UUID, TEXT, SEQUENCE, ALTERNATIVE = 0, 1, 3, 4, 6, 7
SERVICE_CLASSES, PROTOCOLS, BROWSE_GROUPS, NAME = 0x0001, 0x0004, 0x0005, 0x0100
L2CAP, RFCOMM, PUBLIC_GROUP = 0x0100, 0x0003, 0x1002
BASE_UUID_TAIL = bytes.fromhex("0000 1000 8000 00805f9b34fb")

Element = int | bytes | list["Element"] | None


def record_xml(channel: int, info: TableInfo) -> str:
    """Write the record as BlueZ takes it. In hex, a name needs no escaping."""
    return f"""<record>
<attribute id="{SERVICE_CLASSES:#06x}"><sequence><uuid value="{SERVICE}"/></sequence></attribute>
<attribute id="{PROTOCOLS:#06x}"><sequence>
  <sequence><uuid value="{L2CAP:#06x}"/></sequence>
  <sequence><uuid value="{RFCOMM:#06x}"/><uint8 value="{channel}"/></sequence>
</sequence></attribute>
<attribute id="{BROWSE_GROUPS:#06x}"><sequence>
  <uuid value="{PUBLIC_GROUP:#06x}"/>
</sequence></attribute>
<attribute id="{NAME:#06x}"><text encoding="hex" value="{encode_info(info).hex()}"/></attribute>
</record>"""


class Query:
    """Asks one computer for its records.

    Send `request()` and `hear` the reply until `is_complete`. A malformed reply raises BadPeer.
    """

    def __init__(self) -> None:
        self.is_complete = False
        self._parts = 0
        self._answer = b""
        self._continuation = b"\0"

    def request(self) -> bytes:
        service = _encode(SEQUENCE, _encode(UUID, SERVICE.bytes))
        wanted = b"".join(_encode(UNSIGNED, name.to_bytes(2)) for name in (PROTOCOLS, NAME))
        body = service + REPLY_LIMIT.to_bytes(2) + _encode(SEQUENCE, wanted) + self._continuation
        return HEADER.pack(SEARCH_REQUEST, self._parts, len(body)) + body

    def hear(self, reply: bytes) -> None:
        header, body = _cut(reply, HEADER.size)
        if HEADER.unpack(header) != (SEARCH_REPLY, self._parts, len(body)):
            raise BadPeer
        size, body = _cut(body, 2)
        part, continuation = _cut(body, int.from_bytes(size))
        length, state = _cut(continuation, 1)
        if length[0] != len(state) or len(state) > CONTINUATION_LIMIT:
            raise BadPeer
        self._parts += 1
        self._answer += part
        if self._parts > PART_LIMIT or len(self._answer) > REPLY_LIMIT:
            raise BadPeer
        self._continuation, self.is_complete = continuation, not state

    def records(self) -> list[Record]:
        """Return the records that were read, in the order in which to call them."""
        match _elements(self._answer, DEPTH_LIMIT):
            case [list(records)]:
                return newest_first(filter(None, map(_record, records)))
        raise BadPeer


def _record(attributes: Element) -> Record | None:
    if not isinstance(attributes, list):
        raise BadPeer
    pairs = zip(attributes[::2], attributes[1::2], strict=False)
    values = {key: value for key, value in pairs if isinstance(key, int)}
    protocols, name = values.get(PROTOCOLS), values.get(NAME)
    for protocol in protocols if isinstance(protocols, list) else ():
        match protocol:
            case [uuid, int(channel)] if uuid == RFCOMM:
                return Record(channel, info_in(name) if isinstance(name, bytes) else None)
    return None


def _elements(data: bytes, depth: int) -> list[Element]:
    if not depth:
        raise BadPeer
    elements = []
    while data:
        kind, content, data = _first_element(data)
        elements.append(_value(kind, content, depth))
    return elements


def _first_element(data: bytes) -> tuple[int, bytes, bytes]:
    """Return the first element's kind, its content, and what follows.

    Size codes from 5 up mean that a length follows.
    """
    (kind, size_code), data = divmod(data[0], 8), data[1:]
    if size_code < 5:
        return kind, *_cut(data, 0 if kind == NIL else 1 << size_code)
    length, data = _cut(data, 1 << (size_code - 5))
    return kind, *_cut(data, int.from_bytes(length))


def _value(kind: int, content: bytes, depth: int) -> Element:
    if kind in (SEQUENCE, ALTERNATIVE):
        return _elements(content, depth - 1)
    if kind == UUID:
        return int.from_bytes(content.removesuffix(BASE_UUID_TAIL))
    if kind == UNSIGNED:
        return int.from_bytes(content)
    return content if kind == TEXT else None


def _encode(kind: int, content: bytes) -> bytes:
    if kind == SEQUENCE:
        return bytes([kind << 3 | 5, len(content)]) + content
    return bytes([kind << 3 | len(content).bit_length() - 1]) + content


def _cut(data: bytes, count: int) -> tuple[bytes, bytes]:
    if len(data) < count:
        raise BadPeer
    return data[:count], data[count:]

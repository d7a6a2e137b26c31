"""Encodes and decodes what a table advertises, as the TXT record of a DNS-SD service, with no I/O.

That one record holds the port and addresses too. Address records have no order, and old ones
outlive a change of network in every cache.
"""

from ipaddress import ip_address
from typing import NamedTuple

from net.addresses import HIGHEST_PORT, lan_address
from net.errors import BadPeer
from net.lan.interfaces import IpAddress
from net.table_info import FoundTable, TableInfo, decode_info, encode_info

SERVICE = "_facedown._tcp.local."
ADDRESS_LIMIT = 12
ADDRESS_KEYS = [b"a%d" % rank for rank in range(ADDRESS_LIMIT)]


class Advert(NamedTuple):
    """Holds what a table advertises on a LAN: its info, its port and its addresses."""

    info: TableInfo
    port: int
    addresses: tuple[IpAddress, ...]

    def found(self) -> FoundTable:
        return FoundTable(
            self.info, tuple(lan_address(str(ip), self.port) for ip in self.addresses)
        )


def encode_advert(advert: Advert) -> bytes:
    fields = {b"label": encode_info(advert.info), b"port": b"%d" % advert.port}
    fields |= zip(ADDRESS_KEYS, (str(ip).encode() for ip in advert.addresses), strict=False)
    entries = (key + b"=" + value for key, value in fields.items())
    return b"".join(bytes([len(entry)]) + entry for entry in entries)


def decode_advert(text: bytes) -> Advert:
    """Read an advertisement.

    Raises BadPeer for anything but a table with a usable port and addresses.
    """
    fields = _fields(text)
    try:
        info = decode_info(fields[b"label"])
        port = int(fields[b"port"])
        addresses = tuple(_address(fields[key]) for key in ADDRESS_KEYS if key in fields)
    except (KeyError, ValueError):
        raise BadPeer from None
    if not (addresses and 1 <= port <= HIGHEST_PORT):
        raise BadPeer
    return Advert(info, port, addresses)


def _fields(text: bytes) -> dict[bytes, bytes]:
    fields: dict[bytes, bytes] = {}
    start = 0
    while start < len(text):
        end = start + 1 + text[start]
        key, _, value = text[start + 1 : end].partition(b"=")
        fields.setdefault(key, value)
        start = end
    return fields


def _address(value: bytes) -> IpAddress:
    ip = ip_address(value.decode("ascii"))
    if b"%" in value or ip.is_multicast or ip.is_unspecified:
        raise BadPeer
    return ip

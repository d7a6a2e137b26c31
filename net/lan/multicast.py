"""Opens multicast DNS on the right interfaces, unless the user has switched discovery off."""

import os

from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncZeroconf

from net.errors import NetError
from net.lan.interfaces import Interface

OFF = {"off", "0", "no", "false"}
ON = {"on", "1", "yes", "true", ""}

MULTICAST_FAILURES = (OSError, RuntimeError, ZeroconfError)


def discovery_is_on() -> bool:
    value = os.environ.get("FACEDOWN_DISCOVERY", "").strip().lower()
    if value not in ON | OFF:
        raise NetError(f"FACEDOWN_DISCOVERY is {value[:40]!r}. Set it to on or off, or unset it.")
    return value in ON


def multicast_interfaces(interfaces: list[Interface]) -> frozenset[Interface]:
    """Choose the interfaces for multicast.

    It takes IPv4 alone if there is any, since sockets for both families fail on many systems.
    """
    ipv4 = [interface for interface in interfaces if interface.ip.version == 4]
    return frozenset(ipv4 or interfaces)


def open_multicast(interfaces: frozenset[Interface]) -> AsyncZeroconf:
    try:
        return AsyncZeroconf(interfaces=sorted({str(interface.ip) for interface in interfaces}))
    except MULTICAST_FAILURES:
        raise NetError(
            "Tables can't be found nearby: a firewall, a VPN or another program keeps Facedown "
            "from UDP port 5353. Join by typing the host's address."
        ) from None

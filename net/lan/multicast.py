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

    Sockets for both families fail on many systems. So it takes IPv4 alone, unless the Wi-Fi or
    cable has only IPv6.
    """
    on_lan = [
        each
        for each in interfaces
        if not (each.ip.is_loopback or each.ip.is_link_local or each.is_virtual)
    ]
    if on_lan and all(each.ip.version == 6 for each in on_lan):
        return frozenset({each.number: each for each in on_lan}.values())  # one for each adapter
    return frozenset([each for each in interfaces if each.ip.version == 4] or interfaces)


def open_multicast(interfaces: frozenset[Interface], *, unicast: bool = False) -> AsyncZeroconf:
    """Open port 5353, or with `unicast` an ordinary port, to which tables answer directly."""
    addresses = sorted({str(interface.ip) for interface in interfaces})
    try:
        return AsyncZeroconf(interfaces=addresses, unicast=unicast)
    except MULTICAST_FAILURES:
        raise NetError(
            "Tables can't be found nearby: a firewall, a VPN or another program keeps Facedown "
            "from UDP port 5353. Join by typing the host's address."
        ) from None

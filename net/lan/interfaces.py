"""Lists this computer's addresses: which may be used, and which a guest most likely reaches."""

import os
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_interface, ip_network
from typing import NamedTuple

import ifaddr

from net.errors import NetError

IpAddress = IPv4Address | IPv6Address

HOME_NETWORKS = ip_network("192.168.0.0/16")
# RFC 7335: on a network with only IPv6, every computer gives itself the same one of these.
TRANSLATOR_ADDRESSES = ip_network("192.0.0.0/29")
# RFC 5737: no network has this address, so only a default route leads to it.
NOWHERE = ("203.0.113.1", 9)
TUNNEL_NAME = re.compile(
    r"^(ppp|tap|tun|utun|wg|zt)|tailscale|tunnel|vpn|wintun|wireguard|zerotier", re.IGNORECASE
)
VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|cni|lxc|lxd|podman|veth|virbr)|docker|hyper-v|vbox|virtual|vmnet|vmware",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    """Holds one address of one network adapter."""

    ip: IpAddress
    prefix: int
    name: str
    number: int | None  # changes when an adapter is plugged in again
    has_default_route: bool = False

    @property
    def is_virtual(self) -> bool:
        """Whether it leads to a VPN, containers or virtual machines, rather than to the LAN.

        A bridge that has the default route has taken the real adapter's place.
        """
        if TUNNEL_NAME.search(self.name):
            return True
        return bool(VIRTUAL_NAME.search(self.name)) and not self.has_default_route

    def is_on_network_of(self, ip: IpAddress) -> bool:
        return ip in ip_interface(f"{self.ip}/{self.prefix}").network


def confinement() -> IpAddress | None:
    """Return the one address that FACEDOWN_INTERFACE allows, if it is set."""
    text = os.environ.get("FACEDOWN_INTERFACE", "").strip()
    if not text:
        return None
    try:
        return ip_address(text.strip("[]").partition("%")[0])
    except ValueError:
        raise NetError(
            f"FACEDOWN_INTERFACE is {text[:40]!r}, which is not an IP address. "
            "Set it to one of this computer's, such as 192.168.1.20, or unset it."
        ) from None


def usable_interfaces() -> list[Interface]:
    """List the interfaces that Facedown may use now, the most likely first.

    Raises NetError if there is none.
    """
    only = confinement()
    try:
        interfaces = [found for found in _all_interfaces() if only in (None, found.ip)]
    except OSError as error:
        raise NetError(f"This computer's network adapters can't be listed ({error}).") from None
    if only is None:
        routed = _default_route_address()
        interfaces = [
            found._replace(has_default_route=found.ip == routed)
            for found in interfaces
            if found.ip not in TRANSLATOR_ADDRESSES
        ]
    if interfaces:
        return sorted(interfaces, key=unlikelihood)
    if only is None:
        raise NetError("This computer has no network address. Connect to a network first.")
    raise NetError(
        f"FACEDOWN_INTERFACE is {only}, which is not an address of this computer. "
        "Correct it or unset it."
    )


def unlikelihood(interface: Interface) -> tuple[bool, ...]:
    """Return a key that sorts Wi-Fi and cable before VPNs and containers, and IPv4 before IPv6.

    Link-local addresses come after those, since Windows lists one for each adapter that is down.
    """
    ip = interface.ip
    return (
        ip.is_loopback,
        ip.is_link_local,
        interface.is_virtual,
        ip.version == 6,
        not interface.has_default_route,
        ip not in HOME_NETWORKS,
    )


def addresses_for_guests(interfaces: list[Interface]) -> list[IpAddress]:
    """List the addresses to show to guests.

    Loopback is listed only if there is no other. Link-local IPv6 needs a zone that only a guest
    knows.
    """
    ips = list(dict.fromkeys(interface.ip for interface in interfaces))
    dialable = [ip for ip in ips if not (ip.version == 6 and ip.is_link_local)] or ips
    return [ip for ip in dialable if not ip.is_loopback] or dialable[:1]


def _default_route_address() -> IpAddress | None:
    """Return this computer's address on its default route. Connecting over UDP sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
            sock.connect(NOWHERE)
            return ip_address(sock.getsockname()[0])
    except OSError:
        return None


def _all_interfaces() -> list[Interface]:
    return [
        Interface(
            ip_address(address.ip if isinstance(address.ip, str) else address.ip[0]),
            address.network_prefix,
            adapter.nice_name,
            adapter.index,
        )
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
    ]

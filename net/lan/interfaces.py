"""Lists this computer's addresses: which may be used, and which a guest most likely reaches."""

import os
import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_interface, ip_network
from typing import NamedTuple

import ifaddr

from net.errors import NetError

IpAddress = IPv4Address | IPv6Address

HOME_NETWORKS = ip_network("192.168.0.0/16")
VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|cni|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|hyper-v|tailscale|tunnel|vbox|virtual|vmnet|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    """Holds one address of one network adapter."""

    ip: IpAddress
    prefix: int
    name: str
    number: int | None  # changes when an adapter is plugged in again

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
    if interfaces:
        return sorted(interfaces, key=unlikelihood)
    if only is None:
        raise NetError("This computer has no network address. Connect to a network first.")
    raise NetError(
        f"FACEDOWN_INTERFACE is {only}, which is not an address of this computer. "
        "Correct it or unset it."
    )


def unlikelihood(interface: Interface) -> tuple[bool, ...]:
    """Return a key that sorts Wi-Fi and cable before VPNs and containers, and IPv4 before IPv6."""
    ip = interface.ip
    is_virtual = VIRTUAL_NAME.search(interface.name) is not None
    return ip.is_loopback, is_virtual, ip.is_link_local, ip.version == 6, ip not in HOME_NETWORKS


def addresses_for_guests(interfaces: list[Interface]) -> list[IpAddress]:
    """List the addresses to show to guests.

    Loopback is listed only if there is no other. Link-local IPv6 needs a zone that only a guest
    knows.
    """
    ips = list(dict.fromkeys(interface.ip for interface in interfaces))
    dialable = [ip for ip in ips if not (ip.version == 6 and ip.is_link_local)] or ips
    return [ip for ip in dialable if not ip.is_loopback] or dialable[:1]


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

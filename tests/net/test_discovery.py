"""The list of tables and the choice of addresses, with no multicast."""

from ipaddress import ip_address

import pytest

from net.addresses import Address, lan_address
from net.discovery import Finder
from net.errors import NetError
from net.lan.advert import Advert, encode_advert
from net.lan.interfaces import Interface, addresses_for_guests, unlikelihood
from net.lan.multicast import multicast_interfaces
from net.lan.seen_tables import TABLE_LIMIT, SeenTables
from net.table_info import FoundTable, TableInfo
from net.timing import TIMING
from tests.net.tables import Host, in_loop

RADIO = Address("bluetooth", "AA:BB:CC:00:11:22")
CABLE = lan_address("10.0.0.5", 4000)


def info(table, seated=1):
    return TableInfo(table, "Ann", "rainet", seated, 2)


def advert(table, seated=1, addresses=("10.0.0.5",)):
    return encode_advert(Advert(info(table, seated), 4000, tuple(map(ip_address, addresses))))


def interface(name, address, has_default_route=False):
    return Interface(ip_address(address), 24, name, 1, has_default_route)


def test_a_table_seen_on_two_media_is_listed_once_and_keeps_its_row():
    changes = []
    finder = Finder(lambda: changes.append(finder.tables))
    finder.report("bluetooth", [FoundTable(info("b"), (RADIO,))])
    for _ in range(2):
        finder.report("lan", [FoundTable(info("a"), (CABLE,)), FoundTable(info("b", 2), (CABLE,))])
    finder.report("lan", [])
    assert changes == [
        (FoundTable(info("b"), (RADIO,)),),
        (FoundTable(info("b", 2), (CABLE, RADIO)), FoundTable(info("a"), (CABLE,))),
        (FoundTable(info("b"), (RADIO,)),),
    ]


def test_a_table_that_stops_answering_leaves_the_list():
    seen_tables = SeenTables(only=None)
    seen_tables.hear("a", advert("a"), now=0)
    seen_tables.hear("b", advert("b"), now=0)
    seen_tables.hear("b", advert("b"), now=1)
    seen_tables.drop_absent(now=TIMING.absence + 0.5)
    assert seen_tables.tables == [FoundTable(info("b"), (CABLE,))]


def test_the_end_of_old_info_is_no_goodbye():
    seen_tables = SeenTables(only=None)
    seen_tables.hear("a", advert("a", seated=2), now=0)
    seen_tables.hear_goodbye("a", advert("a", seated=1))
    assert seen_tables.tables == [FoundTable(info("a", 2), (CABLE,))]
    seen_tables.hear_goodbye("a", advert("a", seated=2))
    assert seen_tables.tables == []


def test_junk_and_floods_of_advertisements_leave_the_list_bounded():
    seen_tables = SeenTables(only=None)
    seen_tables.hear("junk", b"\xffjunk", now=0)
    for number in range(1000):
        seen_tables.hear(str(number), advert(str(number)), now=0)
    assert [found.info.table for found in seen_tables.tables] == list(map(str, range(TABLE_LIMIT)))


def test_a_confined_list_lists_only_its_own_network():
    seen_tables = SeenTables(only=interface("eth0", "10.0.0.9"))
    seen_tables.hear("a", advert("a", addresses=["192.168.1.5", "fd00::5", "10.0.0.5"]), now=0)
    seen_tables.hear("b", advert("b", addresses=["192.168.1.6"]), now=0)
    assert seen_tables.tables == [FoundTable(info("a"), (CABLE,))]


def test_the_host_is_shown_its_most_likely_address_first():
    interfaces = [
        interface("lo", "127.0.0.1"),
        interface("docker0", "172.17.0.1"),
        interface("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        interface("eth0", "169.254.3.4"),
        interface("wlan0", "fe80::1"),
        interface("wlan0", "fd00::5"),
        interface("wlan0", "10.0.0.5"),
    ]
    shown = map(str, addresses_for_guests(sorted(interfaces, key=unlikelihood)))
    assert list(shown) == ["10.0.0.5", "fd00::5", "192.168.56.1", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    ("name", "first"),
    [("Hyper-V Virtual Ethernet Adapter", "10.0.0.5"), ("WireGuard Tunnel", "192.168.1.5")],
)
def test_the_default_route_puts_an_adapter_first_unless_it_is_a_vpn(name, first):
    interfaces = [interface("Ethernet", "192.168.1.5"), interface(name, "10.0.0.5", True)]
    assert str(min(interfaces, key=unlikelihood).ip) == first


@pytest.mark.parametrize(
    ("others", "chosen"),
    [
        ({"fd00::5": "en0", "10.0.0.5": "en0"}, {"127.0.0.1", "10.0.0.5"}),
        ({"fd00::5": "en0", "169.254.3.4": "en0", "172.17.0.1": "docker0"}, {"fd00::5"}),
        ({"fd00::5": "utun3", "169.254.3.4": "en0"}, {"127.0.0.1", "169.254.3.4"}),
        ({"fe80::1": "en0"}, {"127.0.0.1"}),
    ],
)
def test_multicast_uses_ipv6_only_where_the_lan_has_nothing_else(others, chosen):
    interfaces = [interface(name, ip) for ip, name in ({"127.0.0.1": "lo"} | others).items()]
    assert {str(each.ip) for each in multicast_interfaces(interfaces)} == chosen


def test_a_computer_with_no_network_offers_loopback():
    interfaces = [interface("lo", "127.0.0.1"), interface("lo", "::1")]
    assert addresses_for_guests(interfaces) == [ip_address("127.0.0.1")]


@pytest.fixture
def no_multicast(monkeypatch):
    """Discovery is on, but fails the test rather than open a socket."""
    monkeypatch.setenv("FACEDOWN_DISCOVERY", "on")
    monkeypatch.setattr("net.lan.multicast.AsyncZeroconf", lambda **_: pytest.fail("multicast"))


@pytest.mark.usefixtures("no_multicast")
@pytest.mark.parametrize(
    ("value", "cause"), [("wifi", "not an IP address"), ("127.9.9.9", "not an address of this")]
)
@in_loop
async def test_a_bad_interface_is_named(value, cause, monkeypatch):
    monkeypatch.setenv("FACEDOWN_INTERFACE", value)
    with pytest.raises(NetError, match=f"FACEDOWN_INTERFACE .* {cause}"):
        await Finder(lambda: None).start_lan()
    with pytest.raises(NetError, match=f"FACEDOWN_INTERFACE .* {cause}"):
        await Host().acceptor.open_lan(0)


@pytest.mark.usefixtures("no_multicast")
@pytest.mark.parametrize(
    ("value", "cause", "warns"), [(" OFF", "is off", False), ("maybe", "on or off", True)]
)
@in_loop
async def test_with_discovery_off_nothing_is_sought_or_advertised(value, cause, warns, monkeypatch):
    monkeypatch.setenv("FACEDOWN_DISCOVERY", value)
    with pytest.raises(NetError, match=cause):
        await Finder(lambda: None).start_lan()
    host = Host()
    await host.acceptor.open_lan(0)
    await host.assert_lets_a_guest_in()
    assert bool(host.acceptor.warning) == warns
    await host.acceptor.close()

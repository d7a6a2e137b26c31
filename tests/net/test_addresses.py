import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.pretty import pretty_repr

from net.addresses import DEFAULT_PORT, Address, parse_address
from net.errors import BadAddress, NetError
from net.passwords import Code, Token, new_code, parse_code


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.5", f"192.168.1.5:{DEFAULT_PORT}"),
        ("192.168.1.5:", f"192.168.1.5:{DEFAULT_PORT}"),
        ("  192. 168 .1.5 : 4000\r\n", "192.168.1.5:4000"),
        ("192.168.001.010:4000", "192.168.1.10:4000"),
        ("10,0,0,100:4000", "10.0.0.100:4000"),
        ("\uff11\uff10\u3002\uff10\uff0e\uff10\uff0e\uff15\uff1a\uff18\uff10", "10.0.0.5:80"),
        ("१९२.१६८.१.५:८१", "192.168.1.5:81"),
        ("\ufeff\u200e10.0.0.5:80\u00a0", "10.0.0.5:80"),
        ('"http://10.0.0.5:80/"', "10.0.0.5:80"),
        ("::1", f"[::1]:{DEFAULT_PORT}"),
        ("[FD00:0::5]", f"[fd00::5]:{DEFAULT_PORT}"),
        ("[ fd00::5 ] : 4000", "[fd00::5]:4000"),
        ("fe80::1%eth0", f"[fe80::1%eth0]:{DEFAULT_PORT}"),
        ("fe80::1%12:4000", "[fe80::1%12]:4000"),
        ("[fe80::1%eth0]:4000", "[fe80::1%eth0]:4000"),
        ("Anns-Laptop.local", f"anns-laptop.local:{DEFAULT_PORT}"),
        ("büro:4000", "xn--bro-hoa:4000"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert parse_address(typed) == Address("lan", address)


@pytest.mark.parametrize("typed", ["aa:bb:cc:00:11:22", " AA-BB-CC-00-11-22 "])
def test_a_mac_address_is_a_bluetooth_address(typed):
    assert parse_address(typed) == Address("bluetooth", "AA:BB:CC:00:11:22")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "Type the address"),
        ("4071", "four numbers"),
        ("192.168.1", "four numbers"),
        ("192.168.1.256", "four numbers"),
        ("192.168.1.1 5", "four numbers"),
        (":4000", "four numbers"),
        ("10.0.0.5:0", "port"),
        ("10.0.0.5:65536", "port"),
        ("10.0.0.5:http", "port"),
        ("fd00:::5", "IPv6"),
        ("[fd00::5", "IPv6"),
        ("fe80::1%e$", "interface"),
        ("Ann's laptop", "letters, digits"),
        ("a..b", "letters, digits"),
        pytest.param("a" * 10**6, "too long", id="a megabyte"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadAddress, match=cause):
        parse_address(typed)


@pytest.mark.parametrize("shown", ["10.0.0.5", "10.0.0.5:80", "fd00::5", "[fd00::5]:80", "laptop"])
def test_an_address_is_shown_as_briefly_as_it_can_be_typed(shown):
    assert str(parse_address(shown)) == shown


@given(st.text() | st.text("019af.:[]% -,\ud800") | st.ip_addresses().map(str))
def test_any_text_is_refused_in_one_line_or_shown_as_it_reads_back(typed):
    try:
        address = parse_address(typed)
    except BadAddress as error:
        line = str(error)
    else:
        line = str(address)
        assert parse_address(line) == address
    assert line.isprintable()


@pytest.mark.parametrize("typed", ["0471", " 04 71\n", "04-71", "\uff10\uff14\uff17\uff11", "०४७१"])
def test_a_code_is_read_as_people_type_it(typed):
    assert parse_code(typed) == Code("0471")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "not 0"), ("471", "not 3"), ("04711", "not 5"), ("O471", "only"), ("1" * 101, "long")],
)
def test_a_bad_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(NetError, match=cause):
        parse_code(typed)


def test_a_new_code_keeps_its_leading_zeros(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    assert new_code() == Code("0007")


@pytest.mark.parametrize("show", [repr, str, pretty_repr])
def test_a_password_never_shows_its_secret(show):
    assert "4071" not in show(Code("4071")) + show(Token(1, "4071"))


def test_what_a_solo_game_needs_loads_no_network_library():
    program = (
        "import sys, net.channel, net.errors, net.player_names, net.passwords, net.table_info\n"
        "print({'zeroconf', 'cryptography', 'spake2', 'ifaddr', 'game'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"

"""Whatever bytes a peer sends, a decoder gives a value that is safe to use, or our own error."""

from contextlib import suppress
from functools import partial
from ipaddress import ip_address

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from net.addresses import parse_address
from net.errors import BadPeer, NetError
from net.lan.advert import Advert, decode_advert, encode_advert
from net.player_names import clean_name
from net.secure.frames import BLOCK, Cipher, body_length, clear_body, clear_content, unpad
from net.secure.handshake import (
    KeyExchange,
    KeyShare,
    decode_greeting,
    decode_step,
    encode_greeting,
    encode_step,
)
from net.table_info import INFO_LIMIT, TableInfo, decode_info, encode_info, new_table_id
from tests.net.tables import CODE, INFO

KEY = bytes(32)
ADVERT = Advert(INFO, 4000, (ip_address("10.0.0.5"), ip_address("fd00::5")))


@st.composite
def spliced(draw, good):
    start = draw(st.integers(0, len(good)))
    end = draw(st.integers(start, min(start + 8, len(good))))
    patch = st.binary(max_size=6) | st.text('[]{}",:\\ud80-9e%', max_size=8).map(str.encode)
    return good[:start] + draw(patch) + good[end:]


def near(good):
    return st.binary(max_size=300) | spliced(good) | spliced(good)


@pytest.mark.parametrize(
    ("decode", "good"),
    [
        (partial(body_length, cap=BLOCK), BLOCK.to_bytes(4)),
        (unpad, b"\0\0\0\2hi\0\0"),
        (clear_content, clear_body(b"hi")),
        (lambda body: Cipher(KEY).open(body), Cipher(KEY).seal(b"hi")),
        (decode_info, encode_info(INFO)),
        (lambda data: decode_greeting(data).checked_info(), encode_greeting(INFO)),
        (partial(decode_step, expected=KeyShare), encode_step(KeyShare(1, bytes(33)))),
    ],
    ids=["length", "padding", "clear frame", "sealed frame", "info", "greeting", "step"],
)
@given(data=st.data())
def test_a_decoder_raises_only_our_errors(decode, good, data):
    assert decode(good)
    with suppress(NetError):
        decode(data.draw(near(good)))


@settings(max_examples=300)
@given(near(encode_advert(ADVERT)))
def test_an_advertisement_is_refused_or_can_be_shown_and_connected_to(text):
    with suppress(BadPeer):
        found = decode_advert(text).found()
        assert found.info.name == clean_name(found.info.name)
        assert found.addresses == tuple(parse_address(str(address)) for address in found.addresses)


@settings(max_examples=30)
@given(st.sampled_from([b"A", b"B", b"S"]), st.binary(min_size=32, max_size=32))
def test_a_junk_key_share_raises_only_our_errors(side, point):
    with suppress(BadPeer):
        KeyExchange(CODE, b"", as_host=True).finish(side + point)


def test_a_reflected_key_share_is_refused():
    exchange = KeyExchange(CODE, b"", as_host=True)
    with pytest.raises(BadPeer):
        exchange.finish(b"A" + exchange.share[1:])


def test_deep_nesting_is_refused():
    with pytest.raises(BadPeer):
        decode_step(b'{"x":' + b"[" * 100_000, KeyShare)


@given(st.binary(max_size=600))
def test_frames_carry_their_content_in_whole_blocks(content):
    clear, sealed = clear_body(content), Cipher(KEY).seal(content)
    assert (len(clear) % BLOCK, len(sealed) % BLOCK) == (0, 0)
    assert clear_content(clear) == Cipher(KEY).open(sealed) == content


def test_short_messages_all_look_the_same_size():
    assert {len(Cipher(KEY).seal(bytes(size))) for size in range(237)} == {BLOCK}


def test_the_largest_info_fits_its_limit():
    info = TableInfo("x" * 16, "🂡" * 20, '"' * 32, 99, 99)
    assert len(encode_info(info)) <= INFO_LIMIT
    assert decode_info(encode_info(info)) == info


def test_a_new_table_id_can_be_advertised():
    advert = ADVERT._replace(info=TableInfo(new_table_id(), "A.b=c", "rainet", 1, 2, playing=True))
    assert decode_advert(encode_advert(advert)) == advert


def test_a_peers_name_is_cleaned():
    assert decode_info(rb'["t","\u202eA\nB\u001b","rainet",1,2,false]').name == "A B"


@pytest.mark.parametrize(
    "info",
    [
        rb'["t\n","Ann","rainet",1,2,false]',
        rb'["a.b","Ann","rainet",1,2,false]',
        rb'["t","Ann","\u001b[2J",1,2,false]',
        rb'["t","Ann","rainet",-1,2,false]',
        rb'["t","Ann","rainet",1,1000000,false]',
        b'["t","\xff","rainet",1,2,false]',
        b'["t","' + b"n" * 200 + b'","rainet",1,2,false]',
    ],
)
def test_table_info_out_of_bounds_is_refused(info):
    with pytest.raises(BadPeer):
        decode_info(info)


@pytest.mark.parametrize("address", ["0.0.0.0", "224.0.0.251", "fe80::1%\x1b"])
def test_an_advertised_address_must_be_one_computers(address):
    with pytest.raises(BadPeer):
        decode_advert(encode_advert(ADVERT._replace(addresses=(ip_address(address),))))

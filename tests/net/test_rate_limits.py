import asyncio
import time
from collections import Counter

import pytest

from net.client import connect
from net.errors import TableBusy, UnknownToken, WrongCode
from net.passwords import Token
from net.server.rate_limits import CodeGuessLimiter, FairQueue
from tests.net.tables import (
    CODE,
    TOKEN,
    WRONG_CODE,
    RawGuest,
    after_key_exchange,
    hosting,
    in_loop,
    outcome,
)


@pytest.fixture
def slow_after_free_guesses(timing):
    """Whatever has to wait for its turn is turned away instead."""
    timing(guess_delay=1000, guess_wait=0.05)


async def guess_wrong(lock, times):
    for _ in range(times):
        with pytest.raises(WrongCode):
            await lock.check("guesser", lock.code, proven=False)


@pytest.mark.usefixtures("slow_after_free_guesses")
@in_loop
async def test_only_five_of_many_parallel_guesses_are_free():
    async with hosting() as host:
        guessers = [await after_key_exchange(host, WRONG_CODE) for _ in range(12)]
        outcomes = await asyncio.gather(*(outcome(guesser.prove()) for guesser in guessers))
        assert Counter(outcomes) == {WrongCode: 5, TableBusy: 7}
        assert await outcome(connect(host.addresses, CODE)) is TableBusy
        assert await outcome(connect(host.addresses, TOKEN)) is None


@pytest.mark.usefixtures("slow_after_free_guesses")
@in_loop
async def test_only_failed_proofs_of_the_code_count():
    async with hosting() as host:
        for _ in range(4):
            assert await outcome(connect(host.addresses, WRONG_CODE)) is WrongCode
        assert await outcome(connect(host.addresses, Token(TOKEN.member, "no"))) is UnknownToken
        (await after_key_exchange(host, WRONG_CODE)).link.close()
        (await RawGuest.call(host)).link.write(b"garbage!")
        await host.assert_lets_a_guest_in()
        await host.assert_lets_a_guest_in()


@in_loop
async def test_later_guesses_are_spaced_out_whoever_makes_them(timing):
    timing(guess_delay=0.03)
    lock = CodeGuessLimiter(CODE, on_change=lambda: None)
    await guess_wrong(lock, 4)

    async def checked_at(peer):
        await outcome(lock.check(peer, CODE, proven=peer == "c"))
        return time.monotonic()

    start = time.monotonic()
    times = sorted(await asyncio.gather(*map(checked_at, "abcde")))
    assert all(at - start >= turn * 0.03 for turn, at in enumerate(times))


@in_loop
async def test_a_guest_waits_behind_one_connection_of_each_other_computer():
    turnstile = FairQueue()
    order = []

    async def call(peer):
        async with turnstile.turn(peer):
            order.append(peer)
            await asyncio.sleep(0)

    await asyncio.gather(*map(call, ["guesser"] * 20 + ["guest"]))
    assert order == ["guesser", "guest"] + ["guesser"] * 19


@in_loop
async def test_the_fiftieth_failure_draws_a_new_code_with_a_fresh_count(timing):
    timing(guess_delay=0)
    shown = []
    lock = CodeGuessLimiter(CODE, on_change=lambda: shown.append(lock.code))
    await guess_wrong(lock, 49)
    assert (lock.code, shown) == (CODE, [])
    await guess_wrong(lock, 1)
    assert shown == [lock.code] != [CODE]
    assert await outcome(lock.check("late", CODE, proven=True)) is WrongCode
    await guess_wrong(lock, 49)
    assert len(shown) == 1


@in_loop
async def test_the_acceptor_shows_its_new_code_and_opens_to_it(timing, monkeypatch):
    timing(guess_delay=0)
    monkeypatch.setattr("net.server.rate_limits.GUESSES_PER_CODE", 2)
    async with hosting() as host:
        for password in [WRONG_CODE, WRONG_CODE, CODE]:
            assert await outcome(connect(host.addresses, password)) is WrongCode
        assert host.changes == 1
        await host.assert_lets_a_guest_in()

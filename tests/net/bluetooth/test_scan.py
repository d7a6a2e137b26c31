"""Looking around for tables."""

import pytest

from net.bluetooth.errors import NothingNearby, NotPaired, SwitchedOff
from net.discovery import Finder
from net.table_info import FoundTable
from tests.net.bluetooth.fake_backend import ADDRESS, RADIO
from tests.net.tables import INFO, hosting, in_loop, until

STRANGER = "AA:BB:CC:99:99:99"
LISTED = (FoundTable(INFO, (RADIO,)),)


@pytest.mark.parametrize("shows_info", [True, False])
@in_loop
async def test_a_scan_lists_tables_as_it_goes_and_then_ends(bluetooth, shows_info):
    bluetooth.shows_info, changes = shows_info, []
    finder = Finder(lambda: changes.append((finder.tables, finder.scanning)))
    async with hosting() as host:
        await host.acceptor.open_bluetooth()
        await finder.start_bluetooth()
        bluetooth.hear(STRANGER, ADDRESS, ADDRESS, None)
        await until(lambda: len(changes) == 2)
    assert changes == [(LISTED, True), (LISTED, False)]
    assert finder.scan_error == ""
    assert len(bluetooth.links) == (0 if shows_info else 1)


@in_loop
async def test_a_table_stays_listed_until_a_whole_scan_has_missed_it(bluetooth):
    finder = Finder(lambda: None)
    async with hosting() as host:
        await host.acceptor.open_bluetooth()
        await finder.start_bluetooth()
        bluetooth.hear(ADDRESS)
        await until(lambda: finder.tables)
    await finder.stop_bluetooth()
    assert (finder.tables, finder.scanning, finder.scan_error) == (LISTED, False, "")
    await finder.start_bluetooth()
    assert (finder.tables, finder.scanning) == (LISTED, True)
    bluetooth.hear(ADDRESS, None)
    await until(lambda: not finder.scanning)
    assert (finder.tables, finder.scan_error) == ((), NothingNearby.advice)


@in_loop
async def test_a_scan_whose_only_table_wants_pairing_says_so(bluetooth):
    bluetooth.shows_info, bluetooth.call_error = False, NotPaired()
    finder = Finder(lambda: None)
    async with hosting() as host:
        await host.acceptor.open_bluetooth()
        await finder.start_bluetooth()
        bluetooth.hear(ADDRESS, STRANGER, None)
        await until(lambda: not finder.scanning)
    assert finder.scan_error == NotPaired.advice


@in_loop
async def test_a_scan_that_drags_on_is_ended(bluetooth, timing):
    timing(scan=0.01)
    finder = Finder(lambda: None)
    await finder.start_bluetooth()
    await until(lambda: not finder.scanning)
    assert finder.scan_error == NothingNearby.advice


@in_loop
async def test_a_scan_says_why_it_broke_off_and_why_it_cannot_start(bluetooth):
    finder = Finder(lambda: None)
    await finder.start_bluetooth()
    bluetooth.error = SwitchedOff()
    bluetooth.hear(None)
    await until(lambda: not finder.scanning)
    assert finder.scan_error == SwitchedOff.advice
    with pytest.raises(SwitchedOff):
        await finder.start_bluetooth()


@in_loop
async def test_closing_the_finder_ends_its_scan(bluetooth):
    finder = Finder(lambda: None)
    await finder.start_bluetooth()
    await finder.close()
    assert not finder.scanning

"""Tests `doctor --bluetooth` on a backend with no radio, where a computer can call itself."""

import errno

import pytest

from net.bluetooth.errors import Refused
from tests.cli.running import assert_one_line
from tests.net.bluetooth.conftest import bluetooth  # noqa: F401
from tests.net.bluetooth.fake_backend import ADDRESS


@pytest.fixture
def radio(bluetooth):  # noqa: F811
    return bluetooth


def test_each_step_is_printed(radio, run):
    radio.hear(ADDRESS)
    outcome = run("doctor --bluetooth")
    passed = {line.partition(":")[0] for line in outcome.out.splitlines() if ": ok." in line}
    assert passed == {"Adapter", "Host", "Scan", "Record", "Link", "Handshake", "Guest"}
    assert (outcome.status, outcome.err) == (0, "")


def test_a_step_that_fails_shows_the_systems_own_error(radio, run, timing):
    timing(diagnosis=1)
    radio.call_error = Refused()
    radio.call_error.__cause__ = OSError(errno.EACCES, "Permission denied")
    outcome = run(f"doctor --bluetooth {ADDRESS.lower()}")
    said = "  The system said: PermissionError: [Errno 13] Permission denied"
    assert f"Link: trouble. {Refused.advice}\n{said}\n" in outcome.out
    assert_one_line(outcome, 1, "This computer could not join the other.")


def test_it_stops_at_once_without_an_adapter(run):
    outcome = run("doctor --bluetooth")
    assert "Adapter: trouble. Bluetooth is disabled." in outcome.out
    assert_one_line(outcome, 1, "Bluetooth can't be used on this computer.")


@pytest.mark.parametrize("command", ["doctor --bluetooth 127.0.0.1", f"doctor {ADDRESS}"])
def test_an_address_that_is_no_use_is_refused(command, run):
    assert_one_line(run(command), 2, "ADDRESS goes with --bluetooth")

import pytest

from net.timing import TIMING
from tests.table.loopback import Loopback


@pytest.fixture
def timing(monkeypatch):
    """Sets waits for one test. Those that only pace things start out short."""

    def set_timing(**seconds):
        for name, value in seconds.items():
            monkeypatch.setattr(TIMING, name, value)

    set_timing(retry_pause=0.01, stagger=0.01, handshake_gap=0)
    return set_timing


@pytest.fixture
def loopback(tmp_path, monkeypatch, timing):
    loopback = Loopback(tmp_path, monkeypatch)
    yield loopback
    loopback.close()
    assert [log.read_text() for log in tmp_path.glob("*/errors.log")] == []
    assert loopback.crashes == []

import pytest

from game.table.phones import host
from tests.phone.in_memory import phone_store
from tests.phone.loopback import PhoneTable
from tests.table.conftest import loopback, timing

__all__ = ["loopback", "timing"]


@pytest.fixture
def store(tmp_path):
    store = phone_store(tmp_path / "bo")
    yield store
    store.close()


@pytest.fixture
def open_table(loopback, monkeypatch):
    monkeypatch.setattr(host, "VISIT_GAP", 0)
    return lambda game="bob9", **options: PhoneTable(loopback, loopback.host(game, **options))

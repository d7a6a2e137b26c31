import pytest

from tests.net.bluetooth.fake_backend import FakeBackend
from tests.net.bluetooth.fake_system import FakeSystem


@pytest.fixture
def bluetooth(monkeypatch, timing):
    """Puts a backend made of socket pairs in place of the chosen one."""
    timing(adapter_check=0.01)
    bluetooth = FakeBackend()
    monkeypatch.setenv("FACEDOWN_BLUETOOTH", "paired")
    monkeypatch.setattr("net.bluetooth.backend_choice._load", lambda name: bluetooth)
    return bluetooth


@pytest.fixture
def system(monkeypatch):
    """Puts a stand-in beneath aio-rfcomm."""
    system = FakeSystem()
    monkeypatch.setattr("aio_rfcomm.bluetooth.get_backend", lambda: system)
    monkeypatch.setattr("net.bluetooth.paired.backend.PairedBackend.last_host", None)
    return system

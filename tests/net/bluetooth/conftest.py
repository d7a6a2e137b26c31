import pytest

from tests.net.bluetooth.fake_backend import FakeBackend


@pytest.fixture
def bluetooth(monkeypatch, timing):
    """Puts a backend made of socket pairs in place of the chosen one."""
    timing(adapter_check=0.01)
    bluetooth = FakeBackend()
    monkeypatch.setenv("FACEDOWN_BLUETOOTH", "paired")
    monkeypatch.setattr("net.bluetooth.backend_choice._load", lambda name: bluetooth)
    return bluetooth

import pytest

from tests.net.bluetooth.fake_backend import Air


@pytest.fixture
def air(monkeypatch, timing):
    """Puts a backend made of socket pairs in place of the chosen one."""
    timing(adapter_check=0.01)
    air = Air()
    monkeypatch.setenv("FACEDOWN_BLUETOOTH", "paired")
    monkeypatch.setattr("net.bluetooth.backend_choice._load", lambda name: air)
    return air

"""Keeps every test away from the user's data, network, screen and speakers."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

os.environ["FACEDOWN_INTERFACE"] = "127.0.0.1"
os.environ["FACEDOWN_DISCOVERY"] = "off"
os.environ["FACEDOWN_BLUETOOTH"] = "off"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

# A job in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # PettingZoo chooses a real sound driver as it is imported.
    os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("FACEDOWN_HOME", str(folder))
    return folder


@pytest.fixture
def app(home):
    """The app at Home, with a `Driver` in front of it."""
    from tools.app_driver import Driver

    driver = Driver()
    yield driver
    driver.app.close()
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from ipaddress import ip_address

import pytest

from game.cli import doctor
from game.core.errors import Failure
from game.store import Store
from net.lan.interfaces import Interface
from tests.store.test_repair import PAGE, zeroed

DOCTOR = "import sys, game.cli; sys.argv[1:] = ['doctor']; sys.exit(game.cli.main())"


def report(**variables):
    """Return each line's verdict by heading.

    It runs in its own process, as it shuts pygame down.
    """
    done = subprocess.run(
        [sys.executable, "-c", DOCTOR], env=os.environ | variables, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return dict(line.split(": ", 1) for line in done.stdout.splitlines())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_names_each_problem_and_its_remedy_and_still_succeeds(home):
    assert report() == {
        "Display": "trouble. There is no display. Start Facedown from a desktop, or play in a "
        "terminal with --text. SDL_VIDEODRIVER is set: try without it.",
        "Sound": "trouble. There is no sound device. Games are silent until you pick an output in "
        "the system's settings. SDL_AUDIODRIVER is set: try without it.",
        "LAN": "trouble. Only this computer can reach its tables. Connect to Wi-Fi or a cable. "
        "FACEDOWN_INTERFACE is set: try without it.",
        "Bluetooth": "trouble. Bluetooth is disabled. Unset FACEDOWN_BLUETOOTH to use it.",
        "Data folder": f"ok. {home}",
    }
    assert not home.exists()


def test_bad_settings_are_named(home):
    home.write_text("")
    lines = report(
        SDL_VIDEODRIVER="x", SDL_AUDIODRIVER="x", FACEDOWN_INTERFACE="x", FACEDOWN_BLUETOOTH="x"
    )
    assert lines["Display"].startswith("trouble. No display opens")
    assert lines["Sound"].startswith("trouble. No sound device opens")
    assert lines["LAN"].startswith("trouble. FACEDOWN_INTERFACE is 'x'")
    assert lines["Bluetooth"].startswith("trouble. No such Bluetooth backend")
    assert lines["Data folder"].startswith(f"trouble. {home} is a file")


@pytest.mark.parametrize(
    ("name", "address", "cause"),
    [
        ("Wi-Fi", "169.254.3.4", "No network has given this computer an address"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1", "No Wi-Fi or cable is connected"),
    ],
)
def test_an_offline_computer_is_not_told_that_its_lan_works(name, address, cause, monkeypatch):
    interfaces = [Interface(ip_address(address), 16, name, 1)]
    monkeypatch.setattr("net.lan.interfaces.usable_interfaces", lambda: interfaces)
    monkeypatch.setattr("net.lan.interfaces.confinement", lambda: None)
    with pytest.raises(Failure, match=cause):
        doctor._lan()


def make_newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        (lambda path: None, "ok. "),
        (lambda path: path.write_bytes(b"junk" * 100), "is damaged"),
        (make_newer, "is from a newer Facedown"),
    ],
)
def test_stored_data_is_judged_and_left_untouched(change, verdict, home):
    Store().close()
    change(home / "facedown.db")
    before = contents(home)
    assert verdict in report()["Data folder"]
    assert contents(home) == before


def test_any_zeroed_page_of_an_old_record_is_found(home):
    with closing(Store()) as store:
        store.history.add("old", "rainet", "steps " * 3000, [], None, rated=False)
    file = home / "facedown.db"
    data = file.read_bytes()
    pages = {1 + at // PAGE for at in range(len(data)) if data.startswith(b"steps steps", at)}
    assert len(pages) == 5
    for page in pages:
        file.write_bytes(zeroed(data, page))
        with pytest.raises(Failure, match="is damaged"):
            doctor._data_folder()


def test_the_data_of_a_running_app_is_sound(home):
    with closing(Store()) as store:
        store.settings.change(name="Ann")
        assert doctor._data_folder() == str(home)


def test_a_full_disk_is_named(home, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Store().close()
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(Failure) as error:
        doctor._data_folder()
    assert str(error.value).startswith(f"The disk that holds {home} is full, so nothing is saved.")

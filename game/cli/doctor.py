"""The command that tells what works on this computer, and how to mend the rest."""

import asyncio
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.core.errors import Failure
from game.store import data_folder
from game.store.schema import MIGRATIONS
from net.bluetooth.backend import chosen_backend
from net.bluetooth.choice import backend_name
from net.bluetooth.pairing import pairing_steps
from net.errors import NetError

STDERR = 2
ELSEWHERE = "Or set FACEDOWN_HOME to another folder."


def doctor() -> None:
    """Tell what works here, and how to mend the rest."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    checks = {
        "Display": _display,
        "Sound": _sound,
        "LAN": _lan,
        "Bluetooth": _bluetooth,
        "Data folder": _data_folder,
    }
    for name, check in checks.items():
        try:
            print(f"{name}: ok. {check()}")
        except (Failure, NetError) as trouble:
            print(f"{name}: trouble. {trouble}")
        except ImportError as error:
            print(f"{name}: trouble. A library won't load ({error}). Install Facedown again.")


def _display() -> str:
    import pygame

    from game.ui.window import UNSEEN_DRIVERS

    remedy = "Start Facedown from a desktop, or play in a terminal with --text."
    remedy += _forced("SDL_VIDEODRIVER")
    try:
        with _libraries_hushed():
            pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS:
            raise Failure(f"There is no display. {remedy}")
        width, height = pygame.display.get_desktop_sizes()[0]
    except (pygame.error, IndexError) as error:
        raise Failure(f"No display opens ({error}). {remedy}") from None
    finally:
        pygame.display.quit()
    return f"{width}×{height}, through {driver}."


def _sound() -> str:
    import pygame

    from game.ui.audio import NO_DEVICE, SAMPLE_RATE

    remedy = "Games are silent until you pick an output in the system's settings."
    remedy += _forced("SDL_AUDIODRIVER")
    try:
        with _libraries_hushed():
            pygame.mixer.init(SAMPLE_RATE)
    except NO_DEVICE:
        raise Failure(f"No sound device opens. {remedy}") from None
    driver = pygame.mixer.get_driver()
    pygame.mixer.quit()
    if driver == "dummy":
        raise Failure(f"There is no sound device. {remedy}")
    return f"Through {driver}."


def _lan() -> str:
    from net.lan.interfaces import addresses_for_guests, usable_interfaces
    from net.nearby import Finder

    async def try_discovery() -> None:
        finder = Finder(on_change=lambda: None)
        await finder.start_lan()
        await finder.close()

    addresses = addresses_for_guests(usable_interfaces())
    if addresses[0].is_loopback:
        raise Failure(
            "Only this computer can reach its tables. "
            f"Connect to Wi-Fi or a cable.{_forced('FACEDOWN_INTERFACE')}"
        )
    asyncio.run(try_discovery())
    return f"This computer is {addresses[0]}. If guests can't join, check its firewall."


def _bluetooth() -> str:
    asyncio.run(chosen_backend().check())
    steps = "".join(f"\n  {step}" for step in pairing_steps())
    pairing = f"Pair the two computers once:{steps}" if steps else "No pairing is needed."
    return f"Through the {backend_name()} backend. {pairing}"


def _data_folder() -> str:
    folder = data_folder().absolute()
    database = folder / "facedown.db"
    try:
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        if not nearest.is_dir():
            raise Failure(f"{nearest} is a file, so nothing is saved. Move it. {ELSEWHERE}")
        for path in filter(Path.exists, (nearest, database)):
            if not os.access(path, os.R_OK | os.W_OK):
                raise Failure(f"{path} is read-only, so nothing is saved. Unlock it. {ELSEWHERE}")
        if database.exists():
            _check_database(database)
    except OSError as error:
        raise Failure(f"{folder} can't be opened ({error.strerror}). {ELSEWHERE}") from None
    return str(folder)


def _check_database(path: Path) -> None:
    try:
        # Opened any other way, SQLite would make files beside it.
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
    except sqlite3.Error:
        raise Failure(f"{path} is damaged. Facedown will set it aside and start afresh.") from None
    if version > len(MIGRATIONS):
        raise Failure(f"{path} is from a newer Facedown, so nothing is saved. Update. {ELSEWHERE}")


def _forced(variable: str) -> str:
    return f" {variable} is set: try without it." if os.environ.get(variable) else ""


@contextmanager
def _libraries_hushed() -> Iterator[None]:
    """ALSA and X11 print pages of their own when they find no device."""
    sys.stderr.flush()
    kept = os.dup(STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STDERR)
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)

"""Defines the command that tells what works on this computer, and how to mend the rest."""

import asyncio
import errno
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

from typer import Argument, Option

from game.core.errors import Failure, Misuse
from game.store import data_folder
from game.store.connections import NewerDatabase, connect_to_read, is_damage, version
from net.addresses import as_mac, plain
from net.bluetooth.backend_choice import backend_name, chosen_backend
from net.bluetooth.pairing_help import pairing_advice
from net.errors import NetError

STDERR = 2
ELSEWHERE = "Or set FACEDOWN_HOME to another folder."
ROOM_NEEDED = 256 * 1024
"""Bytes: about what it takes to open the database and save a game."""
SPOILT_RECORDS = "SELECT count(*) FROM games WHERE instr(CAST(record AS BLOB), x'00')"
"""SQLite can't tell that the last page of a long value was zeroed, but JSON never has a NUL."""


def doctor(
    address: Annotated[
        str | None, Argument(metavar="ADDRESS", help="With --bluetooth, the other computer's.")
    ] = None,
    bluetooth: Annotated[
        bool, Option("--bluetooth", help="Try a link with another computer that runs this too.")
    ] = False,
) -> None:
    """Tell what works here, and how to mend the rest."""
    mac = None if address is None else as_mac(plain(address))
    if address is not None and not (mac and bluetooth):
        raise Misuse("ADDRESS goes with --bluetooth, and looks like 00:1A:7D:DA:71:0C.")
    if bluetooth:
        from game.cli.bluetooth_doctor import diagnose  # It loads the network's libraries.

        asyncio.run(diagnose(mac))
        return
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
        except (Failure, NetError) as error:
            print(f"{name}: trouble. {error}")
        except ImportError as error:
            print(f"{name}: trouble. A library won't load ({error}). Install Facedown again.")


def _display() -> str:
    import pygame

    from game.ui.window import UNSEEN_DRIVERS

    remedy = "Start Facedown from a desktop, or play in a terminal with --text."
    remedy += _forced("SDL_VIDEODRIVER")
    try:
        with _library_output_hidden():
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
        with _library_output_hidden():
            pygame.mixer.init(SAMPLE_RATE)
    except NO_DEVICE:
        raise Failure(f"No sound device opens. {remedy}") from None
    driver = pygame.mixer.get_driver()
    pygame.mixer.quit()
    if driver == "dummy":
        raise Failure(f"There is no sound device. {remedy}")
    return f"Through {driver}."


def _lan() -> str:
    from net.discovery import Finder
    from net.lan.interfaces import addresses_for_guests, confinement, usable_interfaces

    async def try_discovery() -> None:
        finder = Finder(on_change=lambda: None)
        await finder.start_lan()
        await finder.close()

    interfaces = usable_interfaces()
    addresses = addresses_for_guests(interfaces)
    if addresses[0].is_loopback:
        raise Failure(
            "Only this computer can reach its tables. "
            f"Connect to Wi-Fi or a cable.{_forced('FACEDOWN_INTERFACE')}"
        )
    if addresses[0].is_link_local:
        raise Failure(
            f"No network has given this computer an address, so {addresses[0]} works only over a "
            "cable straight to another computer. Connect to Wi-Fi or a router."
        )
    if interfaces[0].is_virtual and not confinement():
        raise Failure(
            f"No Wi-Fi or cable is connected. {addresses[0]}, on {interfaces[0].name}, reaches "
            "friends only if it is a hotspot or a VPN that they are on."
        )
    asyncio.run(try_discovery())
    return f"This computer is {addresses[0]}. If guests can't join, check its firewall."


def _bluetooth() -> str:
    asyncio.run(chosen_backend().check())
    pairing = "\n  ".join(pairing_advice())
    trial = "To try a link, run `facedown doctor --bluetooth` on both computers."
    return f"Through the {backend_name()} backend. {trial}\n  {pairing}"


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
        _check_room(nearest)
        if database.exists():
            _check_database(database)
    except OSError as error:
        raise Failure(f"{folder} can't be opened ({error.strerror}). {ELSEWHERE}") from None
    return str(folder)


def _check_room(folder: Path) -> None:
    """Check for free space by writing, since the figure that a disk reports ignores quotas."""
    try:
        with TemporaryFile(dir=folder) as trial:
            trial.write(os.urandom(ROOM_NEEDED))
            trial.flush()
            os.fsync(trial.fileno())
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        remedy = f"Free some space. {ELSEWHERE}"
        raise Failure(
            f"The disk that holds {folder} is full, so nothing is saved. {remedy}"
        ) from None


def _check_database(path: Path) -> None:
    # The latest changes may be in a WAL. Where there is none, only `immutable` makes no files.
    access = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(connect_to_read(path, access)) as database:
            has_tables = version(database) > 0
            is_sound = database.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
            (spoilt,) = (
                database.execute(SPOILT_RECORDS).fetchone() if is_sound and has_tables else (0,)
            )
    except NewerDatabase:
        raise Failure(
            f"{path} is from a newer Facedown, so nothing is saved. Update. {ELSEWHERE}"
        ) from None
    except sqlite3.Error as error:
        if not is_damage(error):
            raise Failure(f"{path} can't be checked just now ({error}).") from None
        is_sound = False
    if not is_sound:
        raise Failure(
            f"{path} is damaged. When Facedown meets the damage, "
            "it will carry all that can be read into a new file."
        )
    if spoilt:
        raise Failure(f"{path} is damaged: {spoilt} of its finished games can't be replayed.")


def _forced(variable: str) -> str:
    return f" {variable} is set: try without it." if os.environ.get(variable) else ""


@contextmanager
def _library_output_hidden() -> Iterator[None]:
    """Hide the pages that ALSA and X11 print when they find no device."""
    sys.stderr.flush()
    kept = os.dup(STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STDERR)
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)

"""`facedown host --phones` prints the way in, in a terminal and beside a window."""

import re
import time

import psutil
import pytest
import zxingcpp
from PIL import Image

from game.store import Store
from game.store.phone_players import PhonePlayers
from tests.cli.running import PATIENCE
from tools.loopback_phone import LoopbackPhone

LINK = r"Phones: (http://(\S+)/#(\S+))"
HALVES = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}


def scan(printed):
    lines = re.findall(r"^[█▀▄ ]{20,}$", printed, re.MULTILINE)
    shades = bytes(HALVES[block][half] for line in lines for half in (0, 1) for block in line)
    picture = Image.frombytes("L", (len(lines[0]), 2 * len(lines)), shades)
    (code,) = zxingcpp.read_barcodes(picture.resize((300, 300), Image.Resampling.NEAREST))
    return code.text


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("mode", ["", "--as easy"], ids=["window", "bot"])
def test_a_phone_joins_by_the_printed_link_and_its_process_ends_with_the_host(launch, mode):
    host = launch("ann", f"host presidents --phones --port 0 --name Ann {mode}")
    link, place, secret = host.expect(LINK).groups()
    host.expect(rf"Or open {place} in a browser, and type the code \d{{4}}\.")
    assert scan(host.shown) == link
    phone = LoopbackPhone(place)
    phone.connect(name="Bo", link=secret)
    until(lambda: phone.pictures)
    children = psutil.Process(host.pid).children(recursive=True)
    assert any("spawn_main" in str(child.cmdline()) for child in children)
    host.kill()
    until(lambda: all(map(has_ended, children)))


def test_a_host_in_a_terminal_gives_a_name_back(launch, folder):
    store = Store(folder / "ann")
    PhonePlayers(store).keep(None, "Bo Li", "an old browser")
    store.close()
    host = launch("ann", "host presidents --phones --port 0 --name Ann --text")
    _, place, secret = host.expect(LINK).groups()
    LoopbackPhone(place).connect(name="Bo Li", link=secret, claims_name=True)
    host.expect("type: welcome Bo Li")
    host.type("welcome Cy", "Welcome  bo li")
    host.expect("No phone is waiting")
    host.expect("Bo Li sat down")

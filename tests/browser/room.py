"""A laptop's window and the phones around it, which are touched as a player would touch them."""

import base64
import io
import os
import time
from pathlib import Path

import pygame
import zxingcpp
from PIL import Image

from game.app import navigation
from game.app.lobby.lobby import Lobby
from game.screens import GAME_UIS
from game.table.protocol import messages as m
from game.ui.canvas import HEIGHT, SIZE, WIDTH
from tools.phone_rig.observer import checksum, read_report

PATIENCE = 90
WIDE, SMALL, UPRIGHT = (844, 340), (640, 320), (360, 720)
PICTURES = os.environ.get("PHONE_RIG_PICTURES")
"""A folder for screenshots of the phones, if they are wanted."""


class Room:
    def __init__(self, browser, laptop, home):
        self.browser, self.laptop, self.home = browser, laptop, home
        self.phones = []
        self._stepped_at = 0.0

    @property
    def mirror(self):
        return self.laptop.table_scene.mirror

    @property
    def info(self):
        return self.mirror.join_info.phones

    def send(self, message):
        self.laptop.table_scene.client.send(message)

    def open_table(self, game, **options):
        """Host a game, press Phones, and return the link that a camera reads off the window."""
        self.laptop.store.settings.change(animation_speed="instant")
        navigation.host(self.laptop.scene_stack, GAME_UIS[game])
        self.laptop.until_on(Lobby)
        self.send(m.Configure(game, {**self.mirror.snapshot.options, **options}))
        self.laptop.press("phones")
        self.until(lambda: self.mirror.join_info and self.info)
        return self.scan()

    def scan(self):
        screenshot = Image.frombytes(
            "RGB", SIZE, pygame.image.tobytes(self.laptop.picture(), "RGB")
        )
        (code,) = zxingcpp.read_barcodes(screenshot)
        return code.text

    def phone(self, address, size=WIDE, scale=1):
        self.phones.append(Phone(self, address, size, scale))
        return self.phones[-1]

    def start(self):
        """Give the open seats to bots, and press Start."""
        for number, seat in enumerate(self.mirror.snapshot.seats):
            if seat.is_open:
                self.send(m.SetBot(number, "easy"))
        self.until(lambda: self.mirror.snapshot.can_start)
        self.laptop.press("start")

    def until(self, condition):
        """Run the laptop's window until something is so."""
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, [phone.state for phone in self.phones]
            if time.monotonic() > self._stepped_at + 0.08:
                self.laptop.wait(0.6)
                self._stepped_at = time.monotonic()
            time.sleep(0.015)
        return found

    def play(self, phones, until):
        """Touch each phone whenever it is its turn."""

        def touch_and_check():
            if until():
                return True
            for phone in phones:
                phone.take_advice()
            return False

        while True:  # Only a game that gets no further is stuck.
            steps = [phone.report.step for phone in phones]
            self.until(lambda then=steps: touch_and_check() or _steps_of(phones) != then)
            if until():
                return

    def close(self):
        for phone in self.phones:
            phone.context.close()
        assert [phone.errors for phone in self.phones if phone.errors] == []


def _steps_of(phones):
    return [phone.report.step for phone in phones]


class Phone:
    def __init__(self, room, address, size, scale):
        self.room, self.name = room, ""
        self.context = room.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            is_mobile=True,
            has_touch=True,
        )
        self.page = self.context.new_page()
        self.session = self.context.new_cdp_session(self.page)
        self.errors, self.requests = [], []
        self.page.on("pageerror", self.errors.append)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(address)
        self._lifted_at = None

    @property
    def report(self):
        return read_report(self.room.home, self.name)

    @property
    def state(self):
        return self.words, self.report

    @property
    def words(self):
        """What the page itself says, if its panel covers the picture."""
        return self.page.inner_text("#words") if self.page.is_visible("#panel") else ""

    def until_it_says(self, words):
        """Wait for the panel to say this, and check that all of it is in sight."""
        self.room.until(lambda: words in self.words)
        assert self.page.evaluate(PANEL_FITS)

    def type_name(self, name, code=None):
        self.name = name
        self.room.until(lambda: self.page.is_visible("#name"))
        self.page.fill("#name", name)
        if code:
            self.page.fill("#code", code)
        self.page.keyboard.press("Enter")

    def sit(self, name):
        self.type_name(name)
        self.until_on("Lobby")
        return self

    def until_on(self, scene):
        def is_there():
            report = self.report
            return report.scene == scene and report.is_settled and not self.words

        self.room.until(is_there)

    def reload(self):
        self.page.reload()
        self.until_shown()

    def point(self, spot):
        """Return where a pixel of the picture is on the phone's glass."""
        box, size = self.page.locator("#picture").bounding_box(), self.page.viewport_size
        across, down = (spot[0] + 0.5) / WIDTH, (spot[1] + 0.5) / HEIGHT
        if size["height"] > size["width"]:
            across, down = 1 - down, across
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def tap(self, *controls):
        for control in controls:
            self._tap(self.room.until(lambda control=control: self._ready_for(control)), control)

    def take_advice(self):
        report = self.report
        if report.advice and self._is_ready(report, report.advice):
            self._tap(report, report.advice)

    def hold(self, control, until):
        x, y = self.point(self.room.until(lambda: self._ready_for(control)).spots[control])
        self._finger("touchStart", (x, y))
        self.room.until(until)
        self._finger("touchEnd")

    def drag(self, control, spot):
        start = self.point(self.room.until(lambda: self._ready_for(control)).spots[control])
        end = self.point(spot)
        self._finger("touchStart", start)
        for share in (0.3, 0.6, 1):
            self._finger(
                "touchMove", [a + (b - a) * share for a, b in zip(start, end, strict=True)]
            )
        self._finger("touchEnd")

    def until_shown(self):
        """Wait until the browser's canvas has the very pixels that the phone's process drew."""

        def is_same():
            wanted = self.report.checksum
            return wanted and not self.words and wanted == checksum(self._canvas())

        self.room.until(is_same)

    def keep_picture(self, title):
        if not PICTURES:
            return
        own = self.page.viewport_size
        for width, height in {WIDE, SMALL, (own["width"], own["height"])}:
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.screenshot(path=Path(PICTURES, f"{width}x{height}-{title}.png"))
        self.page.set_viewport_size(own)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def _canvas(self):
        png = base64.b64decode(self.page.evaluate(CANVAS_AS_PNG))
        return pygame.transform.scale(pygame.image.load(io.BytesIO(png)), SIZE)

    def _finger(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def _ready_for(self, control):
        report = self.report
        return report if self._is_ready(report, control) else None

    def _is_ready(self, report, control):
        has_taken_last = (report.process, report.lifts) != self._lifted_at
        return has_taken_last and report.is_settled and control in report.spots

    def _tap(self, report, control):
        self._lifted_at = report.process, report.lifts
        self.page.touchscreen.tap(*self.point(report.spots[control]))


CANVAS_AS_PNG = "document.getElementById('picture').toDataURL().split(',')[1]"
PANEL_FITS = "panel.scrollHeight <= panel.clientHeight && panel.scrollWidth <= panel.clientWidth"

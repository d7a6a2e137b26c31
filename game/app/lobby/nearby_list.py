"""Shows the live list of tables nearby."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from pygame import Rect, Surface

from game.app.widgets.icons import game_icon, game_title
from game.app.widgets.network_status import NAMES, explain_medium, medium_status
from game.table.client.table_finder import TableFinder, friends_first
from game.table.protocol.snapshot import MOST_SEATS
from game.ui.dialogs import Choice, Menu
from game.ui.graphics.palette import CYAN, DUSK, GOLD, MIST, PAPER, SILVER, SKY, VOID, Colour
from game.ui.graphics.sprites import sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, LABEL, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, Scroll
from game.ui.widgets.control_base import Control
from net.addresses import Medium
from net.bluetooth.backend import PairedDevice
from net.bluetooth.errors import NothingNearby
from net.errors import NOTHING_FOUND
from net.table_info import FoundTable

PANEL = Rect(8, 46, 400, 288)
ROWS = 5
PITCH = 44
SPINS_A_SECOND = 10
ADVICE_AFTER = 4.0
SCAN_PAUSE = 4.0
PICK = Rect(128, 266, 160, 22)
DEVICES_A_PAGE = 8
INKS: dict[Medium, Colour] = {"lan": CYAN, "bluetooth": SKY}


class NearbyList:
    """Lists what a `TableFinder` has found, with the state of the LAN and of Bluetooth."""

    def __init__(
        self,
        scene_stack: SceneStack,
        finder: TableFinder,
        choose: Callable[[FoundTable], None],
        call: Callable[[str], None],
    ) -> None:
        """Set the list up. `call` gets the address of a paired device that the player picks."""
        self.scene_stack = scene_stack
        self.finder = finder
        self.scroll = Scroll(ROWS)
        self.typed: FoundTable | None = None
        """The table at a typed address, which the search may never find."""
        self._choose = choose
        self._began = scene_stack.time
        self._spin = 0
        self._friends = scene_stack.store.rivalries.friends()
        self._call = call
        self._scan_start: Future[None] | None = None
        """The latest request for a scan, or None once the player has stopped scanning."""
        self._last_scanned = scene_stack.time
        self._tickets = {
            save.table for save in scene_stack.store.saves.listed() if save.kind == "ticket"
        }

    @property
    def tables(self) -> tuple[FoundTable, ...]:
        found, typed = friends_first(self.finder.tables, self._friends), self.typed
        if typed and not any(_same(other, typed) for other in found):
            return (typed, *found)
        return found

    @property
    def is_looking(self) -> bool:
        return self._is_scanning or "lan" not in self.finder.errors

    @property
    def _is_scanning(self) -> bool:
        """Tell whether a scan is under way, or the next will follow since the list is empty."""
        will_repeat = self._scan_start is not None and not self.tables
        works = self.finder.errors.get("bluetooth") in (None, NothingNearby.advice)
        return self.finder.scanning or (will_repeat and works)

    def has_ticket(self, found: FoundTable) -> bool:
        return found.info.table in self._tickets

    def search(self) -> None:
        self.finder.search_lan()
        self._scan_start = self.finder.scan_bluetooth()

    def stop_scanning(self) -> None:
        self._scan_start = None
        self.finder.stop_scan()

    def update(self) -> None:
        if self._scan_start:
            now = self.scene_stack.time
            if self.finder.scanning or not self._scan_start.done():
                self._last_scanned = now
            elif self._is_scanning and now > self._last_scanned + SCAN_PAUSE:
                self._scan_start, self._last_scanned = self.finder.scan_bluetooth(), now
        spin = int(self.scene_stack.time * SPINS_A_SECOND)
        if spin != self._spin:
            self._spin, self.scene_stack.stale = spin, True

    def first_focus(self) -> str | None:
        return next((found.info.table for found, _ in self._rows()), None)

    def controls(self, chosen: FoundTable | None) -> list[Control]:
        controls: list[Control] = []
        for found, row in self._rows():
            choose, tip = partial(self._choose, found), ", ".join(map(str, found.addresses[:3]))
            controls.append(
                Control(f"row {found.info.table}", row, choose, focusable=False, sound="click")
            )
            if not _same(found, chosen):
                box, verb = Rect(row.right - 59, row.y + 9, 53, 22), self._verb(found)
                controls.append(Button(found.info.table, box, choose, verb, "blue", tip=tip))
        controls += self.scroll.controls(len(self.tables), Rect(386, 77, 16, 216))
        devices = self.finder.paired_devices
        pick = partial(self._pick_device, devices)
        for medium, box in zip(
            INKS, (Rect(15, 307, 112, 19), Rect(131, 307, 176, 19)), strict=True
        ):
            error = self.finder.errors.get(medium, "")
            if error == NothingNearby.advice and self._is_scanning:
                error = ""
            remedies = [Choice("Try again", self.search)] * bool(error)
            if medium == "bluetooth" and devices:
                remedies.append(Choice("Pick a computer", pick))
            explain = partial(explain_medium, self.scene_stack, medium, error, "", *remedies)
            controls.append(medium_status(medium, box, f"{NAMES[medium]} on", error, explain))
        if devices and not self.tables:
            controls.append(Button("paired", PICK, pick, "Pick a paired computer", "blue"))
        scan = (
            (self.stop_scanning, "Stop scan") if self._is_scanning else (self.search, "Scan again")
        )
        return [*controls, Button("scan", Rect(311, 305, 90, 22), *scan)]

    def draw(self, canvas: Surface, chosen: FoundTable | None) -> None:
        count, looking = len(self.tables), self.is_looking
        note = f"{count} found, still looking     " if looking else f"{count} found"
        paint.panel(canvas, PANEL, "Nearby tables", note=note)
        if looking:
            paint.spinner(canvas, (395, 54), self.scene_stack.time)
        canvas.fill(DUSK, (15, 300, 386, 1))
        if not count:
            self._draw_nothing(canvas)
            return
        for words, x in (("Table", 62), ("Seats", 186), ("Found by", 256)):
            write(canvas, words, (x, 67), MIST, LABEL)
        for found, row in self._rows():
            paint.row(canvas, row, _same(found, chosen))
            _draw_table(canvas, found, row)
            if _same(found, chosen):
                write(canvas, "Code", (row.right - 22, row.centery - 3), GOLD, BOLD, align="right")
                paint.blit(canvas, sprite("ui/right"), (row.right - 13, row.centery), centre=True)

    def _pick_device(self, devices: Sequence[PairedDevice]) -> None:
        page, rest = devices[:DEVICES_A_PAGE], devices[DEVICES_A_PAGE:]
        choices = [
            Choice(f"{number}. {device.name}", partial(self._call, device.address))
            for number, device in enumerate(page, 1)
        ]
        choices += [Choice("More...", partial(self._pick_device, rest))] * bool(rest)
        prompt = "Which of these is the host's computer?"
        self.scene_stack.open(Menu(self.scene_stack, "Paired devices", prompt, *choices))

    def _rows(self) -> list[tuple[FoundTable, Rect]]:
        tables = self.tables
        width = 386 if len(tables) <= ROWS else 368
        shown = self.scroll.shown(len(tables))
        return [(tables[n], Rect(15, 77 + row * PITCH, width, 40)) for row, n in enumerate(shown)]

    def _verb(self, found: FoundTable) -> str:
        label = found.info
        if self.has_ticket(found):
            return "Rejoin"
        return "Watch" if label.playing and label.seated >= label.seats else "Join"

    def _draw_nothing(self, canvas: Surface) -> None:
        paint.blit(canvas, sprite("ui/emblem_large"), (PANEL.centerx, 128), centre=True, shadow=3)
        write(canvas, "No tables yet", (PANEL.centerx, 160), GOLD, BOLD, align="centre")
        if self.scene_stack.time > self._began + ADVICE_AFTER:
            advice = NOTHING_FOUND.partition(". ")[2]
            paragraph(canvas, advice, Rect(58, 180, 300, 80), SILVER, align="centre")


def _same(found: FoundTable, other: FoundTable | None) -> bool:
    return other is not None and other.info.table == found.info.table


def _draw_table(canvas: Surface, found: FoundTable, row: Rect) -> None:
    label, (x, y) = found.info, row.topleft
    game_icon(canvas, label.game, (x + 4, y + 3), grey=label.seated >= label.seats)
    write(canvas, f"{label.name}'s table", (x + 47, y + 9), PAPER, BOLD, shadow=VOID, width=120)
    write(
        canvas, [game_title(label.game), f" · {label.table[:4]}"], (x + 47, y + 23), MIST, width=120
    )
    for seat in range(min(label.seats, MOST_SEATS)):
        pawn = sprite("ui/seat_taken" if seat < label.seated else "ui/seat_free")
        canvas.blit(pawn, (x + 171 + seat * 8, y + 9))
    seats = "Playing" if label.playing else f"{label.seated} of {label.seats}"
    write(canvas, seats, (x + 171, y + 23), SILVER)
    media = list(dict.fromkeys(place.medium for place in found.addresses))
    for line, medium in enumerate(media):
        top = y + 23 - 7 * len(media) + 14 * line
        canvas.blit(sprite(f"ui/{medium}"), (x + 241, top - 1))
        write(canvas, NAMES[medium], (x + 256, top), INKS[medium])

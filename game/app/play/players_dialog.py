"""Shows who is at the table in mid-game, and what the host can do about an empty seat."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.app.widgets import host_panel, phone_panel
from game.table.client.client import TableClient
from game.table.client.local_players import owner
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Seat
from game.table.server.seating import STAND_IN
from game.ui.dialogs import Choice, Dialog, Message
from game.ui.graphics.palette import MIST, PAPER, PINK, PLAYER_RAMPS
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, BOLD, Span, Text, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, Scroll
from game.ui.widgets.control_base import Control

ROWS = 8
PITCH = 27
HOST_PANEL = Rect(416, 32, 216, 126)
WARNINGS = {
    "Remove": "{name} has to leave the table, and the code changes.",
    "Replace": "{name} stops playing, and the normal bot takes its seat.",
    "Give away": "{name} loses the seat, and whoever takes it sees its cards.",
}
"""For the offers that can't be taken back."""


class Entry(NamedTuple):
    """Holds one row of the dialog, for a seat or a spectator."""

    name: str
    state: Text
    offers: dict[str, m.ToTable]
    """By the label of its button."""
    colour: str | None = None


class PlayersDialog(Dialog):
    """Lists the seats and spectators, each with the buttons that apply to it."""

    row_height = PITCH
    heading = "At the table"

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, client: TableClient) -> None:
        super().__init__(scene_stack)
        self.mirror = mirror
        self.client = client
        self.scrollbar = Scroll(ROWS)

    def box(self) -> Rect:
        height = min(ROWS, max(3, len(self._entries()))) * PITCH + 60
        return Rect(8 if self.mirror.join_info else 120, HOST_PANEL.y, 400, height)

    def controls(self) -> Sequence[Control]:
        box, controls = self.box(), list[Control]()
        for number, entry, row in self._rows():
            for index, (label, message) in enumerate(entry.offers.items()):
                rect = Rect(row.right - 66 * (len(entry.offers) - index), row.y + 2, 63, 21)
                act = partial(self._take_offer, entry.name, label, message)
                kind = "red" if label == "Remove" else "blue"
                controls.append(Button(f"{label} {number}", rect, act, label, kind, font=BODY))
        bar = Rect(box.right - 23, box.y + 22, 16, ROWS * PITCH - 2)
        controls += self.scrollbar.controls(len(self._entries()), bar)
        controls += host_panel.controls(
            self.scene_stack, self.client, self.mirror.join_info, HOST_PANEL
        )
        controls += phone_panel.dialog_button(
            self.scene_stack, self.mirror, self.client, HOST_PANEL
        )
        close = Rect(box.centerx - 50, box.bottom - 32, 100, 24)
        return [*controls, self.button(Choice("Close", kind="gold"), close)]

    def first_focus(self) -> str:
        return "Close"

    def prompt(self) -> str:
        snapshot = self.mirror.snapshot
        if snapshot.stands_still:
            return (
                f"The game waits for {snapshot.waiting_for()}. Nothing in it can change until then."
            )
        if self.mirror.is_host and snapshot.awaited:
            away = ", or give the seat away" * any(map(snapshot.may_give_away, snapshot.awaited))
            return f"Wait for them, or let a bot play until they return{away}. It is then unrated."
        if not self.mirror.is_public:
            return "If your own bot hangs, press Replace."
        if self.mirror.is_host and any(map(snapshot.may_stand_in, range(len(snapshot.seats)))):
            return (
                "If someone has walked off, a bot can play until they are back. It is then unrated."
            )
        return "Spectators can join at any time, with the table code."

    def scroll(self, rows: int) -> None:
        self.scrollbar.move(rows)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        for _, entry, row in self._rows():
            paint.row(canvas, row)
            if entry.colour:
                stripe = Rect(row.x + 4, row.y + 3, 5, row.height - 6)
                paint.plate(canvas, stripe, PLAYER_RAMPS[entry.colour].mid)
            write(canvas, entry.name, (row.x + 13, row.y + 4), PAPER, BOLD, width=154)
            write(canvas, entry.state, (row.x + 13, row.y + 14), MIST, width=154)
        if self.mirror.join_info:
            host_panel.draw(canvas, self.mirror.join_info, HOST_PANEL)

    def _take_offer(self, name: str, label: str, message: m.ToTable) -> None:
        send = partial(self.client.send, message)
        if label not in WARNINGS:
            send()
            return
        text = WARNINGS[label].format(name=name)
        if isinstance(message, m.Remove):
            text = f"{self.mirror.snapshot.removal_warning(message.member)} {text}".strip()
        choices = Choice("Cancel"), Choice(label, send, "red")
        self.scene_stack.open(Message(self.scene_stack, "Are you sure?", text, *choices))

    def _rows(self) -> list[tuple[int, Entry, Rect]]:
        box, entries = self.box(), self._entries()
        first = Rect(box.x + 7, box.y + 22, 386 if len(entries) <= ROWS else 368, PITCH - 2)
        shown = self.scrollbar.shown(len(entries))
        return [(n, entries[n], first.move(0, row * PITCH)) for row, n in enumerate(shown)]

    def _entries(self) -> list[Entry]:
        snapshot = self.mirror.snapshot
        names = snapshot.roster().names
        seats = [
            Entry(names[number], _state(seat), self._offers(number, seat), seat.colour)
            for number, seat in enumerate(snapshot.seats)
        ]
        return seats + [
            Entry(w.name, "Watching", self._removal(w.member)) for w in snapshot.watchers
        ]

    def _offers(self, number: int, seat: Seat) -> dict[str, m.ToTable]:
        offers = dict[str, m.ToTable]()
        snapshot, is_host = self.mirror.snapshot, self.mirror.is_host
        if snapshot.stands_still or snapshot.phase != "playing":
            return {} if snapshot.stands_still else self._removal(seat.member)
        if seat.is_open and not self.mirror.own_seats:
            offers["Sit here"] = m.Sit(owner(self.scene_stack.store))
        if is_host and seat.has_own_bot:
            offers["Replace"] = m.SetBot(number, STAND_IN)
        if is_host and (seat.is_open or snapshot.may_stand_in(number)):
            offers["Wait" if seat.bot else "Bot plays"] = m.SetBot(
                number, None if seat.bot else STAND_IN
            )
        if is_host and snapshot.may_give_away(number):
            offers["Give away"] = m.OpenSeat(number)
        return offers | self._removal(seat.member)

    def _removal(self, member: int | None) -> dict[str, m.ToTable]:
        if member is None or member == HOST or not self.mirror.is_host:
            return {}
        return {"Remove": m.Remove(member)}


def _state(seat: Seat) -> Text:
    if seat.is_open:
        return Span("Anyone who joins may take it", PINK)
    if seat.resigned:
        return "Resigned"
    if seat.bot_finishes:
        return "A bot finishes for them"
    if seat.away:
        return Span("Away: a bot is playing" if seat.bot else "Away", PINK)
    if seat.person and seat.bot:
        return Span("A bot plays until they are back", PINK)
    return "Playing" if seat.person else "Bot"

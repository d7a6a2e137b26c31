"""Shows the Join page, with the tables nearby, an address field and the code pad."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from pygame import Rect, Surface

from game.app.lobby.code_pad import CodePad
from game.app.lobby.nearby_list import PITCH, NearbyList
from game.app.widgets.icons import name_plate
from game.table.client.client import OpenElsewhere, TableClient
from game.table.client.guest import stored_ticket
from game.table.client.remote import RemoteClient
from game.table.client.table_finder import TableFinder
from game.table.client_notices import Connected, Ended
from game.table.protocol.snapshot import Person
from game.ui.dialogs import Message
from game.ui.graphics.palette import MIST
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, Text, gold, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.text_field import Field, Line
from net.addresses import Address, parse_address
from net.errors import NetError
from net.passwords import Code
from net.table_info import FoundTable

ADDRESS = Rect(416, 262, 216, 72)


class JoinPage(Page):
    """Finds a table and connects to it, then passes the client to `open_table`."""

    row_height = PITCH
    heading = "JOIN A TABLE"

    def __init__(
        self,
        scene_stack: SceneStack,
        open_table: Callable[[TableClient, Connected], None],
        people: Sequence[Person],
        place: Address | None = None,
        code: Code | None = None,
        watch: bool = False,
    ) -> None:
        """Set the page up. An address or a code that is given is used as soon as it is enough."""
        super().__init__(scene_stack)
        self._open_table = open_table
        self.people = people
        self.finder = TableFinder()
        self.nearby = NearbyList(scene_stack, self.finder, self._choose, self._call)
        self.pad = CodePad(scene_stack, self._enter, code.digits if code else "", watch)
        self.address = Line(str(place) if place else "")
        self._joins_at_once = code is not None
        self._has_chosen = False
        self._lookup: Future[FoundTable] | None = None
        self._connecting: RemoteClient | None = None
        self.nearby.search()
        if place:
            self._look()

    def update(self, seconds: float) -> None:
        self.nearby.update()
        listed = {found.info.table: found for found in self.finder.tables}
        if not self._has_chosen:
            self._offer_only_table()
        elif self.pad.table:
            self.pad.table = listed.get(self.pad.table.info.table, self.pad.table)
        if self._lookup and self._lookup.done():
            self._found_typed(self._lookup)
        elif self._joins_at_once and not self._lookup and len(listed) == 1:
            self._choose(*listed.values())
        if self._connecting and (notice := self._connecting.poll()):
            self._answered(self._connecting, notice)

    def page_controls(self) -> Sequence[Control]:
        field, button = Rect(424, 285, 146, 22), Rect(574, 285, 52, 23)
        return [
            *self.nearby.controls(self.pad.table),
            *self.pad.controls(busy=self._connecting is not None),
            Field("address", field, self._look, self.address, placeholder="192.168.1.20"),
            Button("connect", button, self._look, "Connect", "blue", font=BODY),
        ]

    def first_focus(self) -> str | None:
        return "enter" if self.pad.table else self.nearby.first_focus()

    def prompt(self) -> Text:
        if self._connecting or self._lookup:
            return "Connecting..."
        if self.pad.table:
            return [
                "Type the ",
                gold("4-digit code"),
                f" to join {self.pad.table.info.name}'s table.",
            ]
        if self.nearby.tables:
            return "Pick a table."
        if not self.nearby.is_looking:
            return ["Ask your friend to press ", gold("Host"), ", and type the address they see."]
        return ["Ask your friend to press ", gold("Host"), ". Their table will appear here."]

    def key_hints(self) -> Sequence[KeyHint]:
        enter = [KeyHint("enter", self.pad.verb)] * (self.scene_stack.focus.focused == "enter")
        return [KeyHint("tab", "Next field"), *enter, *super().key_hints()]

    def key(self, name: str) -> bool:
        if self._connecting:
            return False
        tables = self.nearby.tables
        if (name.isdecimal() or name == "paste") and len(tables) == 1 and not self._has_chosen:
            self._choose(tables[0])
        return self.pad.key(name)

    def scroll(self, rows: int) -> None:
        self.nearby.scroll.move(rows)

    def cancel(self) -> bool:
        was_busy = bool(self._connecting or self._lookup)
        if self._connecting:
            self.scene_stack.finish_before_exit(self._connecting.close())
        if self._lookup:
            self._lookup.cancel()
        self._connecting = self._lookup = None
        return was_busy

    def closed(self) -> None:
        self.cancel()
        self.scene_stack.finish_before_exit(self.finder.close())

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        person = self.people[0]
        name_plate(canvas, "Joining as", person.name, person.portrait, person.colour)
        self.nearby.draw(canvas, self.pad.table)
        self.pad.draw(canvas)
        paint.panel(canvas, ADDRESS, "Not listed? Use an address")
        words = "Connecting..." if self._lookup else "It is shown on the host's screen."
        write(canvas, words, (425, 315), MIST)

    def _offer_only_table(self) -> None:
        """Let the pad take the code of the one table listed, unless a ticket opens that table."""
        if self.pad.table and self.pad.digits and not self._joins_at_once:
            self._has_chosen = True  # Its digits were pressed, so a second table changes nothing.
            return
        tables = self.nearby.tables
        only = tables[0] if len(tables) == 1 and not self.nearby.has_ticket(tables[0]) else None
        self.scene_stack.stale |= only != self.pad.table
        self.pad.table = only

    def _call(self, address: str) -> None:
        self.address = Line(address)
        self._look()

    def _look(self) -> None:
        try:
            place = parse_address(self.address.text)
        except NetError as error:
            self._fail(str(error))
        else:
            self.cancel()
            self._lookup = self.finder.look_at(place)

    def _found_typed(self, looking: Future[FoundTable]) -> None:
        self._lookup = None
        try:
            self.nearby.typed = table = looking.result()
        except NetError as error:
            self._fail(str(error))
        else:
            self._choose(table)

    def _choose(self, table: FoundTable) -> None:
        scene_stack = self.scene_stack
        self.cancel()
        scene_stack.stale = self._has_chosen = True
        if stored_ticket(scene_stack.store, table.info.table) and not self._joins_at_once:
            try:
                self._connecting = RemoteClient.resume(scene_stack.store, table.info.table)
            except OpenElsewhere as error:
                scene_stack.refuse(str(error))
        self.pad.table, scene_stack.focus.focused = table, "enter"
        if self._joins_at_once:
            self._joins_at_once = False
            self._enter(Code(self.pad.digits), self.pad.watching)

    def _enter(self, code: Code, watch: bool) -> None:
        table, name = self.pad.table, self.people[0].name
        assert table
        self.nearby.stop_scanning()  # A radio that is scanning connects slowly.
        people = () if watch else self.people
        self._connecting = RemoteClient(
            self.scene_stack.store, table.addresses, code, name, people, table.info.table
        )

    def _answered(self, client: RemoteClient, notice: object) -> None:
        if isinstance(notice, Connected):
            self._connecting = None
            self.scene_stack.close(self)
            self._open_table(client, notice)
        elif isinstance(notice, Ended):
            self._connecting = None
            if notice.wrong_code:
                self.pad.digits = ""
                self.scene_stack.refuse(notice.reason)
            else:
                self._fail(notice.reason)

    def _fail(self, reason: str) -> None:
        self._joins_at_once = False
        self.scene_stack.sound("refused")
        self.scene_stack.open(Message(self.scene_stack, "Can't join", reason))

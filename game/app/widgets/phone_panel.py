"""Shows the host's QR code for phones, with the address and the code that do the same."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface, transform

from game.table.client.local import LocalClient
from game.table.client.mirror import TableMirror
from game.table.client_notices import PhoneInfo
from game.table.phones.qr_code import qr_code
from game.ui.dialogs import CENTRE, Choice, Dialog, Message
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import PAPER, PINK, SILVER, VOID
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, Span, Text, gold, measure, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.control_base import Control

SIZE = (216, 253)
QR_ROOM = 168
PROMPT: Text = [
    "Friends join your Wi-Fi, and scan the ",
    gold("QR code"),
    " with a phone's camera.",
]
NO_NETWORK = "This computer is on no network. See Help."
HELP = (
    "A phone needs no app and no internet, only the same Wi-Fi as this computer. Press Stand up, "
    "and this screen becomes a table for everyone, which shows only what is public.\n\n"
    "With no Wi-Fi, switch on a hotspot, on one phone or on this computer, and put this computer "
    "and every phone on it. The QR code follows by itself.\n\n"
    "A phone may leave a Wi-Fi that has no internet, and use mobile data instead. Tell it to stay "
    "connected, or switch its mobile data off.\n\n"
    "If the page does not open, a firewall, a VPN or a guest Wi-Fi may be in the way. Allow "
    "Facedown in this computer's firewall, or use a hotspot."
)


class PhonePanel:
    """Draws the way in for phones at one of this computer's addresses, and offers the others."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, client: LocalClient) -> None:
        self._scene_stack, self._mirror, self._client = scene_stack, mirror, client
        self._skipped = 0

    def controls(self, box: Rect) -> list[Control]:
        info = self._info
        explain = partial(self._scene_stack.open, Message(self._scene_stack, "Phones", HELP))
        offers = {"Help": explain}
        if info and info.error:
            offers["Try again"] = partial(self._client.open_phones)
        elif info and len(info.places) > 1:
            offers["Other address"] = partial(self._skip_address)
        row = Rect(box.x + 6, box.bottom - 26, box.width - 12, 20)
        return [
            Button(f"phones {label}", rect, act, label, font=BODY)
            for (label, act), rect in zip(offers.items(), spread(row, len(offers)), strict=True)
        ]

    def draw(self, canvas: Surface, box: Rect) -> None:
        join_info = self._mirror.join_info
        note = f"Computers join with {join_info.code}" if join_info else None
        paint.panel(canvas, box, "Phones", style="gold", note=note)
        info, room = self._info, Rect(box.x + 8, box.y + 22, box.width - 16, QR_ROOM)
        if not (info and info.places):
            words = (info.error or NO_NETWORK) if info else "Opening..."
            paragraph(canvas, words, room.inflate(0, -16), PINK if info else SILVER)
            return
        place = info.places[self._skipped % len(info.places)]
        paint.blit(canvas, _qr_picture(info.link(place)), room.center, centre=True)
        for row, line in enumerate(_ways_to_type(place, info.code, room.width)):
            write(canvas, line, (room.centerx, room.bottom + 3 + 11 * row), SILVER, align="centre")

    @property
    def _info(self) -> PhoneInfo | None:
        return self._mirror.join_info.phones if self._mirror.join_info else None

    def _skip_address(self) -> None:
        self._skipped += 1


class PhonesDialog(Dialog):
    """Opens the table to phones in mid-game, and shows the panel."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, client: LocalClient) -> None:
        super().__init__(scene_stack)
        self._panel = PhonePanel(scene_stack, mirror, client)
        client.open_phones()

    def box(self) -> Rect:
        return Rect((0, 0), SIZE).move_to(center=CENTRE).move(0, -14)

    def controls(self) -> Sequence[Control]:
        box = self.box()
        close = self.button(
            Choice("Close", kind="gold"), Rect(box.x, box.bottom + 5, box.width, 24)
        )
        return [*self._panel.controls(box), close]

    def first_focus(self) -> str:
        return "Close"

    def prompt(self) -> Text:
        return PROMPT

    def draw(self, canvas: Surface) -> None:
        paint.veil(canvas)
        self._panel.draw(canvas, self.box())


def dialog_button(
    scene_stack: SceneStack, mirror: TableMirror, client: object, above: Rect
) -> list[Control]:
    """Return the button under the host's panel that opens the dialog, if there is such a panel."""
    if not (mirror.join_info and isinstance(client, LocalClient)):
        return []

    def show() -> None:
        scene_stack.open(PhonesDialog(scene_stack, mirror, client))

    return [
        Button("phones", above.move_to(top=above.bottom + 5, height=24), show, "Phones", "blue")
    ]


def claim_question(scene_stack: SceneStack, client: LocalClient, name: str) -> Message:
    """Return the dialog that asks the host to give a phone's player their name back."""
    text = (
        f"A phone that this computer does not know says that it belongs to {name}, who has played "
        f"here before. If it does, it gets {name}'s name, games and ratings."
    )
    no = Choice("No", partial(client.answer_claim, name, False))
    yes = Choice("Yes, it does", partial(client.answer_claim, name, True), "blue")
    return Message(scene_stack, f"Is that {name}?", text, no, yes)


def _ways_to_type(place: str, code: str, width: int) -> list[Text]:
    if measure(place) > width:
        return ["", "This address is too long to type."]
    is_loopback = place.startswith(("127.", "[::1]"))
    lead = Span(NO_NETWORK, PINK) if is_loopback else "Or open, in a browser:"
    return [lead, gold(place), ["and type the code ", gold(code)]]


@cached_image
def _qr_picture(link: str) -> Surface:
    rows = [[bool(module) for module in row] for row in qr_code(link).matrix_iter()]
    small = Surface((len(rows), len(rows)), 0, 32)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            small.set_at((x, y), VOID if is_dark else PAPER)
    return transform.scale_by(small, QR_ROOM // len(rows))

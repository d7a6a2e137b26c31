"""Shows the host's panel, with the table code and the addresses that guests can use."""

from functools import partial

from pygame import Rect, Surface

from game.app.widgets.network_status import explain_medium, medium_status
from game.table.client.client import TableClient
from game.table.client.local import LocalClient
from game.table.client_notices import BluetoothState, JoinInfo
from game.ui.dialogs import Choice, Message
from game.ui.graphics.sprites import sprite
from game.ui.scene_stack import SceneStack
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control
from net.addresses import Medium
from net.bluetooth.pairing_help import STEPS

OPENING = "Opening..."
BLUETOOTH_WORDS: dict[BluetoothState, str] = {
    "off": "Bluetooth is off",
    "opening": OPENING,
    "on": "Bluetooth on",
    "pairing": "Ready to pair",
}
LAN_ONLY = "This table is open on the LAN only. With Bluetooth, friends nearby need no network."
PAIR_NOW = "Pair the two computers within the next minute. The table stays open."


def code_card(box: Rect, index: int) -> Rect:
    return Rect(box.centerx - 87 + index * 45, box.y, 39, 50)


def draw_digit(canvas: Surface, digit: str, card: Rect) -> None:
    canvas.blit(sprite("ui/code_face"), card)
    paint.blit(canvas, sprite(f"ui/digit_{digit}"), card.center, centre=True)


def draw(canvas: Surface, join_info: JoinInfo, box: Rect) -> None:
    paint.panel(canvas, box, "Table code", style="gold", note=f"table {join_info.table[:4]}")
    for index, digit in enumerate(join_info.code):
        draw_digit(canvas, digit, code_card(box.move(0, 23), index))


def controls(
    scene_stack: SceneStack, client: TableClient, join_info: JoinInfo | None, box: Rect
) -> list[Control]:
    """Return a status button for each medium, or none if the table is not open to guests."""
    if join_info is None:
        return []
    assert isinstance(client, LocalClient)
    first = Rect(box.x + 8, box.y + 80, box.width - 16, 19)
    return [
        _lan_status(scene_stack, join_info, first),
        _bluetooth_status(scene_stack, client, join_info, first.move(0, 20)),
    ]


def _lan_status(scene_stack: SceneStack, join_info: JoinInfo, rect: Rect) -> Control:
    places, error = _places(join_info, "lan"), join_info.lan_error
    explain = partial(explain_medium, scene_stack, "lan", error, _how_to_type(places))
    words = f"Address {places[0]}" if places else OPENING
    return medium_status("lan", rect, words, error, explain, is_ready=bool(places))


def _bluetooth_status(
    scene_stack: SceneStack, client: LocalClient, join_info: JoinInfo, rect: Rect
) -> Control:
    state, error = join_info.bluetooth, join_info.bluetooth_error

    def pair() -> None:
        client.allow_pairing()
        scene_stack.open(Message(scene_stack, "Pair a computer", "\n".join([PAIR_NOW, "", *STEPS])))

    def explain() -> None:
        if state == "off":
            choices = Choice("Not now"), Choice("Switch on", client.open_bluetooth, "gold")
            scene_stack.open(Message(scene_stack, "Bluetooth", LAN_ONLY, *choices))
            return
        if state == "opening":
            remedies = [Choice("Try again", client.open_bluetooth)] * bool(error)
        else:
            remedies = [Choice("Pair a computer", pair)]
        where = "" if error else _how_to_type(_places(join_info, "bluetooth"))
        explain_medium(scene_stack, "bluetooth", error, where, *remedies)

    return medium_status("bluetooth", rect, BLUETOOTH_WORDS[state], error, explain, state == "on")


def _places(join_info: JoinInfo, medium: Medium) -> list[str]:
    return [str(place) for place in join_info.addresses if place.medium == medium]


def _how_to_type(places: list[str]) -> str:
    advice = f"If the table is not listed for your friends, they can type: {', '.join(places)}"
    return advice if places else ""

"""Shows the host's panel, with the table code and the addresses that guests can use."""

from functools import partial

from pygame import Rect, Surface

from game.app.widgets.network_status import explain_medium, medium_status
from game.table.client.client import TableClient
from game.table.client.local import LocalClient
from game.table.notices import JoinInfo
from game.ui.graphics.sprites import sprite
from game.ui.scene_stack import SceneStack
from game.ui.widgets import paint
from game.ui.widgets.controls import Control
from net.addresses import Medium

MEDIA: tuple[Medium, ...] = ("lan", "bluetooth")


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
    errors = {"lan": join_info.lan_error, "bluetooth": join_info.bluetooth_error}
    statuses = []
    for row, medium in enumerate(MEDIA):
        places = [str(place) for place in join_info.addresses if place.medium == medium]
        words = (
            f"Address {places[0]}" if places and medium == "lan" else "Bluetooth on" * bool(places)
        )
        where = f"If the table is not listed for your friends, they can type: {', '.join(places)}"
        retry = client.retry_bluetooth if medium == "bluetooth" else None
        explain = partial(
            explain_medium,
            scene_stack,
            medium,
            errors[medium],
            where * bool(places),
            retry,
        )
        rect = Rect(box.x + 8, box.y + 80 + row * 20, box.width - 16, 19)
        statuses.append(medium_status(medium, rect, words, errors[medium], explain))
    return statuses

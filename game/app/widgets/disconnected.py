"""Shows who has dropped out of a game, or that this computer has."""

from functools import partial
from typing import Any

from pygame import Surface

from game.screens.base.screen import GameScreen
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import CRIMSON, PAPER
from game.ui.graphics.sprites import sprite
from game.ui.scene_stack import SceneStack
from game.ui.widgets import paint

RECONNECTING = "The link to the table is lost. Reconnecting..."


def connection_warning(mirror: TableMirror) -> str:
    snapshot = mirror.snapshot
    if mirror.is_reconnecting:
        return RECONNECTING
    if snapshot.phase != "playing" or not snapshot.awaited:
        return ""
    if snapshot.stands_still:
        advice = " For other choices, see Menu." * mirror.is_host
        return f"The game waits for {snapshot.waiting_for()}.{advice}"
    seat = snapshot.awaited[0]
    if snapshot.seats[seat].is_open and not mirror.own_seats:
        return "A seat is open. To take it, see Menu, Table."
    who = (
        "A seat is open"
        if snapshot.seats[seat].is_open
        else f"{snapshot.roster().names[seat]} is away"
    )
    return f"{who}. Wait, or see Menu, Table." if mirror.is_host else f"{who}."


def ask_to_drop(scene_stack: SceneStack, client: TableClient) -> None:
    text = "The game ends with no result. It is not rated, and nobody sees the cards."
    drop = Choice("Drop it", partial(client.send, m.Drop()), "red")
    scene_stack.open(Message(scene_stack, "Drop the game?", text, Choice("Wait"), drop))


def draw_unplugged(canvas: Surface, mirror: TableMirror, screen: GameScreen[Any]) -> None:
    unlinked = mirror.own_seats if mirror.is_reconnecting else mirror.snapshot.awaited
    for seat in unlinked if mirror.snapshot.phase == "playing" else ():
        badge = screen.seat_area(seat).move_to(size=(24, 16)).move(4, 8)
        paint.plate(canvas, badge.inflate(2, 2), PAPER)
        paint.plate(canvas, badge, CRIMSON)
        paint.blit(canvas, sprite("ui/unplugged"), badge.center, centre=True)

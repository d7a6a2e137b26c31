"""Goes back to an unfinished game, or deletes it, whoever runs its table."""

from contextlib import suppress
from typing import Literal

from game.core.errors import BadRecord
from game.store import Store
from game.store.saves import Save
from game.table.client.client import LOCK_SECONDS, OpenElsewhere, TableClient
from game.table.client.local import LocalClient, load_table
from game.table.protocol.snapshot import HOST
from game.table.results import enter_result, owe_result
from game.table.server.io_commands import CountLoss, HoldResult
from game.table.server.live_match import LiveMatch
from game.table.server.save_format import GameSave
from game.table.server.table import Table

Cost = Literal["nothing", "a loss", "the guests' game", "the seat"]
"""What goes with a save when it is deleted."""


def resume_save(store: Store, save: Save, paced: bool, automatic: bool = False) -> TableClient:
    """Open a save. Raises `BadRecord` if it is damaged, and `OpenElsewhere` if it is in use."""
    if save.kind == "table":
        return LocalClient.resume(store, save.table, paced, automatic)
    from game.table.client.remote import RemoteClient  # It loads the network's libraries.

    return RemoteClient.resume(store, save.table, automatic)


def cost_of_deleting(store: Store, save: Save) -> Cost:
    if save.kind == "ticket":
        return "the seat"
    with suppress(BadRecord):
        state, parts = load_table(store, save.table)
        if state.key_holders():
            return "the guests' game"
        live_match = LiveMatch(state.epoch, GameSave(state, parts).take_record())
        if not state.unrated() and any(map(live_match.has_moved, state.seating.seats_of(HOST))):
            return "a loss"
    return "nothing"


def delete_save(store: Store, save: Save) -> None:
    """Delete a save, count a rated game as lost, and leave word for any guests."""
    lock = store.saves.lock(save.table, save.kind)
    if not lock.acquire(LOCK_SECONDS):
        raise OpenElsewhere
    try:
        if save.kind == "table":
            with suppress(BadRecord):
                _end_game(store, save)
        store.saves.forget(save.table, save.kind)
    finally:
        lock.release(keep_file=False)


def _end_game(store: Store, save: Save) -> None:
    table = Table(*load_table(store, save.table))
    for command in table.discard():
        if isinstance(command, HoldResult):
            owe_result(store, *command)
        elif isinstance(command, CountLoss):
            enter_result(store, command.over, HOST)
    if (over := table.result) and not over.unrated:
        enter_result(store, over, HOST)

"""Keeps the private notes that the players at this computer make during a game."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from game.store.saves import Saves
from game.table.client.client import TableClient
from game.table.errors import UNREADABLE


class _GameNotes(Struct):
    deal_id: str
    by_seat: dict[int, str]


class SeatNotes:
    """Holds each seat's notes as text, and stores them beside the game's save.

    They are never sent to the table. The store drops them with the save, when the game ends. The
    copy here outlasts that, since the last move can still be undone.
    """

    def __init__(self, saves: Saves, client: TableClient) -> None:
        self._saves = saves
        self._client = client
        self._notes = _GameNotes("", {})

    def of(self, deal_id: str, seat: int) -> str:
        return self._by_seat(deal_id).get(seat, "")

    def keep(self, deal_id: str, seat: int, text: str) -> None:
        self._by_seat(deal_id)[seat] = text
        self._saves.keep_notes(*self._client.save_key, msgspec.json.encode(self._notes).decode())

    def _by_seat(self, deal_id: str) -> dict[int, str]:
        if self._notes.deal_id != deal_id:
            with suppress(*UNREADABLE):
                stored = self._saves.notes(*self._client.save_key)
                self._notes = msgspec.json.decode(stored, type=_GameNotes)
        if self._notes.deal_id != deal_id:
            self._notes = _GameNotes(deal_id, {})
        return self._notes.by_seat

"""Makes the ids of the people at this computer, and moves their ratings when the ids change."""

import secrets
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256

import msgspec

OWNER_IDS = "SELECT value FROM settings WHERE key = 'player_ids'"


def new_player_id() -> str:
    return secrets.token_hex(12)


def companion_id(owner: str, name: str) -> str:
    """Return the id of someone who plays at the owner's computer, and is known by name."""
    return sha256(f"{owner}/{name.casefold()}".encode(errors="replace")).hexdigest()[:24]


def carry_over(old: str, new: str, sql: sqlite3.Connection) -> None:
    """Give the owner's ratings, and their companions', to the ids that follow from a new one."""
    renamed = {old: new} | {
        player: companion_id(new, name)
        for player, name in sql.execute("SELECT player, name FROM ratings")
        if player == companion_id(old, name)
    }
    statement = "UPDATE ratings SET player = ? WHERE player = ?"
    sql.executemany(statement, ((now, before) for before, now in renamed.items()))
    note_former_id(old, new, sql)


def note_former_id(former: str, current: str, sql: sqlite3.Connection) -> None:
    ids = [*(each for each in owner_ids(sql) if each not in (former, current)), former, current]
    text = msgspec.json.encode(ids).decode()
    sql.execute("INSERT OR REPLACE INTO settings VALUES ('player_ids', ?)", (text,))


def owner_ids(sql: sqlite3.Connection) -> list[str]:
    """Return every id that the owner has had, the latest last. Empty if it never changed."""
    return read_ids(sql.execute(OWNER_IDS))


def read_ids(rows: Iterable[tuple[str]]) -> list[str]:
    for (text,) in rows:
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text, type=list[str])
    return []


def current_id(player: str, name: str, ids: list[str]) -> str:
    """Return today's id of someone here who sat down under an earlier one, as in an old save."""
    if player in ids:
        return ids[-1]
    is_companion = any(player == companion_id(owner, name) for owner in ids)
    return companion_id(ids[-1], name) if is_companion else player

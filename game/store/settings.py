"""What the player has chosen. Each setting is a row, so one bad value costs only itself."""

import getpass
import secrets
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.core.options import Value
from game.store.database import Database
from net.names import clean_name

Speed = Literal["slow", "normal", "fast", "instant"]


def login_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return clean_name(getpass.getuser()).capitalize() or "Player"
    return "Player"


class GameChoices(Struct, frozen=True):
    """What a game's screens remember."""

    options: dict[str, Value] = {}
    level: str = ""
    preferences: dict[str, Value] = {}
    lessons_offered: bool = False
    lessons_done: frozenset[str] = frozenset()


class Settings(Struct, frozen=True):
    player_id: Annotated[str, Meta(max_length=100, pattern=r"^[\w-]*\Z")] = ""
    name: str = field(default_factory=login_name)
    welcomed: bool = False
    portrait: str = "fox"
    colour: str = "blue"
    volume: Annotated[int, Meta(ge=0, le=10)] = 6
    window_scale: Annotated[int, Meta(ge=0, le=8)] = 0
    """0 picks the largest that fits the desktop."""
    full_screen: bool = False
    animation_speed: Speed = "normal"
    bot_speed: Speed = "normal"
    reduced_motion: bool = False
    high_contrast: bool = False
    auto_play_forced: bool = False
    last_game: str = ""
    games: dict[str, GameChoices] = {}

    def for_game(self, game: str) -> GameChoices:
        return self.games.get(game, GameChoices())


class StoredSettings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.now = self._load()
        if not self.now.player_id:
            player_id = database.change("Your settings", _claim_player_id) or _new_player_id()
            self.now = msgspec.structs.replace(self.now, player_id=player_id)
        database.on_fresh_start = lambda: self.change(**msgspec.structs.asdict(self.now))

    def change(self, **changes: Any) -> None:
        self.now = msgspec.structs.replace(self.now, **changes)
        for key, value in changes.items():
            self._database.change("Your settings", partial(_keep, key, value))

    def change_game(self, game: str, **changes: Any) -> None:
        choices = msgspec.structs.replace(self.now.for_game(game), **changes)
        self.now = msgspec.structs.replace(self.now, games={**self.now.games, game: choices})

        def keep(sql: sqlite3.Connection) -> None:
            # Another copy of the app may have changed another game's choices.
            _keep("games", {**_settings(sql.execute(_ROWS)).games, game: choices}, sql)

        self._database.change("Your settings", keep)

    def _load(self) -> Settings:
        return _settings(self._database.read(_ROWS))


_ROWS = "SELECT key, CAST(value AS BLOB) FROM settings"


def _settings(rows: Iterable[tuple[str, bytes]]) -> Settings:
    types = {setting.name: setting.type for setting in msgspec.structs.fields(Settings)}
    values = {}
    for key, text in rows:
        with suppress(KeyError, ValueError, RecursionError, msgspec.DecodeError):
            values[key] = msgspec.json.decode(text, type=types[key])
    return Settings(**values)


def _keep(key: str, value: object, sql: sqlite3.Connection) -> None:
    text = msgspec.json.encode(value).decode()
    sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, text))


def _new_player_id() -> str:
    return secrets.token_hex(12)


def _claim_player_id(sql: sqlite3.Connection) -> str:
    """Read again under the write lock, so that two new copies agree on one id."""
    player_id = _settings(sql.execute(_ROWS)).player_id or _new_player_id()
    _keep("player_id", player_id, sql)
    return player_id

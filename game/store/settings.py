"""What the player has chosen. Each setting is a row, so one bad value costs only itself."""

import getpass
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict, fields, replace

from game.core.options import Value
from game.store.database import Database
from game.store.identity import carry_over, new_player_id
from net.names import clean_name

Speed = Literal["slow", "normal", "fast", "instant"]


def login_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return clean_name(getpass.getuser()).capitalize() or "Player"
    return "Player"


class GameChoices(Struct, frozen=True):
    """What a game's screens remember. Each is stored under a key such as `rainet/level`."""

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
        self.now = _settings(database.read(_ROWS))
        if not self.now.player_id:
            player_id = database.change("Your settings", _claim_player_id) or new_player_id()
            self.now = replace(self.now, player_id=player_id)
        database.on_fresh_start = self._write_all

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)
        self._write(changes)

    def change_game(self, game: str, **changes: Any) -> None:
        choices = replace(self.now.for_game(game), **changes)
        self.now = replace(self.now, games={**self.now.games, game: choices})
        self._write(changes, f"{game}/")

    def new_identity(self) -> None:
        """Take a new player id and keep the ratings, as a copied data folder must."""
        old, new = self.now.player_id, new_player_id()

        def store(sql: sqlite3.Connection) -> None:
            carry_over(_settings(sql.execute(_ROWS)).player_id or old, new, sql)
            _keep("player_id", new, sql)

        self.now = replace(self.now, player_id=new)
        self._database.change("Your new identity", store)

    def _write_all(self) -> None:
        general = asdict(self.now)
        for game, choices in general.pop("games").items():
            self._write(asdict(choices), f"{game}/")
        self._write(general)

    def _write(self, values: Mapping[str, object], prefix: str = "") -> None:
        for name, value in values.items():
            self._database.change("Your settings", partial(_keep, prefix + name, value))


_ROWS = "SELECT key, CAST(value AS BLOB) FROM settings"
_GENERAL_TYPES = {each.name: each.type for each in fields(Settings) if each.name != "games"}
_GAME_TYPES = {each.name: each.type for each in fields(GameChoices)}


def _settings(rows: Iterable[tuple[str, bytes]]) -> Settings:
    by_game: dict[str, dict[str, Any]] = {}
    for key, text in rows:
        game, _, name = str(key).rpartition("/")
        types = _GAME_TYPES if game else _GENERAL_TYPES
        with suppress(KeyError, ValueError, RecursionError, msgspec.DecodeError):
            by_game.setdefault(game, {})[name] = msgspec.json.decode(text, type=types[name])
    general = by_game.pop("", {})
    games = {game: GameChoices(**values) for game, values in by_game.items()}
    return Settings(**general, games=games)


def _keep(key: str, value: object, sql: sqlite3.Connection) -> None:
    text = msgspec.json.encode(value).decode()
    sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, text))


def _claim_player_id(sql: sqlite3.Connection) -> str:
    """Read again under the write lock, so that two new copies agree on one id."""
    player_id = _settings(sql.execute(_ROWS)).player_id or new_player_id()
    _keep("player_id", player_id, sql)
    return player_id

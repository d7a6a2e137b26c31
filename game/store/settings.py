"""What the player has chosen. Each setting is a row, so one bad value costs only itself."""

import secrets
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.options import Value
from game.store.database import Database

Speed = Literal["slow", "normal", "fast", "instant"]


class GameChoices(Struct, frozen=True):
    """What a game's screens remember."""

    options: dict[str, Value] = {}
    level: str = ""
    preferences: dict[str, Value] = {}
    lessons_offered: bool = False
    lessons_done: frozenset[str] = frozenset()


class Settings(Struct, frozen=True):
    player_id: str = ""
    name: str = ""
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
            self.change(player_id=secrets.token_hex(12))

    def change(self, **changes: Any) -> None:
        self.now = msgspec.structs.replace(self.now, **changes)
        for key, value in changes.items():
            self._database.write(
                "Your settings",
                "INSERT OR REPLACE INTO settings VALUES (?, ?)",
                key,
                msgspec.json.encode(value).decode(),
            )

    def change_game(self, game: str, **changes: Any) -> None:
        choices = msgspec.structs.replace(self.now.for_game(game), **changes)
        self.change(games={**self._load().games, **self.now.games, game: choices})

    def _load(self) -> Settings:
        types = {field.name: field.type for field in msgspec.structs.fields(Settings)}
        values = {}
        for key, text in self._database.read("SELECT key, value FROM settings"):
            with suppress(KeyError, TypeError, msgspec.DecodeError):
                values[key] = msgspec.json.decode(text, type=types[key])
        return Settings(**values)

"""Stores what the player has chosen. Each setting is a row, so one bad value costs only itself."""

import getpass
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, fields, replace

from game.core.options import Value
from game.core.portraits import portrait_for
from game.store.database import Database
from game.store.player_ids import OWNER_IDS, carry_over, new_player_id, note_former_id, read_ids
from net.player_names import clean_name

Speed = Literal["slow", "normal", "fast", "instant"]
Pixels = Annotated[int, Meta(ge=-100_000, le=100_000)]

FIRST_START_SECONDS = 1.0
"""How long to wait for another new copy, so that both begin with the same player id."""


class GameChoices(Struct, frozen=True):
    """Holds what a game's screens remember. Each is stored under a key such as `rainet/level`."""

    options: dict[str, Value] = {}
    level: str = ""
    preferences: dict[str, Value] = {}
    lessons_offered: bool = False
    lessons_done: frozenset[str] = frozenset()


class WindowPlace(Struct, frozen=True):
    """Holds where the window was left, and the `window_scale` that was set then."""

    box: tuple[Pixels, Pixels, Pixels, Pixels]
    """The left, top, width and height that it has when it is not maximised."""
    maximised: bool
    scale: int


class Settings(Struct, frozen=True):
    """Holds every setting at one moment."""

    player_id: Annotated[str, Meta(max_length=100, pattern=r"^[\w-]*\Z")] = ""
    name: str = "Player"
    named: bool = False
    """Whether the player has chosen that name."""
    welcomed: bool = False
    portrait: str = "fox"
    """A new player is given one at random. The default is for those who began with 0.1.0."""
    colour: str = "blue"
    volume: Annotated[int, Meta(ge=0, le=10)] = 6
    music_volume: Annotated[int, Meta(ge=0, le=10)] = 5
    window_scale: Annotated[int, Meta(ge=0, le=8)] = 0
    """0 picks the largest that fits the desktop."""
    window_place: WindowPlace | None = None
    full_screen: bool = False
    animation_speed: Speed = "normal"
    bot_speed: Speed = "normal"
    reduced_motion: bool = False
    high_contrast: bool = False
    auto_play_forced: bool = False
    rivals_talk: bool = True
    last_game: str = ""
    practice: bool | None = None
    """Whether solo games are practice, or None until the first is set up."""
    games: dict[str, GameChoices] = {}

    def for_game(self, game: str) -> GameChoices:
        return self.games.get(game, GameChoices())


class StoredSettings:
    """Keeps the current settings in `now`, and writes each change to the database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.read(_ROWS)
        self.now = _settings(rows)
        database.restore_with(self._restore)
        if not self.now.player_id:
            player = new_player_id()
            portrait = self.now.portrait if rows else portrait_for(player)
            self.now = replace(self.now, player_id=player, portrait=portrait)
            database.change("Your settings", partial(_claim_player_id, self.now.player_id))
            database.after_pending(self._reload)
            database.wait_for_pending(FIRST_START_SECONDS)

    def change(self, **changes: Any) -> None:
        if "name" in changes:
            changes["named"] = True
        if "volume" in changes:  # Or muting the sounds would mute the music at the next start.
            changes.setdefault("music_volume", self.now.music_volume)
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
            carry_over(read_settings(sql).player_id or old, new, sql)
            _keep("player_id", new, sql)

        self.now = replace(self.now, player_id=new)
        self._database.change("Your new identity", store)

    def former_ids(self) -> tuple[str, ...]:
        """Return the ids that the owner had before the present one, the latest last."""
        return tuple(read_ids(self._database.read(OWNER_IDS))[:-1])

    def _reload(self) -> None:
        if (stored := _settings(self._database.read(_ROWS))).player_id:
            self.now = stored

    def _restore(self, sql: sqlite3.Connection) -> None:
        """Store each choice that the file lacks. A default is no choice."""
        chosen = _by_key(self.now).items()
        defaults = _by_key(Settings(games=dict.fromkeys(self.now.games, GameChoices())))
        keep_missing({key: value for key, value in chosen if value != defaults.get(key)}, sql)

    def _write(self, values: Mapping[str, object], prefix: str = "") -> None:
        for name, value in values.items():
            self._database.change("Your settings", partial(_keep, prefix + name, value))


_ROWS = "SELECT key, CAST(value AS BLOB) FROM settings"
_GENERAL_TYPES = {each.name: each.type for each in fields(Settings) if each.name != "games"}
_GAME_TYPES = {each.name: each.type for each in fields(GameChoices)}
_FIRST_KEYS = {
    *("name", "welcomed", "portrait", "colour", "volume", "animation_speed", "bot_speed"),
    *("reduced_motion", "high_contrast", "auto_play_forced"),
}


def read_settings(sql: sqlite3.Connection) -> Settings:
    return _settings(sql.execute(_ROWS))


def keep_missing(values: Mapping[str, object], sql: sqlite3.Connection) -> None:
    rows = ((key, msgspec.json.encode(value).decode()) for key, value in values.items())
    sql.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", rows)


def _by_key(settings: Settings) -> dict[str, object]:
    values = asdict(settings)
    for game, choices in values.pop("games").items():
        values |= {f"{game}/{name}": value for name, value in asdict(choices).items()}
    return values


def _settings(rows: Iterable[tuple[str, bytes]]) -> Settings:
    by_game: dict[str, dict[str, Any]] = {}
    for key, text in rows:
        game, _, name = str(key).rpartition("/")
        types = _GAME_TYPES if game else _GENERAL_TYPES
        with suppress(KeyError, ValueError, RecursionError, msgspec.DecodeError):
            by_game.setdefault(game, {})[name] = msgspec.json.decode(text, type=types[name])
    general = by_game.pop("", {})
    if _is_unchosen_login(general):
        del general["name"]
    if general.get("volume") == 0:  # Whoever silenced 0.1.0, which had no music, wants none.
        general.setdefault("music_volume", 0)
    general.setdefault("named", "name" in general)
    games = {game: GameChoices(**values) for game, values in by_game.items()}
    return Settings(**general, games=games)


def _is_unchosen_login(stored: Mapping[str, Any]) -> bool:
    """Tell whether the stored name is a login name that nobody chose.

    Release 0.1.0 took the login name by default, and after damage it stored every default.
    """
    if "named" in stored or not stored.keys() >= _FIRST_KEYS:
        return False
    with suppress(OSError, KeyError, ImportError):
        return bool(stored["name"] == clean_name(getpass.getuser()).capitalize())
    return False


def _keep(key: str, value: object, sql: sqlite3.Connection) -> None:
    text = msgspec.json.encode(value).decode()
    sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, text))


def _claim_player_id(proposed: str, sql: sqlite3.Connection) -> None:
    """Store the proposed id unless there is one.

    It reads again under the write lock, so that two new copies agree on one id.
    """
    stored = read_settings(sql).player_id
    if not sql.execute(_ROWS).fetchall():
        _keep("portrait", portrait_for(proposed), sql)
    if not stored:
        _keep("player_id", proposed, sql)
    elif stored != proposed:
        note_former_id(proposed, stored, sql)  # A game may have begun while the file was locked.

"""Defines the database's tables. A release only ever appends to `MIGRATIONS`.

One that stores anything that earlier releases would misread appends one too, even if it is empty:
that is what makes them leave the file alone.
"""

import sqlite3
from collections.abc import Callable

from game.store.rivalries import results_by_opponent
from game.store.rivalries.players_of_old_games import identify_players

MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
    (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE saves (
            table_id TEXT NOT NULL, kind TEXT NOT NULL, game TEXT NOT NULL, company TEXT NOT NULL,
            moves INTEGER NOT NULL, saved REAL NOT NULL, data BLOB NOT NULL,
            PRIMARY KEY (table_id, kind))""",
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
            finished REAL NOT NULL, seat INTEGER, rating INTEGER, standings TEXT NOT NULL,
            record TEXT NOT NULL)""",
        "CREATE INDEX rated_games ON games (game, number, rating) WHERE rating IS NOT NULL",
        """CREATE TABLE ratings (
            game TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, portrait TEXT NOT NULL,
            mu REAL NOT NULL, sigma REAL NOT NULL, games INTEGER NOT NULL,
            PRIMARY KEY (game, player))""",
        """CREATE TABLE tallies (
            game TEXT PRIMARY KEY, wins INTEGER NOT NULL, draws INTEGER NOT NULL,
            losses INTEGER NOT NULL, best_beaten TEXT)""",
        """CREATE TABLE documents (
            game TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL,
            PRIMARY KEY (game, kind, name))""",
    ),
    ("CREATE TABLE owed (player TEXT PRIMARY KEY, game_id TEXT NOT NULL, data BLOB NOT NULL)",),
    (
        # A table's record moves out of its save, and becomes the first of its parts.
        """CREATE TABLE save_parts (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, data BLOB NOT NULL,
            PRIMARY KEY (table_id, number))""",
        """INSERT INTO save_parts
            SELECT table_id, 0, CAST(json_extract(CAST(data AS TEXT), '$.record') AS BLOB)
            FROM saves WHERE CASE WHEN kind = 'table' AND json_valid(CAST(data AS TEXT))
            THEN json_type(CAST(data AS TEXT), '$.record') = 'text' END""",
        """UPDATE saves SET data = CAST(json_remove(CAST(data AS TEXT), '$.record') AS BLOB)
            WHERE kind = 'table' AND table_id IN (SELECT table_id FROM save_parts)""",
        # A result is kept for the public key of the computer that played, not for an id alone.
        "ALTER TABLE owed RENAME TO owed_by_id",
        """CREATE TABLE owed (
            player TEXT NOT NULL, public_key TEXT NOT NULL, game_id TEXT NOT NULL,
            data BLOB NOT NULL, PRIMARY KEY (player, public_key, game_id))""",
        "INSERT INTO owed SELECT player, '', game_id, data FROM owed_by_id",
        "DROP TABLE owed_by_id",
    ),
    (
        "CREATE INDEX games_by_game ON games (game, number)",
        """CREATE TABLE meetings (
            number INTEGER NOT NULL, opponent TEXT NOT NULL, game TEXT NOT NULL,
            finished REAL NOT NULL, name TEXT NOT NULL, portrait TEXT NOT NULL, result INTEGER,
            PRIMARY KEY (number, opponent))""",
        "CREATE INDEX meetings_by_opponent ON meetings (opponent, number, game)",
        """CREATE TABLE rivalries (
            opponent TEXT NOT NULL, game TEXT NOT NULL, games INTEGER NOT NULL,
            wins INTEGER NOT NULL, draws INTEGER NOT NULL, losses INTEGER NOT NULL,
            PRIMARY KEY (opponent, game))""",
        identify_players,
        results_by_opponent.rebuild,
    ),
)

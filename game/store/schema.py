"""The database's tables. A release only ever appends to `MIGRATIONS`.

One that stores anything that earlier releases would misread appends one too, even if it is empty:
that is what makes them leave the file alone.
"""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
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
)

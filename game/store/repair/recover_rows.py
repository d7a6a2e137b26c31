"""Carries every readable row of a damaged file into a new database.

The tables are taken from the migrations, so one that is added later needs no code here. A page
that has lost its table is given to the damaged table whose columns its rows fit.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.store.connections import Job, empty_in_memory, latest_version, migrate, transact
from game.store.repair.page_reader import PageReader, Row, Tree
from game.store.repair.recompute_rows import recompute_rows
from game.store.rivalries import results_by_opponent

SCHEMA_PAGE = 1
TYPES: dict[str, type | tuple[type, ...]] = {
    "INTEGER": int,
    "REAL": (int, float),
    "TEXT": str,
    "BLOB": bytes,
}
CONTENTS = {
    "settings": "settings",
    "saves": "unfinished games",
    "save_parts": "moves of unfinished games",
    "owed": "results kept for guests",
    "games": "finished games",
    "ratings": "ratings",
    "tallies": "tallies of wins",
    "documents": "decks and other documents",
}
"""What a player calls each table's rows. Any other table goes by its name."""


class Column(NamedTuple):
    name: str
    type: str
    is_required: bool
    has_default: bool


class Table(NamedTuple):
    """Describes one table of the schema, and inserts the rows that fit it."""

    name: str
    columns: list[Column]
    """In the order in which they are stored."""
    has_rowids: bool
    rowid_column: str
    """The column that stands for the rowid, and is stored as NULL. Or else "rowid"."""

    def fits(self, row: Row) -> bool:
        """Tell whether a row could be this table's.

        It may lack columns that were added after it was written.
        """
        added = self.columns[len(row.values) :]
        return (
            self.has_rowids == (row.rowid is not None)
            and len(row.values) <= len(self.columns)
            and all(column.has_default or not column.is_required for column in added)
            and all(
                not column.is_required or column.name == self.rowid_column
                if value is None
                else isinstance(value, TYPES.get(column.type, object))
                for column, value in zip(self.columns, row.values, strict=False)
            )
        )

    def insert(self, sql: sqlite3.Connection, row: Row) -> bool:
        values = {c.name: value for c, value in zip(self.columns, row.values, strict=False)}
        if self.has_rowids:
            values[self.rowid_column] = row.rowid
        names, marks = ", ".join(f'"{name}"' for name in values), ", ".join("?" * len(values))
        statement = f'INSERT OR IGNORE INTO "{self.name}" ({names}) VALUES ({marks})'
        return bool(values) and sql.execute(statement, [*values.values()]).rowcount > 0


def recover_rows(path: Path, restore: Job[None]) -> tuple[sqlite3.Connection, str]:
    """Return a database in memory with all that could be read, and a message for the player."""
    pages = PageReader(path)
    trees, keys = _named_trees(pages)
    orphans = list(pages.orphans())
    sql = empty_in_memory(pages.user_version or _likeliest_version(orphans))
    tables = _tables(sql)
    damaged = [
        table for table in tables if not trees.setdefault(table.name, Tree([], False)).is_whole
    ]
    for rows in orphans:
        if owner := _fitting_table(rows, damaged):
            trees[owner.name].rows += rows
    with sql:
        sql.execute("BEGIN")
        losses = [
            _copy_rows(sql, table, trees[table.name], keys.get(table.name)) for table in tables
        ]
    migrate(sql)
    transact(results_by_opponent.rebuild, sql)
    transact(restore, sql)
    rated = [row.values for row in keys.get("ratings", Tree()).rows]
    rebuilt = transact(partial(recompute_rows, rated), sql)
    if not any(trees[table.name].rows for table in tables):
        return sql, "None of it could be read, so it starts afresh."
    if not keys:
        outcome = "All that could be read was carried over, and what else it held is unknown."
    elif lost := "; ".join(filter(None, losses)):
        outcome = f"It was carried over, except for {lost}."
    else:
        outcome = "All of it was carried over."
    return (
        sql,
        f"{outcome} From your finished games, {rebuilt} worked out again." if rebuilt else outcome,
    )


def _named_trees(pages: PageReader) -> tuple[dict[str, Tree], dict[str, Tree]]:
    """Return by table: its rows, and the index of its keys, which tells how many rows it had."""
    trees, keys = {}, {}
    for row in pages.tree(SCHEMA_PAGE).rows:
        match row.values:
            case ["table", str(name), _, int(root), _]:
                trees[name] = pages.tree(root)
            case ["index", _, str(table), int(root), definition]:
                index = pages.tree(root)  # Read in any case, so that its pages are no orphans.
                if definition is None:
                    keys[table] = index
    return trees, keys


def _likeliest_version(orphans: list[list[Row]]) -> int:
    """Return the version whose tables fit the most pages, and fit them exactly.

    The earliest wins a tie: rows that show no sign of a migration may still need it.
    """

    def score(version: int) -> tuple[int, int, int]:
        with closing(empty_in_memory(version)) as sql:
            tables = _tables(sql)
        owners = [(owner, rows) for rows in orphans if (owner := _fitting_table(rows, tables))]
        exact = sum(len(owner.columns) == len(rows[0].values) for owner, rows in owners)
        return len(owners), exact, -version

    return max(range(1, latest_version() + 1), key=score)


def _fitting_table(rows: list[Row], tables: Iterable[Table]) -> Table | None:
    fitting = (table for table in tables if all(map(table.fits, rows)))
    return min(fitting, key=lambda table: len(table.columns), default=None)


def _tables(sql: sqlite3.Connection) -> list[Table]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [_table(sql, name) for (name,) in sql.execute(query).fetchall()]


def _table(sql: sqlite3.Connection, name: str) -> Table:
    query = 'SELECT name, type, "notnull", dflt_value NOT NULL, pk FROM pragma_table_info(?)'
    column_info = sql.execute(query, (name,)).fetchall()
    columns = [Column(*column) for *column, _ in column_info]
    # Only a table without rowids is described as an index, which puts its key first.
    if order := sql.execute("SELECT cid FROM pragma_index_xinfo(?)", (name,)).fetchall():
        return Table(name, [columns[number] for (number,) in order], False, "")
    key = [column for column, (*_, is_key) in zip(columns, column_info, strict=True) if is_key]
    is_rowid = [column.type for column in key] == ["INTEGER"]
    return Table(name, columns, True, key[0].name if is_rowid else "rowid")


def _copy_rows(sql: sqlite3.Connection, table: Table, tree: Tree, keys: Tree | None) -> str:
    """Insert a table's rows, and give the words for what is missing, if anything."""
    copied = [row for row in tree.rows if table.insert(sql, row)]
    if table.name in results_by_opponent.TABLES:
        return ""  # They are worked out again from the games.
    missing: int | str = len(tree.rows) - len(copied)
    if not tree.is_whole:
        missing = max(0, len(keys.rows) - len(copied)) if keys and keys.is_whole else "some"
    cut = sum(not row.is_whole for row in copied)
    amounts = [str(missing)] * bool(missing) + [f"part of {cut}"] * bool(cut)
    contents = CONTENTS.get(table.name, table.name)
    return f"{' and '.join(amounts)} of your {contents}" if amounts else ""

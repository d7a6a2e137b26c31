"""Works out, from a stored game, how the owner did against each opponent in it.

The tables `meetings` and `rivalries` follow from the games. They are there so that a record is read
without reading every game, and a migration or a repair builds them again.
"""

import re
import sqlite3
from contextlib import suppress

import msgspec
from msgspec import Struct

from game.core.rivals.cast import CAST

TABLES = ("meetings", "rivalries")
BOTS = "bots:"
"""Stands for the opponents of every game with nobody but bots. No person's id has a colon."""
RIVAL, GOLD, SILVER = "rival:", "gold:", "silver:"
"""Before a rival's name: all solo games against it, the rated wins, and the wins in practice."""
WIN, DRAW, LOSS = 1, 0, -1


class StoredSeat(Struct, frozen=True):
    """Holds the fields of a stored `Standing` that tell who it was, and how they did."""

    name: str
    portrait: str
    place: int
    bot: str | None = None
    rating: int | None = None
    change: int = 0
    player: str = ""
    former_ids: tuple[str, ...] = ()
    counts: bool = False
    practice: bool = False


def read_seats(text: str | bytes) -> tuple[StoredSeat, ...]:
    with suppress(msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(text, type=tuple[StoredSeat, ...])
    return ()


def plain_name(name: str) -> str:
    """Return a name without its case, and without the number that tells two at a table apart."""
    return re.sub(r" [2-8]\Z", "", name).casefold()


def note_game(sql: sqlite3.Connection, number: int) -> None:
    """Bring both tables up to date with a game that was just added or completed."""
    query = "SELECT opponent, game, result FROM meetings WHERE number = ?"
    for opponent, game, result in sql.execute(query, (number,)).fetchall():
        _tally(sql, opponent, game, result, by=-1)
    sql.execute("DELETE FROM meetings WHERE number = ?", (number,))
    for row in sql.execute(f"{_GAMES} AND number = ?", (number,)).fetchall():
        _add_meetings(sql, *row)


def rebuild(sql: sqlite3.Connection) -> None:
    """Fill both tables from the stored games. The meetings of a game lost to damage are kept."""
    sql.execute("DELETE FROM rivalries")
    sql.execute(
        "DELETE FROM meetings WHERE number IN (SELECT number FROM games) OR NOT"
        " (typeof(finished) = 'real' AND typeof(name) = 'text' AND typeof(portrait) = 'text')"
    )
    sql.execute(
        "INSERT INTO rivalries SELECT opponent, game, count(*), sum(result IS ?),"
        " sum(result IS ?), sum(result IS ?) FROM meetings GROUP BY opponent, game",
        (WIN, DRAW, LOSS),
    )
    for row in sql.execute(f"{_GAMES} ORDER BY number"):
        _add_meetings(sql, *row)


_GAMES = "SELECT number, game, finished, seat, CAST(standings AS BLOB) FROM games WHERE seat >= 0"


def _add_meetings(
    sql: sqlite3.Connection, number: int, game: str, finished: float, seat: int, standings: bytes
) -> None:
    seats = read_seats(standings)
    if seat not in range(len(seats)):
        return
    own, others = seats[seat], seats[:seat] + seats[seat + 1 :]

    def add(opponent: str, name: str, portrait: str, result: int | None) -> None:
        row = (number, opponent, game, finished, name, portrait, result)
        if sql.execute("INSERT OR IGNORE INTO meetings VALUES (?, ?, ?, ?, ?, ?, ?)", row).rowcount:
            _tally(sql, opponent, game, result)

    if all(other.bot for other in others):
        is_draw = all(each.place == 1 for each in seats)
        result = LOSS if own.place > 1 else DRAW if is_draw else WIN
        add(BOTS, "Bots", "", None if own.rating is None else result)
        is_fair = own.practice or own.rating is not None
        for rival in (other for other in others if other.bot in CAST and is_fair):
            add(f"{RIVAL}{rival.bot}", rival.name, rival.portrait, _result(own, rival))
            if own.place == 1 < rival.place:
                medal = SILVER if own.rating is None else GOLD
                add(f"{medal}{rival.bot}", rival.name, rival.portrait, WIN)
    for other in others:
        if other.player and not other.bot and other.player != own.player:
            _follow_new_identity(sql, other)
            result = _result(own, other)
            add(other.player, other.name, other.portrait, result if own.counts else None)


def _result(own: StoredSeat, other: StoredSeat) -> int:
    return DRAW if own.place == other.place else WIN if own.place < other.place else LOSS


def _follow_new_identity(sql: sqlite3.Connection, friend: StoredSeat) -> None:
    """Move a friend's games to their new id.

    Whoever they copied their data folder from still has the old id, and differs only by name.
    """
    query = "SELECT number, game, name, result FROM meetings WHERE opponent = ?"
    move = "UPDATE OR IGNORE meetings SET opponent = ? WHERE number = ? AND opponent = ?"
    for former in set(friend.former_ids) - {friend.player}:
        for number, game, name, result in sql.execute(query, (former,)).fetchall():
            is_theirs = plain_name(name) == plain_name(friend.name)
            if is_theirs and sql.execute(move, (friend.player, number, former)).rowcount:
                _tally(sql, former, game, result, by=-1)
                _tally(sql, friend.player, game, result)


def _tally(
    sql: sqlite3.Connection, opponent: str, game: str, result: int | None, by: int = 1
) -> None:
    sql.execute(
        "INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (opponent, game) DO UPDATE SET"
        " games = games + excluded.games, wins = wins + excluded.wins,"
        " draws = draws + excluded.draws, losses = losses + excluded.losses",
        (opponent, game, by, *(by * (result == each) for each in (WIN, DRAW, LOSS))),
    )

"""Stores finished games, and the ratings and tallies that they add up to."""

import sqlite3
import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.player_interfaces import LEVELS
from game.core.portraits import bot_portrait
from game.core.rivals.cast import CAST
from game.store.database import Database
from game.store.player_ids import current_id, owner_ids
from game.store.ratings import Rating, marked, rate
from game.store.rivalries.results_by_opponent import note_game


class Standing(Struct, frozen=True):
    """Holds how one seat came out of a game."""

    name: str
    portrait: str
    colour: str
    place: int
    score: float
    resigned: bool = False
    bot: str | None = None
    rating: int | None = None
    """Points after the game, if it was rated."""
    change: int = 0
    provisional: bool = False
    player: str = ""
    """A person's id. It is empty for a bot, and where a game from 0.1.0 does not tell."""
    former_ids: tuple[str, ...] = ()
    counts: bool = False
    """Whether the game counts in the records between the people who played it."""
    ended_early: bool = False
    practice: bool = False
    """Whether it was a solo game, fairly dealt, in which hints and undo were allowed."""
    figures: tuple[tuple[str, float, float], ...] = ()
    """For a person: each of the profile's figures, its amount and its occasions."""

    @property
    def listed_name(self) -> str:
        """The name on the leaderboard, where all bots of a level are one."""
        if self.bot in CAST:
            return CAST[self.bot].name
        return f"{self.bot.capitalize()} bot" if self.bot else self.name

    @property
    def listed_portrait(self) -> str:
        return bot_portrait(self.bot) if self.bot else self.portrait

    @property
    def shown_rating(self) -> str:
        """The rating as it is shown, or an empty string if the game was unrated."""
        return "" if self.rating is None else marked(self.rating, self.provisional)


class Entrant(NamedTuple):
    player: str
    """A stable id."""
    standing: Standing
    rating: Rating
    """What the player claims. For someone at this computer, the stored one counts instead."""
    here: bool


class Finished(NamedTuple):
    number: int
    game: str
    finished: float
    seat: int | None
    """The seat of this computer's owner."""
    standings: tuple[Standing, ...]


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0
    best_beaten: str | None = None


class RatedPlayer(NamedTuple):
    player: str
    name: str
    portrait: str
    rating: Rating
    games: int


def outcome(standings: Sequence[Standing], seat: int) -> Literal["win", "draw", "loss"]:
    if standings[seat].place > 1:
        return "loss"
    return "draw" if all(standing.place == 1 for standing in standings) else "win"


class History:
    """Adds finished games, and reads them back with the ratings and tallies."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        game_id: str,
        game: str,
        record: str,
        entrants: Sequence[Entrant],
        seat: int | None,
        rated: bool,
        finished: float = 0,
    ) -> tuple[Standing, ...]:
        """Store a finished game, and give its standings. One that is known is not counted again.

        `finished` is when it ended, if that was not just now.
        """

        def store(sql: sqlite3.Connection) -> tuple[Standing, ...]:
            query = "SELECT number, standings FROM games WHERE id = ?"
            number, text = sql.execute(query, (game_id,)).fetchone() or (0, "")
            known = read_standings(text)
            players, own = _under_current_ids(sql, entrants, seat)
            # A second window that only watched may have stored it first, with no seat or rating.
            if known and (not rated or any(standing.rating is not None for standing in known)):
                claim = "UPDATE games SET seat = ? WHERE number = ? AND seat IS NULL"
                sql.execute(claim, (own, number))
                standings = _complete(sql, number, record, known, plain)
                note_game(sql, number)
                return standings
            standings = _rate(sql, game, players) if rated else plain
            rating = None if own is None else standings[own].rating
            if rated and own is not None:
                count_result(sql, game, standings, own)
            encoded = msgspec.json.encode(standings).decode()
            added = sql.execute(
                "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (number or None, game_id, game, ended, own, rating, encoded, record),
            )
            note_game(sql, added.lastrowid or number)
            return standings

        plain = tuple(entrant.standing for entrant in entrants)
        ended = min(finished or time.time(), time.time())
        standings = self._database.submit("This game's result", store)
        self._database.checkpoint()
        return standings or plain

    def has(self, game_id: str) -> bool:
        """Tell whether the game is in the file, and not merely waiting to be written."""
        return bool(self._database.read_stored("SELECT 1 FROM games WHERE id = ?", game_id))

    def count(self, game: str = "", opponent: str = "") -> int:
        """Count the games: all of them, or those of one game, with one opponent, or both."""
        source, values = _narrowed(game, opponent)
        rows = self._database.read(f"SELECT count(*) {source}", *values)
        return rows[0][0] if rows else 0

    def page(self, skip: int, size: int, game: str = "", opponent: str = "") -> list[Finished]:
        """Return a page of the games that `count` counts, the latest first.

        Games lost to damage leave gaps in the numbers.
        """
        source, values = _narrowed(game, opponent)
        rows = self._database.read(
            "SELECT number, game, finished, seat, standings FROM games WHERE number IN"
            f" (SELECT number {source} ORDER BY number DESC LIMIT ? OFFSET ?)"
            " ORDER BY number DESC",
            *values,
            size,
            skip,
        )
        return [
            Finished(number, game, finished, seat, read_standings(standings))
            for number, game, finished, seat, standings in rows
        ]

    def record(self, number: int) -> str:
        """Return a game's record.

        It is empty if its player resigned and left while others played on, or if it was lost to
        damage.
        """
        rows = self._database.read("SELECT record FROM games WHERE number = ?", number)
        return rows[0][0] if rows else ""

    def ratings_of(self, player: str) -> dict[str, Rating]:
        rows = self._database.read("SELECT game, mu, sigma FROM ratings WHERE player = ?", player)
        return {game: Rating(mu, sigma) for game, mu, sigma in rows}

    def ratings_over_time(self, game: str, most: int) -> list[int]:
        """Return the owner's points after each of the latest rated games, the oldest first."""
        rows = self._database.read(
            "SELECT rating FROM games WHERE game = ? AND rating IS NOT NULL"
            " ORDER BY number DESC LIMIT ?",
            game,
            most,
        )
        return [rating for (rating,) in reversed(rows)]

    def tally(self, game: str) -> Tally:
        rows = self._database.read(_TALLY, game)
        return Tally(*rows[0]) if rows else Tally()

    def figures(self, game: str, most: int) -> dict[str, float]:
        """Return the owner's figures by name, over the latest so many games."""
        sums: dict[str, tuple[float, float]] = {}
        for played in self.page(0, most, game):
            own = (each for seat, each in enumerate(played.standings) if seat == played.seat)
            for name, amount, occasions in (figure for each in own for figure in each.figures):
                so_far, so_many = sums.get(name, (0, 0))
                sums[name] = so_far + amount, so_many + occasions
        return {name: amount / occasions for name, (amount, occasions) in sums.items() if occasions}

    def leaderboard(self, game: str) -> list[RatedPlayer]:
        rows = self._database.read(
            "SELECT player, name, portrait, mu, sigma, games FROM ratings"
            " WHERE game = ? ORDER BY mu DESC",
            game,
        )
        return [
            RatedPlayer(player, name, portrait, Rating(mu, sigma), games)
            for player, name, portrait, mu, sigma, games in rows
        ]


_TALLY = "SELECT wins, draws, losses, best_beaten FROM tallies WHERE game = ?"


def read_standings(text: str) -> tuple[Standing, ...]:
    try:
        return msgspec.json.decode(text, type=tuple[Standing, ...])
    except msgspec.DecodeError:
        return ()


def _narrowed(game: str, opponent: str) -> tuple[str, list[str]]:
    """Return the FROM and WHERE of a query for some games' numbers, and the values for it."""
    if not opponent:
        return ("FROM games WHERE game = ?", [game]) if game else ("FROM games", [])
    # A meeting outlives a game that is lost to damage. The plus keeps SQLite on `meetings`' index.
    where = "opponent = ? AND ? IN ('', game) AND +number IN (SELECT number FROM games)"
    return f"FROM meetings WHERE {where}", [opponent, game]


def _complete(
    sql: sqlite3.Connection,
    number: int,
    record: str,
    known: tuple[Standing, ...],
    final: tuple[Standing, ...],
) -> tuple[Standing, ...]:
    """Add the record and places to a game that was counted when its player resigned and left."""
    pairs = list(zip(known, final, strict=False))
    standings = tuple(
        replace(now, rating=then.rating, change=then.change, provisional=then.provisional)
        for then, now in pairs
    )
    if any(then.resigned and not now.resigned for then, now in pairs):
        standings = known  # The loss of a host who removed a player stands, however it played on.
    statement = "UPDATE games SET standings = ?, record = ? WHERE number = ? AND record = ''"
    changed = sql.execute(statement, (msgspec.json.encode(standings).decode(), record, number))
    return standings if changed.rowcount else known


def _under_current_ids(
    sql: sqlite3.Connection, entrants: Sequence[Entrant], seat: int | None
) -> tuple[Sequence[Entrant], int | None]:
    """Return the entrants and the owner's seat, for a game begun before the ids changed."""
    if not (ids := owner_ids(sql)):
        return entrants, seat
    players = [
        e._replace(player=current_id(e.player, e.standing.name, ids)) if e.here else e
        for e in entrants
    ]
    return players, next((n for n, e in enumerate(players) if e.here and e.player == ids[-1]), seat)


def _rate(sql: sqlite3.Connection, game: str, entrants: Sequence[Entrant]) -> tuple[Standing, ...]:
    before = [_stored_rating(sql, game, e.player) if e.here else e.rating for e in entrants]
    moved = rate(before, [entrant.standing.place for entrant in entrants])
    standings = []
    rows = {}  # By player: three bots of one level are one opponent, met once.
    for entrant, old, new in zip(entrants, before, moved, strict=True):
        standing = entrant.standing
        after = old if standing.bot else new
        change = after.points - old.points
        standings.append(
            replace(standing, rating=after.points, change=change, provisional=after.provisional)
        )
        rows[entrant.player] = (
            game,
            entrant.player,
            standing.listed_name,
            standing.listed_portrait,
            after.mu,
            after.sigma,
        )
    sql.executemany(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, 1) ON CONFLICT (game, player) DO UPDATE SET"
        " name = excluded.name, portrait = excluded.portrait, mu = excluded.mu,"
        " sigma = excluded.sigma, games = games + 1",
        rows.values(),
    )
    return tuple(standings)


def _stored_rating(sql: sqlite3.Connection, game: str, player: str) -> Rating:
    query = "SELECT mu, sigma FROM ratings WHERE game = ? AND player = ?"
    return Rating(*sql.execute(query, (game, player)).fetchone() or ())


def count_result(
    sql: sqlite3.Connection, game: str, standings: Sequence[Standing], seat: int
) -> None:
    tally = Tally(*sql.execute(_TALLY, (game,)).fetchone() or ())
    result = outcome(standings, seat)
    beaten = [tally.best_beaten]
    if result == "win":
        beaten += [standing.bot for standing in standings if standing.place > 1]
    best = max((level for level in beaten if level in LEVELS), key=LEVELS.index, default=None)
    sql.execute(
        "INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?)",
        (
            game,
            tally.wins + (result == "win"),
            tally.draws + (result == "draw"),
            tally.losses + (result == "loss"),
            best,
        ),
    )

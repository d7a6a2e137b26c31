"""Works out again, from the finished games, the rows that a damaged file has lost."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.store.history import Standing, count_result, read_standings
from game.store.player_ids import companion_id, new_player_id
from game.store.ratings import POINTS_PER_MU, fixed_rating, rating_after_games
from game.store.settings import keep_missing, read_settings


class Played(NamedTuple):
    game: str
    seat: int
    standings: tuple[Standing, ...]

    @property
    def own(self) -> Standing:
        return self.standings[self.seat]


def recompute_rows(rating_keys: Sequence[Sequence[object]], sql: sqlite3.Connection) -> str:
    """Fill in what is missing, and give the words for it, as in "your ratings were".

    `rating_keys` begin with a game and a player: they are the index of the table of ratings.
    """
    query = "SELECT game, seat, CAST(standings AS TEXT) FROM games WHERE seat >= 0 ORDER BY number"
    read = (Played(game, seat, read_standings(text)) for game, seat, text in sql.execute(query))
    games = [played for played in read if played.seat in range(len(played.standings))]
    telling = [played for played in games if played.own.player or played.own.rating is not None]
    if not telling:
        return ""
    rated = [played for played in games if played.own.rating is not None]
    known = {tuple(key[:2]) for key in rating_keys}
    done = {
        "identity": _identity(sql, telling[-1]),
        "ratings": _ratings(sql, rated, known),
        "tallies": _tallies(sql, rated),
    }
    names = [name for name, was_needed in done.items() if was_needed]
    verb = "was" if names == ["identity"] else "were"
    return f"your {' and '.join(names)} {verb}" if names else ""


def _identity(sql: sqlite3.Connection, latest: Played) -> bool:
    """Restore the owner's id if it is lost.

    A game of 0.1.0 holds no ids. Its owner is the player whose stored rating is the one it left.
    """
    if read_settings(sql).player_id:
        return False
    game, own = latest.game, latest.own
    query = "SELECT player FROM ratings WHERE game = ? AND name = ? AND abs(mu * ? - ?) <= 0.5"
    found = sql.execute(query, (game, own.name, POINTS_PER_MU, own.rating)).fetchone()
    player = own.player or (found[0] if found else new_player_id())
    # Not the name, which may have been given for that game alone: the window asks again.
    keep_missing({"player_id": player, "portrait": own.portrait}, sql)
    return True


def _ratings(sql: sqlite3.Connection, games: list[Played], known: set[tuple[object, ...]]) -> bool:
    """Restore the lost ratings of the people here, and of bots.

    A friend brings their own to the next game.
    """
    owner = read_settings(sql).player_id
    met: dict[tuple[str, str], list[Standing]] = defaultdict(list)
    for game, seat, standings in games:
        players = {
            f"bot:{other.bot}" if other.bot else companion_id(owner, other.name): other
            for other in standings[:seat] + standings[seat + 1 :]
        }
        for player, standing in (players | {owner: standings[seat]}).items():
            if player == owner or standing.bot or (game, player) in known:
                met[game, player].append(standing)
    missing = met.keys() - set(sql.execute("SELECT game, player FROM ratings"))
    for game, player in sorted(missing):
        results = met[game, player]
        last = results[-1]
        points = last.rating or 0
        rating = fixed_rating(points) if last.bot else rating_after_games(points, len(results))
        shown = last.listed_name, last.listed_portrait
        row = (game, player, *shown, rating.mu, rating.sigma, len(results))
        sql.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    return bool(missing)


def _tallies(sql: sqlite3.Connection, games: list[Played]) -> bool:
    tallied = {game for (game,) in sql.execute("SELECT game FROM tallies")}
    uncounted = [played for played in games if played.game not in tallied]
    for game, seat, standings in uncounted:
        count_result(sql, game, standings, seat)
    return bool(uncounted)

"""Works out who played in the games that 0.1.0 stored, whose standings hold names and no ids.

Each rated game there added one to each player's row in `ratings`, which has their id, their latest
name and their latest rating. So the games are walked from the latest back, and each standing takes
the row that fits it best, of those that still have games to account for.
"""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from game.store.ratings import POINTS_PER_MU
from game.store.rivalries.results_by_opponent import StoredSeat, read_seats


@dataclass
class Candidate:
    """Describes a player of one game, as they were after the latest game not yet walked."""

    player: str
    name: str
    portrait: str
    points: float
    games: int


def identify_players(sql: sqlite3.Connection) -> None:
    """Write an id into each old standing whose player can be told, and say which games count.

    Only rated games count, since nothing tells whether a program played an unrated one.
    """
    candidates, unrated = _candidates(sql), []
    ids_by_name: dict[str, set[str]] = defaultdict(set)
    query = (
        "SELECT number, game, seat, CAST(standings AS BLOB) FROM games"
        " WHERE seat >= 0 AND NOT instr(standings, '\"counts\":') ORDER BY number DESC"
    )
    for number, game, own, text in sql.execute(query).fetchall():
        seats = read_seats(text)
        others = {n: seat for n, seat in enumerate(seats) if n != own and not seat.bot}
        if not others:
            continue
        standings = msgspec.json.decode(text)
        if any(seat.rating is None for seat in seats):
            unrated.append((number, standings, others))
            continue
        players = _match(others, candidates[game])
        for seat, player in players.items():
            ids_by_name[seats[seat].name].add(player)
        _store(sql, number, standings, players, counts=True)
    for number, standings, others in unrated:
        named = {n: ids_by_name[seat.name] for n, seat in others.items()}
        players = {n: min(ids) for n, ids in named.items() if len(ids) == 1}
        _store(sql, number, standings, players, counts=False)


def _candidates(sql: sqlite3.Connection) -> dict[str, list[Candidate]]:
    owner = ""
    for (text,) in sql.execute("SELECT CAST(value AS BLOB) FROM settings WHERE key = 'player_id'"):
        with suppress(msgspec.DecodeError, UnicodeError):
            owner = msgspec.json.decode(text, type=str)
    by_game = defaultdict(list)
    query = (
        "SELECT game, player, name, portrait, mu, games FROM ratings"
        " WHERE player != ? AND player NOT LIKE 'bot:%' ORDER BY player"
    )
    for game, player, name, portrait, mu, games in sql.execute(query, (owner,)):
        by_game[game].append(Candidate(player, name, portrait, mu * POINTS_PER_MU, games))
    return by_game


def _match(seats: dict[int, StoredSeat], candidates: list[Candidate]) -> dict[int, str]:
    """Return each seat's id. The surest pair is settled first."""

    def fit(pair: tuple[int, Candidate]) -> tuple[bool, float, bool]:
        seat, candidate = seats[pair[0]], pair[1]
        distance = round(abs((seat.rating or 0) - candidate.points), 0)
        return seat.name == candidate.name, -distance, seat.portrait == candidate.portrait

    players: dict[int, str] = {}
    pairs = [(number, each) for number in seats for each in candidates if each.games > 0]
    for number, candidate in sorted(pairs, key=fit, reverse=True):
        if number not in players and candidate.player not in players.values():
            seat, players[number] = seats[number], candidate.player
            candidate.name, candidate.portrait = seat.name, seat.portrait
            candidate.points = (seat.rating or 0) - seat.change
            candidate.games -= 1
    return players


def _store(
    sql: sqlite3.Connection,
    number: int,
    standings: list[dict[str, Any]],
    players: dict[int, str],
    counts: bool,
) -> None:
    for seat, standing in enumerate(standings):
        standing.update(player=players.get(seat, ""), counts=counts)
    text = msgspec.json.encode(standings).decode()
    sql.execute("UPDATE games SET standings = ? WHERE number = ?", (text, number))

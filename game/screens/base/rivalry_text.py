"""Puts the record against a friend into words, for the window and the terminal alike."""

from collections.abc import Iterator, Mapping, Sequence

from game.games import GAMES
from game.screens.base.game_ui import counted
from game.store import Store
from game.store.history import Standing
from game.store.rivalries.records import Rivalry, Score
from game.table.protocol.snapshot import TableSnapshot


def rivalries_at(store: Store, snapshot: TableSnapshot) -> dict[int, Rivalry]:
    """Return the owner's record against each friend at a table, by their seat."""
    people = {number: seat.person for number, seat in enumerate(snapshot.seats) if seat.person}
    found = {
        number: store.rivalries.against(person.id, person.name, person.former_ids)
        for number, person in people.items()
        if person.id != store.settings.now.player_id
    }
    return {number: rivalry for number, rivalry in found.items() if rivalry}


def rivalries_in(store: Store, standings: Sequence[Standing]) -> dict[int, Rivalry]:
    """Return the owner's record against each friend in a game that the owner played, by seat."""
    own_ids = (store.settings.now.player_id, *store.settings.former_ids())
    players = [standing.player for standing in standings]
    own = next((player for player in own_ids if player in players), None)
    others = {
        seat: player for seat, player in enumerate(players) if own and player not in ("", own)
    }
    found = {seat: store.rivalries.against(player) for seat, player in others.items()}
    return {seat: rivalry for seat, rivalry in found.items() if rivalry}


def figures(score: Score) -> str:
    """Say a score with the reader's wins first, as in "7 to 5"."""
    return f"{score.wins} to {score.losses}"


def with_draws(score: Score) -> str:
    return figures(score) + f", {counted(score.draws, 'draw')}" * bool(score.draws)


def lead(score: Score) -> str:
    """Say who leads, as in "you lead 7 to 5"."""
    if score.wins == score.losses:
        return f"you stand {figures(score)}"
    return f"you {'lead' if score.wins > score.losses else 'trail'} {figures(score)}"


def summary(rivalry: Rivalry, name: str) -> str:
    """Say the record over all games and evenings, and any run of wins, as a sentence."""
    overall, run = rivalry.friend.overall, abs(rivalry.streak)
    draws = f" with {counted(overall.draws, 'draw')}" if overall.draws else ""
    words = f"In all, {lead(overall)}{draws}"
    if not 1 < run < overall.games:
        return f"{words}."
    return f"{words}, and {'you have' if rivalry.streak > 0 else f'{name} has'} won the last {run}."


def by_game(rivalry: Rivalry) -> Iterator[tuple[str, str]]:
    """Give the title and the score of each game that the two have played."""
    for game, score in rivalry.friend.by_game.items():
        yield GAMES[game].title if game in GAMES else "Unknown game", with_draws(score)


def details(rivalry: Rivalry, name: str) -> list[str]:
    """Return the whole record, a line for each part of it."""
    evening = [f"This evening: {with_draws(rivalry.evening)}"] * bool(rivalry.evening.games)
    games = (f"{title}: {score}" for title, score in by_game(rivalry))
    return [summary(rivalry, name), *evening, *games]


def tip(rivalry: Rivalry, name: str) -> str:
    return "\n".join([f"You and {name}", *details(rivalry, name)])


def one_line(rivalry: Rivalry, name: str) -> str:
    first, *rest = details(rivalry, name)
    return f"You and {name}. {first} {'. '.join(rest)}."


def evening_line(rivalries: Mapping[int, Rivalry], names: Sequence[str]) -> str:
    """Say this evening's score against each friend, or nothing if no game has counted."""
    scores = {names[seat]: each.evening for seat, each in rivalries.items() if each.evening.games}
    against = ", ".join(f"{figures(score)} with {name}" for name, score in scores.items())
    return f"This evening: {against}." if scores else ""

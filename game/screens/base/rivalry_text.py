"""Puts the record against a friend into words, for the window and the terminal alike."""

from collections.abc import Iterator, Mapping, Sequence

from game.games import GAMES
from game.screens.base.game_ui import counted
from game.store import Store
from game.store.history import Standing
from game.store.rivalries.read_totals import Rivalry, Score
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


def lead(score: Score, owner: str = "") -> str:
    """Say who leads, as in "you lead 7 to 5". Give the `owner`'s name if others read it too."""
    ahead = score.wins - score.losses
    verb = "lead" if ahead > 0 else "trail" if ahead else "stand"
    return f"{owner} {verb}s {figures(score)}" if owner else f"you {verb} {figures(score)}"


def summary(rivalry: Rivalry, name: str, owner: str = "") -> str:
    """Say the record over all games and evenings, and any run of wins, as a sentence."""
    overall, run = rivalry.friend.overall, abs(rivalry.streak)
    draws = f" with {counted(overall.draws, 'draw')}" if overall.draws else ""
    words = f"In all, {lead(overall, owner)}{draws}"
    if not 1 < run < overall.games:
        return f"{words}."
    winner = owner if rivalry.streak > 0 else name
    return f"{words}, and {f'{winner} has' if winner else 'you have'} won the last {run}."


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


def after_game(
    rivalries: Mapping[int, Rivalry], names: Sequence[str], owner: str = ""
) -> tuple[str, str]:
    """Say this evening's score, and then the whole record if there is just one friend to name.

    Either is empty if it would say nothing new.
    """
    scores = {seat: each.evening for seat, each in rivalries.items() if each.evening.games}
    evening = f"This evening for {owner}" if owner else "This evening"
    if len(names) == 2:
        evening += "".join(f": {with_draws(score)}" for score in scores.values())
    else:
        against = (f"{names[seat]} {figures(score)}" for seat, score in scores.items())
        evening += f", against {', '.join(against)}"
    record = [
        summary(rivalry, names[seat], owner)
        for seat, rivalry in rivalries.items()
        if len(rivalries) == 1 and rivalry.evening != rivalry.friend.overall
    ]
    return evening if scores else "", "".join(record)

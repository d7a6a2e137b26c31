"""Reads the owner's record against friends, against bots and against each rival."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from game.store.database import Database
from game.store.rivalries.results_by_opponent import (
    BOTS,
    DRAW,
    GOLD,
    LOSS,
    RIVAL,
    SILVER,
    WIN,
    plain_name,
)

EVENING_GAP_SECONDS = 4 * 60 * 60
"""An evening is over once so long has passed without a game between the two."""
MOST_IN_AN_EVENING = 1000


class Score(NamedTuple):
    """Counts games from the owner's side."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


class Friend(NamedTuple):
    """Describes someone with whom the owner has played, as they were in their latest game."""

    player: str
    name: str
    portrait: str
    by_game: dict[str, Score]
    """Only the games in which a result has counted, the most played first."""

    @property
    def overall(self) -> Score:
        return total(self.by_game.values())


class Rivalry(NamedTuple):
    """Holds the whole record against one friend."""

    friend: Friend
    evening: Score
    streak: int
    """How many of the latest games the owner won in a row, or minus how many the friend did."""


Medal = Literal["gold", "silver"]


class RivalRecord(NamedTuple):
    """Holds the owner's solo games against one rival, at one game."""

    score: Score = Score()
    """By who finished ahead."""
    rated_wins: int = 0
    practice_wins: int = 0
    """These two count first places only."""

    @property
    def medal(self) -> Medal | None:
        return "gold" if self.rated_wins else "silver" if self.practice_wins else None


def total(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))


class Rivalries:
    """Answers from tallies and indexes, so that no call reads every stored game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def friends(self) -> list[Friend]:
        """Return everyone with whom the owner has played, whoever they met last first."""
        return self._friends("NOT instr(opponent, ?)", ":")

    def against_bots(self, game: str) -> Score:
        """Return the score of the rated games that had no other person in them."""
        query = "SELECT wins, draws, losses FROM rivalries WHERE opponent = ? AND game = ?"
        return total(self._database.read(query, BOTS, game))

    def against_rivals(self, game: str, rivals: Iterable[str]) -> dict[str, RivalRecord]:
        query = "SELECT opponent, wins, draws, losses FROM rivalries WHERE game = ?"
        rows = self._database.read(f"{query} AND instr(opponent, ':')", game)
        scores = defaultdict(Score, {opponent: Score(*counts) for opponent, *counts in rows})
        return {
            name: RivalRecord(
                scores[RIVAL + name], scores[GOLD + name].wins, scores[SILVER + name].wins
            )
            for name in rivals
        }

    def against(
        self, player: str, name: str = "", former_ids: Sequence[str] = ()
    ) -> Rivalry | None:
        """Return the record against someone, or None if no game with them has counted.

        Until their first game under a new identity, they are found by a former id and their name.
        """
        for each in (player, *reversed(former_ids)):
            for friend in self._friends("opponent = ?", each):
                is_them = each == player or plain_name(friend.name) == plain_name(name)
                if is_them and friend.by_game:
                    return self.rivalry(friend)
        return None

    def rivalry(self, friend: Friend) -> Rivalry:
        return Rivalry(friend, self._evening(friend.player), self._streak(friend.player))

    def _friends(self, condition: str, value: str) -> list[Friend]:
        rows = self._database.read(
            "SELECT opponent, name, portrait, rivalries.game, wins, draws, losses"
            f" FROM (SELECT * FROM rivalries WHERE games > 0 AND {condition}) AS rivalries"
            " CROSS JOIN meetings USING (opponent) WHERE number ="
            " (SELECT max(number) FROM meetings WHERE opponent = rivalries.opponent)"
            " ORDER BY number DESC, wins + draws + losses DESC, rivalries.game",
            value,
        )
        friends: dict[str, Friend] = {}
        for player, name, portrait, game, *counts in rows:
            friend = friends.setdefault(player, Friend(player, name, portrait, {}))
            if any(counts):
                friend.by_game[game] = Score(*counts)
        return list(friends.values())

    def _evening(self, player: str) -> Score:
        query = "SELECT finished, result FROM meetings WHERE opponent = ? ORDER BY number DESC"
        results, later = [], time.time()
        for finished, result in self._database.read(f"{query} LIMIT ?", player, MOST_IN_AN_EVENING):
            if later - finished > EVENING_GAP_SECONDS:
                break
            results.append(result)
            later = finished
        return Score(*map(results.count, (WIN, DRAW, LOSS)))

    def _streak(self, player: str) -> int:
        counted = "FROM meetings WHERE opponent = ?1 AND result IS NOT NULL"
        latest = f"SELECT result {counted} ORDER BY number DESC LIMIT 1"
        broken_at = f"SELECT number {counted} AND result != ({latest}) ORDER BY number DESC LIMIT 1"
        query = f"SELECT total(result) {counted} AND number > ifnull(({broken_at}), 0)"
        return sum(int(streak) for (streak,) in self._database.read(query, player))

"""Measures the two constants of `bots/standings.py` in the game, in games of the trained policy."""

import numpy as np

from game.games.presidents.bots.network import POLICY
from game.games.presidents.bots.numeric_round import Array
from game.games.presidents.roles import EXCHANGES
from game.search.win_chance_from_totals import SCALE_PER_DEVIATION
from tools.train.presidents.games import Mix
from tools.train.presidents.model import MoveNetwork, frozen, load
from tools.train.presidents.rounds import Rounds

TABLES, ROUNDS, SEATS = 1536, 5, 4
SWINGS = np.arange(1.0, 4.0, 0.1)


def points_by_round() -> tuple[Array, Array]:
    """Plays a game of four at each table. Returns the points, and each table's exchange."""
    player, rounds = MoveNetwork(outputs=1), Rounds(TABLES, Mix(varied=0, scripted=0), seed=0)
    load(player, POLICY)
    points = []
    for _ in range(ROUNDS):
        rounds.play(frozen(player), player.clue_odds())
        points.append(rounds.tables["roles"][:, :SEATS].astype(float))
        # The first round has no exchange, so it is not too late to choose one.
        rounds.tables["exchange"] = np.arange(TABLES) % len(EXCHANGES)
    return np.array(points), rounds.tables["exchange"]


def carry_in(points: Array) -> float:
    return float((points[1:] * points[:-1]).sum() / np.square(points[:-1]).sum())


def likelihood(points: Array, carry: float, swing: float) -> float:
    """Returns the logarithm of the chance that the estimate gave the winners, after each round."""
    totals, found = points.cumsum(axis=0), 0.0
    winners = totals[-1] == totals[-1].max(axis=1, keepdims=True)
    for left in range(1, ROUNDS):
        expected = totals[-1 - left] + points[-1 - left] * carry * (1 - carry**left) / (1 - carry)
        odds = np.exp(expected / (SCALE_PER_DEVIATION * swing * np.sqrt(left)))
        chances = odds / odds.sum(axis=1, keepdims=True)
        found += (np.log(chances) * winners / winners.sum(axis=1, keepdims=True)).sum()
    return found


def main() -> None:
    points, exchanges = points_by_round()
    games = {name: points[:, exchanges == number] for number, name in enumerate(EXCHANGES)}
    carries = {name: round(carry_in(played), 2) for name, played in games.items()}
    fits = [sum(likelihood(games[name], carries[name], s) for name in games) for s in SWINGS]
    print(f"SWING = {SWINGS[np.argmax(fits)]:.1f}\nCARRY = {carries}")


if __name__ == "__main__":
    main()

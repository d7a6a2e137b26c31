"""Plays at random, but so that things happen. It uses no bot, since bots change."""

from tests.games.playing import random_move


def eventful_move(game, match, rng):
    seat, move = random_move(match, rng)
    legal = match.legal(seat)
    if game == "callbreak":
        return seat, min({"pass", "bid 3"} & set(legal), default=move)
    if game == "rainet" and rng.random() < 0.6:
        steps = [step for step in legal if "-" in step]
        return seat, min(steps, key=lambda step: way_left(step, seat), default=move)
    return seat, move


def way_left(step, seat):
    """How far from the enemy's server a step of Rai-Net ends."""
    end = step.partition("-")[2]
    return (
        0 if end == "srv" else abs("abcdefgh".index(end[0]) - 3.5) + abs(int(end[1]) - 8 + 7 * seat)
    )

"""Measures what a rival gains by remembering the habits of a player who has a fixed tell.

Each player meets the rival for 20 games, once with its memory and once without, on the same seeds.
"""

import sys
from argparse import ArgumentParser
from functools import partial
from statistics import NormalDist, fmean, stdev
from typing import Any

from game import Match, bot
from game.core.habits import with_game
from game.core.player_interfaces import Bot
from game.core.rivals.cast import CAST
from game.games.rainet import GAME
from game.games.rainet.bots.levels import HardBot
from game.games.rainet.view import RaiNetView
from game.lab.pool import all_cores, worker_pool

GAMES, UNCOUNTED = 20, 5
LEAST_GAIN = 0.1


class LinkBooster(HardBot):
    """Plays as `hard` does, but opens by boosting a link, and never boosts a virus."""

    def appeals(self, view: RaiNetView, moves: list[str]) -> dict[str, float]:
        links = {card.square for card in view.cards if card.kind == "link"}
        boosts = [move for move in moves if move.startswith("boost") and move[-2:] in links]
        others = [move for move in moves if not move.startswith("boost")]
        return super().appeals(view, boosts if len(view.history) < 2 else boosts + others)


class SameSetup(HardBot):
    """Plays as `hard` does, but sets its cards out alike in every game."""

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        return "setup LVVLVLLV" if view.first is None else super().choose(view, legal)


class Unreadable(HardBot):
    """Has no scripted tell, and shows whether memory does harm."""


def series(kind: type[HardBot], name: str, remembers: bool, seed: int) -> float:
    """Returns the rival's score in the games that count."""
    assert GAME.habits_shown
    player, rival, scores = kind(seed), bot(GAME.id, name, seed), []
    assert isinstance(rival, Bot)
    for number in range(GAMES):
        match = Match(GAME.id, seed=seed * GAMES + number, first=number % 2)
        match.run([player, rival])
        scores.append(match.scores[1])
        if remembers:
            final: Any = match.view(None)
            rival.habits = with_game(rival.habits, GAME.habits_shown(final, 0))
    return fmean(scores[UNCOUNTED:])


def main() -> int:
    remembering = [name for name, character in CAST.items() if character.reminder]
    parser = ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("--rival", choices=remembering, default="hazel")
    parser.add_argument("--series", type=int, default=16, metavar="N", help="of 20 games each")
    asked = parser.parse_args()
    if asked.series < 2:
        parser.error("--series must be at least 2")
    held = True
    with worker_pool(all_cores()) as pool:
        for kind in (SameSetup, LinkBooster, Unreadable):
            without, with_memory = (
                list(pool.map(partial(series, kind, asked.rival, remembers), range(asked.series)))
                for remembers in (False, True)
            )
            gains = [after - before for before, after in zip(without, with_memory, strict=True)]
            margin = NormalDist().inv_cdf(0.975) * stdev(gains) / len(gains) ** 0.5
            holds = kind is Unreadable or fmean(gains) >= LEAST_GAIN
            print(
                f"{kind.__name__}: {fmean(without):.1%} without memory, {fmean(with_memory):.1%} "
                f"with it, a gain of {100 * fmean(gains):.1f} ± {100 * margin:.1f} points"
                f"{'' if holds else ': MISSED'}",
                flush=True,
            )
            held &= holds
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())

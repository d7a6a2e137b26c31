"""Finds the level and slips at which each rival loses as often as it should to the one above.

A skill is a level's place in `LEVELS`, less the slips, so 1.7 is `normal` with slips of 0.3. Going
down the ladder, each game's result nudges the lower rival's skill, by less and less.
"""

from argparse import ArgumentParser
from dataclasses import replace
from itertools import pairwise
from math import ceil
from statistics import fmean

from game.bot_lookup import rival_bot
from game.core.game import Game
from game.core.player_interfaces import LEVELS
from game.core.rivals.rival import Rival
from game.games import GAMES
from game.match import Match
from tools.benchmarks.ladder.rivals import OPTIONS

GAIN, SETTLING_GAMES = 5, 12
LEAST_SKILL = 0.4


def skill_of(rival: Rival) -> float:
    return LEVELS.index(rival.level) - rival.slips


def with_skill(rival: Rival, skill: float) -> Rival:
    return replace(rival, level=LEVELS[ceil(skill)], slips=ceil(skill) - skill)


def score(game: Game, upper: Rival, lower: Rival, seed: int) -> float:
    """Plays one duel, and returns the upper rival's score."""
    match, seat = Match(game.id, seed, **OPTIONS.get(game.id, {})), seed % 2
    players = [rival_bot(game, upper, seed), rival_bot(game, lower, seed + 1)]
    match.run(players[::-1] if seat else players)
    return (seat in match.winners) / len(match.winners)


def fit(game: Game, upper: Rival, lower: Rival, target: float, games: int) -> Rival:
    """Returns the lower rival at the mean skill of the later games. It never gets past `hard`."""
    skill, tried = skill_of(lower), []
    for number in range(games):
        surplus = score(game, upper, with_skill(lower, skill), number) - target
        skill += GAIN * surplus / (number + SETTLING_GAMES)
        skill = min(max(skill, LEAST_SKILL), LEVELS.index("hard"))
        tried.append(skill)
    return with_skill(lower, round(20 * fmean(tried[games // 2 :])) / 20)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.train.rival_slips", description=__doc__)
    parser.add_argument("game", choices=[name for name in GAMES if GAMES[name].sizes({})[1] == 2])
    parser.add_argument("top", metavar="RIVAL", help="the lowest rival that stays as it is")
    parser.add_argument("--target", type=float, default=0.7, help="the score of the one above")
    parser.add_argument("--games", type=int, default=120, help="for each rival")
    asked = parser.parse_args()
    game = GAMES[asked.game]
    rivals, names = dict(game.rivals), list(game.rivals)
    if asked.top not in names:
        parser.error(f"the rivals are {', '.join(names)}")
    for upper, lower in pairwise(names[names.index(asked.top) :: -1]):
        found = rivals[lower] = fit(game, rivals[upper], rivals[lower], asked.target, asked.games)
        print(f"{lower}: {found.level}, slips={found.slips:.2f}", flush=True)


if __name__ == "__main__":
    main()

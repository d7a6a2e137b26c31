"""Finds positions worth a picture, in any game."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from game import Match, Player, bot
from game.core.game import Game
from game.core.options import Options
from game.match import rules_of

MOST_MOVES = 400


class Passive:
    """This is a bot that keeps its cards where the rules let it."""

    def choose(self, view: Any, legal: list[str]) -> str:
        return min(legal, key=len)


def turns(game: Game, options: Options, players: Sequence[Player], seed: int) -> Iterator[Match]:
    """Play one match, and yield it each time that seat 0 is to move."""
    match = Match(game.id, seed, **options.values())
    for _ in range(MOST_MOVES):
        if not match.to_act:
            return
        seat = match.to_act[-1]
        if seat == 0:
            yield match
        move = players[seat].choose(match.view(seat), match.legal(seat))
        match.play(seat, rules_of(match).closing_move() or move)


def normal_bots(game: Game, options: Options, seed: int) -> list[Player]:
    return [bot(game.id, "normal", seed + seat) for seat in range(game.seats(options))]


def fullest_hand(game: Game, usual: Options) -> Match:
    """Find the fullest hand at a table of this size, with any one option changed."""
    changes = ({name: o.choices[-1]} for name, o in game.options.described().items())
    variants = [game.options.of(usual.values() | change) for change in changes]
    fullest, most = None, -1
    for options in (o for o in (usual, *variants) if game.seats(o) == game.seats(usual)):
        for players in ([Passive()] * game.seats(options), normal_bots(game, options, 1)):
            for match in turns(game, options, players, seed=1):
                if (held := len(getattr(match.view(0), "hand", ()))) > most:
                    fullest, most = deepcopy(match), held
    assert fullest
    return fullest


def part_way(game: Game, options: Options, share: float, seed: int = 1) -> Match:
    stops = list(map(deepcopy, turns(game, options, normal_bots(game, options, seed), seed)))
    return stops[int(share * (len(stops) - 1))]

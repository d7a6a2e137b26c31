"""How long a live table waits for a bot, through its worker process."""

import time

from game import Match
from game.core.game import Game
from game.match import rules_of
from game.table.bot_process import Worker, choose_move, warm_up

MOST_MOVES = 80


def slowest_move(game: Game, level: str) -> float:
    """By the wall clock, at the game's largest table, with this bot in every seat."""
    options = game.sized({}, game.sizes({})[1])
    assert options
    match, worker, slowest = Match(game.id, 1, **options.values()), Worker(), 0.0
    worker.run(warm_up).result()
    for _ in range(MOST_MOVES):
        if not match.to_act:
            break
        seat, began = match.to_act[0], time.perf_counter()
        move = worker.run(
            choose_move, game.id, level, None, match.view(seat), match.legal(seat)
        ).result()
        slowest = max(slowest, time.perf_counter() - began)
        match.play(seat, rules_of(match).closing_move() or move)
    worker.close()
    return slowest

"""How fast Rai-Net's rules and search run, beside OpenSpiel's `breakthrough` in the same process.

Needs `pip install open_spiel`. Each side has the same CPU time, in turns, on one core.
"""

import time
from collections.abc import Callable
from importlib import import_module
from itertools import cycle
from random import Random
from typing import NamedTuple

from game import Match, bot
from game.games.rainet.board import each
from game.games.rainet.bots.analysis import Analysis
from game.games.rainet.bots.beliefs import belief_of
from game.games.rainet.bots.candidates import candidates
from game.games.rainet.bots.knowledge import knowledge_of
from game.games.rainet.bots.searchers import ExpertBot
from game.games.rainet.moves import SETUPS, Move
from game.games.rainet.position import Position
from game.games.rainet.view import RaiNetOptions, RaiNetView

SEED = 1
SECONDS = 3.0
TURNS = 12
TARGET = 0.5
TERMINAL_CARD_SHARE = 0.1
QUIET_LIMIT = RaiNetOptions().quiet_limit

Policy = Callable[[Position, Random], Move]
Job = Callable[[], int]
"""Does a little work, and says how many moves or positions that was."""


class Speeds(NamedTuple):
    """A second."""

    ours: float
    theirs: float
    target: float = TARGET

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs


def playout_speeds(seconds: float = SECONDS) -> Speeds:
    """Moves: whole games in which a random card makes a random move, against `breakthrough`."""
    return _beside_breakthrough(_our_playouts(_by_a_random_card), seconds)


def listing_speeds(seconds: float = SECONDS) -> Speeds:
    """The same, but listing every legal move on every turn, as OpenSpiel's side does."""
    return _beside_breakthrough(_our_playouts(_any_legal_move), seconds)


def search_speeds(seconds: float = SECONDS) -> Speeds:
    """The positions that `expert` values, against the same moves. It runs no playouts."""
    return _beside_breakthrough(_our_search(), seconds)


def _beside_breakthrough(ours: Job, seconds: float) -> Speeds:
    jobs, done, spent = (ours, _their_playouts()), [0, 0], [0.0, 0.0]
    for turn in range(1, TURNS + 1):
        for side, job in enumerate(jobs):
            start = time.process_time() - spent[side]
            while spent[side] < seconds * turn / TURNS:
                done[side] += job()
                spent[side] = time.process_time() - start
    return Speeds(done[0] / spent[0], done[1] / spent[1])


def _by_a_random_card(position: Position, rng: Random) -> Move:
    """One turn in ten goes on a terminal card, as does any on which the card drawn is stuck."""
    cards = each(position.cards[position.turn])
    draws_a_card = cards and rng.random() >= TERMINAL_CARD_SHARE
    steps = position.steps_from(cards[int(rng.random() * len(cards))]) if draws_a_card else ()
    return rng.choice(steps or position.terminal_moves())


def _any_legal_move(position: Position, rng: Random) -> Move:
    return rng.choice(position.moves())


def _our_playouts(policy: Policy) -> Job:
    rng = Random(SEED)

    def job() -> int:
        position, moves = Position(own_firewall_blocks=True), 0
        for seat in (0, 1):
            position.set_out(seat, rng.choice(SETUPS))
        while position.quiet_turns < QUIET_LIMIT and position.loser() is None:
            position.play(policy(position, rng))
            moves += 1
        return moves

    return job


def _their_playouts() -> Job:
    rng, breakthrough = Random(SEED), import_module("pyspiel").load_game("breakthrough")

    def job() -> int:
        state, moves = breakthrough.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return job


def _our_search() -> Job:
    """Reading the view and the enemy's cards is part of the time."""
    views = cycle(_views_of_a_game()[::5])

    def job() -> int:
        view = next(views)
        position = knowledge_of(view).position
        analysis = Analysis(
            position, belief_of(view, 1 - position.turn), QUIET_LIMIT, lambda: False
        )
        moves = candidates(position, analysis.team, analysis.foe)
        analysis.best(dict.fromkeys(moves, 0), ExpertBot.effort)
        return analysis.search.positions

    return job


def _views_of_a_game() -> list[RaiNetView]:
    match, normal, views = Match("rainet", seed=SEED), bot("rainet", "normal", SEED), []
    while match.to_act:
        seat = match.to_act[0]
        views.append(match.view(seat))
        match.play(seat, normal.choose(views[-1], match.legal(seat)))
    return [view for view in views if view.first is not None]


def main() -> None:
    rows = {
        "Playouts, moves": playout_speeds(),
        "Playouts that list every legal move, moves": listing_speeds(),
        "Search, positions": search_speeds(),
    }
    for title, speeds in rows.items():
        print(
            f"{title} a second: {speeds.ours:,.0f} against OpenSpiel's {speeds.theirs:,.0f} moves, "
            f"{speeds.ratio:.2f}x"
        )
    print(f"The target for playouts is {TARGET}x.")


if __name__ == "__main__":
    main()

"""Rai-Net's playouts, and OpenSpiel's `breakthrough`."""

from collections.abc import Callable
from importlib import import_module
from random import Random

from game.games.rainet.board import each
from game.games.rainet.moves import SETUPS, Move
from game.games.rainet.position import Position
from game.games.rainet.view import RaiNetOptions
from tools.benchmarks.speed.race import SEED, Job

TERMINAL_CARD_SHARE = 0.1
QUIET_LIMIT = RaiNetOptions().quiet_limit

Policy = Callable[[Position, Random], Move]


def playouts() -> Job:
    """Whole games in which a random card makes a random move."""
    return _playouts(_by_a_random_card)


def listing_playouts() -> Job:
    """The same, but listing every legal move on every turn, as OpenSpiel's side does."""
    return _playouts(_any_legal_move)


def _by_a_random_card(position: Position, rng: Random) -> Move:
    """One turn in ten goes on a terminal card, as does any on which the card drawn is stuck."""
    cards = each(position.cards[position.turn])
    draws_a_card = cards and rng.random() >= TERMINAL_CARD_SHARE
    steps = position.steps_from(cards[int(rng.random() * len(cards))]) if draws_a_card else ()
    return rng.choice(steps or position.terminal_moves())


def _any_legal_move(position: Position, rng: Random) -> Move:
    return rng.choice(position.moves())


def _playouts(policy: Policy) -> Job:
    rng = Random(SEED)

    def job() -> int:
        position, moves = Position(RaiNetOptions()), 0
        for seat in (0, 1):
            position.set_out(seat, rng.choice(SETUPS))
        while position.quiet_turns < QUIET_LIMIT:
            position.play(policy(position, rng))
            moves += 1
            # Only a card that leaves the board can end the game.
            if not position.quiet_turns and position.loser() is not None:
                break
        return moves

    return job


def breakthrough() -> Job:
    rng, game = Random(SEED), import_module("pyspiel").load_game("breakthrough")

    def job() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return job

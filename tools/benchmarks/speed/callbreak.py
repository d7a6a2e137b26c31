"""Callbreak's playouts and search, and their OpenSpiel counterparts."""

from collections.abc import Sequence
from importlib import import_module
from itertools import cycle
from random import Random
from typing import Any

from game import Match, bot
from game.core.cards import DECK, SPADES, set_of
from game.games.callbreak.bots.playout import play_out
from game.games.callbreak.bots.strong import ExpertBot
from game.games.callbreak.moves import Move
from game.games.callbreak.position import PLAYERS, SEATS, Position
from game.games.callbreak.view import CallbreakView
from game.search.compare_moves import Trial
from tools.benchmarks.speed.race import SEED, Job

DEALS = 200
ISMCTS_PLAYOUTS = 100
EXPLORATION = 2.0


class CountingExpert(ExpertBot):
    playouts = 0

    def trial(self, view: CallbreakView) -> Trial[Move]:
        trial = super().trial(view)

        def counted(cards: Sequence[Move]) -> Sequence[float]:
            self.playouts += len(cards)
            return trial(cards)

        return counted


def playouts() -> Job:
    rng = Random(SEED)
    decks = [rng.sample(DECK, len(DECK)) for _ in range(DEALS)]
    deals = [Position([set_of(deck[seat::PLAYERS]) for seat in SEATS], SPADES, 0) for deck in decks]
    return lambda: sum(PLAYERS * sum(play_out(deal.copy())) for deal in deals)


def spades() -> Job:
    """Random play, stepped from Python. Dealing is left out of the time on both sides."""
    rng, spades = Random(SEED), import_module("pyspiel").load_game("spades")
    deals = [_dealt(spades, rng) for _ in range(DEALS)]

    def job() -> int:
        moves = 0
        for deal in deals:
            state = deal.clone()
            while not state.is_terminal():
                state.apply_action(rng.choice(state.legal_actions()))
                moves += 1
        return moves

    return job


def search() -> Job:
    """Reading the view and guessing the hands are part of the time."""
    expert, openings = CountingExpert(SEED), cycle([_opening_lead(seed) for seed in range(DEALS)])

    def job() -> int:
        view, legal = next(openings)
        expert.playouts = 0
        expert.choose(view, legal)
        return expert.playouts

    return job


def ismcts_on_hearts() -> Job:
    rng = Random(SEED)
    hearts = import_module("pyspiel").load_game("hearts", {"pass_cards": False})
    rollouts = import_module("open_spiel.python.algorithms.mcts").RandomRolloutEvaluator()
    ismcts = import_module("open_spiel.python.algorithms.ismcts")
    searcher = ismcts.ISMCTSBot(hearts, rollouts, EXPLORATION, ISMCTS_PLAYOUTS)
    openings = cycle([_first_choice(_dealt(hearts, rng)) for _ in range(DEALS)])

    def job() -> int:
        searcher.step(next(openings))
        return ISMCTS_PLAYOUTS

    return job


def _opening_lead(seed: int) -> tuple[CallbreakView, list[str]]:
    match, normal = Match("callbreak", seed=seed), bot("callbreak", "normal", seed)
    while (view := match.view(match.to_act[0])).phase != "play":
        match.play(view.seat, normal.choose(view, match.legal(view.seat)))
    return view, match.legal(view.seat)


def _dealt(game: Any, rng: Random) -> Any:
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.chance_outcomes())[0])
    return state


def _first_choice(state: Any) -> Any:
    """Hearts opens with the two of clubs, and a forced card gets no search."""
    while len(actions := state.legal_actions()) == 1:
        state.apply_action(actions[0])
    return state

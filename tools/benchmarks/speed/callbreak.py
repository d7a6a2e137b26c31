"""Callbreak's playouts and search, and their OpenSpiel counterparts."""

from importlib import import_module
from itertools import cycle
from random import Random
from typing import Any

import numpy as np

from game import Match, bot
from game.core.cards import DECK
from game.games.callbreak.bots.card_policy import forced_cards
from game.games.callbreak.bots.deal_batch import END, PLAY
from game.games.callbreak.bots.decision import Decision
from game.games.callbreak.bots.strong import ExpertBot
from game.games.callbreak.view import USUAL_DEALS, CallbreakView
from tools.benchmarks.speed.race import SEED, Job
from tools.train.callbreak.self_play import fresh_deals

DEALS = 200
ISMCTS_PLAYOUTS = 100
EXPLORATION = 2.0


def playouts() -> Job:
    """Times the rules alone, on as many deals at once as a search has, with no network."""
    count = ExpertBot.GUESSES * ExpertBot.MOST_MOVES
    deals = fresh_deals(np.random.default_rng(SEED), count)
    while deals.step < PLAY:
        deals.declare(deals.trump, np.zeros(count, np.int64))

    def job() -> int:
        batch = deals.take(np.arange(count))
        while batch.step < END:
            batch.play(forced_cards(batch)[0])
        return count * len(DECK)

    return job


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
    """Times the networks' playouts, with the reading of the view and the guessing of hands."""
    rng, openings = Random(SEED), cycle([_opening_lead(seed) for seed in range(DEALS)])

    def job() -> int:
        view = next(openings)
        decision = Decision(view, view.scores, USUAL_DEALS - 1)
        cards = dict(list(decision.glance().items())[: ExpertBot.MOST_MOVES])
        return len(decision.second_look(cards, rng, ExpertBot.GUESSES)) * ExpertBot.GUESSES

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


def _opening_lead(seed: int) -> CallbreakView:
    match, normal = Match("callbreak", seed=seed), bot("callbreak", "normal", seed)
    while (view := match.view(match.to_act[0])).phase != "play":
        match.play(view.seat, normal.choose(view, match.legal(view.seat)))
    assert isinstance(view, CallbreakView)
    return view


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

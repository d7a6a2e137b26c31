"""Tests that Wizard Poker's simulator plays by the real rules, and that its search finds decks."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from game.games.wizard.bots.evaluation import chance
from game.games.wizard.bots.mulligan import DEAREST_KEPT
from game.games.wizard.bots.network import Network, fitted_network
from game.games.wizard.cards.collection import ownership_faults, starting_collection
from game.games.wizard.cards.deck_rules import deck_faults
from game.games.wizard.engine.opening import EXTRA_LIFE, change_cards
from game.games.wizard.engine.turns import OPENING_HAND, Duel
from game.games.wizard.moves import END, Attack, Play
from tests.games.wizard.positions import CARDS, FIRST_CARDS, random_deck
from tests.system import require
from tools.train.wizard.search import Rivals, distinct_decks, search
from tools.train.wizard.simulator import HARD, NORMAL, PLANNER, Simulator


@pytest.fixture(autouse=True)
def compiler():
    require("c++", "g++")


def simulators_luck(seed):
    state = seed * 0x9E3779B97F4A7C15

    def pick(items, *stream):
        nonlocal state
        state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
        return items[(state >> 32) * len(items) >> 32]

    return pick


def opened(decks, seed):
    """Returns a real duel that has been dealt as the simulator deals."""
    duel = Duel(CARDS, simulators_luck(seed), strict_energy=False)
    for wizard, deck in zip(duel.wizards, decks, strict=True):
        wizard.deck = [CARDS[card] for card in deck]
        for _ in range(OPENING_HAND):
            duel.draw(wizard)
        change_cards(duel, wizard, [card for card in wizard.hand if card.cost > DEAREST_KEPT])
        wizard.deck.sort(key=CARDS.all.index)
    duel.wizards[1].life += EXTRA_LIFE
    duel.begin_turn(0)
    return duel


def logged_move(duel, kind, subject, target):
    players = {0: None, -1 - duel.active: "self", duel.active - 2: "opponent"}
    aim = players.get(target, target)
    return Attack(subject, aim) if kind == 2 else Play(CARDS.all[subject].id, aim) if kind else END


def test_simulated_duels_are_legal_and_end_alike_on_the_real_engine():
    simulator, cards_played = Simulator(CARDS), set()
    network = simulator.network
    for seed in range(300):
        decks, log = [random_deck(Random(2 * seed + n)) for n in (0, 1)], np.zeros((999, 3), "i4")
        inputs, pilots = np.zeros((99, len(network.first)), "u1"), (NORMAL, HARD)[:: seed % 2 or -1]
        [result] = simulator.play(
            *map(simulator.deck, decks), np.array([seed]), pilots=pilots, moves=log, inputs=inputs
        )
        duel, rows, ends = opened(decks, seed), iter(log.tolist()), []
        while not duel.over:
            move = logged_move(duel, *next(rows))
            assert move in duel.moves()
            cards_played.add(getattr(move, "card", None))
            if move == END:
                ends.append(network.inputs(duel, duel.defender.life, both_hands=True))
            duel.act(move)
        assert [wizard.life for wizard in duel.wizards] + [len(ends)] == result.tolist()
        assert b"".join(ends) == inputs[: len(ends)].tobytes()
    assert cards_played >= set(CARDS.by_id)


def test_the_simulators_planner_beats_its_normal_bot():
    simulator = Simulator(CARDS)
    decks = np.resize(simulator.starters.repeat(2, axis=0), (200, 20))
    assert simulator.scores(decks, decks, np.arange(200), pilots=(PLANNER, NORMAL)).mean() > 0.75


def test_the_learner_hands_a_player_the_network_that_it_resumed_from():
    pytest.importorskip("torch")
    from tools.train.wizard.evaluation import Learner

    network = fitted_network(CARDS)
    duel = opened([CARDS.starters[0].cards] * 2, seed=1)
    rows = [network.inputs(duel, life, both_hands=True) for life in (3, 12, 28)]
    learner = Learner(list(CARDS.by_id), np.array(rows))
    learner.resume(network)
    odds = network.log_odds(rows)
    assert learner.chances(np.array(rows)) == pytest.approx([*map(chance, odds)], abs=1e-4)
    assert Network(learner.weights(), learner.ids).log_odds(rows) == pytest.approx(odds, abs=1e-3)


def test_the_search_finds_the_deck_that_broke_the_first_release_and_then_another():
    owned, rng = starting_collection(FIRST_CARDS), np.random.default_rng(1)
    score, deck = search(Rivals.starters(FIRST_CARDS), owned, rng, batch=200)
    assert score > 0.9
    _, other = search(Rivals.starters(FIRST_CARDS), owned, rng, unlike=[deck], batch=20)
    assert (Counter(other) - Counter(deck)).total() >= 10
    for found in (deck, other):
        assert deck_faults(found, FIRST_CARDS) + ownership_faults(found, owned) == []


def test_a_deck_that_shares_over_half_its_cards_with_a_better_one_is_left_out():
    best, eleven_alike, ten_alike = (("a",) * n + ("b",) * (20 - n) for n in (20, 11, 10))
    ranked = [(0.9, best), (0.8, eleven_alike), (0.7, ten_alike)]
    assert distinct_decks(ranked) == [(0.9, best), (0.7, ten_alike)]

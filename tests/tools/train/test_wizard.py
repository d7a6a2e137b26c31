"""Tests that Wizard Poker's simulator plays by the real rules, and that its search finds decks."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from game.games.wizard.bots.mulligan import DEAREST_KEPT
from game.games.wizard.cards.collection import ownership_faults, starting_collection
from game.games.wizard.cards.deck_rules import deck_faults
from game.games.wizard.engine.opening import EXTRA_LIFE, change_cards
from game.games.wizard.engine.turns import OPENING_HAND, Duel
from game.games.wizard.moves import END, Attack, Play
from tests.games.wizard.positions import CARDS, FIRST_CARDS, random_deck
from tests.system import require
from tools.train.wizard.search import distinct_decks, search
from tools.train.wizard.simulator import Simulator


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
    for seed in range(300):
        decks, log = [random_deck(Random(2 * seed + n)) for n in (0, 1)], np.zeros((999, 3), "i4")
        lives = simulator.lives(*map(simulator.deck, decks), np.array([seed]), log=log)
        duel, rows = opened(decks, seed), iter(log.tolist())
        while not duel.over:
            move = logged_move(duel, *next(rows))
            assert move in duel.moves()
            cards_played.add(getattr(move, "card", None))
            duel.act(move)
        assert [wizard.life for wizard in duel.wizards] == lives[0].tolist()
    assert cards_played >= set(CARDS.by_id)


def test_the_search_finds_the_deck_that_broke_the_first_release_and_then_another():
    owned, rng = starting_collection(FIRST_CARDS), np.random.default_rng(1)
    score, deck = search(FIRST_CARDS, owned, rng, batch=200)
    assert score > 0.9
    _, other = search(FIRST_CARDS, owned, rng, unlike=[deck], batch=20)
    assert (Counter(other) - Counter(deck)).total() >= 10
    for found in (deck, other):
        assert deck_faults(found, FIRST_CARDS) + ownership_faults(found, owned) == []


def test_a_deck_that_shares_over_half_its_cards_with_a_better_one_is_left_out():
    best, eleven_alike, ten_alike = (("a",) * n + ("b",) * (20 - n) for n in (20, 11, 10))
    ranked = [(0.9, best), (0.8, eleven_alike), (0.7, ten_alike)]
    assert distinct_decks(ranked) == [(0.9, best), (0.7, ten_alike)]

import numpy as np
import pytest

from game.core.cards import ALL_CARDS
from game.games.callbreak.bots.network import WEIGHTS
from game.search.weights import read_weights
from tools.train.callbreak.learner import Learner, first_weights
from tools.train.callbreak.optimiser import gradients, untrained
from tools.train.callbreak.self_play import fresh_deals, self_play


def test_each_seat_is_dealt_thirteen_cards_of_one_deck():
    deals = fresh_deals(np.random.default_rng(1), 200)
    assert (np.bitwise_or.reduce(deals.hands, axis=1) == ALL_CARDS).all()
    assert {int(hand).bit_count() for hand in deals.hands.flat} == {13}
    assert {int(five).bit_count() for five in (deals.first_cards & deals.hands).flat} == {5}


def test_gradients_are_the_slopes_of_the_outputs():
    rng = np.random.default_rng(1)
    network, inputs = untrained(rng, 3, 5, 2), rng.normal(size=(4, 3))
    found, _ = gradients(network, network.activations(inputs), np.ones((4, 2)))
    for layer, gradient in zip(network.layers, found, strict=True):
        for place in np.ndindex(layer.shape):
            before = network(inputs).sum()
            layer[place] += 1e-4
            slope = (network(inputs).sum() - before) / 1e-4
            layer[place] -= 1e-4
            assert slope == pytest.approx(gradient[place], abs=0.01)


def test_a_few_batches_improve_the_forecast_of_tricks():
    rng = np.random.default_rng(1)
    learner = Learner(first_weights(rng))
    learner.rate = 2e-2
    batches = (self_play(rng, 32, learner.networks, learner.critic) for _ in range(8))
    first, *_, last = (learner.learn(rng, seen)["trick loss"] for seen in batches)
    assert last < first - 0.2


def test_the_bots_weights_are_those_that_the_trainer_makes():
    def shapes(weights):
        return {name: layer.shape for name, layer in weights.items()}

    assert shapes(read_weights(WEIGHTS)) == shapes(first_weights(np.random.default_rng(1)))

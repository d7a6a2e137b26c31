"""Runs the small network that judges the end of a turn. `tools.train.wizard.evaluation` fits it.

This loads numpy, so it is imported when a bot first thinks.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from game.games.wizard.bots.features import PILES, PRIVATE, PUBLIC, figures
from game.games.wizard.cards.definitions import CardSet
from game.games.wizard.engine.turns import Duel
from game.search.weights import Floats, read_weights

WEIGHTS = Path(__file__).with_name("weights.npz")
BYTE = 255
FIGURES = 2 * (PUBLIC + PRIVATE)
LATER_LAYERS = ("first_bias", "second", "second_bias", "last", "last_bias")
CARD = "card."
"""With a card's id, it names that card's rows of the first layer: one for each side's piles."""


class Network:
    """Turns positions into log odds. A card that it has no weights for counts by its figures."""

    def __init__(self, weights: Mapping[str, Floats], ids: Sequence[str]) -> None:
        unknown = np.zeros((2 * len(PILES), weights["figures"].shape[1]), np.float32)
        piles = np.stack([weights.get(CARD + card, unknown) for card in ids], axis=1)
        self.first = np.concatenate([weights["figures"], *piles])
        self.layers = [self.first, *(weights[name] for name in LATER_LAYERS)]
        self._inputs = [
            {card: FIGURES + pile * len(ids) + number for number, card in enumerate(ids)}
            for pile in range(2 * len(PILES))
        ]

    def inputs(self, duel: Duel, other_life: int, both_hands: bool) -> bytearray:
        own, other = duel.mover, duel.defender
        values = figures(own, other, other_life, both_hands)
        row = bytearray(values if max(values) <= BYTE else (min(each, BYTE) for each in values))
        row += bytes(len(self.first) - FIGURES)
        piles = [[each.card for each in own.table], own.discard, own.hand, own.deck]
        piles += [[each.card for each in other.table], other.discard]
        if both_hands:
            piles += [other.hand, other.deck]
        for pile, places in zip(piles, self._inputs, strict=False):
            for card in pile:
                row[places[card.id]] += 1
        return row

    def log_odds(self, rows: Sequence[bytearray]) -> list[float]:
        first, first_bias, second, second_bias, last, last_bias = self.layers
        inputs = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), len(first))
        wide = np.maximum(inputs.astype(np.float32) @ first + first_bias, 0)
        odds: list[float] = (np.maximum(wide @ second + second_bias, 0) @ last + last_bias).tolist()
        return odds


@lru_cache(maxsize=4)
def fitted_network(cards: CardSet) -> Network:
    return Network(read_weights(WEIGHTS), list(cards.by_id))

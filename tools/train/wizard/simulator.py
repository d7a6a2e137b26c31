"""Plays duels of `normal` and of the planner in compiled code, far faster than `Match`.

It needs a C++ compiler called `c++`. Its results guide a search, and the real bots confirm them.
"""

import ctypes
import hashlib
import os
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from game.games.wizard.bots import basic
from game.games.wizard.bots import simple_evaluation as worth
from game.games.wizard.bots.features import burn
from game.games.wizard.bots.mulligan import DEAREST_KEPT
from game.games.wizard.bots.network import Network, fitted_network
from game.games.wizard.bots.strong import HardBot
from game.games.wizard.bots.turn_planner import sensible_aim
from game.games.wizard.cards.definitions import Action, Aim, Card, CardSet, Effect, Keyword
from game.games.wizard.engine.opening import EXTRA_LIFE
from tools.environment import ROOT

Array = NDArray[Any]

_TASTE = (
    *(worth.WIN, worth.LIFE, worth.CARD, worth.CARD_NEAR_THE_END),
    *(worth.SHORT_DECK, worth.BODY, worth.TOUGHNESS, worth.GUARD),
    *(worth.SHIELD, worth.EACH_TURN, worth.ON_DEATH, worth.DANGER, basic.TEMPO),
)
_MOST_EFFECTS = 3
_EFFECT_FIELDS = 8
_SCOPES = {"itself": 1, "chosen": 2, "random": 3}
_EVERY = 4
_FRIENDS, _ENEMIES, _YOU, _OPPONENT = 1, 2, 4, 8
_REACHES = {
    "you": _YOU,
    "opponent": _OPPONENT,
    "both players": _YOU | _OPPONENT,
    "chosen creature or player": _FRIENDS | _ENEMIES | _YOU | _OPPONENT,
}


class Pilot(NamedTuple):
    """Says who plays a deck: the planner with this width, or `normal` if it is 0."""

    width: int
    noise: int = 0
    """The planner misjudges each plan by up to so many hundredths, in log odds."""


NORMAL, PLANNER = Pilot(0), Pilot(HardBot.WIDTH)
HARD = Pilot(HardBot.WIDTH, round(100 * HardBot.ERROR))
Pilots = Array | tuple[Pilot, Pilot]
"""One for each of the two decks. An array may have a pair for each duel."""


class Simulator:
    """Plays duels with one card set. A deck is a row of 20 indexes into `ids`.

    Each card may have several `variants`. A duel then uses the one that its row of `levels` names.
    """

    def __init__(
        self,
        cards: CardSet,
        variants: Sequence[Sequence[Card]] = (),
        network: Network | None = None,
    ) -> None:
        self.cards = cards
        self.ids = [card.id for card in cards.all]
        self.network = network or fitted_network(cards)
        self.starters = np.array([self.deck(starter.cards) for starter in cards.starters])
        variants = variants or [[card] for card in cards.all]
        self._offsets = np.cumsum([0, *map(len, variants)])[:-1]
        self._variants = _ints([self._card(card) for each in variants for card in each])

    def deck(self, cards: Sequence[str]) -> Array:
        return np.array([self.ids.index(card) for card in cards])

    def names(self, deck: Array) -> tuple[str, ...]:
        return tuple(sorted(self.ids[index] for index in deck))

    def play(
        self,
        first: Array,
        second: Array,
        seeds: Array,
        levels: Array | int = 0,
        extra_life: Array | int = EXTRA_LIFE,
        pilots: Pilots = (NORMAL, NORMAL),
        dearest_kept: Array | int = DEAREST_KEPT,
        moves: Array | None = None,
        inputs: Array | None = None,
    ) -> Array:
        """Plays one duel for each seed, and returns its two final lives and its number of turns.

        Each move is written to `moves`. The network's inputs at each turn's end go to `inputs`,
        which must start as zeros.
        """
        count = len(seeds)
        setups = np.empty((count, 48), np.int32)
        setups[:, 0], setups[:, 1], setups[:, 2:4] = seeds, extra_life, dearest_kept
        setups[:, 4:8] = np.reshape(pilots, (-1, 4))
        setups[:, 8:28], setups[:, 28:] = first, second
        choices = _ints(np.broadcast_to(self._offsets + levels, (count, len(self.ids))))
        layers = [np.ascontiguousarray(layer, np.float32) for layer in self.network.layers]
        network = np.array([layer.ctypes.data for layer in layers], np.uintp)
        results = np.empty((count, 3), np.int32)
        _library().play(
            *(count, setups.ctypes, self._variants.ctypes, len(self.ids), choices.ctypes),
            *(network.ctypes, results.ctypes),
            *(None if log is None else log.ctypes for log in (moves, inputs)),
        )
        return results

    def scores(
        self,
        decks: Array,
        rivals: Array,
        seeds: Array,
        levels: Array | int = 0,
        extra_life: Array | int = EXTRA_LIFE,
        pilots: Pilots = (NORMAL, NORMAL),
    ) -> Array:
        """Returns the score of each deck against its rival. The deck starts if the seed is even."""
        starts, pairs = seeds % 2 == 0, np.asarray(pilots)
        first = np.where(starts[:, None], decks, rivals)
        second = np.where(starts[:, None], rivals, decks)
        seated = np.where(starts[:, None, None], pairs, pairs[..., ::-1, :])
        score = first_scores(self.play(first, second, seeds, levels, extra_life, seated))
        return np.where(starts, score, 1 - score)

    def _card(self, card: Card) -> list[int]:
        row = [card.cost, card.attack, card.life, _flags(card.keywords), _reach(card.aim)]
        row += [burn(card), _reach(sensible_aim(card))]
        for effects in (card.on_play, card.on_rally, card.on_turn, card.on_death):
            if len(effects) > _MOST_EFFECTS:
                raise ValueError(f"{card.name} has over {_MOST_EFFECTS} effects in one trigger.")
            row += [len(effects), *(field for effect in effects for field in self._effect(effect))]
            row += [0] * _EFFECT_FIELDS * (_MOST_EFFECTS - len(effects))
        return row

    def _effect(self, effect: Effect) -> list[int]:
        return [
            get_args(Action).index(effect.do),
            _SCOPES.get(effect.to.split()[0], _EVERY) if effect.to else 0,
            *(_reach(effect.to), effect.amount, effect.attack, effect.life),
            _flags([effect.keyword] if effect.keyword else []),
            self.ids.index(effect.card) if effect.card else 0,
        ]


def first_scores(results: Array) -> Array:
    """Returns the first player's score in each duel."""
    return np.asarray((1 + (results[:, 0] > 0) - (results[:, 1] > 0)) / 2)


def _reach(aim: Aim | None) -> int:
    if aim is None:
        return 0
    creatures = _FRIENDS * ("enemy" not in aim) | _ENEMIES * ("friendly" not in aim)
    return _REACHES.get(aim, creatures)


def _flags(keywords: Sequence[Keyword]) -> int:
    return sum(1 << get_args(Keyword).index(keyword) for keyword in keywords)


def _ints(rows: Any) -> Array:
    return np.ascontiguousarray(rows, np.int32)


@cache
def _library() -> ctypes.CDLL:
    """Compiles the simulator for this computer, once for each version of its source."""
    source = Path(__file__).with_suffix(".cpp")
    text = b"".join(path.read_bytes() for path in sorted(source.parent.glob("*.?pp")))
    built = ROOT / "build" / f"wizard-{hashlib.sha256(text).hexdigest()[:16]}.so"
    if not built.exists():
        built.parent.mkdir(exist_ok=True)
        partial = built.with_suffix(f".{os.getpid()}")
        flags = ["-std=c++17", "-O2", "-march=native", "-fno-math-errno", "-shared", "-fPIC"]
        subprocess.run(["c++", *flags, source, "-o", partial], check=True)
        partial.replace(built)
    library = ctypes.CDLL(str(built))
    library.set_taste(np.array(_TASTE, np.float64).ctypes)
    return library

"""Plays duels of `normal` bots in compiled code, several hundred times as fast as `Match`.

It needs a C++ compiler called `c++`. Its results guide a search, and the real bots confirm them.
"""

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from game.games.wizard.bots import basic
from game.games.wizard.bots import simple_evaluation as worth
from game.games.wizard.bots.mulligan import DEAREST_KEPT
from game.games.wizard.cards.definitions import Action, Aim, Card, CardSet, Effect, Keyword
from game.games.wizard.engine.opening import EXTRA_LIFE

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


class Simulator:
    """Plays duels with one card set. A deck is a row of 20 indexes into `ids`.

    Each card may have several `variants`. A duel then uses the one that its row of `levels` names.
    """

    def __init__(self, cards: CardSet, variants: Sequence[Sequence[Card]] = ()) -> None:
        self.ids = [card.id for card in cards.all]
        self.starters = np.array([self.deck(starter.cards) for starter in cards.starters])
        variants = variants or [[card] for card in cards.all]
        self._offsets = np.cumsum([0, *map(len, variants)])[:-1]
        self._variants = _ints([self._card(card) for each in variants for card in each])

    def deck(self, cards: Sequence[str]) -> Array:
        return np.array([self.ids.index(card) for card in cards])

    def names(self, deck: Array) -> tuple[str, ...]:
        return tuple(sorted(self.ids[index] for index in deck))

    def lives(
        self,
        first: Array,
        second: Array,
        seeds: Array,
        levels: Array | int = 0,
        extra_life: Array | int = EXTRA_LIFE,
        dearest_kept: Array | int = DEAREST_KEPT,
        log: Array | None = None,
    ) -> Array:
        """Plays one duel for each seed, and returns the two players' final lives."""
        count = len(seeds)
        setups = np.empty((count, 44), np.int32)
        setups[:, 0], setups[:, 1], setups[:, 2:4] = seeds, extra_life, dearest_kept
        setups[:, 4:24], setups[:, 24:] = first, second
        choices = _ints(np.broadcast_to(self._offsets + levels, (count, len(self.ids))))
        lives = np.empty((count, 2), np.int32)
        _library().play(
            *(count, setups.ctypes, self._variants.ctypes, len(self.ids), choices.ctypes),
            *(lives.ctypes, None if log is None else log.ctypes),
        )
        return lives

    def scores(
        self,
        decks: Array,
        rivals: Array,
        seeds: Array,
        levels: Array | int = 0,
        extra_life: Array | int = EXTRA_LIFE,
    ) -> Array:
        """Returns the score of each deck against its rival. The deck starts if the seed is even."""
        starts = seeds % 2 == 0
        first = np.where(starts[:, None], decks, rivals)
        second = np.where(starts[:, None], rivals, decks)
        score = first_scores(self.lives(first, second, seeds, levels, extra_life))
        return np.where(starts, score, 1 - score)

    def _card(self, card: Card) -> list[int]:
        row = [card.cost, card.attack, card.life, _flags(card.keywords), _reach(card.aim)]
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


def first_scores(lives: Array) -> Array:
    """Returns the first player's score in each duel."""
    return np.asarray((1 + (lives[:, 0] > 0) - (lives[:, 1] > 0)) / 2)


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
    source = Path(__file__).with_suffix(".cpp")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = str(Path(folder) / "simulator.so")
        flags = ["-std=c++17", "-O2", "-fno-math-errno", "-shared", "-fPIC"]
        subprocess.run(["c++", *flags, source, "-o", built], check=True)
        library = ctypes.CDLL(built)
    library.set_taste(np.array(_TASTE, np.float64).ctypes)
    return library

"""Holds the players that an exploiter is trained against, each of which tells how it plays."""

from abc import abstractmethod

import numpy as np

from game.games.bob9.bots.assessment import counts
from game.games.bob9.bots.balance import SLIP
from game.games.bob9.bots.basic import MixingBot
from game.games.bob9.bots.progress import CARD_COUNT, Array, points_table
from game.games.bob9.bots.situation import mirrored, mirrored_board
from game.games.bob9.bots.strong import ExpertBot
from game.games.bob9.cards import each
from game.games.bob9.hidden_cards import own_hand
from game.games.bob9.moves import best_move, write_move
from game.games.bob9.view import BoB9View

DUMPING_TURNS = 3


class Target(MixingBot):
    @abstractmethod
    def mixes(self, view: BoB9View, hands: Array) -> Array:
        """Returns how each hand of its range would have played this turn. It gives no card away."""

    def suspicion(self, hand: Array) -> Array:
        """Returns, for each card, how likely it would think its opponent's hand on seeing that."""
        return np.ones(CARD_COUNT)


class OpenExpert(ExpertBot, Target):
    """Plays as `expert`, and tells its mixes, lean included."""

    def mixes(self, view: BoB9View, hands: Array) -> Array:
        assert self.adaptation.last_plan
        return self.adaptation.last_plan.own.mixes

    def suspicion(self, hand: Array) -> Array:
        assert self.adaptation.last_plan
        expected = self.adaptation.last_plan.forecast.range
        plays = expected.plays(SLIP) + np.finfo(np.float32).tiny
        chances: Array = plays[expected.row_of(hand)] / plays.sum(0)
        return chances


class Dumper(Target):
    """Throws its worst card in the first three turns, and then always plays its best."""

    def chances(self, view: BoB9View, seat: int) -> dict[str, float]:
        hand, free_choice = own_hand(view, seat), view.options.free_choice
        [mix] = self.mixes(view, counts(view, hand.cards())[None])
        moves = (best_move(card, view.board, free_choice) for card in each(hand.distinct()))
        return {write_move(move, free_choice): mix[mirrored(view, move.card)] for move in moves}

    def mixes(self, view: BoB9View, hands: Array) -> Array:
        points = points_table(view.options.free_choice)[mirrored_board(view, view.board)]
        appeal = points if len(view.turns) < DUMPING_TURNS else -points
        cards = np.where(hands > 0, appeal, -np.inf).argmax(1)
        mixes: Array = np.eye(CARD_COUNT, dtype=np.float32)[cards]
        return mixes


TARGETS: dict[str, type[Target]] = {"expert": OpenExpert, "dumper": Dumper}

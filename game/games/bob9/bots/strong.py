"""Holds BoB9's `hard` and `expert` bots, which solve each turn and adapt to their opponent."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.core.player_interfaces import Analyst
from game.games.bob9.bots.basic import MixingBot, NormalBot
from game.games.bob9.view import BoB9View

if TYPE_CHECKING:  # That module and `assessment` load numpy, which the window must not.
    from game.games.bob9.bots.adaptation import Adaptation


class AdaptingBot(MixingBot):
    """Plays in balance, and leans away from it as its opponent's habits show."""

    @cached_property
    def adaptation(self) -> "Adaptation":
        from game.games.bob9.bots.adaptation import Adaptation

        return Adaptation()

    def chances(self, view: BoB9View, seat: int) -> dict[str, float]:
        from game.games.bob9.bots.assessment import adapted_chances

        return adapted_chances(view, seat, self.adaptation)

    def game_over(self, view: BoB9View) -> None:
        assert view.seat is not None
        self.adaptation.learn(view, view.seat)


class HardBot(AdaptingBot):
    """Thinks as `expert` does, but often plays on impulse instead, as `normal` would."""

    IMPULSE_SHARE = 0.6

    def chances(self, view: BoB9View, seat: int) -> dict[str, float]:
        considered = super().chances(view, seat)
        if self.rng.random() < self.IMPULSE_SHARE:
            return NormalBot(self.rng.getrandbits(64)).chances(view, seat)
        return considered


class ExpertBot(AdaptingBot, Analyst[BoB9View]):
    """Always follows its plan, and weighs moves against an opponent who plays in balance."""

    def weigh(self, view: BoB9View, moves: list[str]) -> list[float]:
        from game.games.bob9.bots.assessment import prospects

        assert view.seat is not None
        return prospects(view, view.seat, moves)

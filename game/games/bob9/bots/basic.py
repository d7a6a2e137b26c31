"""Holds BoB9's `easy` and `normal` bots, which heed the trained critic only loosely."""

from abc import abstractmethod
from typing import ClassVar

from game.core.player_interfaces import Bot
from game.games.bob9.hidden_cards import imagine_position
from game.games.bob9.view import BoB9View


class MixingBot(Bot[BoB9View]):
    """Gives each move a chance, and draws one, since any fixed rule could be answered."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        assert view.seat is not None
        return self.draw(self.chances(view, view.seat))

    def draw(self, chances: dict[str, float]) -> str:
        return self.rng.choices(list(chances), list(chances.values()))[0]

    @abstractmethod
    def chances(self, view: BoB9View, seat: int) -> dict[str, float]: ...


class LoosenedBot(MixingBot):
    """Errs as a person does: it guesses one hand for its opponent, and likes to score well now."""

    CARE: ClassVar[float]
    """In log odds, how much each unit of the critic's value attracts it."""
    GREED: ClassVar[float]
    """In log odds, how much each point fewer on this board tempts it."""

    def chances(self, view: BoB9View, seat: int) -> dict[str, float]:
        from game.games.bob9.bots.assessment import loosened_chances  # It loads numpy.

        guess = imagine_position(view, self.rng).hands[1 - seat]
        return loosened_chances(view, seat, guess, self.CARE, self.GREED)


class EasyBot(LoosenedBot):
    """Likes a low score, but often misses it, and has hardly a thought for later turns."""

    CARE, GREED = 0.5, 0.2


class NormalBot(LoosenedBot):
    """Plays for few points, and gives up a turn only when that is plainly right."""

    CARE, GREED = 6, 0.8

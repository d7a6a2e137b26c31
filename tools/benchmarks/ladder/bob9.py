"""BoB9's ladder, the release's bots, and three fixed habits that `expert` must punish."""

from game.core.player_interfaces import Bot
from game.games.bob9.position import TURN_WINS_FOR_A_SET
from game.games.bob9.view import BoB9View
from tools.benchmarks.ladder import Rung
from tools.benchmarks.ladder.released import ReleasedExpert, ReleasedNormal

TARGET = 0.75
FREE_CHOICE = {"free_choice": True}
WINNING_POINTS = 6
"""As few as these usually take a turn."""


class Greedy(Bot[BoB9View]):
    """Always plays for the fewest points."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        return min(legal, key=view.points)


class Sacrificer(Bot[BoB9View]):
    """Plays its best card if that is a strong one, and otherwise throws away its worst."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        best = min(legal, key=view.points)
        return best if view.points(best) <= WINNING_POINTS else max(legal, key=view.points)


class Miser(Bot[BoB9View]):
    """Plays its second-best card, until either player is a turn from the set."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        best, *rest = sorted(legal, key=view.points)
        is_decisive = max(side.turn_wins for side in view.sides) >= TURN_WINS_FOR_A_SET - 1
        return best if is_decisive or not rest else rest[0]


RUNGS = [
    Rung("easy", "random", games=100),
    Rung("normal", "easy", games=200),
    Rung("normal", ReleasedNormal, games=200, wins=False, at_least=0.4),
    Rung("expert", "normal", games=400, at_least=TARGET),
    Rung("expert", ReleasedExpert, games=50, at_least=TARGET),
    Rung("hard", "normal", games=100),
    Rung("expert", "hard", games=300),
    Rung("expert", ReleasedNormal, games=40, at_least=TARGET),
    *(Rung("expert", habit, games=16, at_least=TARGET) for habit in (Greedy, Sacrificer, Miser)),
    Rung("expert", "normal", 300, FREE_CHOICE, at_least=TARGET, name="free-normal"),
    Rung("expert", ReleasedExpert, 600, FREE_CHOICE, at_least=TARGET, name="free-ReleasedExpert"),
]

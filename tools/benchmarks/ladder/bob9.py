"""BoB9's ladder, and four fixed habits that `expert` must withstand."""

from math import fsum
from operator import mul

from game.core.player_interfaces import Bot
from game.games.bob9.bots.beliefs import greedy_play, updated_belief
from game.games.bob9.bots.evaluation import Evaluator
from game.games.bob9.hidden_cards import own_hand
from game.games.bob9.moves import read_move
from game.games.bob9.position import TURN_WINS_FOR_A_SET
from game.games.bob9.view import BoB9View
from tools.benchmarks.ladder import Rung

MOST_FOR_A_HABIT = 0.55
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


class Undercutter(Bot[BoB9View]):
    """Is sure that its opponent is greedy, and always plays the best answer to that."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        assert view.seat is not None
        their_hands = updated_belief(view, 1 - view.seat, greed=1).if_greedy
        expected = greedy_play(view, their_hands)
        evaluator = Evaluator(view, view.seat, own_hand(view, view.seat), their_hands)
        replies = [expected[card] for card in evaluator.their_cards]

        def chance(move: str) -> float:
            card = read_move(move, view.options.free_choice).card
            return fsum(map(mul, evaluator.chances(card, view.points(move)), replies))

        return max(legal, key=chance)


RUNGS = [
    Rung("easy", "random", games=200),
    Rung("normal", "easy", games=400),
    Rung("hard", "normal", games=200),
    Rung("expert", "hard", games=160),
    Rung("expert", "normal", games=120, at_least=0.6),
    *(
        Rung("expert", habit, games=100, wins=False, at_least=1 - MOST_FOR_A_HABIT)
        for habit in (Greedy, Sacrificer, Miser, Undercutter)
    ),
]

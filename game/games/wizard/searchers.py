"""The `hard` and `expert` bots, which plan a whole turn and then make its first move."""

from collections.abc import Sequence
from functools import partial

from game.core.players import Analyst
from game.games.wizard.bots import Duellist
from game.games.wizard.duel import Duel
from game.games.wizard.lethal import lethal_line
from game.games.wizard.memory import imagine_duel
from game.games.wizard.moves import END, Move, read_move
from game.games.wizard.planning import Line, plans
from game.games.wizard.replies import outcome
from game.games.wizard.view import WizardView
from game.search.sampling import best_move, mean_values

EVEN = 0.5


class HardBot(Duellist):
    """Takes the plan that looks best when its turn ends."""

    WIDTH = 3

    def decide(self, duel: Duel) -> Move:
        return _first(lethal_line(duel) or plans(duel, self.WIDTH)[0].moves)


class ExpertBot(Analyst[WizardView]):
    """Tries its best plans against the replies of hands that the opponent may hold."""

    WIDTH = 5
    SHORTLIST = 5
    MARGIN = 0.7
    """In log odds: a plan that looks this much worse than the best is not tried."""
    GUESSES = 8
    TURNS = 1

    def choose(self, view: WizardView, legal: list[str]) -> str:
        if view.first is None or len(legal) == 1:
            return self.rng.choice(legal)
        duel = imagine_duel(view, self.rng)
        return str(_first(lethal_line(duel) or self._best_line(view, self._shortlist(duel))))

    def weigh(self, view: WizardView, moves: list[str]) -> list[float]:
        if view.first is None:
            return [EVEN] * len(moves)
        duel = imagine_duel(view, self.rng)
        lines = [self._line_from(duel, read_move(move)) for move in moves]
        return mean_values(lines, partial(self._trial, view), self.GUESSES, self.out_of_time)

    def _line_from(self, duel: Duel, move: Move) -> Line:
        if move == END:
            return ()
        after = duel.copy()
        after.act(move)
        return (move, *plans(after, self.WIDTH)[0].moves)

    def _shortlist(self, duel: Duel) -> list[Line]:
        best = plans(duel, self.WIDTH)[: self.SHORTLIST]
        return [plan.moves for plan in best if plan.odds > best[0].odds - self.MARGIN]

    def _best_line(self, view: WizardView, lines: list[Line]) -> Line:
        if len({_first(line) for line in lines}) == 1:
            return lines[0]
        return best_move(lines, partial(self._trial, view), self.GUESSES, self.out_of_time)

    def _trial(self, view: WizardView, lines: Sequence[Line]) -> list[float]:
        duel, seed = imagine_duel(view, self.rng), self.rng.getrandbits(32)
        return [outcome(duel, line, seed, self.TURNS) for line in lines]


def _first(line: Sequence[Move]) -> Move:
    return line[0] if line else END

"""Defines the `hard` and `expert` bots, which plan a whole turn and then make its first move."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from game.core.player_interfaces import Analyst
from game.games.wizard.bots.basic import WizardBot
from game.games.wizard.bots.lethal import lethal_line
from game.games.wizard.bots.mulligan import sensible_mulligan
from game.games.wizard.bots.replies import Guess, involves_luck, outcome
from game.games.wizard.bots.turn_planner import Line, after_moves, plans
from game.games.wizard.engine.turns import Duel
from game.games.wizard.hidden_cards import imagine_duel
from game.games.wizard.moves import END, AttackAll, Move, read_move
from game.games.wizard.view import WizardView
from game.search.compare_moves import best_move

EVEN = 0.5


class HardBot(WizardBot):
    """Takes the plan that looks best when its turn ends."""

    WIDTH = 3

    def decide(self, duel: Duel) -> Move:
        return _first(lethal_line(duel) or plans(duel, self.WIDTH, self.out_of_time)[0].moves)


class ExpertBot(Analyst[WizardView]):
    """Tries its best plans against the replies of hands that the opponent may hold."""

    WIDTH = 5
    SHORTLIST = 5
    MARGIN = 0.7
    """In log odds: a plan that looks this much worse than the best is not tried."""
    GUESSES = 12
    REVIEW_GUESSES = 16

    def choose(self, view: WizardView, legal: list[str]) -> str:
        if view.first is None or len(legal) == 1:
            return self.rng.choice(legal)
        if view.in_mulligan:
            return str(sensible_mulligan(view))
        lines = self._shortlist(imagine_duel(view, self.rng))
        if len({_first(line) for line in lines}) == 1:
            return str(_first(lines[0]))
        trial = partial(self._trial, view)
        return str(_first(best_move(lines, trial, self.GUESSES, self.out_of_time)))

    def weigh(self, view: WizardView, moves: list[str]) -> list[float]:
        if view.first is None or view.in_mulligan:
            return [EVEN] * len(moves)
        duel = imagine_duel(view, self.rng)
        guesses = [self._guess(view) for _ in range(self.REVIEW_GUESSES)]
        prospects = {
            move: max(_prospect(line, guesses) for line in self._lines_from(duel, read_move(move)))
            for move in dict.fromkeys(moves)
        }
        return [prospects[move] for move in moves]

    def _shortlist(self, duel: Duel) -> list[Line]:
        if lethal := lethal_line(duel):
            return [tuple(move for move in lethal if move != END)]
        found = plans(duel, self.WIDTH, self.out_of_time)
        good_enough = found[0].odds - self.MARGIN
        best = [plan.moves for plan in found[: self.SHORTLIST] if plan.odds > good_enough]
        # All of those may owe their looks to one lucky roll.
        surest = next(plan.moves for plan in found if not involves_luck(duel, plan.moves))
        return best if surest in best else [*best, surest]

    def _lines_from(self, duel: Duel, move: Move | AttackAll) -> list[Line]:
        """Returns the best ways to go on after a move."""
        if move == END:
            return [()]
        steps = tuple(duel.all_out_attack()) if isinstance(move, AttackAll) else (move,)
        after = after_moves(duel, steps)
        return [steps] if after.over else [steps + line for line in self._shortlist(after)]

    def _guess(self, view: WizardView) -> Guess:
        return Guess(imagine_duel(view, self.rng), self.rng.getrandbits(32))

    def _trial(self, view: WizardView, lines: Sequence[Line]) -> list[float]:
        guess = self._guess(view)
        chances = [
            outcome(guess, line, self.out_of_time) for line in lines if not self.out_of_time()
        ]
        # A trial that the deadline cuts short favours no line.
        return [EVEN] * len(lines) if self.out_of_time() else chances


def _prospect(line: Line, guesses: list[Guess]) -> float:
    return fmean(outcome(guess, line) for guess in guesses)


def _first(line: Sequence[Move]) -> Move:
    return line[0] if line else END

"""Defines the `hard` and `expert` bots, which plan a whole turn before they make its first move."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.core.player_interfaces import Analyst
from game.games.wizard.bots.basic import WizardBot
from game.games.wizard.bots.forced_win import forced_win
from game.games.wizard.bots.lethal import lethal_line, position
from game.games.wizard.bots.replies import Guess, involves_luck, outcomes
from game.games.wizard.bots.turn_planner import Line, after_moves, never, plans
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.cards.searched_decks import searched_decks
from game.games.wizard.engine.turns import Duel
from game.games.wizard.hidden_cards import imagine_duel
from game.games.wizard.moves import END, AttackAll, Move, read_move
from game.games.wizard.view import WizardView
from game.search.compare_moves import best_move, mean_values

EVEN = 0.5


class PlanningBot(WizardBot):
    """Brings one of the searched decks."""

    def decks(self, view: WizardView) -> list[str]:
        return [str(Bring(deck)) for deck in searched_decks(view.cards)]


class HardBot(PlanningBot):
    """Takes the plan that looks best when its turn ends, and may misjudge a close choice."""

    WIDTH = 2
    ERROR = 0.6
    """In log odds: each plan looks better than it is, by up to this much."""

    def decide(self, duel: Duel, view: WizardView) -> Move:
        if lethal := lethal_line(duel):
            return lethal[0]
        found = plans(duel, self.WIDTH, self.out_of_time)
        return _first(max(found, key=lambda plan: plan.odds + self.ERROR * self.rng.random()).moves)


class ExpertBot(PlanningBot, Analyst[WizardView]):
    """Takes a forced win, or else tries its best plans against hands that the opponent may hold."""

    WIDTH = 8
    SHORTLIST = 5
    MARGIN = 0.6
    """In log odds: a plan that looks this much worse than the best is not tried."""
    GUESSES = 10
    REVIEW_GUESSES = 16

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._planned: dict[Hashable, Move] = {}
        """The moves of its latest plan, each by the position in which it is due."""

    def decide(self, duel: Duel, view: WizardView) -> Move:
        if lethal := lethal_line(duel):
            return lethal[0]
        planned = self._planned.pop(_situation(duel), None)
        # The plans come first, so that a long search for a proof can't use up their time.
        lines = [] if planned else self._shortlist(duel)
        forced = forced_win(duel, view.sides[1 - duel.active], self.out_of_time).line
        if forced is not None:
            return _first(forced)
        if planned:
            return planned
        if len({_first(line) for line in lines}) == 1:
            return _first(lines[0])
        line = best_move(lines, partial(self._trial, view), self.GUESSES, self.out_of_time)
        self._planned = dict(_sure_sequel(duel, line))
        return _first(line)

    def weigh(self, view: WizardView, moves: list[str]) -> list[float]:
        if view.first is None or view.in_mulligan:
            return [EVEN] * len(moves)
        duel = imagine_duel(view, self.rng)
        ways = {move: self._lines_from(duel, read_move(move)) for move in dict.fromkeys(moves)}
        lines = [line for each in ways.values() for line in each]
        values = mean_values(lines, partial(self._trial, view), self.REVIEW_GUESSES, never)
        prospects = dict(zip(lines, values, strict=True))
        return [max(prospects[line] for line in ways[move]) for move in moves]

    def _shortlist(self, duel: Duel) -> list[Line]:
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
        if after.over:
            return [steps]
        if lethal := lethal_line(after):
            return [(*steps, *(move for move in lethal if move != END))]
        return [steps + line for line in self._shortlist(after)]

    def _trial(self, view: WizardView, lines: Sequence[Line]) -> list[float]:
        """Returns each line's chance to win, on one new guess."""
        if not self.out_of_time():
            guess = Guess(imagine_duel(view, self.rng), self.rng.getrandbits(32))
            chances = outcomes(guess, lines, self.out_of_time)
            if not self.out_of_time():
                return chances
        # A trial that the deadline cuts short favours no line.
        return [EVEN] * len(lines)


def _sure_sequel(duel: Duel, line: Line) -> Iterator[tuple[Hashable, Move]]:
    """Yields a line's later moves and their positions, until luck calls for a new plan."""
    for move, following in pairwise((*line, END)):
        if involves_luck(duel, (move,)):
            return
        duel = after_moves(duel, (move,))
        yield _situation(duel), following


def _situation(duel: Duel) -> Hashable:
    """Tells a position from one that an undo or another game has put in its place."""
    creatures = [(creature.id, creature.card.id, creature.life) for creature in duel.creatures()]
    ready = [creature.id for creature in duel.mover.table if creature.ready]
    deck = sorted(card.id for card in duel.mover.deck)
    return position(duel), duel.mover.turns, duel.next_id, *creatures, *ready, *deck


def _first(line: Sequence[Move]) -> Move:
    return line[0] if line else END

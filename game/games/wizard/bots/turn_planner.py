"""Plans a whole turn, by a beam search over the cards to play and the creatures to fight.

An attack on the opponent costs nothing, so it is no choice: whoever has not fought makes one at
the end. That leaves far fewer orders of moves to try.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.games.wizard.bots.evaluation import log_odds, spendable
from game.games.wizard.bots.lethal import position
from game.games.wizard.engine.turns import Duel
from game.games.wizard.moves import Attack, Move, Play

ENERGY = 0.15
"""In log odds: what a half-made plan can expect for each energy that it may yet spend."""
HOPELESS = 1.2
"""In log odds: a half-made plan this far behind the best is dropped."""

Line = tuple[Move, ...]


class Plan(NamedTuple):
    """Holds one way to play the turn, and how good it looks."""

    odds: float
    """The planner's log odds once it is carried out."""
    opening: Line
    duel: Duel
    """After the opening, and before the last attacks on the opponent."""

    @property
    def moves(self) -> Line:
        """Returns all the plan's moves but the `end`."""
        return (*self.opening, *_attacks_on_opponent(self.duel))

    def carried_out(self) -> Duel:
        return after_moves(self.duel, _attacks_on_opponent(self.duel))


def never() -> bool:
    """Says that time has not run out, for a search that has no deadline."""
    return False


def plans(duel: Duel, width: int, out_of_time: Callable[[], bool] = never) -> list[Plan]:
    """Returns ways to finish the turn that end differently, the best first.

    The duel's luck falls once for each move tried, so a plan may count on good luck.
    """
    beam = [_plan(duel, ())]
    found = {position(duel): beam[0]}
    best = beam[0].odds
    while beam:
        longer = []
        for plan in beam:
            for moves, after in _steps(plan.duel):
                if (key := position(after)) not in found:
                    found[key] = _plan(after, plan.opening + moves)
                    longer.append(found[key])
                    best = max(best, found[key].odds)
        if out_of_time():
            break
        longer.sort(key=_promise, reverse=True)
        beam = [plan for plan in longer[:width] if _promise(plan) > best - HOPELESS]
    return sorted(found.values(), key=lambda plan: -plan.odds)


def _plan(duel: Duel, opening: Line) -> Plan:
    blows = 0
    if _can_attack_opponent(duel):
        blows = sum([creature.attack for creature in duel.mover.table if creature.ready])
    return Plan(log_odds(duel, blows), opening, duel)


def _promise(plan: Plan) -> float:
    """Scores a half-made plan with its unspent energy, or one dear card would always crowd two
    cheap ones out of the beam.
    """
    mover = plan.duel.mover
    return plan.odds + ENERGY * spendable(mover, mover.energy)


def _steps(duel: Duel) -> Iterator[tuple[Line, Duel]]:
    if duel.over or duel.turn_is_spent:
        return
    for play in duel.plays():
        if play.target != "self":
            yield _play_after_attacks(duel, play)
    for attack in duel.attacks():
        if attack.target != "opponent":
            yield (attack,), after_moves(duel, (attack,))


def _play_after_attacks(duel: Duel, play: Play) -> tuple[Line, Duel]:
    """Plays a card, after attacking with each creature that could not attack afterwards."""
    after = after_moves(duel, (play,))
    staying = () if after.turn_is_spent else [creature.id for creature in after.mover.table]
    if blows := [attack for attack in _attacks_on_opponent(duel) if attack.attacker not in staying]:
        moves: Line = (*blows, play)
        return moves, after_moves(duel, moves)
    return (play,), after


def after_moves(duel: Duel, moves: Iterable[Move]) -> Duel:
    after = duel.copy()
    for move in moves:
        if not after.over:
            after.act(move)
    return after


def _can_attack_opponent(duel: Duel) -> bool:
    for creature in duel.defender.table:
        if creature.guard:
            return False
    return not (duel.strict_energy and duel.turn_is_spent)


def _attacks_on_opponent(duel: Duel) -> list[Attack]:
    """Returns an attack on the opponent for every creature that can make one."""
    if not _can_attack_opponent(duel):
        return []
    return [Attack(creature.id, "opponent") for creature in duel.mover.table if creature.ready]

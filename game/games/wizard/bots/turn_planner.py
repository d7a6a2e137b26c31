"""Plans a whole turn, by a beam search over the cards to play and the creatures to fight.

An attack on the opponent costs nothing, so it is no choice: whoever has not fought makes one at
the end. That leaves far fewer orders of moves to try.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from game.games.wizard.bots.evaluation import log_odds
from game.games.wizard.bots.features import spendable
from game.games.wizard.bots.lethal import position
from game.games.wizard.cards.definitions import Aim, Card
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
        return (*self.opening, *attacks_on_opponent(self.duel))

    def carried_out(self) -> Duel:
        return after_moves(self.duel, attacks_on_opponent(self.duel))


def never() -> bool:
    """Says that time has not run out, for a search that has no deadline."""
    return False


def plans(duel: Duel, width: int, out_of_time: Callable[[], bool] = never) -> list[Plan]:
    """Returns ways to finish the turn that end differently, the best first.

    The duel's luck falls once for each move tried, so a plan may count on good luck.
    """
    known, found = {position(duel)}, list[Plan]()
    beam = [Plan(0, (), duel)]
    reached: list[tuple[Line, Duel]] = [((), duel)]
    while True:
        for plan in beam:
            for moves, after in steps(plan.duel):
                if (key := position(after)) not in known:
                    known.add(key)
                    reached.append((plan.opening + moves, after))
        if not reached:
            break
        longer, reached = _judged(reached), []
        found += longer
        if out_of_time():
            break
        worst = max(plan.odds for plan in found) - HOPELESS
        longer = sorted((plan for plan in longer if plan.opening), key=_promise, reverse=True)
        beam = [plan for plan in longer[:width] if _promise(plan) > worst]
    return sorted(found, key=lambda plan: -plan.odds)


def _judged(reached: list[tuple[Line, Duel]]) -> list[Plan]:
    odds = log_odds([(duel, _blows(duel)) for _, duel in reached])
    return [Plan(each, *rest) for each, rest in zip(odds, reached, strict=True)]


def _blows(duel: Duel) -> int:
    if not _can_attack_opponent(duel):
        return 0
    return sum([creature.attack for creature in duel.mover.table if creature.ready])


def _promise(plan: Plan) -> float:
    """Scores a half-made plan with its unspent energy, or one dear card would always crowd two
    cheap ones out of the beam.
    """
    mover = plan.duel.mover
    return plan.odds + ENERGY * spendable(mover, mover.energy)


def steps(duel: Duel, sensible: bool = True) -> Iterator[tuple[Line, Duel]]:
    """Yields each way to add a card or a fight to a plan, and the duel after it."""
    if duel.over or duel.turn_is_spent:
        return
    for play in duel.plays():
        if play.target != "self" and (not sensible or _is_sensible(duel, play)):
            yield play_after_attacks(duel, play)
    for attack in duel.attacks():
        if attack.target != "opponent":
            yield (attack,), after_moves(duel, (attack,))


def _is_sensible(duel: Duel, play: Play) -> bool:
    """Says whether a card falls on the side that it is meant for, or sets off a friend's death."""
    victim = duel.creature(play.target) if isinstance(play.target, int) else None
    if victim is None:
        return True
    aim = sensible_aim(duel.cards[play.card])
    if victim.seat == duel.active:
        return aim != "chosen enemy creature" or bool(victim.card.on_death)
    return aim != "chosen friendly creature"


@cache
def sensible_aim(card: Card) -> Aim | None:
    """Returns a card's aim, narrowed to the side that its player would want it to fall on."""
    effect = next((effect for effect in card.on_play if effect.chosen), None)
    if effect is None or card.aim not in ("chosen creature", "chosen creature or player"):
        return card.aim
    if effect.do in ("damage", "destroy") or effect.life < 0:
        return "chosen enemy creature"
    return "chosen friendly creature" if effect.life > 0 else card.aim


def play_after_attacks(duel: Duel, play: Play) -> tuple[Line, Duel]:
    """Plays a card, after attacking with each creature that could not attack afterwards."""
    after = after_moves(duel, (play,))
    staying = () if after.turn_is_spent else [creature.id for creature in after.mover.table]
    if blows := [attack for attack in attacks_on_opponent(duel) if attack.attacker not in staying]:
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


def attacks_on_opponent(duel: Duel) -> list[Attack]:
    """Returns an attack on the opponent for every creature that can make one."""
    if not _can_attack_opponent(duel):
        return []
    return [Attack(creature.id, "opponent") for creature in duel.mover.table if creature.ready]

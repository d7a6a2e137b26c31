"""Finds a line of play that wins this turn, trying the most promising positions first."""

from collections.abc import Hashable, Sequence
from functools import cache
from heapq import heappop, heappush

from game.games.wizard.cards.definitions import Card, Effect
from game.games.wizard.engine.pieces import TABLE_LIMIT
from game.games.wizard.engine.turns import FATIGUE, Duel
from game.games.wizard.moves import END, Move

UNBOUNDED = 99
"""For an effect whose consequences are easier to search than to work out."""
EFFORT = 500
"""Moves tried before a search gives up, so that a crowded table can't stall a bot."""
ATTACK_EFFORT = 200
"""The part of it that the attacks after one choice of cards may take."""
RETRIES = 12
"""A line may involve luck, so it has to win this many more times to be believed."""


def lethal_line(duel: Duel, effort: int = EFFORT) -> list[Move] | None:
    """Returns moves that win this turn, without counting on cards yet to be drawn or stolen."""
    start = duel.copy()
    start.mover.deck.clear()
    start.defender.hand.clear()
    if needed(start) <= 0 and _always_wins(start, [END]):
        return [END]
    if not _has_hope(start):
        return None
    # Most wins take the simple form, and a search of every order can bury them.
    return _Search(start).cards_then_attacks(effort) or _Search(start).any_order(start, [], effort)


class _Search:
    """Searches for a winning line, and counts the moves that it has tried."""

    def __init__(self, start: Duel) -> None:
        self.start = start
        self.known = {position(start)}
        self.effort = 0

    def cards_then_attacks(self, effort: int) -> list[Move] | None:
        openings: list[tuple[Duel, list[Move]]] = [(self.start, [])]
        for duel, line in openings:
            if self.effort >= effort:
                break
            unarmed = duel.copy()
            unarmed.mover.hand.clear()
            share = min(effort, ATTACK_EFFORT)
            if _has_hope(unarmed) and (found := self.any_order(unarmed, line, share)):
                return found
            for play in duel.plays():
                after = self._after(duel, play)
                if self._is_worth_searching(after):
                    openings.append((after, [*line, play]))
        return None

    def any_order(self, root: Duel, opening: list[Move], effort: int) -> list[Move] | None:
        frontier = [((0, 0), self.effort, root, opening)]
        limit = self.effort + effort
        while frontier and self.effort < limit:
            _, _, duel, line = heappop(frontier)
            moves: list[Move] = [*duel.plays(), *duel.attacks()]
            for move in moves:
                after = self._after(duel, move)
                if needed(after) <= 0:
                    finish = [*line, move] if after.over else [*line, move, END]
                    if _always_wins(self.start, finish):
                        return finish
                elif self._is_worth_searching(after):
                    heappush(frontier, (_distance(after), self.effort, after, [*line, move]))
        return None

    def _after(self, duel: Duel, move: Move) -> Duel:
        self.effort += 1
        after = duel.copy()
        after.act(move)
        return after

    def _is_worth_searching(self, duel: Duel) -> bool:
        if not _has_hope(duel) or (reached := position(duel)) in self.known:
            return False
        self.known.add(reached)
        return True


def needed(duel: Duel) -> int:
    """Returns the damage that wins, given that an empty deck will do the rest."""
    return duel.defender.life - (0 if duel.defender.deck else FATIGUE)


def _has_hope(duel: Duel) -> bool:
    return not duel.over and not duel.turn_is_spent and most_damage(duel) >= needed(duel)


def _distance(duel: Duel) -> tuple[int, int]:
    """Sorts by what the ready creatures can't yet deal, and then what is left to deal."""
    left = needed(duel) + sum(f.life + f.shield for f in duel.defender.table if f.guard)
    shortfall = left - sum(creature.attack for creature in duel.mover.table if creature.ready)
    return (shortfall, -left) if shortfall > 0 else (0, left)


def position(duel: Duel) -> Hashable:
    """Returns a key that is equal for positions that differ only in how they were reached."""
    creatures = [
        (f.seat, f.card.id, f.attack, f.life, f.guard, f.shield, f.ready, f.attacked)
        for f in duel.creatures()
    ]
    mover = duel.mover
    hand = sorted(card.id for card in mover.hand)
    return mover.energy, mover.life, duel.defender.life, *hand, *sorted(creatures)


def _always_wins(start: Duel, line: list[Move]) -> bool:
    return all(_wins(start.copy(), line) for _ in range(RETRIES))


def _wins(duel: Duel, line: list[Move]) -> bool:
    own, other = duel.mover, duel.defender
    for move in line:
        if duel.over or move not in duel.moves():
            break
        duel.act(move)
    return other.life <= 0 < own.life


def most_damage(duel: Duel) -> float:
    """Returns an upper bound on the damage that the active player can deal this turn."""
    mover = duel.mover
    total: float = sum(creature.attack for creature in mover.table if creature.ready)
    total += sum(_damage(creature.card.on_death, duel) for creature in mover.table)
    energy = mover.energy + sum(_spare_energy(card) for card in mover.hand)
    offers = [(card_damage(card, duel), card.cost) for card in mover.hand if card.cost <= energy]
    # The best bargains first, and a fraction of the last: no real purchase does better.
    for damage, cost in sorted(offers, key=lambda offer: -offer[0] / offer[1]):
        paid = min(cost, energy)
        total += damage * paid / cost
        energy -= paid
    return total


def card_damage(card: Card, duel: Duel) -> int:
    return _damage(card.on_play + card.on_rally, duel) + _body_damage(card, duel)


def _spare_energy(card: Card) -> int:
    return sum(effect.amount for effect in card.on_play + card.on_rally if effect.do == "energy")


def _body_damage(card: Card, duel: Duel) -> int:
    """Returns what a creature can do by being on the table, however it got there."""
    charge = card.attack if "haste" in card.keywords or _may_hasten(duel) else 0
    return charge + _death_damage(card, duel)


def _may_hasten(duel: Duel) -> bool:
    return any(map(_grants_haste, duel.mover.hand))


@cache
def _grants_haste(card: Card) -> bool:
    return any(effect.keyword == "haste" for effect in card.on_play + card.on_rally)


def _death_damage(card: Card, duel: Duel) -> int:
    may_chain = any(effect.do in ("return", "charm") for effect in card.on_death)
    return UNBOUNDED if may_chain else _damage(card.on_death, duel)


def _damage(effects: Sequence[Effect], duel: Duel) -> int:
    return sum(_effect_damage(effect, duel) for effect in effects)


def _effect_damage(effect: Effect, duel: Duel) -> int:
    match effect.do:
        case "damage" if effect.to in ("opponent", "both players", "chosen creature or player"):
            return effect.amount
        case "change" if effect.attack > 0:
            return effect.attack * (TABLE_LIMIT if str(effect.to).startswith("every") else 1)
        case "summon":
            return _body_damage(duel.cards[str(effect.card)], duel)
        case "grant" if effect.keyword == "haste":
            waiting = sum(each.attack for each in duel.mover.table if not each.ready)
            return waiting if _may_hasten(duel) else UNBOUNDED
        case "conjure" if _may_hasten(duel):
            return UNBOUNDED
        case "revive":
            return effect.amount * max((_body_damage(c, duel) for c in _bodies(duel)), default=0)
        case "return":
            again = [_replayed_damage(card, duel) for card in _bodies(duel)]
            return sum(again) if str(effect.to).startswith("every") else max(again, default=0)
        case "charm":
            taken, hastened = duel.defender.table, _may_hasten(duel)
            blows = (c.attack * (c.haste or hastened) + _death_damage(c.card, duel) for c in taken)
            return max(blows, default=0)
    return 0


def _bodies(duel: Duel) -> list[Card]:
    """Returns the creatures that the active player has, wherever they are but in the deck."""
    mover = duel.mover
    cards = [*(creature.card for creature in mover.table), *mover.hand, *mover.discard]
    return [card for card in cards if card.life]


def _replayed_damage(card: Card, duel: Duel) -> int:
    effects = card.on_play + card.on_rally
    return UNBOUNDED if any(each.do == "return" for each in effects) else card_damage(card, duel)

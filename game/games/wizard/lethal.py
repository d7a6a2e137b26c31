"""Finds a line of play that wins this turn."""

from collections.abc import Hashable, Sequence

from game.games.wizard.cards import Card, Effect
from game.games.wizard.duel import FATIGUE, Duel
from game.games.wizard.moves import END, Attack, Move, Play

POSITION_LIMIT = 1200
"""Where the search gives up, so that a crowded table can't stall a bot."""
RETRIES = 12
"""A line that involves luck has to win this many more times to be believed."""
UNBOUNDED = 99


def lethal_line(duel: Duel) -> list[Move] | None:
    """Moves that win for the active player, without counting on cards yet to be drawn or stolen."""
    start = duel.copy()
    start.mover.deck.clear()
    start.defender.hand.clear()
    return _Search(start).finish(start, [])


class _Search:
    def __init__(self, start: Duel) -> None:
        self.start = start
        self.tried: set[Hashable] = set()
        self.effort = 0

    def finish(self, duel: Duel, line: list[Move]) -> list[Move] | None:
        if duel.over:
            return line if self._always_wins(line) else None
        needed = duel.defender.life - (0 if duel.defender.deck else FATIGUE)
        if needed <= 0:
            return [*line, END] if self._always_wins([*line, END]) else None
        if duel.turn_is_spent or _most_damage(duel) < needed:
            return None
        position = _position(duel)
        if position in self.tried:
            return None
        self.tried.add(position)
        moves: list[Play | Attack] = [*duel.plays(), *duel.attacks()]
        for move in sorted(moves, key=lambda move: _promise(duel, move)):
            if self.effort >= POSITION_LIMIT:
                break
            self.effort += 1
            after = duel.copy()
            after.act(move)
            if found := self.finish(after, [*line, move]):
                return found
        return None

    def _always_wins(self, line: list[Move]) -> bool:
        return all(self._wins(line) for _ in range(RETRIES))

    def _wins(self, line: list[Move]) -> bool:
        duel = self.start.copy()
        own, other = duel.mover, duel.defender
        for move in line:
            if duel.over or move not in duel.moves():
                break
            self.effort += 1
            duel.act(move)
        return other.life <= 0 < own.life


def _promise(duel: Duel, move: Play | Attack) -> int:
    """Lower is tried sooner: cards that add damage come before the attacks that they help."""
    if isinstance(move, Play):
        if move.target == "self":
            return 4
        return 0 if _card_damage(duel.cards[move.card], duel) and move.target != "opponent" else 2
    return 1 if move.target == "opponent" else 3


def _position(duel: Duel) -> Hashable:
    """Equal for positions that differ only in the order that they were reached."""
    fighters = [
        (f.seat, f.card.id, f.attack, f.life, f.guard, f.shield, f.ready, f.attacked)
        for f in duel.fighters()
    ]
    mover = duel.mover
    hand = sorted(card.id for card in mover.hand)
    return mover.energy, mover.life, duel.defender.life, *hand, *sorted(fighters)


def _most_damage(duel: Duel) -> float:
    """An upper bound on what the opponent can still be dealt this turn."""
    mover = duel.mover
    total: float = sum(fighter.attack for fighter in mover.table if fighter.ready)
    total += sum(_effect_damage(fighter.card.on_death, duel) for fighter in mover.table)
    energy = mover.energy + sum(
        max(0, effect.amount - card.cost)
        for card in mover.hand
        for effect in card.on_play
        if effect.do == "energy"
    )
    offers = [(_card_damage(card, duel), card.cost) for card in mover.hand if card.cost <= energy]
    for damage, cost in sorted(offers, key=lambda offer: -offer[0] / offer[1]):
        paid = min(cost, energy)
        total += damage * paid / cost
        energy -= paid
    return total


def _card_damage(card: Card, duel: Duel) -> int:
    charge = card.attack if "haste" in card.keywords else 0
    return charge + _effect_damage(card.on_play + card.on_death, duel)


def _effect_damage(effects: Sequence[Effect], duel: Duel) -> int:
    return sum(_one_effect_damage(effect, duel) for effect in effects)


def _one_effect_damage(effect: Effect, duel: Duel) -> int:
    mover = duel.mover
    match effect.do:
        case "damage" if effect.to in ("opponent", "both players", "chosen creature or player"):
            return effect.amount
        case "change" if effect.attack > 0:
            many = str(effect.to).startswith("every")
            return effect.attack * (len(mover.table) + len(mover.hand) if many else 1)
        case "summon":
            return _card_damage(duel.cards[str(effect.card)], duel)
        case "grant" if effect.keyword == "haste":
            return UNBOUNDED
        case "revive" if any(_acts_at_once(card) for card in _revivable(duel)):
            return UNBOUNDED
        case "return" if any(_acts_at_once(fighter.card) for fighter in mover.table):
            return UNBOUNDED
        case "charm" if any(f.haste or f.card.on_death for f in duel.defender.table):
            return UNBOUNDED
    return 0


def _revivable(duel: Duel) -> list[Card]:
    return duel.mover.discard + [fighter.card for fighter in duel.mover.table]


def _acts_at_once(card: Card) -> bool:
    """Whether a creature might add damage by coming to the table again."""
    return card.is_creature and bool("haste" in card.keywords or card.on_play or card.on_death)

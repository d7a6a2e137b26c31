"""Upper bounds on the damage that the active player can still deal the opponent this turn."""

from collections.abc import Sequence

from game.games.wizard.cards.definitions import Card, Effect
from game.games.wizard.engine.pieces import TABLE_LIMIT
from game.games.wizard.engine.turns import Duel

UNBOUNDED = 99
"""For an effect whose consequences are easier to search than to work out."""


def most_damage(duel: Duel) -> float:
    mover = duel.mover
    total: float = sum(fighter.attack for fighter in mover.table if fighter.ready)
    total += sum(_damage(fighter.card.on_death, duel) for fighter in mover.table)
    energy = mover.energy + sum(_spare_energy(card) for card in mover.hand)
    offers = [(_card_damage(card, duel), card.cost) for card in mover.hand]
    # The best bargains first, and a fraction of the last: no real purchase does better.
    for damage, cost in sorted(offers, key=lambda offer: -offer[0] / offer[1]):
        paid = min(cost, energy)
        total += damage * paid / cost
        energy -= paid
    return total


def _card_damage(card: Card, duel: Duel) -> int:
    return _damage(card.on_play + card.on_rally, duel) + _body_damage(card, duel)


def _spare_energy(card: Card) -> int:
    return sum(effect.amount for effect in card.on_play + card.on_rally if effect.do == "energy")


def _body_damage(card: Card, duel: Duel) -> int:
    """What a creature can do by being on the table, however it got there."""
    charge = card.attack if "haste" in card.keywords else 0
    return charge + _damage(card.on_death, duel)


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
            return UNBOUNDED
        case "revive" | "return" | "charm":
            return UNBOUNDED
    return 0

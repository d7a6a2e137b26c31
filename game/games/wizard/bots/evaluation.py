"""Estimates the chance of winning a duel, for the player whose turn is just ending."""

from math import sqrt, tanh

from game.games.wizard.bots.weights import MOVING, RESTING, Weights
from game.games.wizard.cards.definitions import MOST_ENERGY
from game.games.wizard.engine.pieces import Wizard
from game.games.wizard.engine.turns import FATIGUE, Duel

CERTAIN = 20.0
"""In log odds."""
FATIGUE_HORIZON = 5
"""In turns."""


def log_odds(duel: Duel, blows: int = 0) -> float:
    """Returns the active player's log odds, if they end the turn after `blows` more damage."""
    own, other = duel.mover, duel.defender
    life_left = other.life - blows
    if own.life <= 0:
        return 0 if other.life <= 0 else -CERTAIN
    if life_left <= (0 if other.deck else FATIGUE):
        return CERTAIN
    ours = _assets(own, own.life, other, life_left, RESTING)
    theirs = _assets(other, life_left, own, own.life, MOVING)
    return ours - theirs


def chance(odds: float) -> float:
    """Turns log odds into a probability."""
    return (1 + tanh(odds / 2)) / 2


def spendable(wizard: Wizard, energy: int) -> int:
    """Returns the most of this energy that some cards of the hand cost together."""
    sums = 1
    for card in wizard.hand:
        sums |= sums << card.cost
    return (sums & ((2 << energy) - 1)).bit_length() - 1


def _assets(wizard: Wizard, life: int, foe: Wizard, foe_life: int, weights: Weights) -> float:
    return (
        weights.base
        + _health(wizard, life, weights)
        + _hand(wizard, foe, weights)
        + _table(wizard, weights)
        + _threat(wizard, foe, foe_life, weights)
    )


def _health(wizard: Wizard, life: int, weights: Weights) -> float:
    total = weights.life * sqrt(life)
    if (empty_turns := FATIGUE_HORIZON - len(wizard.deck)) > 0:
        total += weights.fatigue * empty_turns + weights.fatigue_at_low_life * empty_turns / (
            1 + life / FATIGUE
        )
    return total


def _hand(wizard: Wizard, foe: Wizard, weights: Weights) -> float:
    energy = min(wizard.turns + 1, MOST_ENERGY)
    total = weights.hand * sqrt(len(wizard.hand)) + weights.next_turn * spendable(wizard, energy)
    may_rally = False
    for card in wizard.hand:
        total += weights.creature_card if card.life else weights.spell_card
        total += weights.card_cost * card.cost
        if card.cost > energy:
            total += weights.out_of_reach * (card.cost - energy)
        elif card.on_rally:
            may_rally = True
    if may_rally and len(wizard.table) < len(foe.table):
        total += weights.rally
    return total


def _table(wizard: Wizard, weights: Weights) -> float:
    total = 0.0
    for creature in wizard.table:
        attack, life, card = creature.attack, creature.life, creature.card
        total += weights.body + weights.attack * attack + weights.toughness * life
        total += weights.balance * sqrt(attack * life)
        if creature.guard:
            total += weights.guard * life
        if creature.shield:
            total += weights.shield * (attack + 1)
        if card.on_turn:
            total += weights.each_turn * sqrt(card.cost)
        if card.on_death:
            total += (
                weights.death_summon if card.on_death[0].do == "summon" else weights.death_trigger
            )
    return total


def _threat(wizard: Wizard, foe: Wizard, foe_life: int, weights: Weights) -> float:
    damage = 0 if foe.deck else FATIGUE
    for creature in wizard.table:
        damage += creature.attack
    for creature in foe.table:
        if creature.guard:
            damage -= creature.life
    if damage >= foe_life:
        return weights.pressure + weights.lethal
    return weights.pressure * max(damage, 0) / foe_life

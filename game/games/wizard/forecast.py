"""The chance of winning a duel, for the player whose turn is just ending."""

from math import sqrt, tanh
from typing import NamedTuple

from game.games.wizard.cards import MOST_ENERGY
from game.games.wizard.duel import FATIGUE, Duel
from game.games.wizard.pieces import Wizard

CERTAIN = 20.0
"""In log odds."""
FATIGUE_HORIZON = 5
"""In turns."""


class Weights(NamedTuple):
    """What each of a wizard's assets adds to their log odds."""

    base: float
    life: float
    """For its square root: each point matters more as they run out."""
    fatigue: float
    """For each turn within the horizon that will begin with an empty deck."""
    doom: float
    """For the share of their life that those turns would take."""
    hand: float
    """For the square root of its size: a full hand is more than can be paid for."""
    creature_card: float
    spell_card: float
    card_cost: float
    out_of_reach: float
    """For each energy by which a card is too dear for the next turn."""
    next_turn: float
    """For each energy that the hand can spend then."""
    rally: float
    """For having a card to play outnumbered then."""
    body: float
    attack: float
    toughness: float
    balance: float
    """For the geometric mean of a creature's attack and life."""
    guard: float
    shield: float
    each_turn: float
    heir: float
    """For a creature that summons another when it dies."""
    last_gasp: float
    """For any other death trigger."""
    pressure: float
    """For the share of the opponent's life that the creatures could take past the guards."""
    lethal: float
    """For that share being all of it."""


RESTING = Weights(
    base=0.0,
    life=0.972,
    fatigue=-0.497,
    doom=-0.613,
    hand=-0.201,
    creature_card=0.328,
    spell_card=0.346,
    card_cost=0.014,
    out_of_reach=-0.076,
    next_turn=0.102,
    rally=-0.057,
    body=-0.033,
    attack=0.048,
    toughness=0.065,
    balance=0.038,
    guard=0.027,
    shield=0.084,
    each_turn=0.102,
    heir=0.804,
    last_gasp=0.376,
    pressure=0.703,
    lethal=-0.044,
)
"""For the player whose turn is ending."""
MOVING = Weights(
    base=0.788,
    life=0.793,
    fatigue=-0.642,
    doom=-0.63,
    hand=-0.1,
    creature_card=0.333,
    spell_card=0.347,
    card_cost=0.013,
    out_of_reach=-0.072,
    next_turn=0.159,
    rally=0.093,
    body=-0.006,
    attack=0.143,
    toughness=0.057,
    balance=0.008,
    guard=0.007,
    shield=0.087,
    each_turn=0.184,
    heir=0.741,
    last_gasp=0.405,
    pressure=1.055,
    lethal=1.282,
)
"""For the player whose turn comes next."""


def log_odds(duel: Duel, blows: int = 0) -> float:
    """For the active player, if they end the turn after dealing the opponent `blows` more."""
    own, other = duel.mover, duel.defender
    life_left = other.life - blows
    if own.life <= 0:
        return 0 if other.life <= 0 else -CERTAIN
    if life_left <= (0 if other.deck else FATIGUE):
        return CERTAIN
    return _assets(own, own.life, other, life_left, RESTING) - _assets(
        other, life_left, own, own.life, MOVING
    )


def chance(odds: float) -> float:
    """From log odds."""
    return (1 + tanh(odds / 2)) / 2


def spendable(wizard: Wizard, energy: int) -> int:
    """The most of this energy that some cards of the hand cost together."""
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
    if (starved := FATIGUE_HORIZON - len(wizard.deck)) > 0:
        total += weights.fatigue * starved + weights.doom * starved / (1 + life / FATIGUE)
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
    for fighter in wizard.table:
        attack, life, card = fighter.attack, fighter.life, fighter.card
        total += weights.body + weights.attack * attack + weights.toughness * life
        total += weights.balance * sqrt(attack * life)
        if fighter.guard:
            total += weights.guard * life
        if fighter.shield:
            total += weights.shield * (attack + 1)
        if card.on_turn:
            total += weights.each_turn * sqrt(card.cost)
        if card.on_death:
            total += weights.heir if card.on_death[0].do == "summon" else weights.last_gasp
    return total


def _threat(wizard: Wizard, foe: Wizard, foe_life: int, weights: Weights) -> float:
    damage = 0 if foe.deck else FATIGUE
    for fighter in wizard.table:
        damage += fighter.attack
    for fighter in foe.table:
        if fighter.guard:
            damage -= fighter.life
    if damage >= foe_life:
        return weights.pressure + weights.lethal
    return weights.pressure * max(damage, 0) / foe_life

"""The chance of winning a duel, for the player whose turn is just ending.

The weights are a logistic regression on the turns of some 5,500 duels that the planner played
against itself, most with starter decks. The assets overlap, so no one weight means much alone.
"""

from math import sqrt, tanh
from typing import NamedTuple

from game.games.wizard.cards.definitions import MOST_ENERGY
from game.games.wizard.engine.pieces import Wizard
from game.games.wizard.engine.turns import FATIGUE, Duel

CERTAIN = 20.0
"""In log odds."""
FATIGUE_HORIZON = 5
"""In turns."""


class Weights(NamedTuple):
    """What each of a wizard's assets adds to their log odds."""

    base: float
    """For having the move."""
    life: float
    """For its square root: each point matters more as they run out."""
    fatigue: float
    """For each turn within the horizon that will begin with an empty deck."""
    doom: float
    """For those turns again, and the more so the less life there is to pay for them."""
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
    """For each point of a guard's life."""
    shield: float
    """For each point of attack, since the shield buys one free blow."""
    each_turn: float
    """For the square root of the cost of a creature that acts at the start of each turn."""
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
    life=1.006,
    fatigue=-0.491,
    doom=-0.531,
    hand=-0.305,
    creature_card=0.293,
    spell_card=0.324,
    card_cost=0.015,
    out_of_reach=-0.084,
    next_turn=0.101,
    rally=-0.023,
    body=-0.045,
    attack=0.047,
    toughness=0.058,
    balance=0.039,
    guard=0.034,
    shield=0.081,
    each_turn=0.103,
    heir=0.762,
    last_gasp=0.343,
    pressure=0.812,
    lethal=-0.064,
)
"""For the player whose turn is ending."""
MOVING = Weights(
    base=0.938,
    life=0.797,
    fatigue=-0.637,
    doom=-0.598,
    hand=-0.225,
    creature_card=0.297,
    spell_card=0.324,
    card_cost=0.017,
    out_of_reach=-0.08,
    next_turn=0.154,
    rally=0.118,
    body=-0.018,
    attack=0.175,
    toughness=0.061,
    balance=-0.029,
    guard=0.014,
    shield=0.086,
    each_turn=0.171,
    heir=0.691,
    last_gasp=0.369,
    pressure=1.042,
    lethal=1.913,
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
    ours = _assets(own, own.life, other, life_left, RESTING)
    theirs = _assets(other, life_left, own, own.life, MOVING)
    return ours - theirs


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

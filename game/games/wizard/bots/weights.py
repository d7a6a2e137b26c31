"""Holds the weights with which `evaluation` estimates the chance of winning a duel.

The weights are a logistic regression on the turns of some 5,500 duels that the planner played
against itself, most with starter decks. The assets overlap, so no one weight means much alone.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """Holds what each of a wizard's assets adds to their log odds."""

    base: float
    """For having the move."""
    life: float
    """For its square root: each point matters more as they run out."""
    fatigue: float
    """For each turn within the horizon that will begin with an empty deck."""
    fatigue_at_low_life: float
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
    death_summon: float
    """For a creature that summons another when it dies."""
    death_trigger: float
    """For any other death trigger."""
    pressure: float
    """For the share of the opponent's life that the creatures could take past the guards."""
    lethal: float
    """For that share being all of it."""


RESTING = Weights(
    base=0.0,
    life=1.006,
    fatigue=-0.491,
    fatigue_at_low_life=-0.531,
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
    death_summon=0.762,
    death_trigger=0.343,
    pressure=0.812,
    lethal=-0.064,
)
"""For the player whose turn is ending."""
MOVING = Weights(
    base=0.938,
    life=0.797,
    fatigue=-0.637,
    fatigue_at_low_life=-0.598,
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
    death_summon=0.691,
    death_trigger=0.369,
    pressure=1.042,
    lethal=1.913,
)
"""For the player whose turn comes next."""

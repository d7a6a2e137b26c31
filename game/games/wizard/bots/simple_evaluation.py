"""Scores how good a duel looks for one seat, in points of about half an energy."""

from math import sqrt

from game.games.wizard.engine.pieces import CreatureState, Wizard
from game.games.wizard.engine.turns import FATIGUE, Duel

WIN = 1000.0
LIFE = 4.0
"""For the square root of a wizard's life: each point matters more as they run out."""
CARD = 2.0
CARD_NEAR_THE_END = 1.0
"""Drawing is worth less when it brings fatigue in sight."""
SHORT_DECK = 3
BODY = 1.0
TOUGHNESS = 0.8
GUARD = 0.5
SHIELD = 0.7
"""For each point of attack, since the shield buys one free blow."""
EACH_TURN = 2.5
ON_DEATH = 0.5
DANGER = 12.0
"""For standing to lose to the creatures that are already on the table."""


def standing(duel: Duel, seat: int) -> float:
    own, other = duel.wizards[seat], duel.wizards[1 - seat]
    if own.life <= 0:
        return 0 if other.life <= 0 else -WIN
    if other.life <= 0:
        return WIN
    return _strength(own) - _strength(other) - _danger(own, other)


def worth(creature: CreatureState) -> float:
    card = creature.card
    return (
        BODY
        + creature.attack
        + TOUGHNESS * creature.life
        + GUARD * creature.guard
        + SHIELD * creature.shield * (creature.attack + 1)
        + EACH_TURN * bool(card.on_turn)
        + ON_DEATH * bool(card.on_death)
    )


def _strength(wizard: Wizard) -> float:
    card = CARD if len(wizard.deck) > SHORT_DECK else CARD_NEAR_THE_END
    return LIFE * sqrt(wizard.life) + card * len(wizard.hand) + sum(map(worth, wizard.table))


def _danger(own: Wizard, other: Wizard) -> float:
    threat = sum(creature.attack for creature in other.table)
    cover = sum(creature.life for creature in own.table if creature.guard)
    fatigue = 0 if own.deck else FATIGUE
    excess = threat + fatigue - cover - own.life
    return DANGER + excess if excess >= 0 else 0

"""Describes the end of a turn in small whole numbers, for the network that judges it.

`tools/train/wizard/planner.hpp` computes the same numbers for training, and a test compares them.
"""

from functools import cache

from game.games.wizard.cards.definitions import MOST_ENERGY, Card
from game.games.wizard.engine.pieces import Wizard
from game.games.wizard.engine.turns import FATIGUE

PUBLIC, PRIVATE = 37, 8
"""How many numbers describe what everyone sees of a wizard, and what its hand can do."""
PILES = ("table", "discard", "hand", "deck")
"""The network also counts each card in each of these. The last two are secret."""
HIDDEN = (0,) * PRIVATE
"""Describes a hand that is not looked at."""
LARGEST = 99
"""A limit that is seldom reached."""


def figures(own: Wizard, other: Wizard, other_life: int, both_hands: bool) -> tuple[int, ...]:
    """Describes the wizard whose turn is ending, and then the other."""
    ours, theirs = _table(own), _table(other)
    own_short, other_short = (
        _short(ours, theirs, other, other_life),
        _short(theirs, ours, own, own.life),
    )
    own_left, other_left = turns_left(own, own.life), turns_left(other, other_life)
    return (
        *ours,
        *_wizard(own, own.life, other, own_short, own_left - other_left + 1),
        *_hand(own, other, own_short),
        *theirs,
        *_wizard(other, other_life, own, other_short, other_left - own_left),
        *(_hand(other, own, other_short) if both_hands else HIDDEN),
    )


def turns_left(wizard: Wizard, life: int) -> int:
    """Returns how many more turns the wizard can begin, the fatal one included, if left alone."""
    return len(wizard.deck) + (life + FATIGUE - 1) // FATIGUE


def spendable(wizard: Wizard, energy: int) -> int:
    """Returns the most of this energy that some cards of the hand cost together."""
    sums = 1
    for card in wizard.hand:
        sums |= sums << card.cost
    return (sums & ((2 << energy) - 1)).bit_length() - 1


@cache
def burn(card: Card) -> int:
    """Returns the damage that a card deals the opponent on the turn that it is played."""
    aims = ("opponent", "both players", "chosen creature or player")
    direct = sum(each.amount for each in card.on_play if each.do == "damage" and each.to in aims)
    return direct + card.attack * ("haste" in card.keywords)


def _table(wizard: Wizard) -> tuple[int, ...]:
    attack = cover = life = guards = guard_attack = shields = shield_attack = strongest = 0
    frailest = frail = frail_attack = middling = middling_attack = 0
    for creature in wizard.table:
        power, health = creature.attack, creature.life
        attack += power
        life += health
        if power > strongest:
            strongest = power
        if creature.guard:
            cover += health
            guards += 1
            guard_attack += power
        if creature.shield:
            shields += 1
            shield_attack += power
        if health <= 4:
            middling += 1
            middling_attack += power
            if health <= 2:
                frail += 1
                frail_attack += power
                frailest += health == 1
    return (
        *(attack, cover, life, len(wizard.table), guards, guard_attack, shields, shield_attack),
        *(strongest, frailest, frail, frail_attack, middling, middling_attack),
    )


def _short(table: tuple[int, ...], foe_table: tuple[int, ...], foe: Wizard, foe_life: int) -> int:
    """Returns the damage that a table lacks to win past the guards. It may be below 0."""
    return foe_life + foe_table[1] - table[0] - (0 if foe.deck else FATIGUE)


def _wizard(wizard: Wizard, life: int, foe: Wizard, short: int, lead: int) -> tuple[int, ...]:
    """`lead` is above 0 if the foe would be the first to die of an empty deck."""
    deck, hand = len(wizard.deck), len(wizard.hand)
    return (
        *_capped(life, 3, 6, 10, 15, 22, LARGEST),
        *_capped(deck, 1, 3, 6, LARGEST),
        *_capped(hand, 1, 2, 4, LARGEST),
        *_capped(short, 1, 4, 9),
        *_capped(lead, 1, 3),
        *_capped(wizard.turns + 1, 3, 6, MOST_ENERGY),
        len(wizard.table) < len(foe.table),
    )


def _hand(wizard: Wizard, foe: Wizard, short: int) -> tuple[int, ...]:
    energy = min(wizard.turns + 1, MOST_ENERGY)
    creatures = too_dear = damage = rallies = 0
    for card in wizard.hand:
        creatures += card.life > 0
        if card.cost > energy:
            too_dear += card.cost - energy
        else:
            damage += burn(card)
            rallies += bool(card.on_rally)
    rallies *= len(wizard.table) < len(foe.table)
    left = _capped(short - damage, 1, 5)
    return 1, spendable(wizard, energy), creatures, too_dear, damage, rallies, *left


@cache
def _capped(value: int, *limits: int) -> tuple[int, ...]:
    """Returns the value cut off at each limit, so that a weight may differ from range to range."""
    return tuple(min(max(value, 0), limit) for limit in limits)

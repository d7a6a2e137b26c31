"""Lists the forms that each card may take in a rebalancing, from the weakest to the strongest.

The lists are a designer's limits: every form should still look worth its cost to a player. They
must include the card as it is printed in the set that the fitting starts from.
"""

from msgspec.structs import replace

from game.games.wizard.cards.definitions import Card, Effect

LEADING = ("mummy", "elder-oak", "moss-golem", "crocodile", "poison-vial")
TRAILING = ("cursed-dice", "candle", "wisp")
"""The cards that the first release's searches showed to be too strong, and too weak."""

SPELLS: dict[str, list[tuple[int, int, int]]] = {
    "matchstick": [(1, 2, 0), (1, 3, 0)],
    "anvil": [(2, 2, 0), (2, 3, 0), (1, 2, 0)],
    "war-drum": [(3, 1, 0), (2, 1, 0)],
    "fireball": [(4, 5, 0), (4, 6, 0), (3, 5, 0)],
    "acorn": [(2, 2, 0), (2, 3, 0)],
    "tonic": [(2, 4, 1), (2, 6, 1), (2, 8, 1)],
    "candle": [(1, 4, 0), (1, 4, 1)],
    "cursed-dice": [(1, 0, 0), (1, 0, 1)],
    "hex-doll": [(3, 3, 0), (2, 3, 0), (2, 4, 0)],
    "poison-vial": [(5, 2, 0), (4, 2, 0), (3, 2, 0)],
    "shovel": [(5, 2, 0), (4, 2, 0), (3, 2, 0)],
    "scythe": [(5, 0, 0), (4, 0, 0), (3, 0, 0)],
    "thunderbolt": [(2, 3, 0), (2, 4, 0), (2, 5, 0)],
    "whirlwind": [(2, 0, 0), (1, 0, 0)],
    "tempest": [(9, 4, 0), (8, 4, 0), (7, 4, 0), (6, 4, 0)],
    "comet": [(10, 6, 0), (10, 8, 0)],
}
"""Each form of a spell: its cost, the size of its main effect, and the cards that it then draws."""

CREATURES: dict[str, list[tuple[int, int, int, int]]] = {
    "dragon-egg": [(3, 1, 1, 0), (2, 1, 1, 0)],
    "hornet": [(1, 1, 1, 0), (1, 1, 2, 0)],
    "powder-keg": [(3, 1, 2, 1), (4, 1, 2, 2), (3, 1, 1, 2), (3, 1, 2, 2), (3, 2, 2, 2)],
    "salamander": [(4, 3, 2, 2), (3, 2, 2, 2), (3, 3, 2, 2), (3, 3, 3, 2)],
    "sunflower": [(4, 3, 3, 0), (4, 3, 4, 0)],
    "moss-golem": [(5, 2, 5, 0), (5, 3, 5, 0), (5, 3, 6, 0), (5, 3, 7, 0)],
    "crocodile": [(6, 5, 5, 1), (6, 6, 5, 1), (6, 5, 4, 2), (6, 5, 5, 2), (6, 6, 5, 2)],
    "elder-oak": [(7, 4, 7, 0), (7, 5, 7, 0), (7, 5, 8, 0), (7, 5, 9, 0)],
    "grave-rat": [(1, 2, 1, 1), (1, 2, 2, 1)],
    "coffin": [(3, 0, 2, 0), (3, 0, 3, 0), (2, 0, 2, 0), (2, 0, 3, 0)],
    "banshee": [(4, 3, 2, 0), (4, 3, 3, 0), (4, 4, 3, 0), (4, 4, 4, 0)],
    "mummy": [(6, 4, 4, 1), (5, 3, 4, 1), (5, 4, 4, 1), (5, 4, 5, 1), (5, 4, 6, 1)],
    "magpie": [(3, 2, 1, 0), (3, 2, 2, 0)],
    "lich": [(6, 5, 6, 0), (6, 5, 7, 0)],
    "vampire": [(9, 2, 2, 0), (9, 3, 3, 0)],
    "griffin": [(6, 3, 4, 0), (6, 4, 4, 0), (6, 5, 4, 0)],
    "sky-whale": [(9, 7, 7, 0), (8, 6, 7, 0), (8, 7, 7, 0), (8, 8, 8, 0)],
}
"""The forms of a creature: its cost, attack and life, and the size of its effect.

Any other creature may lose one point of attack or life, or gain one of each.
"""


def variants(card: Card) -> list[Card]:
    if not card.is_creature:
        return [_spell(card, *form) for form in SPELLS.get(card.id, ())] or [card]
    if card.id in CREATURES:
        return [_creature(card, *form) for form in CREATURES[card.id]]
    tougher = replace(card, life=card.life + 1)
    stronger = [replace(tougher, attack=card.attack + 1)] if card.attack else []
    return [*_weaker(card), card, tougher, *stronger]


def _weaker(card: Card) -> list[Card]:
    if card.life > max(card.attack, 1):
        return [replace(card, life=card.life - 1)]
    return [replace(card, attack=card.attack - 1)] if card.attack > 1 else []


def _creature(card: Card, cost: int, attack: int, life: int, size: int) -> Card:
    on_rally, on_death = _resized(card.on_rally, size), _resized(card.on_death, size)
    return replace(card, cost=cost, attack=attack, life=life, on_rally=on_rally, on_death=on_death)


def _spell(card: Card, cost: int, size: int, draws: int) -> Card:
    first, *rest = card.on_play
    effects = _resized((first, *(effect for effect in rest if effect.do != "draw")), size)
    return replace(card, cost=cost, on_play=effects + (Effect("draw", amount=draws),) * bool(draws))


def _resized(effects: tuple[Effect, ...], size: int) -> tuple[Effect, ...]:
    """Returns the effects with `size` as the figure of the first that has one."""
    for index, effect in enumerate(effects):
        if effect.amount or effect.attack:
            amount, attack, life = (
                size * _sign(figure) for figure in (effect.amount, effect.attack, effect.life)
            )
            resized = replace(effect, amount=amount, attack=attack, life=life)
            return (*effects[:index], resized, *effects[index + 1 :])
    return effects


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

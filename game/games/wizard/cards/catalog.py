"""Loads a card set, from the package or from a record, and refuses a bad definition."""

import hashlib
from functools import cache, lru_cache
from importlib import resources
from typing import Any, TypeVar

import msgspec

from game.core.errors import quoted
from game.games.wizard.cards.deck_rules import deck_faults
from game.games.wizard.cards.definitions import Action, Card, CardSet, Effect, Starter, Trigger

FIELDS: dict[Action, tuple[str, ...]] = {
    "damage": ("amount", "to"),
    "heal": ("amount", "to"),
    "change": ("attack", "life", "to"),
    "grant": ("keyword", "to"),
    "destroy": ("to",),
    "return": ("to",),
    "charm": ("to",),
    "draw": ("amount",),
    "discard": ("amount",),
    "steal": ("amount",),
    "energy": ("amount",),
    "summon": ("card",),
    "conjure": ("amount",),
    "revive": ("amount",),
}
"""What each effect needs, though `change` may leave out one of its figures."""

_ONLY_FOR_CREATURES = ("attack", "keywords", "on_rally", "on_turn", "on_death")

Entry = TypeVar("Entry", Card, Starter)


class BadDefinition(ValueError):
    """A card or a starter deck is wrongly defined."""


@cache
def card_set() -> CardSet:
    """Returns the set that comes with this release."""
    return read_card_set(_source())


def edition() -> str:
    """Returns a digest of the set, made without parsing it.

    Comments and line endings don't count.
    """
    lines = [line for line in _source().splitlines() if line and not line.startswith("#")]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def read_card_set(toml: str) -> CardSet:
    import tomllib  # Home needs only the edition.

    tables = tomllib.loads(toml)
    cards = CardSet(
        _entries(Card, tables.get("cards", {})), _entries(Starter, tables.get("starters", {}))
    )
    return checked(cards)


@lru_cache(maxsize=8)
def checked(cards: CardSet) -> CardSet:
    """Returns the set itself, once it is known to be playable."""
    for card in cards.all:
        _check_card(card, cards)
    for starter in cards.starters:
        if faults := deck_faults(starter.cards, cards):
            raise BadDefinition(f"Starter {quoted(starter.id)}: {faults[0]}")
    if not cards.starters:
        raise BadDefinition("A card set needs a starter deck.")
    return cards


def _source() -> str:
    return resources.files(__package__).joinpath("cards.toml").read_text(encoding="utf-8")


def _entries(kind: type[Entry], tables: dict[str, Any]) -> tuple[Entry, ...]:
    entries = []
    for name, fields in tables.items():
        try:
            entries.append(msgspec.convert({**fields, "id": name}, kind))
        except (msgspec.ValidationError, TypeError) as error:
            raise BadDefinition(f"{kind.__name__} {quoted(name)}: {error}.") from error
    return tuple(entries)


def _check_card(card: Card, cards: CardSet) -> None:
    def refuse(field: str, reason: str) -> BadDefinition:
        return BadDefinition(f"Card {quoted(card.id)}, {field}: {reason}.")

    if not card.is_creature:
        for field in _ONLY_FOR_CREATURES:
            if getattr(card, field):
                raise refuse(field, "a card without life is a spell, which can't have this")
        if not card.on_play:
            raise refuse("on_play", "a spell needs an effect")
    for trigger, effects in card.triggers.items():
        for effect in effects:
            reason = (
                _field_fault(effect)
                or _aim_fault(effect, trigger, card)
                or _summoning_fault(effect, trigger, cards)
            )
            if reason:
                raise refuse(trigger, reason)


def _field_fault(effect: Effect) -> str | None:
    given = [field for field in effect.__struct_fields__[1:] if getattr(effect, field)]
    for field in given:
        if field not in FIELDS[effect.do]:
            return f"{effect.do} takes no `{field}`"
    if effect.attack or effect.life:
        given += ["attack", "life"]
    for field in FIELDS[effect.do]:
        if field not in given:
            return f"{effect.do} needs `{field}`"
    return None


def _aim_fault(effect: Effect, trigger: Trigger, card: Card) -> str | None:
    if effect.to is None:
        return None
    if effect.chosen and trigger != "on_play":
        return "a target can be chosen only in on_play"
    if effect.chosen and effect.to != card.aim:
        return "a card has only one chosen target"
    if effect.to == "itself":
        on_table = card.is_creature and trigger != "on_death"
        if not on_table:
            return "only a creature on the table can aim at itself"
    elif not effect.to.endswith("creature") and effect.do not in ("damage", "heal"):
        return f"{effect.do} can't be aimed at a player"
    if effect.do == "charm" and "enemy" not in effect.to:
        return "only an enemy creature can be charmed"
    return None


def _summoning_fault(effect: Effect, trigger: Trigger, cards: CardSet) -> str | None:
    if effect.card and not (effect.card in cards and cards[effect.card].is_creature):
        return f"there is no creature {quoted(effect.card)}"
    if effect.do == "conjure" and not cards.creatures_costing(effect.amount):
        return f"no creature costs {effect.amount}"
    # Each death then leaves fewer death triggers on the table, so every chain ends.
    may_chain = effect.do in ("conjure", "revive") or (effect.card and cards[effect.card].on_death)
    if trigger == "on_death" and may_chain:
        return "a death can't bring in a creature that may have an on_death of its own"
    return None

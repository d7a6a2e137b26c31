"""Defines cards, their triggers, targets and effects, and the set that they make up."""

from functools import cached_property
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

MOST_ENERGY = 10
NAME_LIMIT = 11

Realm = Literal["ember", "fen", "barrow", "sky"]
Keyword = Literal["guard", "shield", "haste"]
Trigger = Literal["on_play", "on_rally", "on_turn", "on_death"]
Action = Literal[
    "damage",
    "heal",
    "change",
    "grant",
    "destroy",
    "return",
    "charm",
    "draw",
    "discard",
    "steal",
    "energy",
    "summon",
    "conjure",
    "revive",
]
Aim = Literal[
    "you",
    "opponent",
    "both players",
    "itself",
    "chosen creature or player",
    "chosen creature",
    "chosen friendly creature",
    "chosen enemy creature",
    "random creature",
    "random friendly creature",
    "random enemy creature",
    "every creature",
    "every friendly creature",
    "every enemy creature",
]

Id = Annotated[str, Meta(pattern=r"^[a-z]+(-[a-z]+)*\Z", max_length=NAME_LIMIT)]
Figure = Annotated[int, Meta(ge=0, le=20)]
Change = Annotated[int, Meta(ge=-20, le=20)]


def name_of(card: str) -> str:
    """Returns the name that goes with the id of a card or a starter deck."""
    return card.replace("-", " ").title()


class Definition(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Is the base of all card data.

    Records store it, so a field keeps its name and meaning for good.
    """

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Effect(Definition, frozen=True):
    """Describes one thing that a card does, and to whom."""

    do: Action
    to: Aim | None = None
    amount: Figure = 0
    """Points, or a number of cards. For `conjure`, the cost of the random creature."""
    attack: Change = 0
    life: Change = 0
    keyword: Keyword | None = None
    card: Id | None = None

    @property
    def chosen(self) -> bool:
        return self.to is not None and self.to.startswith("chosen")


class Card(Definition, frozen=True, dict=True, cache_hash=True):
    """Describes a creature or a spell, as it is printed."""

    id: Id
    realm: Realm
    cost: Annotated[int, Meta(ge=1, le=MOST_ENERGY)]
    attack: Figure = 0
    life: Figure = 0
    """0 for a spell."""
    keywords: tuple[Keyword, ...] = ()
    on_play: tuple[Effect, ...] = ()
    on_rally: tuple[Effect, ...] = ()
    """After `on_play`, if the opponent had more creatures. It helps whoever is behind."""
    on_turn: tuple[Effect, ...] = ()
    on_death: tuple[Effect, ...] = ()

    @property
    def name(self) -> str:
        return name_of(self.id)

    @property
    def is_creature(self) -> bool:
        return self.life > 0

    @cached_property
    def aim(self) -> Aim | None:
        """Returns what its player chooses when playing it, if anything."""
        return next((effect.to for effect in self.on_play if effect.chosen), None)

    @property
    def triggers(self) -> dict[Trigger, tuple[Effect, ...]]:
        """Returns the triggers that the card has, with their effects."""
        every: dict[Trigger, tuple[Effect, ...]] = {
            "on_play": self.on_play,
            "on_rally": self.on_rally,
            "on_turn": self.on_turn,
            "on_death": self.on_death,
        }
        return {trigger: effects for trigger, effects in every.items() if effects}


class Starter(Definition, frozen=True):
    """Describes a ready-made deck."""

    id: Id
    plan: str
    pairs: tuple[Id, ...]
    singles: tuple[Id, ...] = ()

    @property
    def name(self) -> str:
        return name_of(self.id)

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(sorted(self.pairs * 2 + self.singles))


class CardSet(Definition, frozen=True, dict=True, cache_hash=True):
    """Holds the cards and starter decks of a duel. `cards["wisp"]` looks a card up."""

    all: tuple[Card, ...]
    starters: tuple[Starter, ...]

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.all}

    def __getitem__(self, card: str) -> Card:
        return self.by_id[card]

    def __contains__(self, card: str) -> bool:
        return card in self.by_id

    def __repr__(self) -> str:
        return f"<{len(self.all)} cards>"

    def creatures_costing(self, cost: int) -> list[Card]:
        return [card for card in self.all if card.is_creature and card.cost == cost]

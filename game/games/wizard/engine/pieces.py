"""Defines the changing parts of a duel: the two wizards and their creatures."""

from dataclasses import dataclass, field

from game.games.wizard.cards.definitions import Card

STARTING_LIFE = 20
TABLE_LIMIT = 7


@dataclass(slots=True, eq=False)
class CreatureState:
    """Holds the state of a creature on the table."""

    id: int
    seat: int
    card: Card
    attack: int
    life: int
    full_life: int
    guard: bool
    shield: bool
    haste: bool
    summoned: bool
    """It came from no deck, so it vanishes when it leaves the table."""
    fresh: bool = True
    attacked: bool = False

    @classmethod
    def of(cls, card: Card, id: int, seat: int, summoned: bool) -> "CreatureState":
        words = card.keywords
        figures = card.attack, card.life, card.life
        keywords = "guard" in words, "shield" in words, "haste" in words
        return cls(id, seat, card, *figures, *keywords, summoned)

    @property
    def ready(self) -> bool:
        return self.attack > 0 and not self.attacked and (self.haste or not self.fresh)

    def copy(self) -> "CreatureState":
        # Spelled out, since this is several times faster than `copy.copy`.
        return CreatureState(
            self.id,
            self.seat,
            self.card,
            self.attack,
            self.life,
            self.full_life,
            self.guard,
            self.shield,
            self.haste,
            self.summoned,
            self.fresh,
            self.attacked,
        )


@dataclass(slots=True, eq=False)
class Wizard:
    """Holds the state of one player, with all their cards."""

    seat: int
    life: int = STARTING_LIFE
    energy: int = 0
    turns: int = 0
    deck: list[Card] = field(default_factory=list)
    """In alphabetical order: each draw is a fresh pick, so there is no order to leak."""
    hand: list[Card] = field(default_factory=list)
    discard: list[Card] = field(default_factory=list)
    table: list[CreatureState] = field(default_factory=list)
    """The oldest first."""

    @property
    def has_room(self) -> bool:
        return len(self.table) < TABLE_LIMIT

    def copy(self) -> "Wizard":
        return Wizard(
            self.seat,
            self.life,
            self.energy,
            self.turns,
            self.deck[:],
            self.hand[:],
            self.discard[:],
            [creature.copy() for creature in self.table],
        )


Victim = CreatureState | Wizard
"""Whatever an attack or an effect can land on."""

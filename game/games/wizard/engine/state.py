"""Holds the state of a duel, and makes the small changes that cards and attacks consist of."""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar

from game.games.wizard.cards.definitions import Card, CardSet
from game.games.wizard.engine.observer import NO_OBSERVER, DuelObserver
from game.games.wizard.engine.pieces import CreatureState, Victim, Wizard

T = TypeVar("T")


class Pick(Protocol):
    """Picks an item at random: with `Chance.pick` at a real table, and more quickly in a search.

    After the opening hands, each seat has a stream for its mulligan, one for its draws and one for
    each kind of effect. So no move of a turn changes what is drawn next, and an undo brings no
    second roll.
    """

    def __call__(self, items: Sequence[T], /, *stream: str | int) -> T: ...


class DuelState:
    """Holds both wizards, and reports each change to an observer."""

    __slots__ = ("active", "cards", "fallen", "next_id", "observer", "pick", "wizards")

    def __init__(self, cards: CardSet, pick: Pick) -> None:
        self.cards = cards
        self.pick = pick
        self.observer: DuelObserver = NO_OBSERVER
        self.wizards = (Wizard(0), Wizard(1))
        self.active = 0
        self.next_id = 1
        """Creatures are numbered as they reach the table, so an id tells no secret."""
        self.fallen: list[CreatureState] = []
        """The dead whose triggers have yet to resolve. Empty between moves."""

    def copy(self) -> Self:
        """Returns a copy with the same source of luck, and with no observer."""
        clone = object.__new__(type(self))
        clone.cards = self.cards
        clone.pick = self.pick
        clone.observer = NO_OBSERVER
        clone.wizards = (self.wizards[0].copy(), self.wizards[1].copy())
        clone.active = self.active
        clone.next_id = self.next_id
        clone.fallen = []
        return clone

    @property
    def over(self) -> bool:
        return self.wizards[0].life <= 0 or self.wizards[1].life <= 0

    def creatures(self) -> list[CreatureState]:
        """Returns the creatures in the order that triggers resolve: the active player's first, the
        oldest first.
        """
        return self.wizards[self.active].table + self.wizards[1 - self.active].table

    def creature(self, id: int) -> CreatureState | None:
        for creature in self.creatures():
            if creature.id == id:
                return creature
        return None

    def take_any(self, pile: list[Card], *stream: str | int) -> Card:
        card = self.pick(pile, *stream)
        # Of two copies the first goes, so that a card's name is enough to follow the pile.
        pile.remove(card)
        return card

    def deal(self, wizard: Wizard, *stream: str | int) -> None:
        card = self.take_any(wizard.deck, *stream)
        wizard.hand.append(card)
        self.observer.drew(wizard, card)

    def draw(self, wizard: Wizard) -> None:
        if wizard.deck:
            self.deal(wizard, "draw", wizard.seat)

    def place(
        self, wizard: Wizard, card: Card, summoned: bool = False, revived: bool = False
    ) -> CreatureState:
        creature = CreatureState.of(card, self.next_id, wizard.seat, summoned)
        self.next_id += 1
        wizard.table.append(creature)
        self.observer.entered(creature, revived)
        return creature

    def damage(self, victim: Victim, amount: int) -> None:
        if not amount:
            return
        if isinstance(victim, CreatureState) and victim.shield:
            victim.shield = False
            self.observer.shield_popped(victim)
        else:
            victim.life -= amount
            self.observer.damaged(victim, amount)

    def bury(self, creature: CreatureState) -> None:
        wizard = self.wizards[creature.seat]
        wizard.table.remove(creature)
        if not creature.summoned:
            wizard.discard.append(creature.card)
        if creature.card.on_death:
            self.fallen.append(creature)
        self.observer.died(creature)

    def bury_the_dead(self) -> None:
        for creature in self.creatures():
            if creature.life <= 0:
                self.bury(creature)

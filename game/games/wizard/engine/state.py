"""The state of a duel, and the small changes that cards and attacks are made of."""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar

from game.games.wizard.cards.definitions import Card, CardSet
from game.games.wizard.engine.observer import NOBODY, DuelObserver
from game.games.wizard.engine.pieces import CreatureState, Victim, Wizard

T = TypeVar("T")


class Pick(Protocol):
    """The duel's luck: `Chance.pick` at a real table, and something quicker in a search.

    After the opening hands, each seat has a stream for its draws and one for each kind of effect.
    So no move changes what is drawn next, and an undo brings no second roll.
    """

    def __call__(self, items: Sequence[T], /, *stream: str | int) -> T: ...


class DuelState:
    __slots__ = ("active", "cards", "fallen", "next_id", "pick", "witness", "wizards")

    def __init__(self, cards: CardSet, pick: Pick) -> None:
        self.cards = cards
        self.pick = pick
        self.witness: DuelObserver = NOBODY
        self.wizards = (Wizard(0), Wizard(1))
        self.active = 0
        self.next_id = 1
        """Creatures are numbered as they reach the table, so an id tells no secret."""
        self.fallen: list[CreatureState] = []
        """The dead whose triggers have yet to resolve. Empty between moves."""

    def copy(self) -> Self:
        """A twin with the same source of luck, which nobody watches."""
        twin = object.__new__(type(self))
        twin.cards = self.cards
        twin.pick = self.pick
        twin.witness = NOBODY
        twin.wizards = (self.wizards[0].copy(), self.wizards[1].copy())
        twin.active = self.active
        twin.next_id = self.next_id
        twin.fallen = []
        return twin

    @property
    def over(self) -> bool:
        return self.wizards[0].life <= 0 or self.wizards[1].life <= 0

    def fighters(self) -> list[CreatureState]:
        """In the order that triggers resolve: the active player's first, the oldest first."""
        return self.wizards[self.active].table + self.wizards[1 - self.active].table

    def fighter(self, id: int) -> CreatureState | None:
        for fighter in self.fighters():
            if fighter.id == id:
                return fighter
        return None

    def take_any(self, pile: list[Card], *stream: str | int) -> Card:
        card = self.pick(pile, *stream)
        # Of two copies the first goes, so that a card's name is enough to follow the pile.
        pile.remove(card)
        return card

    def deal(self, wizard: Wizard, *stream: str | int) -> None:
        card = self.take_any(wizard.deck, *stream)
        wizard.hand.append(card)
        self.witness.drew(wizard, card)

    def draw(self, wizard: Wizard) -> None:
        if wizard.deck:
            self.deal(wizard, "draw", wizard.seat)

    def place(
        self, wizard: Wizard, card: Card, summoned: bool = False, revived: bool = False
    ) -> CreatureState:
        fighter = CreatureState.of(card, self.next_id, wizard.seat, summoned)
        self.next_id += 1
        wizard.table.append(fighter)
        self.witness.entered(fighter, revived)
        return fighter

    def damage(self, victim: Victim, amount: int) -> None:
        if not amount:
            return
        if isinstance(victim, CreatureState) and victim.shield:
            victim.shield = False
            self.witness.shield_popped(victim)
        else:
            victim.life -= amount
            self.witness.damaged(victim, amount)

    def bury(self, fighter: CreatureState) -> None:
        wizard = self.wizards[fighter.seat]
        wizard.table.remove(fighter)
        if not fighter.summoned:
            wizard.discard.append(fighter.card)
        if fighter.card.on_death:
            self.fallen.append(fighter)
        self.witness.died(fighter)

    def bury_the_dead(self) -> None:
        for fighter in self.fighters():
            if fighter.life <= 0:
                self.bury(fighter)

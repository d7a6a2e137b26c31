"""Turns what happens in a duel into events, and remembers the cards that it has shown."""

from typing import Protocol

from game.core.views import Event
from game.games.wizard import view
from game.games.wizard.cards.definitions import Card, Trigger
from game.games.wizard.engine.observer import DuelObserver
from game.games.wizard.engine.pieces import CreatureState, Victim, Wizard
from game.games.wizard.hidden_cards import Memory
from game.games.wizard.view import Creature, Spot


class Announce(Protocol):
    """Sends an event to everyone, or another in its place to certain seats."""

    def __call__(self, public: Event, private: dict[int, Event] | None = None) -> None: ...


class Announcer(DuelObserver):
    """Observes a duel, and announces an event for each change."""

    def __init__(self, announce: Announce) -> None:
        self.announce = announce
        self.memories = [Memory(), Memory()]

    def mulliganed(self, wizard: Wizard, cards: list[Card]) -> None:
        seat, ids = wizard.seat, tuple(card.id for card in cards)
        own = view.Mulliganed(seat, len(ids), ids)
        self.announce(view.Mulliganed(seat, len(ids), None), {seat: own})

    def turn_began(self, wizard: Wizard) -> None:
        self.announce(view.TurnBegan(wizard.seat, wizard.turns, wizard.energy))

    def drew(self, wizard: Wizard, card: Card) -> None:
        seat = wizard.seat
        self.announce(view.Drew(seat, None), {seat: view.Drew(seat, card.id)})

    def fatigued(self, wizard: Wizard, amount: int) -> None:
        self.announce(view.Fatigued(wizard.seat, amount))

    def played(self, wizard: Wizard, card: Card, target: Victim | None) -> None:
        self._left_hand(wizard.seat, card)
        spot = None if target is None else _spot(target)
        self.announce(view.Played(wizard.seat, card.id, card.cost, not card.is_creature, spot))

    def entered(self, creature: CreatureState, revived: bool) -> None:
        self.announce(view.Entered(creature.seat, creature_view(creature), revived))

    def attacked(self, creature: CreatureState, target: Victim) -> None:
        self.announce(view.Attacked(_spot(creature), _spot(target)))

    def triggered(self, creature: CreatureState, trigger: Trigger) -> None:
        self.announce(view.Triggered(_spot(creature), trigger))

    def damaged(self, victim: Victim, amount: int) -> None:
        self.announce(view.Damaged(_spot(victim), amount, victim.life))

    def shield_popped(self, creature: CreatureState) -> None:
        self.announce(view.ShieldPopped(_spot(creature)))

    def healed(self, victim: Victim, amount: int) -> None:
        self.announce(view.Healed(_spot(victim), amount, victim.life))

    def changed(self, creature: CreatureState, attack: int, life: int) -> None:
        self.announce(view.Changed(creature.seat, creature_view(creature), attack, life))

    def died(self, creature: CreatureState) -> None:
        self.announce(view.Died(creature.seat, creature_view(creature)))

    def returned(self, creature: CreatureState) -> None:
        if not creature.summoned:
            self._joined_hand(creature.seat, creature.card)
        self.announce(view.Returned(creature.seat, creature_view(creature)))

    def charmed(self, creature: CreatureState) -> None:
        self.announce(view.Charmed(creature.seat, creature_view(creature)))

    def discarded(self, wizard: Wizard, card: Card) -> None:
        self._left_hand(wizard.seat, card)
        self.announce(view.Discarded(wizard.seat, card.id))

    def stole(self, thief: Wizard, card: Card) -> None:
        self._left_hand(1 - thief.seat, card)
        self._joined_hand(thief.seat, card)
        self.announce(view.Stole(thief.seat, card.id))

    def energized(self, wizard: Wizard, amount: int) -> None:
        self.announce(view.Energized(wizard.seat, amount))

    def _left_hand(self, seat: int, card: Card) -> None:
        self.memories[seat] = self.memories[seat].after_showing(card.id)

    def _joined_hand(self, seat: int, card: Card) -> None:
        self.memories[seat] = self.memories[seat].after_taking(card.id)


def creature_view(creature: CreatureState) -> Creature:
    return Creature(
        id=creature.id,
        card=creature.card.id,
        attack=creature.attack,
        life=creature.life,
        full_life=creature.full_life,
        guard=creature.guard,
        shield=creature.shield,
        haste=creature.haste,
        summoned=creature.summoned,
        fresh=creature.fresh,
        attacked=creature.attacked,
    )


def _spot(victim: Victim) -> Spot:
    if isinstance(victim, CreatureState):
        return Spot(victim.seat, victim.id, victim.card.id)
    return Spot(victim.seat)

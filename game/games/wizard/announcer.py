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
    def __call__(self, public: Event, private: dict[int, Event] | None = None) -> None: ...


class Announcer(DuelObserver):
    def __init__(self, announce: Announce) -> None:
        self.announce = announce
        self.memories = [Memory(), Memory()]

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

    def entered(self, fighter: CreatureState, revived: bool) -> None:
        self.announce(view.Entered(fighter.seat, portrait(fighter), revived))

    def attacked(self, fighter: CreatureState, target: Victim) -> None:
        self.announce(view.Attacked(_spot(fighter), _spot(target)))

    def triggered(self, fighter: CreatureState, trigger: Trigger) -> None:
        self.announce(view.Triggered(_spot(fighter), trigger))

    def damaged(self, victim: Victim, amount: int) -> None:
        self.announce(view.Damaged(_spot(victim), amount, victim.life))

    def shield_popped(self, fighter: CreatureState) -> None:
        self.announce(view.ShieldPopped(_spot(fighter)))

    def healed(self, victim: Victim, amount: int) -> None:
        self.announce(view.Healed(_spot(victim), amount, victim.life))

    def changed(self, fighter: CreatureState, attack: int, life: int) -> None:
        self.announce(view.Changed(fighter.seat, portrait(fighter), attack, life))

    def died(self, fighter: CreatureState) -> None:
        self.announce(view.Died(fighter.seat, portrait(fighter)))

    def returned(self, fighter: CreatureState) -> None:
        if not fighter.summoned:
            self._joined_hand(fighter.seat, fighter.card)
        self.announce(view.Returned(fighter.seat, portrait(fighter)))

    def charmed(self, fighter: CreatureState) -> None:
        self.announce(view.Charmed(fighter.seat, portrait(fighter)))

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


def portrait(fighter: CreatureState) -> Creature:
    return Creature(
        id=fighter.id,
        card=fighter.card.id,
        attack=fighter.attack,
        life=fighter.life,
        full_life=fighter.full_life,
        guard=fighter.guard,
        shield=fighter.shield,
        haste=fighter.haste,
        summoned=fighter.summoned,
        fresh=fighter.fresh,
        attacked=fighter.attacked,
    )


def _spot(victim: Victim) -> Spot:
    if isinstance(victim, CreatureState):
        return Spot(victim.seat, victim.id, victim.card.id)
    return Spot(victim.seat)

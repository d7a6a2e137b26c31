"""Plays the turns of a duel: it lists the legal moves and makes them."""

from collections.abc import Sequence
from typing import Self

from game.games.wizard.cards.definitions import MOST_ENERGY, Card, CardSet, Effect, Trigger
from game.games.wizard.engine.effects import candidates, resolve
from game.games.wizard.engine.pieces import CreatureState, Victim, Wizard
from game.games.wizard.engine.state import DuelState, Pick
from game.games.wizard.moves import END, Attack, Move, Play, Target

OPENING_HAND = 5
FATIGUE = 5


class Duel(DuelState):
    """Adds turns and moves to a duel's state. It is cheap to copy, and handles no text."""

    __slots__ = ("strict_energy",)

    def __init__(self, cards: CardSet, pick: Pick, strict_energy: bool) -> None:
        super().__init__(cards, pick)
        self.strict_energy = strict_energy

    def copy(self) -> Self:
        clone = super().copy()
        clone.strict_energy = self.strict_energy
        return clone

    @property
    def mover(self) -> Wizard:
        return self.wizards[self.active]

    @property
    def defender(self) -> Wizard:
        return self.wizards[1 - self.active]

    @property
    def turn_is_spent(self) -> bool:
        if self.mover.energy:
            return False
        return self.strict_energy or not any(creature.ready for creature in self.mover.table)

    def deal_hands(self, first: int) -> None:
        """Deal from the decks, which are in place by now, and make the first player active."""
        self.active = first
        for seat in (first, 1 - first):
            for _ in range(OPENING_HAND):
                self.deal(self.wizards[seat])

    def moves(self) -> list[Move]:
        return [END] if self.turn_is_spent else [*self.plays(), *self.attacks(), END]

    def plays(self) -> list[Play]:
        plays: list[Play] = []
        mover = self.mover
        for card in dict.fromkeys(mover.hand):
            if card.cost > mover.energy or (card.is_creature and not mover.has_room):
                continue
            if targets := self.card_targets(card):
                plays += [Play(card.id, target) for target in targets]
            elif card.is_creature or card.aim is None:
                plays.append(Play(card.id))
        return plays

    def attacks(self) -> list[Attack]:
        targets = self.attack_targets()
        ready = [creature for creature in self.mover.table if creature.ready]
        return [Attack(creature.id, target) for creature in ready for target in targets]

    def all_out_attack(self) -> list[Attack]:
        """Returns the attacks that `attack all` stands for, the oldest creature's first."""
        return [attack for attack in self.attacks() if attack.target == "opponent"]

    def card_targets(self, card: Card) -> Sequence[Target]:
        if card.aim is None:
            return ()
        return [self._target(victim) for victim in candidates(self, card.aim, self.mover)]

    def attack_targets(self) -> Sequence[Target]:
        table = self.defender.table
        guards = [creature.id for creature in table if creature.guard]
        return guards or ["opponent", *(creature.id for creature in table)]

    def play(self, move: Move) -> None:
        """Make a legal move, and pass the turn if that has spent it."""
        self.act(move)
        if not self.over and self.turn_is_spent:
            self.begin_turn(1 - self.active)

    def act(self, move: Move) -> None:
        """Make a legal move, but pass the turn only on `END`, so that a search can look first."""
        match move:
            case Play(card, target):
                self._play_card(self.cards[card], None if target is None else self._victim(target))
            case Attack(attacker, target):
                self._attack(self._creature(attacker), self._victim(target))
            case _:
                self.begin_turn(1 - self.active)

    def begin_turn(self, seat: int) -> None:
        self.active = seat
        wizard = self.mover
        wizard.turns += 1
        wizard.energy = min(wizard.turns, MOST_ENERGY)
        self.defender.energy = 0
        for creature in self.creatures():
            creature.fresh = creature.attacked = False
        self.observer.turn_began(wizard)
        if wizard.deck:
            self.draw(wizard)
        else:
            wizard.life -= FATIGUE
            self.observer.fatigued(wizard, FATIGUE)
        for creature in wizard.table[:]:
            self._trigger(creature, "on_turn", creature.card.on_turn)
        self._resolve_deaths()

    def _play_card(self, card: Card, target: Victim | None) -> None:
        wizard = self.mover
        wizard.energy -= card.cost
        wizard.hand.remove(card)
        self.observer.played(wizard, card, target)
        if card.is_creature:
            self._play_creature(card, target)
        else:
            wizard.discard.append(card)
            resolve(self, card.on_play, wizard, None, target)
        self._resolve_deaths()

    def _play_creature(self, card: Card, target: Victim | None) -> None:
        outnumbered = len(self.mover.table) < len(self.defender.table)
        creature = self.place(self.mover, card)
        effects = [effect for effect in card.on_play if target or not effect.chosen]
        self._trigger(creature, "on_play", effects, target)
        if outnumbered:
            self._trigger(creature, "on_rally", card.on_rally)

    def _trigger(
        self,
        creature: CreatureState,
        trigger: Trigger,
        effects: Sequence[Effect],
        target: Victim | None = None,
    ) -> None:
        """Fire a trigger of the active player's creature, unless it or the duel is done for."""
        if effects and creature in self.mover.table and not self.over:
            self.observer.triggered(creature, trigger)
            resolve(self, effects, self.mover, creature, target)

    def _attack(self, attacker: CreatureState, target: Victim) -> None:
        attacker.attacked = True
        self.observer.attacked(attacker, target)
        self.damage(target, attacker.attack)
        if isinstance(target, CreatureState):
            self.damage(attacker, target.attack)
            self.bury_the_dead()
            self._resolve_deaths()

    def _resolve_deaths(self) -> None:
        while self.fallen and not self.over:
            creature = self.fallen.pop(0)
            self.observer.triggered(creature, "on_death")
            resolve(self, creature.card.on_death, self.wizards[creature.seat], creature)

    def _target(self, victim: Victim) -> Target:
        if isinstance(victim, CreatureState):
            return victim.id
        return "self" if victim is self.mover else "opponent"

    def _victim(self, target: Target) -> Victim:
        if isinstance(target, int):
            return self._creature(target)
        return self.mover if target == "self" else self.defender

    def _creature(self, id: int) -> CreatureState:
        creature = self.creature(id)
        if creature is None:
            raise LookupError(f"There is no creature {id} on the table.")
        return creature

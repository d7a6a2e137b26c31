"""Defines Wizard Poker's puzzle: win this turn, however the draws and the random effects fall."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import Any

from game.games.wizard.announcer import Announcer
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.definitions import Card
from game.games.wizard.engine.turns import Duel
from game.games.wizard.hidden_cards import deal_duel, imagine_decks
from game.games.wizard.moves import Attack, AttackAll, Move, Play
from game.games.wizard.rules import WizardPoker
from game.games.wizard.view import WizardView
from game.search.forced_goal import Knowledge, State
from game.search.puzzle import EveryOutcome, Puzzle


def takes_hidden_cards(card: Card) -> bool:
    """Tells whether a card reaches into the other hand, so that what is hidden there matters."""
    effects = (effect for trigger in card.triggers.values() for effect in trigger)
    return any(effect.do in ("discard", "steal") for effect in effects)


class WizardPuzzle(Puzzle[WizardPoker, WizardView]):
    """Asks for a win before the opponent's next move.

    The opponent makes no move, and no card within reach may take one from their hand. So their
    hidden cards change nothing, and one deal of them stands for all. Luck is what varies.
    """

    plays_on = True

    def __init__(self, view: WizardView, turns: int = 0) -> None:
        super().__init__(view, turns)
        tables = (creature.card for side in view.sides for creature in side.creatures)
        within_reach = {*view.hand, *view.deck, *view.sides[self.seat].discard, *tables}
        if any(takes_hidden_cards(view.cards[card]) for card in within_reach):
            raise ValueError("A puzzle can't have a card that takes one from the other hand.")

    @classmethod
    def constant_fields(cls) -> dict[str, Any]:
        return {"cards": card_set()}

    def deals(self, view: WizardView) -> Iterator[WizardPoker]:
        yield WizardPoker.imagine(view, Random(0), self.luck)

    def copy(self, rules: WizardPoker) -> WizardPoker:
        twin = copy(rules)
        twin.announcer = Announcer(twin.announce)
        twin.announcer.memories = rules.announcer.memories.copy()
        twin.duel = rules.duel.copy()
        twin.duel.observer = twin.announcer
        return twin

    def outcome(self, rules: WizardPoker) -> bool | None:
        return _outcome(rules.duel, self.seat)

    def knowledge(self, view: WizardView) -> "Turn":
        rng = Random(0)
        duel = deal_duel(view, imagine_decks(view, rng), rng)
        duel.pick = self.luck.pick
        # Only their number counts, and like cards make a single outcome of the opponent's draw.
        duel.defender.deck = [view.cards.all[0]] * len(duel.defender.deck)
        return Turn(duel, self.luck)


def _outcome(duel: Duel, seat: int) -> bool | None:
    if duel.over or duel.active != seat:
        return duel.wizards[1 - seat].life <= 0 < duel.wizards[seat].life
    return None


class Turn(Knowledge):
    """Holds the duel during the solver's turn."""

    __slots__ = ("duel", "luck")

    def __init__(self, duel: Duel, luck: EveryOutcome) -> None:
        self.duel, self.luck, self.mover = duel, luck, duel.active
        own, other = duel.mover, duel.defender
        self.key = (
            *(own.energy, own.life, other.life, len(other.deck), duel.next_id),
            tuple(sorted([card.id for card in own.hand])),
            tuple([card.id for card in own.deck]),
            tuple(sorted([card.id for card in own.discard if card.is_creature])),
            *[
                (
                    *(c.id, c.seat, c.card.id, c.attack, c.life, c.full_life, c.guard, c.shield),
                    *(c.haste, c.summoned, c.fresh, c.attacked),
                )
                for c in duel.creatures()
            ],
        )

    def moves(self) -> list[Move]:
        return sorted(self.duel.moves(), key=self._habit)

    def after(self, move: Move | AttackAll) -> Iterator[State]:
        def play() -> State:
            duel = self.duel.copy()
            for step in duel.all_out_attack() if isinstance(move, AttackAll) else [move]:
                if not duel.over:
                    duel.play(step)
            outcome = _outcome(duel, self.mover)
            return Turn(duel, self.luck) if outcome is None else outcome

        return self.luck.each(play)

    def _habit(self, move: Move) -> tuple[int, int]:
        """Puts first what most people try: strengthen, burn, clear the guards, and attack."""
        if isinstance(move, Attack):
            attacker = self.duel.creature(move.attacker)
            target = self.duel.creature(move.target) if isinstance(move.target, int) else None
            attack = attacker.attack if attacker else 0
            if target is None or not target.guard:
                return (8 if target else 4), -attack
            return (5, attack) if attack >= target.life or target.shield else (6, -attack)
        return self._card_habit(move) if isinstance(move, Play) else (10, 0)

    def _card_habit(self, play: Play) -> tuple[int, int]:
        card = self.duel.cards[play.card]
        target = self.duel.creature(play.target) if isinstance(play.target, int) else None
        own = [target] if target else self.duel.mover.table
        strengthens = any(effect.attack > 0 for effect in card.on_play)
        if strengthens and any(one.seat == self.mover and one.ready for one in own):
            return 0, card.cost
        if play.target == "opponent":
            return 3, -card.cost
        if "haste" in card.keywords:
            return 2, -card.attack
        if target and target.seat != self.mover and target.guard and not strengthens:
            return 1, card.cost
        return 7 if play.target is None else 9, card.cost

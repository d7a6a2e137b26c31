"""Runs a game of Wizard Poker from deck choice to result, and builds each seat's view."""

from collections.abc import Iterable
from random import Random
from typing import Any, Self

import msgspec

from game.core.chance import Chance
from game.core.errors import BadRecord, IllegalMove
from game.core.rules import Clock, Rules, duel_scores
from game.core.views import Event
from game.games.wizard.announcer import Announcer, creature_view
from game.games.wizard.cards.catalog import BadDefinition, card_set, checked
from game.games.wizard.cards.deck_move import Bring, read_deck_move, starter_moves
from game.games.wizard.cards.deck_rules import Deck
from game.games.wizard.cards.definitions import Card, CardSet
from game.games.wizard.engine.opening import EXTRA_LIFE, change_cards, mulligans
from game.games.wizard.engine.turns import Duel
from game.games.wizard.hidden_cards import Memory, deal_duel, imagine_decks
from game.games.wizard.moves import END, KEEP, AttackAll, Move, Mulligan, read_move, read_mulligan
from game.games.wizard.refusals import objection
from game.games.wizard.view import (
    Attacked,
    Changed,
    Compensated,
    Damaged,
    DealBegan,
    DeckChosen,
    Died,
    DuelBegan,
    DuelEnded,
    Healed,
    ShieldPopped,
    Side,
    Triggered,
    WizardOptions,
    WizardView,
)

SEATS = (0, 1)

AnyMove = Bring | Mulligan | Move | AttackAll


class WizardPoker(Rules[WizardOptions, AnyMove, WizardView]):
    """Applies the rules of Wizard Poker to one game."""

    def __init__(
        self, options: WizardOptions, chance: Chance, cards: CardSet | None = None
    ) -> None:
        super().__init__(options, chance)
        self.cards = cards or card_set()
        self.deck_lists: list[Deck] = [(), ()]
        self.first: int | None = None
        self.changed: list[int | None] = [None, None]
        """How many cards each seat changed in its mulligan."""
        self.announcer = Announcer(self.announce)
        self._use_duel(Duel(self.cards, chance.pick, options.strict_energy))

    @classmethod
    def imagine(cls, view: WizardView, rng: Random, chance: Chance) -> Self:
        game = cls(view.options, chance, checked(view.cards))
        game.deck_lists = imagine_decks(view, rng)
        game.first = view.first
        game.changed = [side.changed for side in view.sides]
        game.announcer.memories = [Memory(side.known, side.seen) for side in view.sides]
        game._use_duel(deal_duel(view, game.deck_lists, rng))
        return game

    def appendix(self) -> Any:
        # The whole set: a random summon may bring any creature, and a saved game must play on.
        return self.cards

    @classmethod
    def with_appendix(cls, options: WizardOptions, chance: Chance, appendix: Any) -> Self:
        try:
            return cls(options, chance, checked(msgspec.convert(appendix, CardSet)))
        except (msgspec.ValidationError, BadDefinition) as error:
            raise BadRecord(f"Its card definitions are damaged: {error}") from error

    def owing(self) -> tuple[int, ...]:
        if self.first is None:
            return tuple(seat for seat in SEATS if not self.deck_lists[seat])
        return () if self.duel.over else (self.duel.active,)

    def moves(self, seat: int) -> Iterable[AnyMove]:
        if self.first is None:
            return starter_moves(self.cards)
        return mulligans(self.duel.mover) if self._in_mulligan else self.duel.moves()

    def notation(self, move: AnyMove) -> str:
        return str(move)

    def parse(self, seat: int, text: str) -> AnyMove:
        if self.first is None:
            return read_deck_move(text, self.cards)
        move = read_mulligan(text, self.cards) if self._in_mulligan else read_move(text)
        if reason := objection(self.duel, move):
            raise IllegalMove(reason)
        return move

    def apply(self, seat: int, move: AnyMove) -> None:
        if isinstance(move, Bring):
            self._bring(seat, move.deck)
        elif isinstance(move, Mulligan):
            self._mulligan(seat, move.cards)
        else:
            for step in self.duel.all_out_attack() if isinstance(move, AttackAll) else [move]:
                if not self.duel.over:
                    self.duel.play(step)
        if self.duel.over:
            loser = self._loser()
            self.announce(DuelEnded(None if loser is None else 1 - loser))

    def shows_nothing(self, event: Event) -> bool:
        """Allow a choice of deck, and an attack whose effects stay on the table."""
        fight = Attacked | Triggered | Damaged | ShieldPopped | Healed | Changed | Died
        return isinstance(event, DeckChosen | fight)

    def scores(self) -> tuple[float, ...]:
        return duel_scores(self._loser(), over=not self.to_act())

    def clock(self) -> Clock | None:
        if self.first is None or not self.options.turn_seconds or not self.to_act():
            return None
        if self._in_mulligan:
            turn = -self.changed.count(None)
            return Clock(self.duel.active, self.options.turn_seconds, turn, str(KEEP))
        turn = sum(wizard.turns for wizard in self.duel.wizards)
        return Clock(self.duel.active, self.options.turn_seconds, turn, str(END))

    def view(self, seat: int | None) -> WizardView:
        wizards = self.duel.wizards
        own = None if seat is None else wizards[seat]
        lists_shown = (seat,) if self.to_act() else SEATS
        return WizardView(
            **self.common_fields(seat),
            options=self.options,
            cards=self.cards,
            hand=_ids(own.hand) if own else (),
            deck=_ids(own.deck) if own else (),
            energy=own.energy if own else 0,
            life=(wizards[0].life, wizards[1].life),
            sides=(self._side(0, 0 in lists_shown), self._side(1, 1 in lists_shown)),
            first=self.first,
            active=None if self.first is None else self.duel.active,
            next_id=self.duel.next_id,
        )

    @property
    def _in_mulligan(self) -> bool:
        return self.options.opening == "even" and None in self.changed

    def _use_duel(self, duel: Duel) -> None:
        self.duel = duel
        duel.pick = self.chance.pick
        duel.observer = self.announcer

    def _bring(self, seat: int, deck: Deck) -> None:
        self.deck_lists[seat] = deck
        self.duel.wizards[seat].deck = [self.cards[card] for card in deck]
        self.announce(DeckChosen(seat, None), {seat: DeckChosen(seat, deck)})
        if all(self.deck_lists):
            self._begin(self.chance.pick(SEATS))

    def _begin(self, first: int) -> None:
        self.first = first
        self.announce(DuelBegan(first))
        if self.options.opening == "even":
            second = self.duel.wizards[1 - first]
            second.life += EXTRA_LIFE
            self.announce(Compensated(second.seat, EXTRA_LIFE, second.life))
        self.announce(DealBegan())
        self.duel.deal_hands(first)
        if not self._in_mulligan:
            self.duel.begin_turn(first)

    def _mulligan(self, seat: int, cards: tuple[str, ...]) -> None:
        change_cards(self.duel, self.duel.mover, [self.cards[card] for card in cards])
        self.changed[seat] = len(cards)
        if self._in_mulligan:
            self.duel.active = 1 - seat
        else:
            self.duel.begin_turn(1 - seat)

    def _loser(self) -> int | None:
        if self.resigned is not None:
            return self.resigned
        beaten = [wizard.seat for wizard in self.duel.wizards if wizard.life <= 0]
        return beaten[0] if len(beaten) == 1 else None

    def _side(self, seat: int, list_shown: bool) -> Side:
        wizard, memory = self.duel.wizards[seat], self.announcer.memories[seat]
        deck_list = self.deck_lists[seat]
        return Side(
            ready=bool(deck_list),
            turns=wizard.turns,
            energy=wizard.energy,
            creatures=tuple(map(creature_view, wizard.table)),
            hand_size=len(wizard.hand),
            deck_size=len(wizard.deck),
            discard=_ids(wizard.discard),
            known=memory.known,
            seen=memory.seen,
            deck_list=deck_list if deck_list and list_shown else None,
            changed=self.changed[seat],
        )


def _ids(cards: list[Card]) -> tuple[str, ...]:
    return tuple([card.id for card in cards])

"""Moves a displayed view on by one event, so that a screen can show each step of a chain."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from msgspec.structs import replace

from game.core.views import Event
from game.games.wizard import view as told
from game.games.wizard.cards.deck_rules import DECK_SIZE
from game.games.wizard.hidden_cards import Memory, without
from game.games.wizard.view import Creature, Spot, WizardView


def apply_event(view: WizardView, event: Event, final: WizardView) -> WizardView:
    """Returns the view as it is once `event` has happened.

    `final` is the view at the end of the step. Every game's `apply_event` is given it, but a
    duel's events say all that they change, so it is not read here. `to_act`, `scores` and the
    deck lists that the end reveals are left as they were.
    """
    match event:
        case told.DeckChosen(seat, cards):
            view = _side(view, seat, ready=True, deck_size=DECK_SIZE, deck_list=cards)
            return replace(view, deck=cards) if cards else view
        case told.DuelBegan(first):
            return replace(view, first=first, active=first)
        case told.Compensated(seat, _, life):
            return _life(view, Spot(seat), life)
        case told.Mulliganed(seat, count, cards):
            return _mulliganed(view, seat, count, cards or ())
        case told.TurnBegan(seat, turns, energy):
            return _turn_began(view, seat, turns, energy)
        case told.Drew(seat, card):
            return _drew(view, seat, card)
        case told.Fatigued(seat, amount):
            return _life(view, Spot(seat), view.life[seat] - amount)
        case told.Played(seat, card, cost, spell):
            view = _energy(_left_hand(view, seat, card), seat, view.sides[seat].energy - cost)
            return _discard(view, seat, card) if spell else view
        case told.Entered(seat, creature, revived):
            if revived:
                view = _side(view, seat, discard=without(view.sides[seat].discard, creature.card))
            return replace(_joined_table(view, seat, creature), next_id=creature.id + 1)
        case told.Attacked(attacker):
            return _creature(view, attacker, lambda creature: replace(creature, attacked=True))
        case told.Damaged(target, _, life) | told.Healed(target, _, life):
            return _life(view, target, life)
        case told.ShieldPopped(target):
            return _creature(view, target, lambda creature: replace(creature, shield=False))
        case told.Changed(seat, creature):
            return _creature(view, Spot(seat, creature.id), lambda _: creature)
        case told.Died(seat, creature):
            view = _left_table(view, seat, creature)
            return view if creature.summoned else _discard(view, seat, creature.card)
        case told.Returned(seat, creature):
            view = _left_table(view, seat, creature)
            return view if creature.summoned else _joined_hand(view, seat, creature.card)
        case told.Charmed(seat, creature):
            return _joined_table(_left_table(view, 1 - seat, creature), seat, creature)
        case told.Discarded(seat, card):
            return _discard(_left_hand(view, seat, card), seat, card)
        case told.Stole(seat, card):
            return _joined_hand(_left_hand(view, 1 - seat, card), seat, card)
        case told.Energized(seat, amount):
            return _energy(view, seat, view.sides[seat].energy + amount)
    return view


def _side(view: WizardView, seat: int, **changes: Any) -> WizardView:
    sides = list(view.sides)
    sides[seat] = replace(sides[seat], **changes)
    return replace(view, sides=tuple(sides))


def _mulliganed(view: WizardView, seat: int, count: int, cards: tuple[str, ...]) -> WizardView:
    side = view.sides[seat]
    sizes = {"hand_size": side.hand_size - count, "deck_size": side.deck_size + count}
    view = _side(view, seat, changed=count, **sizes)
    hand, deck = reduce(without, cards, view.hand), tuple(sorted(view.deck + cards))
    return replace(view, hand=hand, deck=deck, active=1 - seat)


def _turn_began(view: WizardView, seat: int, turns: int, energy: int) -> WizardView:
    for each, side in enumerate(view.sides):
        rested = (replace(creature, fresh=False, attacked=False) for creature in side.creatures)
        view = _side(view, each, creatures=tuple(rested))
    view = _energy(_energy(view, 1 - seat, 0), seat, energy)
    return replace(_side(view, seat, turns=turns), active=seat)


def _energy(view: WizardView, seat: int, energy: int) -> WizardView:
    view = _side(view, seat, energy=energy)
    return replace(view, energy=energy) if seat == view.seat else view


def _life(view: WizardView, spot: Spot, life: int) -> WizardView:
    if spot.creature is not None:
        return _creature(view, spot, lambda creature: replace(creature, life=life))
    return replace(view, life=(life, view.life[1]) if spot.seat == 0 else (view.life[0], life))


def _drew(view: WizardView, seat: int, card: str | None) -> WizardView:
    side = view.sides[seat]
    view = _side(view, seat, hand_size=side.hand_size + 1, deck_size=side.deck_size - 1)
    return replace(view, hand=(*view.hand, card), deck=without(view.deck, card)) if card else view


def _joined_hand(view: WizardView, seat: int, card: str) -> WizardView:
    side = view.sides[seat]
    view = _side(view, seat, hand_size=side.hand_size + 1, known=(*side.known, card))
    return replace(view, hand=(*view.hand, card)) if seat == view.seat else view


def _left_hand(view: WizardView, seat: int, card: str) -> WizardView:
    side = view.sides[seat]
    known, seen = Memory(side.known, side.seen).after_showing(card)
    view = _side(view, seat, hand_size=side.hand_size - 1, known=known, seen=seen)
    return replace(view, hand=without(view.hand, card)) if seat == view.seat else view


def _discard(view: WizardView, seat: int, card: str) -> WizardView:
    return _side(view, seat, discard=(*view.sides[seat].discard, card))


def _joined_table(view: WizardView, seat: int, creature: Creature) -> WizardView:
    return _side(view, seat, creatures=(*view.sides[seat].creatures, creature))


def _left_table(view: WizardView, seat: int, creature: Creature) -> WizardView:
    others = (other for other in view.sides[seat].creatures if other.id != creature.id)
    return _side(view, seat, creatures=tuple(others))


def _creature(view: WizardView, spot: Spot, change: Callable[[Creature], Creature]) -> WizardView:
    table = view.sides[spot.seat].creatures
    changed = (change(creature) if creature.id == spot.creature else creature for creature in table)
    return _side(view, spot.seat, creatures=tuple(changed))

"""Writes Wizard Poker as text: the duel for a terminal, the lines of the log, and moves' names."""

from collections import Counter
from collections.abc import Iterable

from game.core.views import Event
from game.games.wizard import view as told
from game.games.wizard.cards.definitions import Card, Keyword, Trigger, name_of
from game.games.wizard.cards.text import card_text
from game.games.wizard.engine.turns import FATIGUE
from game.games.wizard.moves import (
    END,
    Target,
)
from game.games.wizard.view import Creature, Spot, WizardView
from game.screens.base.game_ui import counted
from game.screens.base.seat_names import Names

LOW_DECK = 3
"""With so few cards left, its player is warned."""

MOVE_HELP = """\
deck wildfire       bring a starter deck, or one of your own by its name
mulligan comet      change cards of your first hand, in an even opening (or: keep)
play wisp           play a card
play fireball 7     play it at creature #7 (or: opponent, self)
attack 3 7          attack creature #7 with your #3 (or: attack 3 opponent)
attack all          attack the opponent with every creature that is ready
end                 end your turn"""

MOMENTS: dict[Trigger, str] = {
    "on_play": "When played",
    "on_rally": "Outnumbered",
    "on_turn": "Start of turn",
    "on_death": "On death",
}


def describe(view: WizardView, names: Names) -> str:
    if view.first is None:
        if view.over:
            return "The duel ended before the decks were chosen."
        starters = (f"  {deck.id:12}{deck.plan}" for deck in view.cards.starters)
        return "\n".join(["Each player chooses a deck. The starters:", *starters])
    near = view.seat or 0
    lines = [*_side(view, 1 - near, names), *_side(view, near, names)]
    if view.hand:
        lines += ["Your hand:", *(f"  {_card(view, view.cards[card])}" for card in view.hand)]
    if view.in_mulligan and view.seat in view.to_act:
        lines.append("Type keep, or mulligan and the cards that you want to change.")
    return "\n".join(lines)


def does_more(view: WizardView, card: Card) -> bool:
    """Says whether the card's "If played outnumbered" would happen now for the view's seat."""
    seat = view.seat or 0
    own, theirs = view.sides[seat].creatures, view.sides[1 - seat].creatures
    return bool(card.on_rally) and len(own) < len(theirs)


def automatic_move(view: WizardView) -> str | None:
    """Ends a turn in which anyone can see that there is no card to play and no attack to make."""
    side = view.sides[view.seat or 0]
    is_idle = side.turns and not side.hand_size and not any(c.ready for c in side.creatures)
    return str(END) if is_idle else None


def keywords(creature: Creature) -> list[Keyword]:
    """Returns the keywords that a creature has now."""
    held: dict[Keyword, bool] = {
        "guard": creature.guard,
        "shield": creature.shield,
        "haste": creature.haste,
    }
    return [keyword for keyword, has in held.items() if has]


def listed(cards: Iterable[str]) -> str:
    copies = Counter(map(name_of, cards))
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in copies.items())


def deck_warning(view: WizardView, seat: int) -> str:
    left = view.sides[seat].deck_size
    if view.first is None or left > LOW_DECK:
        return ""
    if left:
        return f"{counted(left, 'card')} left to draw, then -{FATIGUE} life a turn"
    return f"Empty deck: -{FATIGUE} life a turn"


def _side(view: WizardView, seat: int, names: Names) -> list[str]:
    side = view.sides[seat]
    lines = [
        f"{names[seat]}: life {max(0, view.life[seat])}, energy {side.energy}/{side.full_energy}, "
        f"hand {side.hand_size}, deck {side.deck_size}"
    ]
    if warning := deck_warning(view, seat):
        lines.append(f"  {warning}!")
    if side.discard:
        lines.append(f"  Discarded: {listed(side.discard)}")
    return lines + [f"  {_creature(view, seat, creature)}" for creature in side.creatures]


def _creature(view: WizardView, seat: int, creature: Creature) -> str:
    card = view.cards[creature.card]
    marks = [*keywords(creature), *["ready"] * (creature.ready and seat == view.active)]
    still_to_come = card_text(card) if card.on_turn or card.on_death else ""
    parts = (f"{creature.attack}/{creature.life}", *(f"[{mark}]" for mark in marks), still_to_come)
    return f"#{creature.id} {card.name} {' '.join(parts)}".rstrip()


def _card(view: WizardView, card: Card) -> str:
    figures = f"{card.attack}/{card.life}" if card.is_creature else "spell"
    mark = " [outnumbered now]" * does_more(view, card)
    return f"({card.cost}) {card.id:12}{figures:6}{card_text(card)}{mark}".rstrip()


def narrate(event: Event, names: Names) -> str | None:
    match event:
        case told.DeckChosen(seat):
            return f"{names[seat]} chose a deck."
        case told.DuelBegan(first):
            return f"{names[first]} won the first turn."
        case told.Compensated(seat, amount):
            return f"{names[seat]} got {amount} more life for going second."
        case told.Mulliganed(seat, 0):
            return f"{names[seat]} kept all five cards."
        case told.Mulliganed(seat, count, cards):
            return f"{names[seat]} changed {listed(cards) if cards else counted(count, 'card')}."
        case told.TurnBegan(seat, turns, energy):
            return f"{names[seat]} began turn {turns} with {energy} energy."
        case told.Drew(seat, card) if card:
            return f"{names[seat]} drew {name_of(card)}."
        case told.Fatigued(seat, amount):
            return f"{names[seat]} had no card to draw, and lost {amount} life."
        case told.Played(seat, card, _, _, target):
            aim = f" on {_object(target, names, seat)}" if target else ""
            return f"{names[seat]} played {name_of(card)}{aim}."
        case told.Attacked(attacker, target):
            return f"{_subject(attacker, names)} attacked {_object(target, names)}."
        case told.Discarded(seat, card):
            return f"{names[seat]} had to discard {name_of(card)}."
        case told.Stole(seat, card):
            return f"{names[seat]} stole {name_of(card)}."
        case told.Energized(seat, amount):
            return f"{names[seat]} gained {amount} energy."
    return _narrate_effect(event, names)


def _narrate_effect(event: Event, names: Names) -> str | None:
    match event:
        case told.Entered(seat, creature, revived) if revived or creature.summoned:
            return f"{names[seat]} {'revived' if revived else 'summoned'} {name_of(creature.card)}."
        case told.Triggered(source, trigger):
            return f"{_subject(source, names)} took effect ({MOMENTS[trigger].lower()})."
        case told.Damaged(target, amount):
            return f"{_subject(target, names)} took {amount} damage."
        case told.ShieldPopped(target):
            return f"{_subject(target, names)} lost its shield."
        case told.Healed(target, amount):
            return f"{_subject(target, names)} gained {amount} life."
        case told.Changed(seat, creature):
            now = " ".join([f"{creature.attack}/{max(0, creature.life)}", *keywords(creature)])
            return f"{_owned(seat, creature.card, names)} became {now}."
        case told.Died(seat, creature):
            return f"{_owned(seat, creature.card, names)} died."
        case told.Returned(seat, creature):
            fate = "vanished" if creature.summoned else "went back to the hand"
            return f"{_owned(seat, creature.card, names)} {fate}."
        case told.Charmed(seat, creature):
            return f"{names[seat]} took control of {name_of(creature.card)}."
    return None


def _owned(seat: int, card: str, names: Names) -> str:
    return f"{names.possessive(seat)} {name_of(card)}"


def _subject(spot: Spot, names: Names) -> str:
    return _owned(spot.seat, spot.card, names) if spot.card else names[spot.seat]


def _object(spot: Spot, names: Names, doer: int | None = None) -> str:
    is_reader = names.is_reader(spot.seat)
    if spot.seat == doer and not spot.card:
        return "yourself" if is_reader else "themselves"
    words = _subject(spot, names)
    return words[0].lower() + words[1:] if is_reader else words


def targeted_creature(view: WizardView, target: Target | None) -> Creature | None:
    return next((c for side in view.sides for c in side.creatures if c.id == target), None)


def ending(view: WizardView, names: Names) -> str:
    beaten = [name for name, life in zip(names, view.life, strict=True) if life <= 0]
    return f"{beaten[0]} ran out of life." if len(beaten) == 1 else "Both wizards fell at once."


def puzzle_goal(puzzle: object, view: WizardView) -> str:
    life = view.life[1 - (view.seat or 0)]
    return f"Bring the other wizard from {life} life to 0 in this turn, without counting on luck."


def puzzle_shortfall(puzzle: object, view: WizardView, names: Names) -> str:
    other = 1 - (view.seat or 0)
    return (
        ending(view, names) if view.over else f"{names[other]} is left on {view.life[other]} life."
    )

"""Gives a short, true reason for a move, from the view alone."""

from collections import Counter

from game.games.wizard.cards.deck_move import read_deck_move, starter_moves
from game.games.wizard.cards.definitions import name_of
from game.games.wizard.cards.text import card_text
from game.games.wizard.moves import Attack, AttackAll, Play, is_mulligan, read_move, read_mulligan
from game.games.wizard.view import Creature, WizardView
from game.screens.wizard.text import does_more, listed, move_name, targeted_creature


def listed_move(view: WizardView, text: str) -> str:
    """Returns the move itself, or the starter most like the deck that a bot would bring."""
    if not text.startswith("deck "):
        return text
    wanted = Counter(read_deck_move(text, view.cards).deck)
    return str(
        max(starter_moves(view.cards), key=lambda each: (Counter(each.deck) & wanted).total())
    )


def reason(view: WizardView, text: str) -> str:
    if text.startswith("deck "):
        text = listed_move(view, text)
        plans = {f"deck {starter.id}": starter.plan for starter in view.cards.starters}
        return f"{move_name(view, text)}. {plans[text]}"
    if is_mulligan(text):
        return _mulligan(view, read_mulligan(text, view.cards).cards)
    match read_move(text):
        case AttackAll():
            ready = (c for c in view.sides[view.seat or 0].creatures if c.ready)
            return f"Attack the opponent with all: {_blow(view, sum(c.attack for c in ready))}."
        case Play() as play:
            return _play(view, play)
        case Attack() as attack:
            return _attack(view, attack)
    if any(creature.ready for creature in view.sides[view.seat or 0].creatures):
        return "End your turn, and keep your creatures out of the fight."
    return "End your turn."


def _mulligan(view: WizardView, cards: tuple[str, ...]) -> str:
    if not cards:
        return (
            f"Keep this hand. Its dearest card costs {max(view.cards[c].cost for c in view.hand)}."
        )
    cheapest = min(view.cards[card].cost for card in cards)
    which = listed(cards) if len(cards) <= 3 else f"{len(cards)} cards"
    return f"Change {which}, which would wait until turn {cheapest} or later."


def _play(view: WizardView, play: Play) -> str:
    card, creature = view.cards[play.card], targeted_creature(view, play.target)
    aim = ""
    if play.target is not None:
        player = "yourself" if play.target == "self" else "the opponent"
        aim = f" on {name_of(creature.card) if creature else player}"
    if not card.is_creature:
        return f"Play {card.name}{aim}. {card_text(card)}"
    bonus = " You are outnumbered, so it does more." * does_more(view, card)
    return f"Play {card.name}{aim}: a {card.attack}/{card.life} for {card.cost} energy.{bonus}"


def _attack(view: WizardView, attack: Attack) -> str:
    attacker, target = (
        targeted_creature(view, attack.attacker),
        targeted_creature(view, attack.target),
    )
    assert attacker
    name = name_of(attacker.card)
    if target is None:
        return f"Attack the opponent with {name}: {_blow(view, attacker.attack)}."
    return (
        f"Attack {name_of(target.card)} with {name}: theirs {_fate(target, attacker)}, "
        f"and yours {_fate(attacker, target)}."
    )


def _fate(creature: Creature, foe: Creature) -> str:
    if not foe.attack:
        return "is unhurt"
    if creature.shield:
        return "loses its shield"
    left = creature.life - foe.attack
    return f"has {left} life left" if left > 0 else "dies"


def _blow(view: WizardView, damage: int) -> str:
    left = view.life[1 - (view.seat or 0)] - damage
    return f"their life falls to {left}" if left > 0 else "that wins the duel"

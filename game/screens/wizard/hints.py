"""Gives a short, true reason for a move, from the view alone."""

from game.games.wizard.cards.definitions import name_of
from game.games.wizard.cards.text import card_text
from game.games.wizard.moves import Attack, Play, read_move
from game.games.wizard.view import Creature, WizardView
from game.screens.wizard.text import move_name, targeted_creature


def reason(view: WizardView, text: str) -> str:
    if text.startswith("deck "):
        plans = {f"deck {starter.id}": starter.plan for starter in view.cards.starters}
        return f"{move_name(view, text)}. {plans.get(text, '')}".rstrip()
    match read_move(text):
        case Play() as play:
            return _play(view, play)
        case Attack() as attack:
            return _attack(view, attack)
    if any(creature.ready for creature in view.sides[view.seat or 0].creatures):
        return "End your turn, and keep your creatures out of the fight."
    return "End your turn."


def _play(view: WizardView, play: Play) -> str:
    card, creature = view.cards[play.card], targeted_creature(view, play.target)
    aim = ""
    if play.target is not None:
        player = "yourself" if play.target == "self" else "the opponent"
        aim = f" on {name_of(creature.card) if creature else player}"
    if not card.is_creature:
        return f"Play {card.name}{aim}. {card_text(card)}"
    mine, theirs = (len(view.sides[seat].creatures) for seat in _seats(view))
    bonus = " You are outnumbered, so it does more." * (bool(card.on_rally) and mine < theirs)
    return f"Play {card.name}{aim}: a {card.attack}/{card.life} for {card.cost} energy.{bonus}"


def _attack(view: WizardView, attack: Attack) -> str:
    attacker, target = (
        targeted_creature(view, attack.attacker),
        targeted_creature(view, attack.target),
    )
    assert attacker
    name = name_of(attacker.card)
    if target is None:
        left = view.life[_seats(view)[1]] - attacker.attack
        result = f"their life falls to {left}" if left > 0 else "that wins the duel"
        return f"Attack the opponent with {name}: {result}."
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


def _seats(view: WizardView) -> tuple[int, int]:
    """Returns the mover's seat, and then the opponent's."""
    seat = view.seat or 0
    return seat, 1 - seat

"""Says why a move is illegal, from what its player may know."""

from game.games.wizard.cards.deck_rules import no_such_card
from game.games.wizard.cards.definitions import Card, name_of
from game.games.wizard.engine.pieces import TABLE_LIMIT
from game.games.wizard.engine.turns import Duel
from game.games.wizard.moves import Attack, AttackAll, Move, Mulligan, Play, Target

_WANTED = {
    "chosen creature or player": "a creature or a player",
    "chosen creature": "a creature",
    "chosen friendly creature": "a creature of yours",
    "chosen enemy creature": "an enemy creature",
}


def objection(duel: Duel, move: Move | AttackAll | Mulligan) -> str | None:
    """Returns why the active player may not make `move`, or None if they may."""
    match move:
        case Play(card, _) if card not in duel.cards:
            return no_such_card(card, duel.cards)
        case Play(card, target):
            return _unplayable(duel, duel.cards[card]) or _misaimed(duel, duel.cards[card], target)
        case Attack(attacker, target):
            return _unready(duel, attacker) or _out_of_reach(duel, target)
        case AttackAll() if not duel.attacks():
            return "None of your creatures can attack now."
        case AttackAll():
            return _out_of_reach(duel, "opponent")
        case Mulligan(cards):
            return _not_held(duel, cards)
        case _:
            return None


def _not_held(duel: Duel, cards: tuple[str, ...]) -> str | None:
    for card in cards:
        if card not in duel.cards:
            return no_such_card(card, duel.cards)
        held = duel.mover.hand.count(duel.cards[card])
        if held < cards.count(card):
            return f"You have {f'only {held}' if held else 'no'} {name_of(card)} in your hand."
    return None


def _unplayable(duel: Duel, card: Card) -> str | None:
    mover = duel.mover
    if card not in mover.hand:
        return f"You have no {card.name} in your hand."
    if card.cost > mover.energy:
        return f"{card.name} costs {card.cost} energy, and you have {mover.energy}."
    if card.is_creature and not mover.has_room:
        return f"Your side of the table is full: it holds {TABLE_LIMIT} creatures."
    return None


def _misaimed(duel: Duel, card: Card, target: Target | None) -> str | None:
    if card.aim is None:
        return None if target is None else f"{card.name} takes no target."
    targets, wanted = duel.card_targets(card), _WANTED[card.aim]
    if targets:
        return None if target in targets else f"Choose {wanted} for {card.name}."
    if not card.is_creature:
        return f"{card.name} needs {wanted} to aim at, and there is none."
    return None if target is None else f"{card.name} has nothing to aim at. Play it with no target."


def _unready(duel: Duel, attacker: int) -> str | None:
    creature = duel.creature(attacker)
    if creature is None or creature.seat != duel.active:
        return "Attack with a creature of your own."
    if creature.ready:
        return None
    if creature.attacked:
        return f"{creature.card.name} has already attacked this turn."
    if not creature.attack:
        return f"{creature.card.name} has no attack, so it can't fight."
    return f"{creature.card.name} has only just arrived. It can attack next turn."


def _out_of_reach(duel: Duel, target: Target) -> str | None:
    if target in duel.attack_targets():
        return None
    table = duel.defender.table
    if target != "opponent" and all(creature.id != target for creature in table):
        return "Attack the opponent or one of their creatures."
    guard = next(creature for creature in table if creature.guard)
    return f"{guard.card.name} has guard and must be attacked first."

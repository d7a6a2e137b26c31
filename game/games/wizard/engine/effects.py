"""What each effect does, and whom it reaches."""

from collections.abc import Sequence

from game.games.wizard.cards.definitions import Aim, Effect
from game.games.wizard.engine.pieces import CreatureState, Victim, Wizard
from game.games.wizard.engine.state import DuelState


def resolve(
    arena: DuelState,
    effects: Sequence[Effect],
    wizard: Wizard,
    source: CreatureState | None,
    chosen: Victim | None = None,
) -> None:
    """Carry out one trigger of a wizard's card. `source` is None for a spell."""
    for effect in effects:
        if effect.to is None:
            _help(arena, effect, wizard)
        else:
            for victim in _reached(arena, effect.do, effect.to, wizard, source, chosen):
                _affect(arena, effect, victim)
        if arena.over:
            return
        arena.bury_the_dead()


def candidates(arena: DuelState, aim: Aim, wizard: Wizard) -> Sequence[Victim]:
    """All that an aim could fall on."""
    opponent = arena.wizards[1 - wizard.seat]
    match aim:
        case "you":
            return [wizard]
        case "opponent":
            return [opponent]
        case "both players":
            return [opponent, wizard]
        case "chosen creature or player":
            return [opponent, *arena.fighters(), wizard]
    if "friendly" in aim:
        return wizard.table
    return opponent.table if "enemy" in aim else arena.fighters()


def _reached(
    arena: DuelState,
    deed: str,
    aim: Aim,
    wizard: Wizard,
    source: CreatureState | None,
    chosen: Victim | None,
) -> Sequence[Victim]:
    # An earlier effect of the same card may have taken its source or its target off the table.
    present = candidates(arena, aim, wizard)
    if aim == "itself":
        return [victim for victim in present if victim is source]
    if aim.startswith("chosen"):
        return [victim for victim in present if victim is chosen]
    others = [victim for victim in present if victim is not source]
    if others and aim.startswith("random"):
        return [arena.pick(others, deed, wizard.seat)]
    return others


def _affect(arena: DuelState, effect: Effect, victim: Victim) -> None:
    match effect.do, victim:
        case "damage", _:
            arena.damage(victim, effect.amount)
        case "heal", _:
            _heal(arena, victim, effect.amount)
        case "change", CreatureState() as fighter:
            _change(arena, fighter, effect)
        case "grant", CreatureState() as fighter:
            setattr(fighter, str(effect.keyword), True)
            arena.witness.changed(fighter, 0, 0)
        case "destroy", CreatureState() as fighter:
            arena.bury(fighter)
        case "return", CreatureState() as fighter:
            _return(arena, fighter)
        case "charm", CreatureState() as fighter:
            _charm(arena, fighter)


def _heal(arena: DuelState, victim: Victim, amount: int) -> None:
    if isinstance(victim, CreatureState):
        amount = min(amount, victim.full_life - victim.life)
    if amount:
        victim.life += amount
        arena.witness.healed(victim, amount)


def _change(arena: DuelState, fighter: CreatureState, effect: Effect) -> None:
    attack = max(effect.attack, -fighter.attack)
    fighter.attack += attack
    fighter.life += effect.life
    fighter.full_life += effect.life
    arena.witness.changed(fighter, attack, effect.life)


def _return(arena: DuelState, fighter: CreatureState) -> None:
    wizard = arena.wizards[fighter.seat]
    wizard.table.remove(fighter)
    if not fighter.summoned:
        wizard.hand.append(fighter.card)
    arena.witness.returned(fighter)


def _charm(arena: DuelState, fighter: CreatureState) -> None:
    charmer = arena.wizards[1 - fighter.seat]
    if charmer.has_room:
        arena.wizards[fighter.seat].table.remove(fighter)
        charmer.table.append(fighter)
        fighter.seat, fighter.fresh = charmer.seat, True
        arena.witness.charmed(fighter)


def _help(arena: DuelState, effect: Effect, wizard: Wizard) -> None:
    """An effect with no target, which works for the card's own wizard."""
    match effect.do:
        case "energy":
            wizard.energy += effect.amount
            arena.witness.energized(wizard, effect.amount)
        case "summon" if wizard.has_room:
            arena.place(wizard, arena.cards[str(effect.card)], summoned=True)
        case "conjure" if wizard.has_room:
            card = arena.pick(arena.cards.creatures_costing(effect.amount), "conjure", wizard.seat)
            arena.place(wizard, card, summoned=True)
        case "draw" | "discard" | "steal" | "revive":
            for _ in range(effect.amount):
                _CARD_MOVERS[effect.do](arena, wizard)


def _discard(arena: DuelState, wizard: Wizard) -> None:
    opponent = arena.wizards[1 - wizard.seat]
    if opponent.hand:
        card = arena.take_any(opponent.hand, "discard", wizard.seat)
        opponent.discard.append(card)
        arena.witness.discarded(opponent, card)


def _steal(arena: DuelState, wizard: Wizard) -> None:
    opponent = arena.wizards[1 - wizard.seat]
    if opponent.hand:
        card = arena.take_any(opponent.hand, "steal", wizard.seat)
        wizard.hand.append(card)
        arena.witness.stole(wizard, card)


def _revive(arena: DuelState, wizard: Wizard) -> None:
    dead = [card for card in wizard.discard if card.is_creature]
    if dead and wizard.has_room:
        card = arena.pick(dead, "revive", wizard.seat)
        wizard.discard.remove(card)
        arena.place(wizard, card, revived=True)


_CARD_MOVERS = {"draw": DuelState.draw, "discard": _discard, "steal": _steal, "revive": _revive}

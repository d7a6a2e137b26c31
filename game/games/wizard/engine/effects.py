"""Carries out each effect of a card on whatever it reaches."""

from collections.abc import Sequence

from game.games.wizard.cards.definitions import Aim, Effect
from game.games.wizard.engine.pieces import CreatureState, Victim, Wizard
from game.games.wizard.engine.state import DuelState


def resolve(
    state: DuelState,
    effects: Sequence[Effect],
    wizard: Wizard,
    source: CreatureState | None,
    chosen: Victim | None = None,
) -> None:
    """Carry out one trigger of a wizard's card. `source` is None for a spell."""
    for effect in effects:
        if effect.to is None:
            _resolve_untargeted(state, effect, wizard)
        else:
            for victim in _reached(state, effect.do, effect.to, wizard, source, chosen):
                _affect(state, effect, victim)
        if state.over:
            return
        state.bury_the_dead()


def candidates(state: DuelState, aim: Aim, wizard: Wizard) -> Sequence[Victim]:
    """Returns every creature and player that an aim could fall on."""
    opponent = state.wizards[1 - wizard.seat]
    match aim:
        case "you":
            return [wizard]
        case "opponent":
            return [opponent]
        case "both players":
            return [opponent, wizard]
        case "chosen creature or player":
            return [opponent, *state.creatures(), wizard]
    if "friendly" in aim:
        return wizard.table
    return opponent.table if "enemy" in aim else state.creatures()


def _reached(
    state: DuelState,
    action: str,
    aim: Aim,
    wizard: Wizard,
    source: CreatureState | None,
    chosen: Victim | None,
) -> Sequence[Victim]:
    # An earlier effect of the same card may have taken its source or its target off the table.
    present = candidates(state, aim, wizard)
    if aim == "itself":
        return [victim for victim in present if victim is source]
    if aim.startswith("chosen"):
        return [victim for victim in present if victim is chosen]
    others = [victim for victim in present if victim is not source]
    if others and aim.startswith("random"):
        return [state.pick(others, action, wizard.seat)]
    return others


def _affect(state: DuelState, effect: Effect, victim: Victim) -> None:
    match effect.do, victim:
        case "damage", _:
            state.damage(victim, effect.amount)
        case "heal", _:
            _heal(state, victim, effect.amount)
        case "change", CreatureState() as creature:
            _change(state, creature, effect)
        case "grant", CreatureState() as creature:
            setattr(creature, str(effect.keyword), True)
            state.observer.changed(creature, 0, 0)
        case "destroy", CreatureState() as creature:
            state.bury(creature)
        case "return", CreatureState() as creature:
            _return(state, creature)
        case "charm", CreatureState() as creature:
            _charm(state, creature)


def _heal(state: DuelState, victim: Victim, amount: int) -> None:
    if isinstance(victim, CreatureState):
        amount = min(amount, victim.full_life - victim.life)
    if amount:
        victim.life += amount
        state.observer.healed(victim, amount)


def _change(state: DuelState, creature: CreatureState, effect: Effect) -> None:
    attack = max(effect.attack, -creature.attack)
    creature.attack += attack
    creature.life += effect.life
    creature.full_life += effect.life
    state.observer.changed(creature, attack, effect.life)


def _return(state: DuelState, creature: CreatureState) -> None:
    wizard = state.wizards[creature.seat]
    wizard.table.remove(creature)
    if not creature.summoned:
        wizard.hand.append(creature.card)
    state.observer.returned(creature)


def _charm(state: DuelState, creature: CreatureState) -> None:
    charmer = state.wizards[1 - creature.seat]
    if charmer.has_room:
        state.wizards[creature.seat].table.remove(creature)
        charmer.table.append(creature)
        creature.seat, creature.fresh = charmer.seat, True
        state.observer.charmed(creature)


def _resolve_untargeted(state: DuelState, effect: Effect, wizard: Wizard) -> None:
    """Carries out an effect that has no target, for the card's own wizard."""
    match effect.do:
        case "energy":
            wizard.energy += effect.amount
            state.observer.energized(wizard, effect.amount)
        case "summon" if wizard.has_room:
            state.place(wizard, state.cards[str(effect.card)], summoned=True)
        case "conjure" if wizard.has_room:
            card = state.pick(state.cards.creatures_costing(effect.amount), "conjure", wizard.seat)
            state.place(wizard, card, summoned=True)
        case "draw" | "discard" | "steal" | "revive":
            for _ in range(effect.amount):
                _CARD_MOVERS[effect.do](state, wizard)


def _discard(state: DuelState, wizard: Wizard) -> None:
    opponent = state.wizards[1 - wizard.seat]
    if opponent.hand:
        card = state.take_any(opponent.hand, "discard", wizard.seat)
        opponent.discard.append(card)
        state.observer.discarded(opponent, card)


def _steal(state: DuelState, wizard: Wizard) -> None:
    opponent = state.wizards[1 - wizard.seat]
    if opponent.hand:
        card = state.take_any(opponent.hand, "steal", wizard.seat)
        wizard.hand.append(card)
        state.observer.stole(wizard, card)


def _revive(state: DuelState, wizard: Wizard) -> None:
    dead = [card for card in wizard.discard if card.is_creature]
    if dead and wizard.has_room:
        card = state.pick(dead, "revive", wizard.seat)
        wizard.discard.remove(card)
        state.place(wizard, card, revived=True)


_CARD_MOVERS = {"draw": DuelState.draw, "discard": _discard, "steal": _steal, "revive": _revive}

"""Writes what the prompt bar says during a duel."""

from game.games.wizard.cards.definitions import name_of
from game.games.wizard.cards.text import card_text
from game.games.wizard.moves import ATTACK_ALL, Attack, Play, read_move
from game.games.wizard.view import Creature, WizardView
from game.screens.base.game_ui import counted
from game.screens.base.screen import CLOCK_WARNING
from game.screens.wizard.cards.card_positions import Piece
from game.screens.wizard.frame import Frame
from game.screens.wizard.input import ATTACK_WITH_ALL, is_guarded, wizard_place
from game.screens.wizard.text import does_more, targeted_creature
from game.ui.graphics.palette import LIME, PINK
from game.ui.text.draw import Span, Text, gold


def prompt(frame: Frame) -> Text:
    """Returns the prompt for a player who can move."""
    if frame.clock and frame.clock.running and frame.clock.left <= CLOCK_WARNING:
        then = "You keep this hand" if frame.view.in_mulligan else "Your turn ends"
        return [Span("Time is nearly up! ", PINK), f"{then} when the clock runs out."]
    if frame.view.in_mulligan:
        return _for_mulligan(frame)
    if frame.carried:
        return ["Let go over the ", gold("table"), " to play it, or over your hand to keep it."]
    if frame.lifted in frame.playable and (lifted := frame.now.at(frame.lifted)) and lifted.card:
        more = " It does more while you are outnumbered." * does_more(frame.view, lifted.card)
        return ["Tap ", gold(lifted.card.name), f" again to play it.{more}"]
    if move := frame.targets.get(frame.attention or ""):
        return forecast(frame.view, move)
    if (held := frame.now.at(frame.held)) and held.card:
        return _for_aim(frame, held)
    if frame.attention == ATTACK_WITH_ALL and frame.attackers and not is_guarded(frame.view):
        again: list[str | Span] = [" Tap ", gold("again"), " to attack."] if frame.lifted else []
        return [forecast(frame.view, str(ATTACK_ALL)), *again]
    if frame.is_asking:
        unused = Span(f"{counted(len(frame.attackers), 'creature')} can still attack. ", PINK)
        return [unused, "End your turn anyway?"]
    watched = frame.now.at(frame.attention) if frame.attention in frame.playable else None
    if watched and watched.card and does_more(frame.view, watched.card):
        return ["You are ", Span("outnumbered", LIME), f", so {watched.card.name} does more now."]
    match bool(frame.playable), bool(frame.attackers):
        case True, True:
            return ["Play a ", gold("glowing card"), ", or pick a creature to attack with."]
        case True, False:
            return ["Play a ", gold("glowing card"), ", or end your turn."]
        case False, True:
            return ["Pick a ", gold("glowing creature"), " to attack with, or end your turn."]
    return ["There is nothing more to play, so it is time to ", gold("end your turn"), "."]


def _for_mulligan(frame: Frame) -> Text:
    if frame.marked:
        return ["Mark more cards, or press ", gold("Change"), " to draw new ones."]
    return ["Mark any cards that you want to ", gold("change"), ", or keep your hand."]


def _for_aim(frame: Frame, held: Piece) -> Text:
    assert held.card
    name = gold(held.card.name)
    if held.creature and wizard_place(1 - frame.near) not in frame.targets:
        return ["Pick a lit target for ", name, ". A ", gold("guard"), " must be hit first."]
    if held.creature:
        return ["Pick what ", name, " attacks: a creature, or the other wizard."]
    return ["Pick a lit target for ", name, "."]


def forecast(view: WizardView, text: str) -> str:
    """Says what the card or the attack that is being aimed would do."""
    match read_move(text):
        case Play() as play:
            return _play(view, play)
        case Attack() as attack:
            return _attack(view, attack)
    ready = (c for c in view.sides[view.seat or 0].creatures if c.ready)
    return f"Attack the opponent with all: {_blow(view, sum(c.attack for c in ready))}."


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

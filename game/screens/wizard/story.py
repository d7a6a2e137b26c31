"""Finds the moments of a finished duel in its log."""

from collections.abc import Iterator, Sequence

from game.core.views import Event
from game.games.wizard import view as told
from game.games.wizard.cards.definitions import name_of
from game.games.wizard.view import Spot, WizardView
from game.screens.base.seat_names import Names
from game.screens.base.story import DECISIVE, Moment

LEAST_DAMAGE = 3
LOW_LIFE = 5

Deed = tuple[int, int, str, str, float]
"""The index of its event in the turn, and a moment's seat, text, kind and weight."""


def moments(view: WizardView, log: Sequence[Event], names: Names) -> Iterator[Moment]:
    turns: list[tuple[told.TurnBegan, list[Event]]] = []
    for event in log:
        if isinstance(event, told.TurnBegan):
            turns.append((event, []))
        elif turns:  # The log may begin in the middle of a turn.
            turns[-1][1].append(event)
    for number, (began, events) in enumerate(turns, 1):
        deeds = list(_of_cards(view, events, names))
        if number < len(turns):
            deeds += _of_life(view, began.seat, events, names)
        elif any(isinstance(event, told.Fatigued) for event in events[:1]) and _fell(view, events):
            text = f"{names[began.seat]} had no card left to draw."
            deeds.append((0, began.seat, text, "end", DECISIVE))
        for index, seat, text, kind, weight in deeds:
            yield Moment((number, index), f"Turn {began.turns}", seat, text, kind, weight)


def _fell(view: WizardView, events: Sequence[Event]) -> bool:
    """Says whether a wizard fell in the last turn, though no card hit one."""
    is_hit = any(isinstance(event, told.Damaged) and not event.target.card for event in events)
    return min(view.life) <= 0 and not is_hit


def _of_cards(view: WizardView, events: Sequence[Event], names: Names) -> Iterator[Deed]:
    """Tells what single cards did. An effect belongs to the card that last acted."""
    source, start, killed = Spot(0), 0, list[str]()
    for index, event in enumerate(events):
        match event:
            case told.Played(seat, card):
                source, start, killed = Spot(seat, None, card), index, []
            case told.Attacked(spot) | told.Triggered(spot):
                source, start, killed = spot, index, []
        if not source.card:
            continue
        doer = f"{names.possessive(source.seat)} {name_of(source.card)}"
        match event:
            case told.Died(seat, creature) if seat != source.seat:
                killed.append(creature.card)
                victims = name_of(killed[0]) if len(killed) == 1 else f"{len(killed)} creatures"
                worth = len(killed) + sum(view.cards[card].cost for card in killed) / 2
                yield start, source.seat, f"{doer} killed {victims}.", "kill", worth
            case told.Charmed(seat, creature):
                text = f"{names[seat]} took control of {name_of(creature.card)}."
                yield index, seat, text, "charm", 3 + view.cards[creature.card].cost / 2
            case told.Damaged(target, _, life) if not target.card and life <= 0:
                yield index, source.seat, f"{doer} struck the last blow.", "end", DECISIVE


def _of_life(
    view: WizardView, active: int, events: Sequence[Event], names: Names
) -> Iterator[Deed]:
    """Tells what a turn that did not end the duel cost the wizard who was not playing it."""
    victim = 1 - active
    hits = [e for e in events if isinstance(e, told.Damaged) and e.target == Spot(victim)]
    damage = sum(hit.amount for hit in hits)
    if hits and hits[-1].life <= LOW_LIFE and view.scores[victim] > view.scores[active]:
        text = f"{names[victim]} hung on with {hits[-1].life} life."
        yield len(events), victim, text, "escape", 14 - hits[-1].life
    elif damage >= LEAST_DAMAGE:
        text = f"{names[victim]} took {damage} damage in one turn."
        yield len(events), active, text, "damage", damage / 2 + 1

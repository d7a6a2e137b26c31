"""Turns Wizard Poker into numbers.

An action names a creature by its place on the table, as in `attack own1 enemy2`, and the cards of
a mulligan by their places in the hand, as in `mulligan 1 4`.
"""

import re
from collections.abc import Iterator
from itertools import combinations

from game.core.encoding import Encoding, counts, one_hot, seats_from, share
from game.games.wizard.cards.deck_move import starter_moves
from game.games.wizard.cards.deck_rules import DECK_SIZE, MOST_COPIES
from game.games.wizard.cards.definitions import MOST_ENERGY
from game.games.wizard.engine.pieces import STARTING_LIFE, TABLE_LIMIT
from game.games.wizard.engine.turns import OPENING_HAND
from game.games.wizard.moves import is_mulligan, read_mulligan
from game.games.wizard.view import Creature, WizardView

OWN, ENEMY = ([f"{side}{n + 1}" for n in range(TABLE_LIMIT)] for side in ("own", "enemy"))
MOST_LIFE, MOST_STRENGTH = 2 * STARTING_LIFE, STARTING_LIFE
"""A larger figure counts as this."""
FIGURES_OF_A_CREATURE = 8


class WizardEncoding(Encoding[WizardView]):
    def actions(self, view: WizardView) -> Iterator[str]:
        yield from map(str, starter_moves(view.cards))
        for count in range(OPENING_HAND + 1):
            yield from map(_mulligan, combinations(range(OPENING_HAND), count))
        yield "end"
        yield from (f"attack {own} {target}" for own in OWN for target in ("opponent", *ENEMY))
        for card in view.cards.all:
            yield f"play {card.id}"
            targets = ("opponent", "self", *OWN, *ENEMY) if card.aim else ()
            yield from (f"play {card.id} {target}" for target in targets)

    def action_of(self, view: WizardView, move: str) -> str:
        if is_mulligan(move):
            hand: list[str | None] = list(view.hand)
            for card in read_mulligan(move, view.cards).cards:
                hand[hand.index(card)] = None
            return _mulligan(tuple(place for place, card in enumerate(hand) if card is None))
        places = {
            creature.id: place
            for seat, names in zip(seats_from(view.seat, 2), (OWN, ENEMY), strict=True)
            for creature, place in zip(view.sides[seat].creatures, names, strict=False)
        }
        return re.sub(r"\b[0-9]+\b", lambda found: places[int(found[0])], move)

    def features(self, view: WizardView) -> Iterator[float]:
        cards = list(view.cards.by_id)
        yield from (view.first is None, view.in_mulligan)
        yield from (*counts(view.hand, cards, MOST_COPIES), *counts(view.deck, cards, MOST_COPIES))
        opening = view.hand if view.in_mulligan else ()
        for place in range(OPENING_HAND):
            yield from one_hot(opening[place] if place < len(opening) else None, cards)
        for seat in seats_from(view.seat, 2):
            side = view.sides[seat]
            yield from (seat == view.first, seat == view.active, share(view.life[seat], MOST_LIFE))
            yield from (share(side.energy, MOST_ENERGY), share(side.full_energy, MOST_ENERGY))
            yield from (share(side.hand_size, DECK_SIZE), share(side.deck_size, DECK_SIZE))
            for pile in (side.discard, side.known, side.seen):
                yield from counts(pile, cards, MOST_COPIES)
            for creature in side.creatures:
                yield from (*one_hot(creature.card, cards), *_figures(creature))
            empty_places = TABLE_LIMIT - len(side.creatures)
            yield from [0] * (empty_places * (len(cards) + FIGURES_OF_A_CREATURE))


def _figures(creature: Creature) -> Iterator[float]:
    for figure in (creature.attack, creature.life, creature.full_life):
        yield share(figure, MOST_STRENGTH)
    yield from (creature.guard, creature.shield, creature.haste, creature.summoned, creature.ready)


def _mulligan(places: tuple[int, ...]) -> str:
    return " ".join(["mulligan", *(str(place + 1) for place in places)]) if places else "keep"


ENCODING = WizardEncoding()

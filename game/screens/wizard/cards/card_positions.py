"""Works out where every visible card lies at one moment of the duel."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from game.core.views import Event
from game.games.wizard.apply_event import apply_event
from game.games.wizard.cards.definitions import Card
from game.games.wizard.hidden_cards import without
from game.games.wizard.view import Creature, Discarded, Played, Spot, Stole, WizardView
from game.screens.wizard import layout
from game.screens.wizard.input import creature_place, hand_place, in_order

Identity = int | tuple[int, str | None, int]
"""A creature's id, or a hand card's seat, id and copy. It lasts while the others shift."""


class Piece(NamedTuple):
    """Describes one card on the screen, in a hand or on the table."""

    place: str
    rect: Rect
    seat: int
    card: Card | None
    """None when it is face down."""
    creature: Creature | None = None


class CardPositions:
    """Holds the place of every card in one view."""

    def __init__(self, view: WizardView, open_views: Mapping[int, WizardView]) -> None:
        self.view = view
        self.open_views = open_views
        self.near = view.seat or 0

    def after(self, event: Event, final: WizardView) -> "CardPositions":
        opened = {seat: _hand_after(view, event) for seat, view in self.open_views.items()}
        return CardPositions(apply_event(self.view, event, final), opened)

    @cached_property
    def pieces(self) -> dict[Identity, Piece]:
        """Returns the cards in the order that they are drawn."""
        far, near = 1 - self.near, self.near
        return dict([*self._table(far), *self._table(near), *self._hand(far), *self._hand(near)])

    def at(self, place: str | None) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.place == place), None)

    def missing_from(self, other: "CardPositions") -> list[Piece]:
        return [piece for key, piece in self.pieces.items() if key not in other.pieces]

    def box(self, spot: Spot) -> Rect:
        """Returns the box of a wizard or a creature.

        One that has left the table is put in its middle.
        """
        if spot.creature is None:
            return layout.portrait(spot.seat == self.near)
        piece = self.pieces.get(spot.creature)
        return piece.rect if piece else layout.slot(True, 0, 1).move_to(center=layout.MIDDLE)

    def _table(self, seat: int) -> Iterator[tuple[Identity, Piece]]:
        creatures = self.view.sides[seat].creatures
        for index, creature in enumerate(creatures):
            rect = layout.slot(seat == self.near, index, len(creatures))
            card = self.view.cards[creature.card]
            yield creature.id, Piece(creature_place(creature.id), rect, seat, card, creature)

    def _hand(self, seat: int) -> Iterator[tuple[Identity, Piece]]:
        view, side = self.view, self.view.sides[seat]
        own = view if seat == view.seat else self.open_views.get(seat)
        face_up = in_order(own.hand if own else side.known, view.cards)
        held = [*face_up, *[None] * (side.hand_size - len(face_up))]
        copies: Counter[str | None] = Counter()
        for index, rect in enumerate(layout.hand(seat == self.near, len(held))):
            name = held[index]
            copies[name] += 1
            card = view.cards[name] if name else None
            yield (seat, name, copies[name]), Piece(hand_place(seat, index), rect, seat, card)


def _hand_after(view: WizardView, event: Event) -> WizardView:
    """Takes a card that goes out of an open hand.

    What it draws is known only when the step ends.
    """
    match event:
        case Played(seat, card) | Discarded(seat, card) if seat == view.seat:
            pass
        case Stole(thief, card) if thief != view.seat:
            pass
        case _:
            return view
    return replace(view, hand=without(view.hand, card)) if card in view.hand else view

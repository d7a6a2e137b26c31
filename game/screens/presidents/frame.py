"""Defines what Presidents' drawing functions are given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.games.presidents.view import Dealt, Gift, PresidentsView
from game.screens.base.card_frame import CardTableFrame
from game.screens.base.seat_names import Names
from game.screens.presidents import layout
from game.ui.playing_cards import flights
from game.ui.playing_cards.fan import Mark
from game.ui.text.draw import fit


@dataclass(frozen=True, kw_only=True)
class Frame(CardTableFrame[PresidentsView]):
    """Holds all that one frame of Presidents shows."""

    is_choosing: bool
    """Whether the player can pick cards now."""
    marks: Mapping[int, Mark]
    """How each card of the viewer's hand is highlighted, by its place in the hand."""
    dragged: Sequence[int]
    """The places in the hand of the cards that are being dragged."""
    gifts: Sequence[Gift]
    """This round's gifts, with their cards where those may be shown."""

    @property
    def short_names(self) -> Names:
        return self.names.changed(lambda name: fit(name, layout.SHORT_NAME_WIDTH))

    @property
    def shows_exchange(self) -> bool:
        view = self.view
        return bool(view.gifts) and not (view.trick or view.tricks or self.is_showing("play"))

    def held_count(self, seat: int) -> int:
        """Returns how many cards the seat is seen to hold, while some may still be arriving."""
        if self.beat and isinstance(self.beat.event, Dealt):
            return flights.landed(self.beat.progress, self.beat.event.hand_sizes[seat])
        return self.view.hand_sizes[seat]

"""Defines what Callbreak's drawing functions are given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.games.callbreak.view import CallbreakView
from game.screens.base.card_frame import CardTableFrame
from game.screens.callbreak import layout
from game.ui.playing_cards.fan import Mark


@dataclass(frozen=True, kw_only=True)
class Frame(CardTableFrame[CallbreakView]):
    """Holds all that one frame of Callbreak shows."""

    can_move: bool
    final_hand: Sequence[str]
    """The viewer's cards at the end of the step, among them any that are still being dealt."""
    marks: Mapping[str, Mark]
    """How each card of the viewer's hand is highlighted."""
    dragged: str | None
    """The card that is being dragged."""
    stopping: bool
    """Whether the player is being asked to confirm a stop."""

    def side(self, seat: int) -> int:
        return layout.side(seat, self.near)

"""Defines what every game with playing cards gives to its drawing functions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from pygame import Rect

from game.core.rules import ViewT
from game.screens.base.screen import Beat
from game.screens.base.seat_names import Names
from game.table.protocol.snapshot import Roster
from game.ui.playing_cards.deck import Deck


@dataclass(frozen=True, kw_only=True)
class CardTableFrame(Generic[ViewT]):
    """Holds what one frame of a card table shows. Each game's `Frame` adds its own fields."""

    view: ViewT
    beat: Beat | None
    roster: Roster
    names: Names
    deck: Deck
    near: int
    """The seat at the bottom of the screen."""
    seat_panels: Sequence[Rect]
    """By seat, where its panel is."""
    hands: Sequence[Sequence[str] | None]
    """By seat, its cards, or None where they are hidden."""
    attention: str | None
    """The control that the player points at."""
    dropped_at: tuple[int, int] | None
    """Where the cards that were just played were let go, if they were dragged."""
    sheet_open: bool
    calm: bool
    """Whether the player asked for reduced motion."""

    @property
    def seats(self) -> range:
        return range(len(self.view.scores))

    def is_showing(self, beat: str) -> bool:
        return self.beat is not None and self.beat.name == beat

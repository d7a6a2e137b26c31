"""Defines what BoB9's drawing functions are given."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.games.bob9.view import BoB9View
from game.screens.base.screen import Beat
from game.screens.base.seat_names import Names
from game.table.protocol.snapshot import Roster


@dataclass(frozen=True, kw_only=True)
class Frame:
    """Holds all that one frame of BoB9 shows."""

    view: BoB9View
    final: BoB9View
    """The view at the end of the step that is being shown."""
    beat: Beat | None
    roster: Roster
    names: Names
    near: int
    """The seat at the bottom of the screen."""
    hands: Sequence[Sequence[str | None]]
    """By seat, its cards, with None for each that is hidden."""
    face_down: Sequence[str | None]
    """By seat, the move that lies face down, if the viewer may know it."""
    can_move: bool
    banner_progress: float
    attention: str | None
    """The control that the player points at."""
    held: int | None
    """The place in the hand of the card that the player has picked up."""
    dragged_to: tuple[int, int] | None
    """Where the pointer is during a drag."""
    considered_move: str | None
    """The move whose points are previewed."""

"""Defines what the scenes of a table are given by whatever opens them."""

from collections.abc import Callable
from dataclasses import dataclass

from game.app.play.private_notes import SeatNotes
from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI, OpenRules
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.client_notices import Result


@dataclass(frozen=True)
class TableNavigation:
    """Opens the scenes outside a table. They are all that its scenes can reach of the app."""

    rules: OpenRules
    settings: Callable[[], None] | None = None
    review: Callable[[Result, int | None], None] | None = None
    """Opens the review of a finished game, from one seat. A phone has the rules alone."""
    rivals: Callable[[GameUI], None] | None = None
    """Opens a game's ladder, at the next rival."""


@dataclass(frozen=True)
class TableContext:
    """Gives a scene of a table its state to read, its client to send with, and the ways out."""

    mirror: TableMirror
    client: TableClient
    navigation: TableNavigation
    leave: Callable[[], None]
    notes: SeatNotes

    @property
    def game_ui(self) -> GameUI:
        return GAME_UIS[self.mirror.snapshot.game]

    def open_rules(self) -> None:
        self.navigation.rules(self.game_ui, self.mirror.snapshot.typed_options)

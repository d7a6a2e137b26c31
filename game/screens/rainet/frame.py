"""Defines the value that Rai-Net's drawing and prompts are given."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from game.games.rainet.view import Card, RaiNetView, Turn
from game.screens.base.screen import Beat
from game.screens.base.seat_names import Names
from game.screens.rainet.memory_aids.notes import Mark
from game.screens.rainet.terminal_cards import Terminal
from game.table.protocol.snapshot import Roster


class Frame(NamedTuple):
    """Holds what the screen shows at one moment. Nothing is picked unless `can_move`."""

    view: RaiNetView
    """During a beat, the game as it was before that beat's event."""
    coming: RaiNetView
    """The view at the end of the step that is being shown."""
    open_views: Mapping[int, RaiNetView]
    """Each seat's own view, when the hands are open."""
    cards: Sequence[Card]
    """The cards to draw on the board, which include a setup that is still being made."""
    roster: Roster
    names: Names
    near: int
    """The seat at the bottom of the screen."""
    beat: Beat | None
    banner_progress: float
    calm: bool
    """Whether the player has asked for reduced motion."""
    can_move: bool
    arranging: bool
    """Whether the player is setting out their cards."""
    sent: str | None
    """The move that was just made, until its step has been shown."""
    dropped: bool
    """Whether that move was dragged, so that its card is already where it is going."""
    by_touch: bool
    attention: str | None
    """The control that the pointer or the keys are on."""
    dragged: str | None
    held: str | None
    """The square of the card that is picked."""
    terminal: Terminal | None
    """The terminal card that is picked."""
    pair: Sequence[str]
    """The squares that are picked for a 404."""
    targets: Set[str]
    """The squares, and perhaps the server, on which the picked card can be used."""
    marks: Mapping[str, Mark]
    """The player's guesses at the enemy's cards, by square."""
    trail: Sequence[str]
    """The squares on which the enemy card that is pointed at has stood, in order."""

    @property
    def history(self) -> tuple[Turn, ...]:
        """The turns so far. A seat whose cards are open shows its own, secrets included."""
        own = {
            number: turn
            for seat, view in self.open_views.items()
            for number, turn in enumerate(view.history)
            if turn.seat == seat
        }
        return tuple(own.get(number, turn) for number, turn in enumerate(self.view.history))

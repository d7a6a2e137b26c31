"""Defines the value that Wizard Poker's drawing and prompts are given."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from game.core.views import Event
from game.games.wizard.view import WizardView
from game.screens.base.screen import Beat
from game.screens.base.seat_names import Names
from game.screens.wizard.cards.card_positions import CardPositions
from game.table.protocol.messages import ClockReading
from game.table.protocol.snapshot import Roster


class Frame(NamedTuple):
    """Holds what the screen shows at one moment. Nothing is picked or usable unless `can_move`.

    A card, a creature or a wizard is named by its place, which is the id of its control.
    """

    view: WizardView
    """During a beat, the duel as it was before that beat's event."""
    now: CardPositions
    """Where the cards of `view` lie."""
    later: CardPositions
    """Where they lie once the beat is over."""
    roster: Roster
    names: Names
    near: int
    """The seat at the bottom of the screen."""
    beat: Beat | None
    log: Sequence[Event]
    tell: Callable[[Event, Names], str | None]
    """Puts an event into a sentence."""
    clock: ClockReading | None
    says_you: bool
    """Whether the near seat is addressed as the reader."""
    calm: bool
    """Whether the player has asked for reduced motion."""
    can_move: bool
    sent: str | None
    """The move that was just made, until its step has been shown."""
    dropped_at: tuple[int, int] | None
    """Where the card of that move was let go, if it was dragged."""
    by_touch: bool
    lifted: str | None
    """The control that a second tap would press."""
    attention: str | None
    """The control that the pointer or the keys are on."""
    held: str | None
    """The card or the creature that is waiting for its target."""
    carried: str | None
    """The card that follows the pointer, since it is dragged and takes no target."""
    targets: Mapping[str, str]
    """The move for each place that `held` can be aimed at."""
    playable: Sequence[str]
    attackers: Sequence[str]
    marked: Collection[str]
    """The cards that are marked to be changed in a mulligan."""
    is_asking: bool
    """Whether End turn was just pressed with an attack unused."""

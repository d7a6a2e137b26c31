"""Wizard Poker's options, and what a seat may know: its view and its events."""

from typing import Annotated

from msgspec import Struct

from game.core.options import YES_OR_NO, Option, Options
from game.core.views import Event, View
from game.games.wizard.cards.definitions import MOST_ENERGY, CardSet, Trigger


class WizardOptions(Options, frozen=True):
    turn_seconds: Annotated[
        int,
        Option(
            "Turn clock",
            "Seconds for each turn. When they run out, the turn ends.",
            range(3601),
            offered=(0, 30, 60, 120, 300),
            captions={0: "Off", 30: "30 s", 60: "1 min", 120: "2 min", 300: "5 min"},
        ),
    ] = 120
    strict_energy: Annotated[
        bool,
        Option(
            "Strict energy",
            "On: your turn ends the moment your energy is gone, so attack first.",
            YES_OR_NO,
        ),
    ] = False
    all_cards: Annotated[
        bool,
        Option("All cards", "On: decks may use cards that you have not earned yet.", YES_OR_NO),
    ] = False


class Creature(Struct, frozen=True):
    id: int
    """Its number in moves and events, for as long as it stays on the table."""
    card: str
    attack: int
    life: int
    full_life: int
    """Its life when unhurt, and the most that healing gives."""
    guard: bool
    shield: bool
    haste: bool
    summoned: bool
    """It came from no deck, so it vanishes when it leaves the table."""
    fresh: bool
    """It arrived this turn."""
    attacked: bool
    """It has attacked this turn."""

    @property
    def ready(self) -> bool:
        """Whether it may attack, if it is its player's turn."""
        return self.attack > 0 and not self.attacked and (self.haste or not self.fresh)


class Side(Struct, frozen=True):
    ready: bool
    """Whether it has chosen a deck."""
    turns: int
    """How many it has begun."""
    energy: int
    creatures: tuple[Creature, ...]
    """The oldest first."""
    hand_size: int
    deck_size: int
    discard: tuple[str, ...]
    """The latest last."""
    known: tuple[str, ...]
    """Cards that everyone saw go into its hand: returned or stolen."""
    seen: tuple[str, ...]
    """The cards of its deck list that have been shown so far, wherever they are now."""
    deck_list: tuple[str, ...] | None
    """All 20 cards. Only their owner sees them before the end."""

    @property
    def full_energy(self) -> int:
        """What its latest turn began with."""
        return min(self.turns, MOST_ENERGY)


class WizardView(View, frozen=True):
    """Cards are named by their ids, and `cards[id]` gives the definition."""

    options: WizardOptions
    cards: CardSet
    """The set of this duel. In an old record, it is the set as it was then."""
    hand: tuple[str, ...]
    """The seat's own, the latest last."""
    deck: tuple[str, ...]
    """What the seat has yet to draw, in alphabetical order."""
    energy: int
    """The seat's own."""
    life: tuple[int, int]
    sides: tuple[Side, Side]
    first: int | None
    """Who goes first; None until both decks are chosen."""
    active: int | None
    """Whose turn it is, or was when the duel ended; None until the first turn."""
    next_id: int
    """The id that the next creature will get."""


class DeckChosen(Event, frozen=True, tag="DeckChosen"):
    seat: int
    cards: tuple[str, ...] | None
    """Only its player is told."""


class DuelBegan(Event, frozen=True, tag="DuelBegan"):
    begins_deal = True

    first: int


class TurnBegan(Event, frozen=True, tag="TurnBegan"):
    """It also takes the other seat's unspent energy, and clears `fresh` and `attacked`."""

    seat: int
    turns: int
    energy: int


class Drew(Event, frozen=True, tag="Drew"):
    seat: int
    card: str | None
    """Only its player is told."""


class Fatigued(Event, frozen=True, tag="Fatigued"):
    """A turn began with an empty deck."""

    seat: int
    amount: int


class Spot(Struct, frozen=True, array_like=True):
    """A player, or one of their creatures."""

    seat: int
    creature: int | None = None
    card: str | None = None


class Played(Event, frozen=True, tag="Played"):
    """A card is paid for. A spell is now in the discard pile; a creature's `Entered` follows."""

    seat: int
    card: str
    cost: int
    spell: bool
    target: Spot | None


class Entered(Event, frozen=True, tag="Entered"):
    """It comes from the hand, unless it is `revived` or the creature is `summoned`."""

    seat: int
    creature: Creature
    revived: bool


class Attacked(Event, frozen=True, tag="Attacked"):
    attacker: Spot
    target: Spot


class Triggered(Event, frozen=True, tag="Triggered"):
    """The events that follow are this creature's doing. On death, it has left the table."""

    source: Spot
    trigger: Trigger


class Damaged(Event, frozen=True, tag="Damaged"):
    target: Spot
    amount: int
    life: int
    """What is left, which may be below 0."""


class ShieldPopped(Event, frozen=True, tag="ShieldPopped"):
    target: Spot


class Healed(Event, frozen=True, tag="Healed"):
    target: Spot
    amount: int
    life: int


class Changed(Event, frozen=True, tag="Changed"):
    """Its figures changed by these amounts. If both are 0, it may have gained a keyword."""

    seat: int
    creature: Creature
    """As it is now."""
    attack: int
    life: int


class Died(Event, frozen=True, tag="Died"):
    seat: int
    creature: Creature


class Returned(Event, frozen=True, tag="Returned"):
    seat: int
    creature: Creature


class Charmed(Event, frozen=True, tag="Charmed"):
    seat: int
    """Its new side."""
    creature: Creature


class Discarded(Event, frozen=True, tag="Discarded"):
    seat: int
    card: str


class Stole(Event, frozen=True, tag="Stole"):
    seat: int
    """The thief."""
    card: str


class Energized(Event, frozen=True, tag="Energized"):
    seat: int
    amount: int


class DuelEnded(Event, frozen=True, tag="DuelEnded"):
    winner: int | None
    """None for a draw."""


EVENTS = (
    DeckChosen,
    DuelBegan,
    TurnBegan,
    Drew,
    Fatigued,
    Played,
    Entered,
    Attacked,
    Triggered,
    Damaged,
    ShieldPopped,
    Healed,
    Changed,
    Died,
    Returned,
    Charmed,
    Discarded,
    Stole,
    Energized,
    DuelEnded,
)

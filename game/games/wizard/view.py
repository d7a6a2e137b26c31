"""Defines Wizard Poker's options, and the view and events that tell a seat what it may know."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.options import YES_OR_NO, Option, Options
from game.core.views import Event, View
from game.games.wizard.cards.definitions import MOST_ENERGY, CardSet, Trigger


class WizardOptions(Options, frozen=True):
    """Holds the rules that a table may vary."""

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
    opening: Annotated[
        Literal["original", "even"],
        Option(
            "Opening",
            "Even: you may each change cards of your first hand, and whoever goes second "
            "gets extra life.",
            ("original", "even"),
        ),
    ] = "original"


class Creature(Struct, frozen=True):
    """Describes a creature on the table."""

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
        """Says whether it may attack, if it is its player's turn."""
        return self.attack > 0 and not self.attacked and (self.haste or not self.fresh)


class Side(Struct, frozen=True):
    """Describes one seat's creatures, energy and piles."""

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
    changed: int | None = None
    """How many cards it changed in its mulligan. None before that, and in the original opening."""

    @property
    def full_energy(self) -> int:
        """Returns what its latest turn began with."""
        return min(self.turns, MOST_ENERGY)


class WizardView(View, frozen=True):
    """Holds all that one seat may know of a duel.

    Cards are named by their ids, and `cards[id]` gives the definition.
    """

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
    """Whose turn or mulligan it is, or was at the end; None until both decks are chosen."""
    next_id: int
    """The id that the next creature will get."""

    @property
    def in_mulligan(self) -> bool:
        """Says whether the decks are chosen, and a player has yet to keep or change their hand."""
        undecided = any(side.changed is None for side in self.sides)
        return self.options.opening == "even" and self.first is not None and undecided


class DeckChosen(Event, frozen=True, tag="DeckChosen"):
    """A seat chose its deck."""

    seat: int
    cards: tuple[str, ...] | None
    """Only its player is told."""


class DuelBegan(Event, frozen=True, tag="DuelBegan"):
    """Both decks are chosen, and chance picked who goes first."""

    first: int


class Compensated(Event, frozen=True, tag="Compensated"):
    """The second player got extra life, to make up for going second."""

    seat: int
    amount: int
    life: int


class DealBegan(Event, frozen=True, tag="DealBegan"):
    """The opening hands are about to be drawn."""

    begins_deal = True


class Mulliganed(Event, frozen=True, tag="Mulliganed"):
    """A seat gave up some cards of its opening hand, or none. It draws as many next."""

    seat: int
    count: int
    cards: tuple[str, ...] | None
    """Only its player is told."""


class TurnBegan(Event, frozen=True, tag="TurnBegan"):
    """A turn began. The other seat's energy is gone, and no creature is `fresh` or `attacked`."""

    seat: int
    turns: int
    energy: int


class Drew(Event, frozen=True, tag="Drew"):
    """A seat drew a card."""

    seat: int
    card: str | None
    """Only its player is told."""


class Fatigued(Event, frozen=True, tag="Fatigued"):
    """A turn began with an empty deck."""

    seat: int
    amount: int


class Spot(Struct, frozen=True, array_like=True):
    """Names a player, or one of their creatures."""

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
    """A creature reached the table: from the hand, unless it is `revived` or `summoned`."""

    seat: int
    creature: Creature
    revived: bool


class Attacked(Event, frozen=True, tag="Attacked"):
    """A creature attacked. The damage follows in other events."""

    attacker: Spot
    target: Spot


class Triggered(Event, frozen=True, tag="Triggered"):
    """A creature's trigger fired, and caused the events that follow.

    On death, it has left the table.
    """

    source: Spot
    trigger: Trigger


class Damaged(Event, frozen=True, tag="Damaged"):
    """A creature or a player took damage."""

    target: Spot
    amount: int
    life: int
    """What is left, which may be below 0."""


class ShieldPopped(Event, frozen=True, tag="ShieldPopped"):
    """A creature lost its shield instead of taking damage."""

    target: Spot


class Healed(Event, frozen=True, tag="Healed"):
    """A creature or a player gained life."""

    target: Spot
    amount: int
    life: int


class Changed(Event, frozen=True, tag="Changed"):
    """A creature's figures changed by these amounts.

    If both are 0, it may have gained a keyword.
    """

    seat: int
    creature: Creature
    """As it is now."""
    attack: int
    life: int


class Died(Event, frozen=True, tag="Died"):
    """A creature died or was destroyed."""

    seat: int
    creature: Creature


class Returned(Event, frozen=True, tag="Returned"):
    """A creature went back to the hand, or vanished if it was summoned."""

    seat: int
    creature: Creature


class Charmed(Event, frozen=True, tag="Charmed"):
    """A creature changed sides."""

    seat: int
    """Its new side."""
    creature: Creature


class Discarded(Event, frozen=True, tag="Discarded"):
    """A seat had to discard a card from its hand."""

    seat: int
    card: str


class Stole(Event, frozen=True, tag="Stole"):
    """A seat took a card from the other hand."""

    seat: int
    """The thief."""
    card: str


class Energized(Event, frozen=True, tag="Energized"):
    """A seat gained energy."""

    seat: int
    amount: int


class DuelEnded(Event, frozen=True, tag="DuelEnded"):
    """The duel ended."""

    winner: int | None
    """None for a draw."""


EVENTS = (
    DeckChosen,
    DuelBegan,
    Compensated,
    DealBegan,
    Mulliganed,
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

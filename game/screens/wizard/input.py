"""Turns presses on cards, creatures and wizards into moves. It knows no pixels."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from game.games.wizard.cards.definitions import CardSet
from game.games.wizard.moves import (
    Attack,
    AttackAll,
    Mulligan,
    Play,
    Target,
    read_move,
    read_mulligan,
)
from game.games.wizard.view import WizardView
from game.screens.base.errors import BadPick

END_TURN = "end"
ATTACK_WITH_ALL = "attack all"
TABLE = "table"
SEVERAL = 2
"""So many ready creatures can be sent with one press."""
READING_TIME = 0.4
"""For this many seconds after the question about unused attacks, End turn is no answer to it."""
DOUBLE_CLICK = 0.7
"""For this many seconds into a turn, End turn is taken for the tail of a double click."""
STRAY_PRESS = 2.5
"""For this many seconds after a move, End turn may be meant for a turn that ended by itself."""


def in_order(held: Iterable[str], cards: CardSet) -> list[str]:
    """Sorts cards as they are shown, the cheapest first.

    Any that the set no longer has come before them.
    """
    return sorted(held, key=lambda card: (cards[card].cost if card in cards else 0, card))


def hand_place(seat: int, index: int) -> str:
    return f"hand {seat} {index}"


def creature_place(creature: int) -> str:
    return f"creature {creature}"


def wizard_place(seat: int) -> str:
    return f"wizard {seat}"


def is_guarded(view: WizardView) -> bool:
    """Says whether a guard stands between the view's seat and the other wizard."""
    return any(creature.guard for creature in view.sides[1 - (view.seat or 0)].creatures)


def places_of(view: WizardView, text: str) -> tuple[list[str], str | None]:
    """Returns the places that a move uses, and the place that it aims at, if any."""
    seat, hand = view.seat or 0, _hand_places(view)
    if view.in_mulligan:
        for card in read_mulligan(text, view.cards).cards:
            del hand[next(place for place, held in hand.items() if held == card)]
        return [place for place in _hand_places(view) if place not in hand] or [END_TURN], None
    target: Target | None = None
    match read_move(text):
        case Play(card, target):
            sources = [next(place for place, held in hand.items() if held == card)]
        case Attack(attacker, target):
            sources = [creature_place(attacker)]
        case AttackAll():
            ready = (creature for creature in view.sides[seat].creatures if creature.ready)
            sources, target = [creature_place(creature.id) for creature in ready], "opponent"
        case _:
            sources = [END_TURN]
    if isinstance(target, int):
        return sources, creature_place(target)
    return sources, target and wizard_place(seat if target == "self" else 1 - seat)


class MulliganInput:
    """Holds the cards of the opening hand that are marked to be changed."""

    def __init__(self, view: WizardView) -> None:
        self.marked: set[str] = set()
        self._cards = view.cards
        self._hand = _hand_places(view)

    @property
    def move(self) -> str:
        return str(Mulligan(tuple(sorted(self._hand[place] for place in self.marked))))

    def press(self, place: str) -> None:
        if place not in self._hand:
            raise BadPick("First mark the cards of your hand to change, or keep them all.")
        self.marked ^= {place}

    def next_press(self, text: str) -> str:
        wanted = Counter(read_mulligan(text, self._cards).cards)
        marked = Counter(self._hand[place] for place in self.marked)
        for place, card in self._hand.items():
            if card in (marked - wanted if place in self.marked else wanted - marked):
                return place
        return END_TURN


class WizardInput:
    """Holds a half-made move. A place is the id of one of the screen's controls."""

    def __init__(self, view: WizardView, legal: Sequence[str]) -> None:
        seat = view.seat or 0
        self.held: str | None = None
        """The card or the creature that is waiting for its target."""
        self.hand = _hand_places(view)
        self._legal = set(legal)
        self._own = {creature_place(c.id): c.id for c in view.sides[seat].creatures}
        self._targets: dict[str, Target] = {
            wizard_place(1 - seat): "opponent",
            **{creature_place(c.id): c.id for c in view.sides[1 - seat].creatures},
            **self._own,
            wizard_place(seat): "self",
        }
        self._aims = {source: self._legal_aims(source) for source in (*self.hand, *self._own)}

    def targets(self, source: str | None) -> dict[str, str]:
        """Returns the move for each place that `source` can be aimed at."""
        return self._aims.get(source or "", {})

    def can_use(self, source: str) -> bool:
        return bool(self.targets(source)) or self._unaimed(source) in self._legal

    def playable(self) -> list[str]:
        return [place for place in self.hand if self.can_use(place)]

    def attackers(self) -> list[str]:
        return [place for place in self._own if self.can_use(place)]

    def takes(self, place: str) -> bool:
        """Says whether a press would pick a card up to aim it, or aim the one that is held."""
        return bool(self.targets(place) or (self.held and self._is_aimed_at(place)))

    def press(self, place: str) -> str | None:
        """Returns the move that a press makes, if any.

        The rules say what is wrong with an illegal one.
        """
        if place == self.held:
            self.held = None
        elif self.held and self._is_aimed_at(place):
            return self._move(self.held, self._targets[place])
        elif self.targets(place):
            self.held = place
        elif place in self._aims:
            return self._unaimed(place)
        else:
            raise BadPick("First pick a glowing card in your hand, or a creature that is ready.")
        return None

    def drop(self, source: str, place: str | None) -> str | None:
        """Returns the move that a drag makes.

        A card that needs a target waits for it on the table.
        """
        on_table = place == TABLE or place in self._targets
        if source in self.hand and on_table and not self.targets(source):
            return self._unaimed(source)
        if place in self._targets and place != source:
            return self._move(source, self._targets[place])
        waits = place == source or (on_table and source in self.hand)
        self.held = source if waits and self.targets(source) else None
        return None

    def next_press(self, text: str) -> str:
        move = read_move(text)
        if not isinstance(move, Play | Attack):
            return ATTACK_WITH_ALL if isinstance(move, AttackAll) else END_TURN
        for place, aimed in self.targets(self.held).items():
            if aimed == text:
                return place
        if isinstance(move, Play):
            return next(place for place, card in self.hand.items() if card == move.card)
        # A card that is held would be aimed at the attacker, so it is put back first.
        return self.held if self.held and self.held in self.hand else creature_place(move.attacker)

    def _legal_aims(self, source: str) -> dict[str, str]:
        moves = {place: self._move(source, target) for place, target in self._targets.items()}
        return {place: move for place, move in moves.items() if move in self._legal}

    def _is_aimed_at(self, place: str) -> bool:
        another_attacker = self.held in self._own and place in self._own
        return place in self._targets and not another_attacker

    def _move(self, source: str, target: Target) -> str:
        if source in self.hand:
            return str(Play(self.hand[source], target))
        return str(Attack(self._own[source], target))

    def _unaimed(self, source: str) -> str:
        if source in self.hand:
            return str(Play(self.hand[source]))
        return self._move(source, "opponent")


class EndTurnGuard:
    """Keeps a press that was meant for the last turn from ending a new one.

    It also asks, once in a turn, before an attack is left unused.
    """

    def __init__(self) -> None:
        self._turn: int | None = None
        self._moved_at = -math.inf
        self._asked: int | None = None
        self._asked_at = -math.inf

    def note_move(self, turn: int, now: float) -> None:
        self._turn, self._moved_at = turn, now

    def allows(self, turn: int, began: float, now: float, has_other_moves: bool) -> bool:
        if turn == self._turn:
            return True
        is_stray = has_other_moves and now < self._moved_at + STRAY_PRESS
        return now >= began + DOUBLE_CLICK and not is_stray

    def asks(self, turn: int, now: float) -> bool:
        """Notes a press with an attack unused, and says whether it only puts the question."""
        if turn != self._asked:
            self._asked, self._asked_at = turn, now
        return now < self._asked_at + READING_TIME

    def is_asking(self, turn: int) -> bool:
        return turn == self._asked and self._asked_at > self._moved_at


def _hand_places(view: WizardView) -> dict[str, str]:
    hand = in_order(view.hand, view.cards)
    return {hand_place(view.seat or 0, index): card for index, card in enumerate(hand)}

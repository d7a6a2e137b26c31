"""Turns presses on cards, creatures and wizards into moves. It knows no pixels."""

import math
from collections.abc import Iterable, Sequence

from game.games.wizard.cards.definitions import CardSet
from game.games.wizard.moves import Attack, Play, Target, read_move
from game.games.wizard.view import WizardView
from game.screens.base.errors import BadPick

END_TURN = "end"
TABLE = "table"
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


class WizardInput:
    """Holds a half-made move. A place is the id of one of the screen's controls."""

    def __init__(self, view: WizardView, legal: Sequence[str]) -> None:
        seat = view.seat or 0
        hand = in_order(view.hand, view.cards)
        self.held: str | None = None
        """The card or the creature that is waiting for its target."""
        self.hand = {hand_place(seat, index): card for index, card in enumerate(hand)}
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
            return END_TURN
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
    """Keeps a press that was meant for the last turn from ending a new one."""

    def __init__(self) -> None:
        self._turn: int | None = None
        self._moved_at = -math.inf

    def note_move(self, turn: int, now: float) -> None:
        self._turn, self._moved_at = turn, now

    def allows(self, turn: int, began: float, now: float, has_other_moves: bool) -> bool:
        if turn == self._turn:
            return True
        is_stray = has_other_moves and now < self._moved_at + STRAY_PRESS
        return now >= began + DOUBLE_CLICK and not is_stray

"""Lists what one side's face-down cards have been seen to do."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.games.rainet.board import SERVER, SETUP_SQUARES, each
from game.games.rainet.hidden_cards import Secret, move_of
from game.games.rainet.moves import SETUPS, Action, Move
from game.games.rainet.position import Position
from game.games.rainet.view import RaiNetView


class Conduct(StrEnum):
    """Lists the things that a card can do. The values are stored."""

    LED = "led"
    """Was the first of its side to be moved or boosted."""
    SHIELDED = "shielded"
    BOOSTED = "boosted"
    FLED = "fled"
    DARED = "dared"
    """Walked into reach, capturing nothing."""
    STAYED = "stayed"
    """Was left in reach."""


class Deed(NamedTuple):
    """Holds one conduct of one card."""

    conduct: Conduct
    card: int
    """Its place in the setup. A 404 leaves it on its square, as if nothing was swapped."""
    partner: int | None
    """The other card of the 404, if one had touched it by then."""

    def was_link(self, secret: Secret) -> bool:
        is_swapped = secret.swapped and self.partner is not None
        return secret.setup[self.partner or 0 if is_swapped else self.card] == "L"


def deeds(view: RaiNetView, side: int) -> dict[Deed, int]:
    """Returns each deed of a side with its place in the history. A repeat does not count."""
    position, found = Position(view.options), dict[Deed, int]()
    for seat in (0, 1):
        position.set_out(seat, SETUPS[0])  # Only the squares matter here.
    cards = {square: card for card, square in enumerate(SETUP_SQUARES[side])}
    partners: dict[int, int] = {}
    has_led = False
    for number, turn in enumerate(view.history):
        move, position.turn = move_of(turn, swapped=False), turn.seat
        before = position.copy()
        position.play(move)
        if turn.seat != side:
            continue
        seen = list(_conduct(before, move, position))
        if not has_led and move.action in (Action.STEP, Action.BOOST):
            has_led, seen = True, [(Conduct.LED, move.square), *seen]
        for conduct, square in seen:
            if not before.face_up >> square & 1:
                card = cards[square]
                found.setdefault(Deed(conduct, card, partners.get(card)), number)
        if move.action is Action.STEP:
            cards[move.other] = cards.pop(move.square)
        elif move.action in (Action.SWAP, Action.KEEP):
            one, other = cards[move.square], cards[move.other]
            partners = {one: other, other: one}
    return found


def _conduct(before: Position, move: Move, after: Position) -> Iterator[tuple[Conduct, int]]:
    """Returns each conduct in one turn, with the square on which its card began that turn."""
    side = before.turn
    was, now = (then.cards[side] & then.in_reach(1 - side) for then in (before, after))
    if move.action is Action.BOOST:
        yield Conduct.BOOSTED, move.square
    elif move.action is Action.FIREWALL and before.cards[side] >> move.square & 1:
        yield Conduct.SHIELDED, move.square
    elif move.action is Action.STEP and move.other != SERVER:
        if not now >> move.other & 1:
            if was >> move.square & 1:
                yield Conduct.FLED, move.square
        elif not before.cards[1 - side] >> move.other & 1:
            yield Conduct.DARED, move.square
    for square in each(was & now):
        yield Conduct.STAYED, square

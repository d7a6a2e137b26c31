"""Finds what is tense in Rai-Net: a stack that lacks one card, and a card on an EXIT."""

from collections.abc import Iterator

from game.games.rainet.board import EXITS, SQUARES
from game.games.rainet.position import TO_END
from game.games.rainet.view import RaiNetView
from game.screens.base.alerts import ALARM, MATCH_POINT, Alert
from game.screens.base.seat_names import Names
from game.screens.rainet import layout


def alerts(view: RaiNetView, names: Names, near: int) -> Iterator[Alert]:
    for seat in (0, 1):
        yield from _of_stack(view, seat, names, seat == near)
        on_exits = [
            layout.square(card.square, near)
            for card in view.cards
            if card.owner == seat and EXITS[1 - seat] >> SQUARES[card.square] & 1
        ]
        if on_exits:
            yield Alert(ALARM, seat, "On the EXIT", layout.exit_tag(seat != near), on_exits)


def _of_stack(view: RaiNetView, seat: int, names: Names, is_near: bool) -> Iterator[Alert]:
    # Its owner knows a card that went into a secret server, but an alert must not.
    kinds = [card.kind if card.face_up else None for card in view.sides[seat].stack]
    last, who = TO_END - 1, names.inline(seat)
    link, virus = (layout.stack_slot(is_near, row, last) for row in range(len(layout.ROWS)))
    if kinds.count("link") == last:
        line = f"One more link wins it for {who}."
        yield Alert(MATCH_POINT, seat, "1 to win", layout.stack_tag(is_near, 0), [link], line)
    elif kinds.count("link") + kinds.count(None) >= last:
        line = "It is, if enough face-down cards are links."
        yield Alert(MATCH_POINT, seat, "1 to go?", layout.stack_tag(is_near, 0), [], line)
    if kinds.count("virus") == last:
        line, place = f"One more virus loses it for {who}.", layout.stack_tag(is_near, 1)
        yield Alert(MATCH_POINT, 1 - seat, "1 to lose", place, [virus], line)

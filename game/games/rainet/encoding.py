"""Turns Rai-Net into numbers. Seat 1's board is mirrored, so rank 1 is always the viewer's."""

import re
from collections.abc import Iterator
from itertools import combinations

from game.core.encoding import Encoding, counts, seats_from, share
from game.games.rainet.board import EXITS, NAMES, SERVER, around, each
from game.games.rainet.moves import SETUPS, Action, Move, write_move
from game.games.rainet.position import TO_END
from game.games.rainet.view import RaiNetView

KINDS = ("link", "virus", None)
TURNS_RECALLED = 4
_SQUARE = re.compile(r"\b[a-h][1-8]\b")


class RaiNetEncoding(Encoding[RaiNetView]):
    def actions(self, view: RaiNetView) -> Iterator[str]:
        yield from (f"setup {setup}" for setup in SETUPS)
        for square in range(len(NAMES)):
            near = around(1 << square) | 1 << square
            ends = around(near) & ~(1 << square) | bool(near & EXITS[1]) << SERVER
            yield from (write_move(Move(Action.STEP, square, end)) for end in each(ends))
        for terminal in ("boost", "firewall", "check"):
            yield from (f"{terminal} {name}" for name in NAMES)
        yield from ("unboost", "unfirewall")
        for first, second in combinations(sorted(NAMES), 2):
            yield from (f"404 {first} {second} {how}" for how in ("swap", "keep"))

    def action_of(self, view: RaiNetView, move: str) -> str:
        word, *rest = _SQUARE.sub(lambda found: _seen(view, found[0]), move).split()
        return " ".join([word, *sorted(rest[:2]), *rest[2:]])

    def features(self, view: RaiNetView) -> Iterator[float]:
        def plane(squares: list[str | None]) -> Iterator[float]:
            return counts((_seen(view, square) for square in squares if square), NAMES)

        for seat in seats_from(view.seat, 2):
            side, cards = view.sides[seat], [card for card in view.cards if card.owner == seat]
            for kind in KINDS:
                yield from plane([card.square for card in cards if card.kind == kind])
            yield from plane([card.square for card in cards if card.face_up])
            yield from (*plane([side.boost]), *plane([side.firewall]))
            yield from counts((card.kind for card in side.stack), KINDS, TO_END)
            yield from (side.ready, side.checker_used, side.not_found_used, seat in view.to_act)
        recent = [turn.move for turn in reversed(view.history[-TURNS_RECALLED:])]
        for move in recent + [""] * (TURNS_RECALLED - len(recent)):
            yield from plane(_SQUARE.findall(move))
        yield share(view.quiet_turns, view.options.quiet_limit)


def _seen(view: RaiNetView, square: str) -> str:
    return f"{square[0]}{9 - int(square[1])}" if view.seat == 1 else square


ENCODING = RaiNetEncoding()

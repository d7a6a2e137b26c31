"""Finds what is tense in a position of BoB9: a turn that can win the set, or the match."""

from collections.abc import Iterator

from game.games.bob9.position import SEATS, set_winner
from game.games.bob9.view import BoB9View
from game.screens.base.alerts import ALARM, MATCH_POINT, Alert
from game.screens.base.seat_names import Names
from game.screens.bob9 import layout


def alerts(view: BoB9View, names: Names, near: int) -> Iterator[Alert]:
    for seat in SEATS:
        own, other = view.sides[seat].turn_wins, view.sides[1 - seat].turn_wins
        if set_winner(own, other) is not None or set_winner(own + 1, other) != 0:
            continue
        place, rings = layout.alert_tag(seat == near), [layout.turn_pips(seat == near)]
        if view.scores[seat] + 1 == view.options.sets_to_win:
            is_level = own == other and view.scores[0] == view.scores[1]
            line = f"This turn can win it for {'either side' if is_level else names.inline(seat)}."
            yield Alert(MATCH_POINT, seat, "Match point", place, rings, line)
        else:
            yield Alert(ALARM, seat, "Set point", place, rings)

"""Finds the moments of a finished game of BoB9 in its log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.core.views import Event
from game.games.bob9.view import BoB9View, Dealt, Revealed, SetEnded
from game.screens.base.game_ui import counted
from game.screens.base.seat_names import Names
from game.screens.base.story import DECISIVE, Moment
from game.screens.bob9.text import move_name

LEAST_COMEBACK, LEAST_RUN = 2, 3


def moments(view: BoB9View, log: Sequence[Event], names: Names) -> Iterator[Moment]:
    turns: list[Revealed] | None = None  # The log may begin in the middle of a set.
    for event in log:
        if isinstance(event, Dealt):
            turns = []
        elif isinstance(event, Revealed) and turns is not None:
            turns.append(event)
        elif isinstance(event, SetEnded) and turns:
            yield from _of_turns(event.result.number, turns, names)
            yield from _of_set(event, turns, view.options.sets_to_win, names)


def _of_turns(number: int, turns: Sequence[Revealed], names: Names) -> Iterator[Moment]:
    when = f"Set {number}"
    for index, event in enumerate(turns, 1):
        fewer, more = sorted(played.points for played in event.turn.played)
        if more > fewer:
            seat = event.turn.winners[0]
            text = f"{names[seat]} won turn {index} by {counted(more - fewer, 'point')}."
            yield Moment((number, index), when, seat, text, "close", 2 / (more - fewer))
    index = 0
    for winners, run in groupby(event.turn.winners for event in turns):
        length = len(list(run))
        if len(winners) == 1 and length >= LEAST_RUN:
            text = f"{names[winners[0]]} won {length} turns in a row."
            yield Moment((number, index + 1), when, winners[0], text, "run", length)
        index += length


def _of_set(end: SetEnded, turns: Sequence[Revealed], goal: int, names: Names) -> Iterator[Moment]:
    seat, number = end.result.winner, end.result.number
    if seat is None:
        return
    name, when = names[seat], f"Set {number}"
    own, other = min(
        ((turn.turn_wins[seat], turn.turn_wins[1 - seat]) for turn in turns),
        key=lambda wins: wins[0] - wins[1],
    )
    if other - own >= LEAST_COMEBACK:
        text = f"{name} came back from {own} to {other} down."
        yield Moment((number, len(turns) + 1), when, seat, text, "comeback", 4 + other - own)
    order, (won, lost) = (number, len(turns) + 2), (end.sets_won[seat], end.sets_won[1 - seat])
    if won == goal:
        last = turns[-1].turn.played[seat]
        text = f"{name} clinched it with the {move_name(last.card)}."
        yield Moment(order, when, seat, text, "end", DECISIVE)
    elif won == lost:
        yield Moment(order, when, seat, f"{name} drew level at {won} all.", "level", 3 + won)
    elif extras := len(end.result.extras):
        text = f"{name} won early, and got {counted(extras, 'extra card')}."
        yield Moment(order, when, seat, text, "extras", 1 + extras)

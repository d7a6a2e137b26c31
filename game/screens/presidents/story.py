"""Finds the moments of a finished game of Presidents in its score sheet and its last round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.games.presidents.roles import POINTS
from game.games.presidents.view import PresidentsView, Result
from game.screens.base.game_ui import counted
from game.screens.base.seat_names import Names
from game.screens.base.story import Moment, favouring_reader, lasting_lead
from game.screens.presidents.text import play_name, reword

LEAST_SWING = 2
"""The points between two roles that make a change worth telling."""


def moments(view: PresidentsView, names: Names) -> Iterator[Moment]:
    points = {result.round: result.points for result in view.sheet}
    yield from lasting_lead("Round", points, view.scores, names)
    found = (*_swings(view.sheet, names), *_reigns(view.sheet, names), *_of_last_round(view, names))
    yield from favouring_reader(found, names)


def _swings(sheet: Sequence[Result], names: Names) -> Iterator[Moment]:
    for before, after in pairwise(sheet):
        for seat, roles in enumerate(zip(before.roles, after.roles, strict=True)):
            swing = POINTS[roles[1]] - POINTS[roles[0]]
            if abs(swing) >= LEAST_SWING:
                verb = "rose" if swing > 0 else "fell"
                old, new = (reword(role, names.preferences) for role in roles)
                text, weight = f"{names[seat]} {verb} from {old} to {new}.", 2 * abs(swing)
                yield Moment((after.round, seat), f"Round {after.round}", seat, text, verb, weight)


def _reigns(sheet: Sequence[Result], names: Names) -> Iterator[Moment]:
    for seat, results in groupby(sheet, key=lambda result: result.order[0]):
        first, *later = (result.round for result in results)
        if later:
            text = f"{names[seat]} stayed President."
            when = f"Rounds {first} to {later[-1]}"
            yield Moment((later[-1], len(names)), when, seat, text, "reign", 3 + len(later))


def _of_last_round(view: PresidentsView, names: Names) -> Iterator[Moment]:
    number, when = view.round, f"Round {view.round}"
    turns = [*(turn for trick in view.tricks for turn in trick.turns), *view.trick]
    last_plays = {turn.seat: turn for turn in turns if turn.cards}
    for seat, tricks in Counter(trick.winner for trick in view.tricks).most_common(1):
        text = f"{names[seat]} won {counted(tricks, 'trick')}."
        yield Moment((number, len(names) + 1), when, seat, text, "tricks", 0)
    if view.out and (play := last_plays.get(view.out[0])):
        cards = play_name(len(play.cards), play.rank or "")
        text = f"{names[play.seat]} went out first, on {cards}."
        yield Moment((number, len(names) + 2), when, play.seat, text, "out", 2)
    holders = [seat for seat, size in enumerate(view.hand_sizes) if size]
    if len(holders) == 1:
        (seat,) = holders
        text = f"{names[seat]} finished last, with {counted(view.hand_sizes[seat], 'card')} left."
        yield Moment((number, len(names) + 3), when, seat, text, "last", 1)

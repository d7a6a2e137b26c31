"""Runs an alpha-beta search. Values run from -1 (lost) to 1 (won), for the team to move."""

from collections.abc import Callable
from math import inf, tanh
from typing import NamedTuple

from game.games.rainet.board import SERVER
from game.games.rainet.bots.search.move_order import INTO_SERVER, in_order, steps_to
from game.games.rainet.bots.search.piece_worth_and_moves import Play
from game.games.rainet.bots.search.team_state import Team
from game.games.rainet.bots.weights import DREAD

EXCHANGE_DEPTH = 3
"""Turns past the horizon for which captures and runs for the server are still followed."""
QUIET_GAIN = {1: 0.04, 2: 0.15}
"""The most that quiet moves are expected to gain, by the turns left to the horizon."""
BREADTH = 4
"""The moves that are tried, for each turn left to the horizon."""
LATE, VERY_LATE = 2, 6
"""A quiet move this far down the order is first tried one turn less deeply, or two."""
IDLE_SAVING = 3
"""Turns less deeply that doing nothing is tried."""
NARROW = 1e-6
"""The width of a window that asks only whether a value is above a bound."""
CLOCK_INTERVAL = 128
"""Positions between two looks at the clock."""


class Spent(Exception):
    """The search has used up its effort or its time."""


class Finding(NamedTuple):
    """Records the bounds and the best move that a search found for a position."""

    depth: int
    least: float
    most: float
    best: Play | None


_NOTHING_FOUND = Finding(0, -inf, inf, None)


class Search:
    """Searches the moves of two teams.

    A value between `alpha` and `beta` is exact, and any other is only a bound.
    """

    def __init__(self) -> None:
        self.positions = 0
        self.is_spent: Callable[[], bool] = lambda: False
        self._findings: dict[tuple[Team, Team], Finding] = {}

    def value(self, team: Team, foe: Team, depth: int, alpha: float, beta: float) -> float:
        self.positions += 1
        if not self.positions % CLOCK_INTERVAL and self.is_spent():
            raise Spent
        lead = team.lead(foe)
        standing = tanh(lead)
        if depth <= 0 or (standing + QUIET_GAIN.get(depth, inf) <= alpha and not team.is_closing):
            if standing >= beta or depth <= -EXCHANGE_DEPTH:
                return standing
            return self._exchange(team, foe, min(depth, 0), lead, alpha, beta)
        found = self._findings.get((team, foe), _NOTHING_FOUND)
        if found.depth >= depth and (found.least >= beta or found.most <= alpha):
            return found.least if found.least >= beta else found.most
        # Shifting the firewall is as good as passing, so nobody suffers for having to move.
        if standing >= beta and not foe.is_closing:
            idle = -self.value(foe, team, max(0, depth - IDLE_SAVING), -beta, NARROW - beta)
            if idle >= beta:
                return idle
        value, best = self._best(team, foe, depth, alpha, beta, found.best)
        if value == -inf:
            return standing
        least, most = value if value > alpha else -inf, value if value < beta else inf
        self._findings[team, foe] = Finding(depth, least, most, best)
        return value

    def _best(
        self, team: Team, foe: Team, depth: int, alpha: float, beta: float, best: Play | None
    ) -> tuple[float, Play | None]:
        top, stacking = -inf, foe.cards | INTO_SERVER
        for place, play in enumerate(in_order(team, foe, best)):
            if play.end & stacking:
                value = self.stacking(team, foe, play, depth - 1, alpha, beta)
            elif place < BREADTH * depth:
                value = self._quiet(team.after(play), foe, place, depth - 1, alpha, beta)
            else:
                break
            top = max(top, value)
            if value > alpha:
                alpha, best = value, play
            if value >= beta:
                play.merit += depth * depth
                break
        return top, best

    def _quiet(
        self, moved: Team, foe: Team, place: int, depth: int, alpha: float, beta: float
    ) -> float:
        if place >= LATE and depth:
            shallow = max(0, depth - 1 - (place >= VERY_LATE))
            value = -self.value(foe, moved, shallow, -alpha - NARROW, -alpha)
            if value <= alpha:
                return value
        return -self.value(foe, moved, depth, -beta, -alpha)

    def stacking(
        self,
        team: Team,
        foe: Team,
        play: Play,
        depth: int,
        alpha: float,
        beta: float,
        lead: float = inf,
    ) -> float:
        """Returns the value of a capture, or of a move into the server, with `depth` turns to
        follow.

        Given the team's `lead`, it gives up early on a capture that can't gain enough.
        """
        _, start, end = play.move
        if end == SERVER:
            # Its owner knows what the card is, and would not send in a virus.
            wins, loses, goes_on, stack = team.stack.add(team.piece_on(start).link, 0)
            left, lead = foe, inf
        else:
            taken, left = foe.without(end)
            wins, loses, goes_on, stack = team.stack.add(taken.lure, 1 - taken.lure)
        settled = wins - loses - DREAD * loses
        gain = stack.worth - team.stack.worth + foe.worth - left.worth
        at_most = settled + goes_on * tanh(lead + gain)
        if not goes_on or at_most <= alpha:
            return at_most
        alpha, beta = (alpha - settled) / goes_on, (beta - settled) / goes_on
        moved = team.stepped(start, end, stack)
        return settled - goes_on * self.value(left, moved, depth, -beta, -alpha)

    def _exchange(
        self, team: Team, foe: Team, depth: int, lead: float, alpha: float, beta: float
    ) -> float:
        """Values a position past the search's depth, where a team may stand, capture or run for the
        server.
        """
        top, goal = tanh(lead), team.roster.goal
        if not team.reach & (foe.cards | goal):
            return top
        for play in steps_to(foe.cards | goal, team, foe):
            alpha = max(alpha, top)
            if play.end & (foe.cards | INTO_SERVER):
                top = max(top, self.stacking(team, foe, play, depth - 1, alpha, beta, lead))
            elif not goal >> play.move.square & 1:
                top = max(top, -self.value(foe, team.after(play), depth - 1, -beta, -alpha))
            if top >= beta:
                break
        return top

"""Alpha-beta search between two teams. Values run from -1 (lost) to 1 (won), for the mover."""

from collections.abc import Callable, Iterator
from math import inf, tanh
from operator import attrgetter

from game.games.rainet.board import EXITS, SERVER, each
from game.games.rainet.bots import weights
from game.games.rainet.bots.routes import AHEAD, STEPS
from game.games.rainet.bots.teams import Play, Team
from game.games.rainet.moves import Action, Move

EXCHANGE_DEPTH = 4
"""Turns past the horizon for which captures and runs are still followed."""
QUIET_GAIN = 0.08
"""The most that a quiet move is expected to gain at the horizon."""
FULL_DEPTH_MOVES = 4
"""Later quiet moves than these get a shallower look first."""
HASTE = 0.002
"""What a result gains for each turn sooner that it comes."""
NARROW = 1e-6
CLOCK_INTERVAL = 256

_merit = attrgetter("merit")


class Spent(Exception):
    """The search has used up its steps or its time."""


class Search:
    def __init__(self, out_of_time: Callable[[], bool]) -> None:
        self.out_of_time = out_of_time
        self.steps = 0
        self.limit = inf
        self._seen: dict[tuple[Team, Team], tuple[int, float, float, Play | None]] = {}

    def value(self, team: Team, foe: Team, depth: int, alpha: float, beta: float) -> float:
        self.steps += 1
        if (
            not self.steps % CLOCK_INTERVAL
            and self.limit < inf
            and (self.steps > self.limit or self.out_of_time())
        ):
            raise Spent
        standing = prospects(team, foe)
        if depth <= 0 or (depth == 1 and standing + QUIET_GAIN <= alpha):
            return self._exchange(team, foe, min(depth, 0), standing, alpha, beta)
        known_depth, least, most, favourite = self._seen.get((team, foe), (0, -inf, inf, None))
        if known_depth >= depth and (least >= beta or most <= alpha):
            return least if least >= beta else most
        # Moving the firewall is as good as passing, so a side never suffers for having to move.
        if standing >= beta:
            idle = -self.value(foe, team, depth - 3, -beta, NARROW - beta)
            if idle >= beta:
                return idle
        best, floor = -inf, alpha
        for tried, play in enumerate(_in_order(team, foe, favourite)):
            if play.end & (foe.cards | 1 << SERVER):
                value = self.stacking(team, foe, play, depth - 1, floor, beta)
            else:
                after = team.after(play)
                late = tried >= FULL_DEPTH_MOVES and depth >= 2
                value = -self.value(foe, after, depth - 2, -floor - NARROW, -floor) if late else inf
                if value > floor:
                    value = -self.value(foe, after, depth - 1, -beta, -floor)
            if value > best:
                best = value
                if value > floor:
                    floor, favourite = value, play
                    if value >= beta:
                        play.merit += depth * depth
                        break
        if best == -inf:
            return standing
        least, most = best if best > alpha else -inf, best if best < beta else inf
        self._seen[team, foe] = depth, least, most, favourite
        return best

    def stacking(
        self, team: Team, foe: Team, play: Play, depth: int, alpha: float, beta: float
    ) -> float:
        """The value of a capture, or of a move into the server, with `depth` turns to follow."""
        _, start, end = play.move
        if end == SERVER:
            piece, team = team.without(start)
            # Its owner knows what it is, and would not send a virus in.
            settled, goes_on, stack = team.lineup.stack.add(piece.link, 0)
        else:
            piece, foe = foe.without(end)
            team = team.after(play)
            settled, goes_on, stack = team.lineup.stack.add(piece.lure, 1 - piece.lure)
        settled *= 1 + HASTE * depth
        if not goes_on:
            return settled
        alpha, beta = (alpha - settled) / goes_on, (beta - settled) / goes_on
        return settled - goes_on * self.value(foe, team.holding(stack), depth, -beta, -alpha)

    def _exchange(
        self, team: Team, foe: Team, depth: int, best: float, alpha: float, beta: float
    ) -> float:
        """Past the horizon, a side may rest on its standing, capture, or run for the server."""
        if best >= beta or depth <= -EXCHANGE_DEPTH:
            return best
        targets = (foe.cards | team.goal) & ~foe.firewall
        if not team.reach & targets:
            return best
        empty = ~(team.cards | foe.cards | team.own_wall | foe.firewall)
        for play in team.steps():
            if play.end & targets and (not play.via or play.via & empty):
                floor = max(alpha, best)
                if play.end & (foe.cards | 1 << SERVER):
                    value = self.stacking(team, foe, play, depth - 1, floor, beta)
                elif team.cards & team.goal >> 0 & 1 << play.move.square:
                    continue
                else:
                    value = -self.value(foe, team.after(play), depth - 1, -beta, -floor)
                if value > best:
                    best = value
                    if best >= beta:
                        break
        return best


def prospects(team: Team, foe: Team) -> float:
    """How things stand for the team to move, with no look ahead."""
    lead = team.worth - foe.worth + _pressure(team, foe) - _pressure(foe, team)
    return tanh(lead + weights.TO_MOVE)


def _pressure(team: Team, foe: Team) -> float:
    """The part of a team's worth that depends on where the enemy is."""
    bait = foe.bait & ~foe.firewall
    total = team.appetite * (
        weights.ATTACK * (team.reach & bait).bit_count()
        + weights.STALK * (team.stalked & bait).bit_count()
    )
    for unguarded, walled, posts, ahead in team.runners:
        guards = posts & foe.cards
        if ahead & foe.firewall:
            total -= walled
        elif not guards:
            total += unguarded
        elif not guards & guards - 1:
            total += unguarded * weights.ONE_GUARD
    return total


def _in_order(team: Team, foe: Team, favourite: Play | None) -> Iterator[Play]:
    if favourite:
        yield favourite
    empty = ~(team.cards | foe.cards | team.own_wall | foe.firewall)
    stacked, wall = foe.cards | 1 << SERVER, foe.firewall
    quiet = []
    for play in team.steps():
        if play is not favourite and not play.end & wall and (not play.via or play.via & empty):
            if play.end & stacked:
                yield play
            else:
                quiet.append(play)
    quiet += [
        play for play in map(team.side.play, terminal_moves(team, foe)) if play is not favourite
    ]
    yield from sorted(quiet, key=_merit, reverse=True)


def terminal_moves(team: Team, foe: Team) -> Iterator[Move]:
    """The few uses of terminal cards that are worth a look at every turn of a search."""
    pieces, _, boost, firewall, has_not_found = team.lineup
    if not boost:
        yield from (Move(Action.BOOST, piece.square) for piece in pieces)
    if firewall:
        yield Move(Action.UNFIREWALL)
    else:
        squares = team.bait & foe.reach
        for piece in foe.lineup.pieces:
            if STEPS[foe.side.seat][piece.square] <= (
                4 if foe.lineup.boost >> piece.square & 1 else 2
            ):
                squares |= AHEAD[foe.side.seat][piece.square]
        for square in each(squares & ~EXITS[0] & ~EXITS[1] & ~foe.firewall):
            yield Move(Action.FIREWALL, square)
    if has_not_found and team.cards & team.goal:
        steps = STEPS[team.side.seat]
        giver = max(pieces, key=lambda piece: (piece.link, steps[piece.square]))
        for piece in pieces:
            if not steps[piece.square] and piece.link < 1 and giver.link and piece is not giver:
                yield Move(Action.SWAP, piece.square, giver.square)

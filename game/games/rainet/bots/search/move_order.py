"""Which moves the search tries, and in what order."""

from collections.abc import Iterator
from operator import attrgetter

from game.games.rainet.board import SERVER, Squares, each
from game.games.rainet.bots.routes import STEPS
from game.games.rainet.bots.search.pieces import Play
from game.games.rainet.bots.search.teams import Team
from game.games.rainet.moves import Action, Move

INTO_SERVER = 1 << SERVER
ALARM = 2
"""Turns from an EXIT at which an enemy card is worth walling off."""


def steps_to(ends: Squares, team: Team, foe: Team) -> list[Play]:
    """The team's legal moves that end on these squares."""
    ends &= ~foe.firewall
    empty = ~(team.blocked | foe.cards | foe.firewall)
    return [play for play in team.steps() if play.end & ends and (not play.via or play.via & empty)]


def in_order(team: Team, foe: Team, favourite: Play | None) -> Iterator[Play]:
    """Last time's best move, then those that stack a card, then the rest by merit."""
    if favourite:
        yield favourite
    stacking = foe.cards | INTO_SERVER
    yield from (play for play in steps_to(stacking, team, foe) if play is not favourite)
    quiet = steps_to(~stacking, team, foe)
    quiet += map(team.roster.play, [*boosts_and_walls(team, foe), *_swaps_onto_an_exit(team)])
    quiet.sort(key=attrgetter("merit"), reverse=True)
    yield from (play for play in quiet if play is not favourite)


def boosts_and_walls(team: Team, foe: Team) -> Iterator[Move]:
    """A boost for any card, and a firewall that shields a link or stops a runner."""
    if not team.stalks:
        yield from (Move(Action.BOOST, piece.square) for piece in team.pieces)
    if team.firewall:
        yield Move(Action.UNFIREWALL)
        return
    squares, steps = team.bait & foe.reach, STEPS[foe.roster.seat]
    for runner in foe.runners:
        if steps[runner.square] <= ALARM * (1 + runner.boosted):
            squares |= runner.ahead
    closed_exits = team.roster.closed_exits | foe.roster.closed_exits
    for square in each(squares & ~closed_exits & ~foe.firewall):
        yield Move(Action.FIREWALL, square)


def _swaps_onto_an_exit(team: Team) -> Iterator[Move]:
    """A 404 that fetches the likeliest link, and of those the furthest behind."""
    arrived = team.cards & team.roster.goal
    if not (arrived and team.has_not_found):
        return
    steps = STEPS[team.roster.seat]
    giver = max(team.pieces, key=lambda piece: (piece.link, steps[piece.square]))
    for square in each(arrived & ~giver.card):
        if giver.link and team.piece_on(square).link < 1:
            yield Move(Action.SWAP, square, giver.square)

"""Chooses which moves a search tries, and in what order."""

from collections.abc import Iterator
from operator import attrgetter

from game.games.rainet.board import EXITS, SERVER, Squares, around, each
from game.games.rainet.bots.routes import STEPS, in_reach, steps_from_nearest
from game.games.rainet.bots.search.piece_worth_and_moves import Piece, Play
from game.games.rainet.bots.search.team_state import Team
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import Position, alphabetical

SWAPPING_RANGE = 2
"""Steps from an EXIT within which a virus is worth replacing with a link."""
INTO_SERVER = 1 << SERVER
ALARM = 2
"""Turns from an EXIT at which an enemy card is worth walling off."""


def candidates(position: Position, team: Team, foe: Team) -> list[Move]:
    seat = position.turn
    moves = [
        move
        for move in position.steps()
        if move.other != SERVER or position.links >> move.square & 1
    ]
    moves += boosts_and_walls(team, foe)
    # A link on an enemy EXIT frees its boost by going in, which takes no longer.
    if position.boost[seat] & ~(position.links & EXITS[1 - seat]):
        moves.append(Move(Action.UNBOOST))
    if not position.checker_used[seat]:
        moves += _checks(team, foe)
    if not position.not_found_used[seat]:
        moves += _swaps(position)
    return moves or position.moves()


def _checks(team: Team, foe: Team) -> Iterator[Move]:
    """Picks for the Virus Checker the doubtful card that must be faced soonest."""

    def urgency(piece: Piece) -> float:
        gap = steps_from_nearest(team.cards, piece.square)
        return piece.link * (1 - piece.link) / (gap + STEPS[piece.seat][piece.square] / 2)

    near = around(team.reach) & ~team.roster.closed_exits
    if doubtful := [piece for piece in foe.pieces if 0 < piece.link < 1 and piece.card & near]:
        yield Move(Action.CHECK, max(doubtful, key=urgency).square)


def _swaps(position: Position) -> Iterator[Move]:
    """Returns a 404 that rescues a link, or puts one in place of a virus near an EXIT."""
    seat = position.turn
    links = position.cards[seat] & position.links
    in_danger = in_reach(position, 1 - seat) | position.face_up
    for link in each(links):
        for virus in each(position.cards[seat] & ~links):
            if in_danger >> link & 1 or STEPS[seat][virus] <= SWAPPING_RANGE:
                yield Move(Action.SWAP, *alphabetical(1 << link | 1 << virus))


def steps_to(ends: Squares, team: Team, foe: Team) -> list[Play]:
    """Returns the team's legal moves that end on these squares."""
    ends &= ~foe.firewall
    empty = ~(team.blocked | foe.cards | foe.firewall)
    return [play for play in team.steps() if play.end & ends and (not play.via or play.via & empty)]


def in_order(team: Team, foe: Team, favourite: Play | None) -> Iterator[Play]:
    """Orders moves: the last best, then those that stack a card, then the rest by merit."""
    if favourite:
        yield favourite
    stacking = foe.cards | INTO_SERVER
    yield from (play for play in steps_to(stacking, team, foe) if play is not favourite)
    quiet = steps_to(~stacking, team, foe)
    quiet += map(team.roster.play, [*boosts_and_walls(team, foe), *_swaps_onto_an_exit(team)])
    quiet.sort(key=attrgetter("merit"), reverse=True)
    yield from (play for play in quiet if play is not favourite)


def boosts_and_walls(team: Team, foe: Team) -> Iterator[Move]:
    """Returns a boost for any card, and a firewall that shields a link or stops a runner."""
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
    """Returns a 404 that fetches the likeliest link, and of those the furthest behind."""
    arrived = team.cards & team.roster.goal
    if not (arrived and team.has_not_found):
        return
    steps = STEPS[team.roster.seat]
    giver = max(team.pieces, key=lambda piece: (piece.link, steps[piece.square]))
    for square in each(arrived & ~giver.card):
        if giver.link and team.piece_on(square).link < 1:
            yield Move(Action.SWAP, square, giver.square)

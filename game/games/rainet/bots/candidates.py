"""Picks the moves that are worth a search from the hundred or more that are legal."""

from collections.abc import Iterator

from game.games.rainet.board import EXITS, SERVER, around, each
from game.games.rainet.bots.routes import STEPS, in_reach, steps_from_nearest
from game.games.rainet.bots.search.move_order import boosts_and_walls
from game.games.rainet.bots.search.pieces import Piece
from game.games.rainet.bots.search.teams import Team
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import Position, alphabetical

SWAPPING_RANGE = 2
"""Steps from an EXIT within which a virus is worth replacing with a link."""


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
    """The doubtful card that must be faced soonest."""

    def urgency(piece: Piece) -> float:
        gap = steps_from_nearest(team.cards, piece.square)
        return piece.link * (1 - piece.link) / (gap + STEPS[piece.seat][piece.square] / 2)

    near = around(team.reach) & ~team.roster.closed_exits
    if doubtful := [piece for piece in foe.pieces if 0 < piece.link < 1 and piece.card & near]:
        yield Move(Action.CHECK, max(doubtful, key=urgency).square)


def _swaps(position: Position) -> Iterator[Move]:
    """A 404 that rescues a link, or that puts one in place of a virus near an EXIT."""
    seat = position.turn
    links = position.cards[seat] & position.links
    in_danger = in_reach(position, 1 - seat) | position.face_up
    for link in each(links):
        for virus in each(position.cards[seat] & ~links):
            if in_danger >> link & 1 or STEPS[seat][virus] <= SWAPPING_RANGE:
                yield Move(Action.SWAP, *alphabetical(1 << link | 1 << virus))

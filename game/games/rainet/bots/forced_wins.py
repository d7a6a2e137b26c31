"""Finds wins that are certain, whatever the hidden cards are and whatever the enemy replies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.games.rainet.board import EXITS, SERVER, each
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import TO_END, Position

Worlds = list[Position]
"""Positions that a seat can't tell apart."""


def wins_at_once(worlds: Worlds) -> list[Move]:
    seat = worlds[0].turn
    if not _can_finish(worlds, seat):
        return []
    return [
        move
        for move in worlds[0].steps()
        if all(_after(world, move).loser() == 1 - seat for world in worlds)
    ]


def sure_wins(worlds: Worlds, quiet_limit: int) -> list[Move]:
    """Returns the moves that win at once, or else those that win on the turn after."""
    position = worlds[0]
    if position.stacked_links[position.turn] < TO_END - 2:
        return []
    in_two = (move for move in position.moves() if _wins_in_two(worlds, move, quiet_limit))
    return wins_at_once(worlds) or list(in_two)


def _wins_in_two(worlds: Worlds, move: Move, quiet_limit: int) -> bool:
    seat = worlds[0].turn
    # Nearly every move fails in the first world, which spares a look at the rest.
    if not _can_finish([_after(worlds[0], move)], seat):
        return False
    outcomes = _told_apart((_after(world, move) for world in worlds), seat)
    return all(_can_finish(outcome, seat) for outcome in outcomes) and all(
        _has_no_defence(outcome, quiet_limit) for outcome in outcomes
    )


def _has_no_defence(worlds: Worlds, quiet_limit: int) -> bool:
    seat = 1 - worlds[0].turn
    if worlds[0].loser() is not None:
        return worlds[0].loser() != seat
    return all(
        outcome[0].quiet_turns < quiet_limit and _can_finish(outcome, seat)
        for spellings in _replies(worlds[0])
        for outcome in _told_apart(
            (_after(world, reply) for world in worlds for reply in spellings), seat
        )
    )


def _replies(position: Position) -> Iterator[tuple[Move, ...]]:
    """Returns each move, together with any that looks the same from across the board."""
    for move in position.moves():
        if move.action is Action.SWAP:
            yield move, move._replace(action=Action.KEEP)
        elif move.action is not Action.KEEP:
            yield (move,)


def _can_finish(worlds: Worlds, seat: int) -> bool:
    """Says whether the seat has won, or has one move that would win in every world."""
    position = worlds[0]
    if any(world.loser() == seat for world in worlds):
        return False
    if all(world.loser() is not None for world in worlds):
        return True
    if position.stacked_links[seat] < TO_END - 1:
        return False
    targets = position.cards[1 - seat] & position.in_reach(seat)
    for world in worlds:
        targets &= world.links
    runners = position.cards[seat] & position.links & (EXITS[1 - seat] | position.boost[seat])
    return bool(targets) or any(position.reach(seat, card) >> SERVER for card in each(runners))


def _told_apart(worlds: Iterable[Position], seat: int) -> list[Worlds]:
    """Sorts worlds by what the last move has shown to the seat."""
    groups = defaultdict(list)
    for world in worlds:
        shown = world.stacked_links[seat], world.links & world.face_up, world.loser()
        groups[shown].append(world)
    return list(groups.values())


def _after(position: Position, move: Move) -> Position:
    after = position.copy()
    after.play(move)
    return after

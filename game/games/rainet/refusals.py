"""Says why a move is illegal, from public facts alone."""

from game.games.rainet.board import NAMES, NEIGHBOURS, SERVER, around
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import Position


def objection(position: Position, move: Move) -> str | None:
    """Returns why the seat to move may not play `move`, or None if it may."""
    seat = position.turn
    match move.action:
        case Action.STEP:
            return _not_own(position, move.square) or _step(position, move.square, move.other)
        case Action.BOOST if position.boost[seat]:
            return "Your Line Boost is on a card. Detach it first."
        case Action.BOOST:
            return _not_own(position, move.square)
        case Action.UNBOOST:
            return None if position.boost[seat] else "Your Line Boost is not on a card."
        case Action.FIREWALL:
            return _firewall(position, move.square)
        case Action.UNFIREWALL:
            return None if position.firewall[seat] else "Your Firewall is not on the board."
        case Action.CHECK:
            return _check(position, move.square)
        case Action.SWAP | Action.KEEP:
            return _not_found(position, move.square, move.other)


def _not_own(position: Position, square: int) -> str | None:
    if position.cards[position.turn] >> square & 1:
        return None
    return f"You have no card on {NAMES[square]}."


def _step(position: Position, start: int, end: int) -> str | None:
    seat, target = position.turn, 1 << end
    if position.reach(seat, start) & target:
        return None
    if end == SERVER:
        return "A card enters the server from an enemy EXIT."
    if end == start:
        return "A card can't end where it began."
    if target & position.cards[seat]:
        return f"Your own card is on {NAMES[end]}."
    if target & position.closed_exits[seat]:
        return "You can't enter your own EXIT."
    if target & position.walls(seat):
        return f"A firewall blocks {NAMES[end]}."
    if position.boost[seat] != 1 << start:
        return "A card moves one square up, down, left or right."
    if target & around(NEIGHBOURS[start]):
        return "A boosted card needs an empty square to cross on its way."
    return "A boosted card moves at most two steps."


def _firewall(position: Position, square: int) -> str | None:
    if position.firewall[position.turn]:
        return "Your Firewall is on the board. Remove it first."
    if position.firewall[1 - position.turn] >> square & 1:
        return f"There is already a firewall on {NAMES[square]}."
    if not position.firewall_sites() >> square & 1:
        return "A firewall can't go on an EXIT."
    return None


def _check(position: Position, square: int) -> str | None:
    if position.checker_used[position.turn]:
        return "You have used your Virus Checker."
    if not position.cards[1 - position.turn] >> square & 1:
        return f"There is no enemy card on {NAMES[square]}."
    if position.face_up >> square & 1:
        return f"The card on {NAMES[square]} is already face up."
    return None


def _not_found(position: Position, first: int, second: int) -> str | None:
    if position.not_found_used[position.turn]:
        return "You have used your 404 Not Found."
    if first == second:
        return "404 Not Found needs two different cards."
    if NAMES[first] > NAMES[second]:
        return f"Name the squares in alphabetical order: {NAMES[second]} {NAMES[first]}."
    return _not_own(position, first) or _not_own(position, second)

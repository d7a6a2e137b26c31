"""Says what a move does, for hints. Every claim is read off the view."""

from game.games.rainet.board import EXITS, NAMES, SERVER, Squares, each
from game.games.rainet.moves import Action, Move, read_move
from game.games.rainet.position import TO_END
from game.games.rainet.view import RaiNetView


def reason(view: RaiNetView, text: str) -> str:
    if text.startswith("setup"):
        return "Any mix will do, if they can't guess it. Press Ready, or follow the arrow."
    move, seat = read_move(text), view.seat or 0
    square = NAMES[move.square]
    match move.action:
        case Action.STEP:
            return _step(view, seat, move)
        case Action.BOOST:
            return f"Boost {square}, so that it can take two steps a turn."
        case Action.UNBOOST:
            return "Take Line Boost back, to free it for another card."
        case Action.FIREWALL if _squares(view, seat) >> move.square & 1:
            return f"Put your firewall on {square}: that card then can't be captured."
        case Action.FIREWALL:
            return f"Put your firewall on {square}: no enemy card can then pass there."
        case Action.UNFIREWALL:
            return "Take your firewall back, to open that square and use it elsewhere."
        case Action.CHECK:
            return f"Check {square}, to learn whether it is safe to capture."
    how = "Swap" if move.action is Action.SWAP else "Pretend to swap"
    return f"{how} {square} and {NAMES[move.other]}: they can't tell if you did."


def _step(view: RaiNetView, seat: int, move: Move) -> str:
    cards = {card.square: card for card in view.cards}
    start = NAMES[move.square]
    kinds = [card.kind for card in view.sides[seat].stack]
    links = f"link {kinds.count('link') + 1} of {TO_END}"
    if move.other == SERVER:
        gain = (
            f"that is {links}"
            if cards[start].kind == "link"
            else "that virus then counts against you"
        )
        return f"Take {start} into the server: {gain}."
    end = NAMES[move.other]
    if victim := cards.get(end):
        if victim.kind == "link":
            return f"Capture {end} with {start}: that is {links}."
        spare = TO_END - 1 - kinds.count("virus")
        risk = (
            "a virus would not lose the game" if spare else "it is a gamble, but it may be a link"
        )
        return f"Capture {end} with {start}: {risk}."
    return f"Move {start} to {end}{_purpose(view, seat, move, cards[start].kind == 'link')}."


def _purpose(view: RaiNetView, seat: int, move: Move, is_link: bool) -> str:
    enemies, goal = _squares(view, 1 - seat), EXITS[1 - seat]
    near_before, near_after = _distance(move.square, enemies), _distance(move.other, enemies)
    if goal >> move.other & 1:
        if view.options.exits == "open":
            return ": from their EXIT it can enter the server"
        return ": on their EXIT it can't be captured"
    if EXITS[seat] >> move.other & 1:
        return ", to guard your own EXIT"
    if is_link and near_before == 1 < near_after:
        return ": your link is then no longer next to an enemy"
    if near_after == 1:
        return ", next to an enemy card" if is_link else ": they may capture your virus there"
    if _distance(move.other, goal) < _distance(move.square, goal):
        return ": your link nears their server" if is_link else ": your virus will look like a link"
    if _distance(move.other, EXITS[seat]) < _distance(move.square, EXITS[seat]):
        return ", nearer to your own EXITs"
    return ", closer to an enemy card" if near_after < near_before else ", and keep them guessing"


def _squares(view: RaiNetView, seat: int) -> Squares:
    return sum(1 << NAMES.index(card.square) for card in view.cards if card.owner == seat)


def _distance(square: int, others: Squares) -> int:
    steps = (abs(square % 8 - other % 8) + abs(square // 8 - other // 8) for other in each(others))
    return min(steps, default=len(NAMES))

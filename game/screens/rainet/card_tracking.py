"""Follows each card through a game's history, as an onlooker could."""

from dataclasses import dataclass

from game.games.rainet.board import NAMES, SETUP_SQUARES
from game.games.rainet.view import Kind, RaiNetView


@dataclass
class Trail:
    """Holds where a card has been. A 404 leaves it on its square, as if nothing was swapped."""

    owner: int
    number: int
    """Its place in its owner's setup."""
    squares: list[str]
    checked: Kind | None = None
    """What Virus Checker showed it to be."""
    partner: int | None = None
    """The number of the other card of the 404 that touched this one."""


def trails(view: RaiNetView) -> dict[str, Trail]:
    """Returns the trail of each card on the board, by its square."""
    return _follow(view)[0]


def true_kind(final: RaiNetView, owner: int, number: int, after_404: bool) -> Kind:
    """Returns what a card was before or after its owner's 404, once the game is over."""
    setup = final.sides[owner].setup
    assert setup
    partner = _follow(final)[1][owner, number].partner
    swapped = any(turn.seat == owner and turn.move.endswith("swap") for turn in final.history)
    if after_404 and swapped and partner is not None:
        number = partner
    return "link" if setup[number] == "L" else "virus"


def _follow(view: RaiNetView) -> tuple[dict[str, Trail], dict[tuple[int, int], Trail]]:
    """Returns the trails on the board by square, and all trails by owner and number."""
    every = {
        (owner, number): Trail(owner, number, [NAMES[square]])
        for owner, squares in enumerate(SETUP_SQUARES)
        for number, square in enumerate(squares)
        if view.sides[owner].ready
    }
    on_board = {trail.squares[0]: trail for trail in every.values()}
    for turn in view.history:
        match turn.move.replace("-", " ").split():
            case ["check", square]:
                on_board[square].checked = turn.shown
            case ["404", first, second, *_]:
                one, other = on_board[first], on_board[second]
                one.partner, other.partner = other.number, one.number
            case [start, "srv"]:
                del on_board[start]
            case [start, end] if start in on_board:
                on_board[end] = on_board.pop(start)
                on_board[end].squares.append(end)
    return on_board, every

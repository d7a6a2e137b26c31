"""Works out what a view's history proves about the cards that the view hides."""

from collections.abc import Iterator
from typing import NamedTuple

from game.games.rainet.board import SERVER, SETUP_SQUARES
from game.games.rainet.moves import SETUPS, Action, Move, Setup, read_move
from game.games.rainet.position import TO_END
from game.games.rainet.view import RaiNetView, Turn

_LETTERS = {"link": "L", "virus": "V"}


class Secret(NamedTuple):
    """Holds all that one side keeps to itself."""

    setup: Setup
    swapped: bool
    """Whether its 404 swapped, where the viewer was not told."""


class Trail(NamedTuple):
    """Records where a side's cards went. A card is named by its index in the setup."""

    on_board: dict[int, int]
    """By square."""
    shown: list[tuple[int, str]]
    """Each card that was turned up, with its letter."""
    in_secret: list[int]
    """Those that entered the server face down."""


def move_of(turn: Turn, swapped: bool) -> Move:
    """Returns the move behind a turn, given how a 404 whose outcome is hidden went."""
    if turn.move.startswith("404") and not turn.move.endswith(("swap", "keep")):
        return read_move(f"{turn.move} {'swap' if swapped else 'keep'}")
    return read_move(turn.move)


def follow(view: RaiNetView, side: int, swapped: bool) -> Trail:
    trail = Trail({square: card for card, square in enumerate(SETUP_SQUARES[side])}, [], [])
    at = trail.on_board
    for turn in view.history:
        move = move_of(turn, swapped)
        if turn.seat != side:
            if turn.shown and move.action is Action.CHECK:
                trail.shown.append((at[move.square], _LETTERS[turn.shown]))
            elif turn.shown and move.other != SERVER:
                trail.shown.append((at.pop(move.other), _LETTERS[turn.shown]))
        elif move.action is Action.SWAP:
            at[move.square], at[move.other] = at[move.other], at[move.square]
        elif move.action is Action.STEP:
            card = at.pop(move.square)
            if move.other != SERVER:
                at[move.other] = card
            elif turn.shown:
                trail.shown.append((card, _LETTERS[turn.shown]))
            else:
                trail.in_secret.append(card)
    return trail


def possible_secrets(view: RaiNetView, side: int) -> Iterator[Secret]:
    """Returns every secret of a side that agrees with all that the viewer has seen."""
    known = view.sides[side]
    if known.setup is not None:
        yield Secret(known.setup, swapped=False)
        return
    stacked = [_LETTERS[card.kind] for card in known.stack if card.kind]
    for swapped in (False, True) if known.not_found_used else (False,):
        trail = follow(view, side, swapped)
        for setup in SETUPS:
            stack = stacked + [setup[card] for card in trail.in_secret]
            goes_on = max(stack.count("L"), stack.count("V")) < TO_END
            if goes_on and all(setup[card] == letter for card, letter in trail.shown):
                yield Secret(setup, swapped)

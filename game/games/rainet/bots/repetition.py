"""Notices when a bot is going round in circles."""

from collections import Counter

from game.games.rainet.hidden_cards import move_of
from game.games.rainet.moves import Action, Move
from game.games.rainet.view import RaiNetView

MEMORY = 40
"""Turns of the history that are looked at."""

_REVERSES = {Action.UNBOOST: Action.BOOST, Action.UNFIREWALL: Action.FIREWALL}


def trodden_paths(view: RaiNetView) -> Counter[Move]:
    """Returns the paths that the seat has taken lately, since a card was last stacked."""
    recent = view.history[len(view.history) - min(view.quiet_turns, MEMORY) :]
    return Counter(path(move_of(turn, swapped=False)) for turn in recent if turn.seat == view.seat)


def path(move: Move) -> Move:
    """Returns what a move has in common with the move that undoes it."""
    if move.action is Action.STEP:
        return Move(Action.STEP, *sorted((move.square, move.other)))
    return Move(_REVERSES.get(move.action, move.action))

"""Explains what is good about a move in BoB9, for a hint."""

from collections.abc import Sequence

from game.games.bob9.cards import COLOURS
from game.games.bob9.view import BoB9View
from game.screens.base.game_ui import counted
from game.screens.bob9.text import card_in, move_name, moves_of


def reason(view: BoB9View, move: str, legal: Sequence[str]) -> str:
    points, rival = view.points(move), view.sides[1 - (view.seat or 0)]
    possible = [f"{shade}{number}" for number in rival.values for shade in COLOURS]
    their_best = min(
        view.points(m) for card in (*possible, *rival.extras) for m in moves_of(view, card)
    )
    own = [view.points(other) for other in legal]
    if points <= their_best:
        why = "no card that they may hold scores fewer"
    elif points == min(own):
        why = "that is the best you have on this board"
    elif not view.stack:
        why = "fewer would hardly change who takes the set"
    elif points == max(own):
        why = "it is your worst here, and saves your good cards for later"
    else:
        best = move_name(card_in(min(legal, key=view.points)))
        why = f"it saves {best}, your best here, for a later turn"
    return f"{move_name(move).capitalize()} scores {counted(points, 'point')}: {why}."

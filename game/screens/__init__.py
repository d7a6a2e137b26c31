"""The list of games that people can play, in the order that Home shows them."""

from game.screens import bob9, rainet
from game.screens.front import Front

FRONTS: dict[str, Front] = {front.game.id: front for front in (rainet.FRONT, bob9.FRONT)}

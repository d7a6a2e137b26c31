"""The list of games that people can play, in the order that Home shows them."""

from game.screens import bob9, callbreak, presidents, rainet, wizard
from game.screens.front import Front

FRONTS: dict[str, Front] = {
    front.game.id: front
    for front in (rainet.FRONT, wizard.FRONT, callbreak.FRONT, presidents.FRONT, bob9.FRONT)
}

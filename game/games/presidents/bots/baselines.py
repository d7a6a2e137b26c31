"""Holds bots that have one simple habit each, to compare in simulations.

They lean on the order of `legal`: the lowest play or worst gift first, a two and a pass last.
"""

from game.core.player_interfaces import Bot
from game.games.presidents.moves import PASS, play_of
from game.games.presidents.packed_hands import pack_of
from game.games.presidents.view import PresidentsView


class Lowest(Bot[PresidentsView]):
    """Always makes its lowest play. It leads every card that it has of that rank."""

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        return legal[0]


class Highest(Bot[PresidentsView]):
    """Always makes its highest play."""

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        plays = [move for move in legal if move != PASS.text]
        if view.gift_due or not plays:
            return legal[0]
        pack = pack_of(view.options)
        return max(plays, key=lambda move: play_of(pack.hand_of(move.split())).rank)


class Spender(Bot[PresidentsView]):
    """Plays a two whenever it can, and otherwise its lowest play."""

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        return next(filter(_is_two, legal), legal[0])


class Hoarder(Bot[PresidentsView]):
    """Makes its lowest play, but never a two unless it leads and holds nothing else."""

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        return legal[-1] if _is_two(legal[0]) else legal[0]


def _is_two(move: str) -> bool:
    return move.startswith("2")

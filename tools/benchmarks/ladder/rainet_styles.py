"""Defines scripted players of Rai-Net, in styles that self-play may never meet."""

from statistics import fmean

from game.core.player_interfaces import Bot
from game.games.rainet.board import EXITS, SERVER, Squares, around, each
from game.games.rainet.bots.possible_positions import possible_positions
from game.games.rainet.moves import Action, Move, write_move
from game.games.rainet.position import TO_END, Position, alphabetical
from game.games.rainet.view import RaiNetView

DOOR, FAR = 2, 12
"""Steps from an EXIT."""


class Knowledge:
    """Holds a position that fits the view, and the odds of each enemy card by counting."""

    def __init__(self, view: RaiNetView) -> None:
        self.worlds = possible_positions(view)
        self.position = self.worlds[0]

    def stacks_link(self, move: Move) -> float | None:
        """Returns the chance that a step stacks a link, or None if it stacks no card."""
        position = self.position
        if move.other == SERVER:
            return position.links >> move.square & 1
        if position.cards[1 - position.turn] >> move.other & 1:
            return fmean(world.links >> move.other & 1 for world in self.worlds)
        return None


class LinkRusher(Bot[RaiNetView]):
    """Boosts its foremost link and runs it to the server, round danger if that costs nothing."""

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        known = Knowledge(view)
        moves = self.plan(known) or known.position.moves()
        return write_move(self.rng.choice(moves))

    def plan(self, known: Knowledge) -> list[Move]:
        position = known.position
        return _sure_links(known) or _defences(known) or _run(known, position.links)


class VirusRusher(LinkRusher):
    """Runs a boosted virus as if it were a link, takes what it meets, and swaps at the EXIT.

    Once its enemy has three viruses, or it has three itself, the real links follow.
    """

    def plan(self, known: Knowledge) -> list[Move]:
        position, seat = known.position, known.position.turn
        viruses = position.cards[seat] & ~position.links
        if max(position.stacked_viruses) == TO_END - 1 or not viruses:
            return super().plan(known)
        return _sure_links(known) or _swaps(known) or _captures(known) or _hunt(known, viruses)


def _sure_links(known: Knowledge) -> list[Move]:
    return [move for move in known.position.steps() if known.stacks_link(move) == 1]


def _captures(known: Knowledge) -> list[Move]:
    return [move for move in known.position.steps() if known.stacks_link(move)]


def _defences(known: Knowledge) -> list[Move]:
    """Captures of a card at its door, while it can afford a virus."""
    position, seat = known.position, known.position.turn
    if position.stacked_viruses[seat] == TO_END - 1:
        return []
    steps = _steps_to_exit(position, 1 - seat)
    return [move for move in _captures(known) if steps[move.other] <= DOOR]


def _swaps(known: Knowledge) -> list[Move]:
    position, seat = known.position, known.position.turn
    if position.not_found_used[seat]:
        return []
    return [
        Move(Action.SWAP, *alphabetical(1 << virus | 1 << link))
        for virus in each(position.cards[seat] & EXITS[1 - seat])
        for link in each(position.cards[seat] & position.links)
    ]


def _hunt(known: Knowledge, viruses: Squares) -> list[Move]:
    """A virus that has got to an EXIT with no 404 left hands the boost on to the next."""
    position = known.position
    return _run(known, viruses & ~EXITS[1 - position.turn]) or _run(known, position.links)


def _run(known: Knowledge, cards: Squares) -> list[Move]:
    """Boost the foremost of these cards, and take the shortest and then the safest way."""
    position, seat = known.position, known.position.turn
    cards &= position.cards[seat]
    if not cards:
        return []
    steps, boost = _steps_to_exit(position, seat), position.boost[seat]
    if not boost:
        return [Move(Action.BOOST, min(each(cards), key=steps.__getitem__))]
    if not boost & cards:
        return [Move(Action.UNBOOST)]
    danger = position.in_reach(1 - seat)
    costs = {
        move: (steps[move.other], danger >> move.other & 1)
        for move in position.steps_from(boost.bit_length() - 1)
        if move.other != SERVER and known.stacks_link(move) != 0
    }
    return [move for move, cost in costs.items() if cost == min(costs.values())]


def _steps_to_exit(position: Position, seat: int) -> list[int]:
    """Counts the steps from each square to an enemy EXIT, round firewalls but through any cards."""
    steps = [FAR] * 64
    ring = seen = EXITS[1 - seat]
    for count in range(FAR):
        for square in each(ring):
            steps[square] = count
        # A card on a firewall may leave it, so that square is counted but never crossed.
        ring = around(ring & ~position.walls(seat)) & ~seen & ~position.closed_exits[seat]
        seen |= ring
    return steps

"""Rai-Net's ladder, and the other styles that `expert` must beat."""

from game.core.player_interfaces import Bot
from game.games.rainet.board import EXITS, SERVER, Squares, each
from game.games.rainet.bots import HardBot, NormalBot
from game.games.rainet.bots.position_with_odds import Knowledge, knowledge_of
from game.games.rainet.bots.routes import STEPS, in_reach, steps_to_exit
from game.games.rainet.bots.search.deepening import Analysis
from game.games.rainet.moves import Action, Move, write_move
from game.games.rainet.position import TO_END, alphabetical
from game.games.rainet.view import RaiNetView
from tools.benchmarks.ladder import Rung

DOOR = 2
"""Steps from an EXIT."""
BLUFFERS_BOOST, BLUFFERS_STEP = 0.1, 0.03


class LinkRusher(Bot[RaiNetView]):
    """Boosts its foremost link and runs it to the server, round danger if that costs nothing."""

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        known = knowledge_of(view)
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


class Pacifist(NormalBot):
    """Plays as `normal` does, but never captures, so viruses are no threat to it."""

    def moves(self, known: Knowledge) -> list[Move]:
        return [move for move in super().moves(known) if not known.is_capture(move)]


class Bluffer(HardBot):
    """Searches as `hard` does, but would much rather boost and advance a virus than a link."""

    def leanings(self, view: RaiNetView, analysis: Analysis) -> dict[Move, float]:
        leanings, steps = super().leanings(view, analysis), STEPS[analysis.seat]
        viruses = {piece.square for piece in analysis.team.pieces if not piece.link}
        for move in leanings:
            if move.action is Action.BOOST and move.square in viruses:
                leanings[move] += BLUFFERS_BOOST
            elif move.action is Action.STEP and move.square in viruses:
                leanings[move] += BLUFFERS_STEP * (steps[move.square] - steps[move.other])
        return leanings


def _sure_links(known: Knowledge) -> list[Move]:
    return [move for move in known.position.steps() if known.stacks_link(move) == 1]


def _captures(known: Knowledge) -> list[Move]:
    return [move for move in known.position.steps() if known.stacks_link(move)]


def _defences(known: Knowledge) -> list[Move]:
    """Captures of a card at its door, while it can afford a virus."""
    position, seat = known.position, known.position.turn
    if position.stacked_viruses[seat] == TO_END - 1:
        return []
    steps = steps_to_exit(position, 1 - seat)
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
    steps, boost = steps_to_exit(position, seat), position.boost[seat]
    if not boost:
        return [Move(Action.BOOST, min(each(cards), key=steps.__getitem__))]
    if not boost & cards:
        return [Move(Action.UNBOOST)]
    danger = in_reach(position, 1 - seat)
    costs = {
        move: (steps[move.other], danger >> move.other & 1)
        for move in position.steps_from(boost.bit_length() - 1)
        if move.other != SERVER and known.stacks_link(move) != 0
    }
    return [move for move, cost in costs.items() if cost == min(costs.values())]


RUNGS = [
    Rung("easy", "random", games=200),
    Rung("normal", "random", games=200, at_least=0.95),
    Rung("normal", "easy", games=200, at_least=0.7),
    Rung("hard", "normal", games=60),
    Rung("expert", "hard", games=80),
    Rung("expert", "normal", games=50, at_least=0.8),
    Rung("expert", "expert", games=44, wins=False, draws_under=0.05),
    *(Rung("expert", style, games=20) for style in (LinkRusher, VirusRusher, Pacifist)),
    Rung("expert", Bluffer, games=40),
]

"""A casual player: weighs each of its own moves by rules of thumb, and searches no further."""

from game.core.players import Bot
from game.games.rainet.board import SERVER
from game.games.rainet.bots.heuristics import Judge
from game.games.rainet.bots.knowledge import Knowledge, knowledge_of
from game.games.rainet.bots.repetition import path, trodden_paths
from game.games.rainet.bots.routes import steps_from_nearest, steps_to_exit
from game.games.rainet.moves import Action, Move, write_move
from game.games.rainet.position import TO_END
from game.games.rainet.view import RaiNetView

WHIM = 4
"""Up to this much is added to each move's score at random, so that no two games are alike."""
RETRACING = 12
"""The cost of a move for each time that it, or its reverse, was played since a card was stacked."""
PATIENCE = 60
"""Quiet turns after which it is as bold as it gets."""
RESTLESSNESS = 150
"""What stacking a link gains besides, once its patience is gone."""
BANKING = 25
"""What sending a link into the server gains besides, so that none dawdles on an EXIT."""
CURIOSITY = 30
"""The worth of checking an even bet. Each virus in the stack adds as much again."""
CHECKER_IN_HAND = 45
MEETING = 3
"""Steps within which two cards are about to meet."""


class NormalBot(Bot[RaiNetView]):
    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        known = knowledge_of(view)
        moves = self.moves(known)
        if wins := [move for move in moves if _wins(known, move)]:
            return write_move(self.rng.choice(wins))
        impatience = min(1, view.quiet_turns / min(PATIENCE, view.options.quiet_limit))
        judge = Judge(known.position.turn, known.link_odds, impatience)
        trodden = trodden_paths(view)

        def appeal(move: Move) -> float:
            return (
                sum(chance * judge.score(after) for chance, after in known.outcomes(move))
                + _insight(known, move)
                + _urge(known, move, impatience)
                - RETRACING * trodden[path(move)]
                + self.rng.uniform(0, WHIM)
            )

        return write_move(max(moves, key=appeal))

    def moves(self, known: Knowledge) -> list[Move]:
        return [move for move in known.position.moves() if not _loses(known, move)]


def _wins(known: Knowledge, move: Move) -> bool:
    position = known.position
    return position.stacked_links[position.turn] == TO_END - 1 and known.stacks_link(move) == 1


def _loses(known: Knowledge, move: Move) -> bool:
    position = known.position
    return position.stacked_viruses[position.turn] == TO_END - 1 and known.stacks_link(move) == 0


def _urge(known: Knowledge, move: Move, impatience: float) -> float:
    """The wish to stack a link now rather than later."""
    haste = RESTLESSNESS * impatience + BANKING * (move.other == SERVER)
    return haste * (known.stacks_link(move) or 0)


def _insight(known: Knowledge, move: Move) -> float:
    """What spending the Virus Checker gains: most on a doubtful card that must soon be faced."""
    if move.action is not Action.CHECK:
        return 0
    position, seat = known.position, known.position.turn
    gap = steps_from_nearest(position.cards[seat], move.square)
    # After the check the card moves on, to safety if that is the server or a closed EXIT.
    last_chance = 1 if position.closed_exits[seat] else 0
    too_late = steps_to_exit(position, 1 - seat)[move.square] <= last_chance
    if gap > MEETING or too_late:
        return -CHECKER_IN_HAND
    odds = known.link_odds[move.square]
    doubt = 4 * odds * (1 - odds)
    return CURIOSITY * doubt * (1 + position.stacked_viruses[seat]) - CHECKER_IN_HAND - gap

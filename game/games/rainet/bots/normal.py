"""A casual player: weighs each of its own moves by rules of thumb, and searches no further."""

from collections import Counter

from game.core.players import Bot
from game.games.rainet.board import SERVER
from game.games.rainet.bots.judgement import Judge
from game.games.rainet.bots.knowledge import Knowledge, knowledge_of
from game.games.rainet.bots.routes import steps_from_nearest, steps_to_exit
from game.games.rainet.memory import move_of
from game.games.rainet.moves import Action, Move, write_move
from game.games.rainet.position import TO_END
from game.games.rainet.view import RaiNetView

WHIM = 4
"""Up to this much is added to each move's score at random, so that no two games are alike."""
RETRACING = 12
"""The cost of a move for each time that it, or its reverse, was played since a card was stacked."""
MEMORY = 40
"""Turns of the history in which it looks for those."""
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

_REVERSES = {Action.UNBOOST: Action.BOOST, Action.UNFIREWALL: Action.FIREWALL}


class NormalBot(Bot[RaiNetView]):
    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        known = knowledge_of(view)
        moves = [move for move in known.position.moves() if not _loses(known, move)]
        if wins := [move for move in moves if _wins(known, move)]:
            return write_move(self.rng.choice(wins))
        impatience = min(1, view.quiet_turns / min(PATIENCE, view.options.quiet_limit))
        judge = Judge(known.position.turn, known.link_odds, impatience)
        trodden = _trodden(view)

        def appeal(move: Move) -> float:
            return (
                sum(chance * judge.score(after) for chance, after in known.outcomes(move))
                + _insight(known, move)
                + _urge(known, move, impatience)
                - RETRACING * trodden[_path(move)]
                + self.rng.uniform(0, WHIM)
            )

        return write_move(max(moves, key=appeal))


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
    too_late = steps_to_exit(position, 1 - seat)[move.square] <= 1
    if gap > MEETING or too_late:
        return -CHECKER_IN_HAND
    odds = known.link_odds[move.square]
    doubt = 4 * odds * (1 - odds)
    return CURIOSITY * doubt * (1 + position.stacked_viruses[seat]) - CHECKER_IN_HAND - gap


def _trodden(view: RaiNetView) -> Counter[Move]:
    """The paths that the seat has taken lately."""
    recent = view.history[len(view.history) - min(view.quiet_turns, MEMORY) :]
    return Counter(_path(move_of(turn, swapped=False)) for turn in recent if turn.seat == view.seat)


def _path(move: Move) -> Move:
    """What a move has in common with the move that undoes it."""
    if move.action is Action.STEP:
        return Move(Action.STEP, *sorted((move.square, move.other)))
    return Move(_REVERSES.get(move.action, move.action))

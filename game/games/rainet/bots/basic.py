"""Plays Rai-Net at the levels `easy` and `normal`."""

from game.core.player_interfaces import Bot
from game.games.rainet.board import SERVER
from game.games.rainet.bots.evaluation import Judge
from game.games.rainet.bots.position_with_odds import Knowledge, knowledge_of
from game.games.rainet.bots.repetition import path, trodden_paths
from game.games.rainet.bots.routes import steps_from_nearest, steps_to_exit
from game.games.rainet.moves import Action, Move, write_move
from game.games.rainet.position import TO_END
from game.games.rainet.view import RaiNetView

GRABS = (0.7, 0.6, 0.5, 0.15)
"""How often it takes a face-down card that is in reach, by the viruses in its stack."""
TRIES_A_TERMINAL_CARD = 0.08
WANDERS = 0.2
LEADS_WITH_A_LINK = 0.6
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


class EasyBot(Bot[RaiNetView]):
    """Runs for the server and captures what it meets, without looking at the reply."""

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        return write_move(self.rng.choice(self._shortlist(knowledge_of(view))))

    def _shortlist(self, known: Knowledge) -> list[Move]:
        """Returns the moves of the first kind that occurs to it."""
        position = known.position
        odds = {move: known.stacks_link(move) for move in position.steps()}
        if sure_links := [move for move in odds if odds[move] == 1]:
            return sure_links
        gambles = [move for move in odds if odds[move]]
        if gambles and self.rng.random() < GRABS[position.stacked_viruses[position.turn]]:
            return gambles
        terminal = position.terminal_moves()
        simple = [move for move in terminal if move.action in (Action.BOOST, Action.CHECK)]
        if simple and self.rng.random() < TRIES_A_TERMINAL_CARD:
            return simple
        quiet = [move for move in odds if odds[move] is None]
        if quiet and self.rng.random() < WANDERS:
            return quiet
        return self._advances(known, quiet) or gambles or quiet or terminal

    def _advances(self, known: Knowledge, quiet: list[Move]) -> list[Move]:
        position = known.position
        steps = steps_to_exit(position, position.turn)
        forward = [move for move in quiet if steps[move.other] < steps[move.square]]
        by_links = [move for move in forward if position.links >> move.square & 1]
        if by_links and self.rng.random() < LEADS_WITH_A_LINK:
            nearest = min(steps[move.other] for move in by_links)
            return [move for move in by_links if steps[move.other] == nearest]
        return forward


class NormalBot(Bot[RaiNetView]):
    """Scores each move by rules of thumb, without searching."""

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
    """Returns the bonus for stacking a link now rather than later."""
    haste = RESTLESSNESS * impatience + BANKING * (move.other == SERVER)
    return haste * (known.stacks_link(move) or 0)


def _insight(known: Knowledge, move: Move) -> float:
    """Returns what spending the Virus Checker gains: most on a doubtful card that must soon be
    faced.
    """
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

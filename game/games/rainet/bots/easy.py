"""A beginner: runs for the server, grabs what it meets and never looks at the reply."""

from game.core.players import Bot
from game.games.rainet.bots.knowledge import Knowledge, knowledge_of
from game.games.rainet.bots.routes import steps_to_exit
from game.games.rainet.moves import Action, Move, write_move
from game.games.rainet.view import RaiNetView

GRABS = (0.7, 0.6, 0.5, 0.15)
"""How often it takes a face-down card that is in reach, by the viruses in its stack."""
TRIES_A_TERMINAL_CARD = 0.08
WANDERS = 0.2
LEADS_WITH_A_LINK = 0.6


class EasyBot(Bot[RaiNetView]):
    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        return write_move(self.rng.choice(self._shortlist(knowledge_of(view))))

    def _shortlist(self, known: Knowledge) -> list[Move]:
        """The moves of the first kind that occurs to it."""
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

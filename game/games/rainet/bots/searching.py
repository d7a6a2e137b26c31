"""The `hard` and `expert` bots, which read the enemy's cards and search ahead."""

from game.core.players import Analyst
from game.games.rainet.board import SERVER
from game.games.rainet.bots.beliefs import Belief, belief_of, given, link_odds
from game.games.rainet.bots.choices import Analysis
from game.games.rainet.bots.knowledge import knowledge_of
from game.games.rainet.bots.normal import _path, _trodden
from game.games.rainet.bots.proofs import sure_wins
from game.games.rainet.moves import Action, Move, read_move, write_move
from game.games.rainet.position import TO_END, Position
from game.games.rainet.view import RaiNetView

WHIM = 0.01
RETRACING = 0.015
BANKING = 0.02
LOST = -0.8


class ExpertBot(Analyst[RaiNetView]):
    effort = 8000
    """Positions that it looks at for a move."""

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        position = knowledge_of(view).position
        belief = belief_of(view, 1 - position.turn)
        if wins := sure_wins(position, belief, view.options.quiet_limit):
            return write_move(self.rng.choice(wins))
        analysis = Analysis(position, belief, self.out_of_time)
        trodden = _trodden(view)
        bonuses = {
            move: self.rng.uniform(0, WHIM)
            - RETRACING * trodden[_path(move)]
            + BANKING * (move.other == SERVER)
            for move in analysis.candidates()
        }
        move, _ = analysis.best(bonuses, self.effort)
        if _risks_all(position, belief, move):
            safe = {m: b for m, b in bonuses.items() if not _risks_all(position, belief, m)}
            if safe and link_odds(belief, move.other):
                feared = Analysis(position, given(belief, move.other, True), self.out_of_time)
                if feared.best(safe, self.effort // 2)[1] > LOST:
                    move, _ = analysis.best(safe, self.effort // 2)
        return write_move(move)

    def weigh(self, view: RaiNetView, moves: list[str]) -> list[float]:
        if view.first is None:
            return [0.5] * len(moves)
        position = knowledge_of(view).position
        analysis = Analysis(position, belief_of(view, 1 - position.turn), self.out_of_time)
        values = analysis.values([read_move(move) for move in moves], self.effort)
        return [min(1, max(0, (1 + value) / 2)) for value in values]


class HardBot(ExpertBot):
    effort = 600


def _risks_all(position: Position, belief: Belief, move: Move) -> bool:
    seat = position.turn
    captures = move.action is Action.STEP and position.cards[1 - seat] >> move.other & 1
    return (
        bool(captures)
        and position.stacked_viruses[seat] == TO_END - 1
        and link_odds(belief, move.other) < 1
    )

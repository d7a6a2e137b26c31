"""Defines the `hard` and `expert` bots, which read the enemy's cards and search ahead."""

from game.core.player_interfaces import Analyst, Bot
from game.games.rainet.board import EXITS, SERVER
from game.games.rainet.bots.beliefs import Belief, belief_of, given
from game.games.rainet.bots.forced_wins import sure_wins
from game.games.rainet.bots.position_with_odds import knowledge_of
from game.games.rainet.bots.repetition import path, trodden_paths
from game.games.rainet.bots.routes import STEPS
from game.games.rainet.bots.search.deepening import Analysis
from game.games.rainet.bots.search.move_order import candidates
from game.games.rainet.moves import Action, Move, read_move, write_move
from game.games.rainet.position import TO_END, Position
from game.games.rainet.view import RaiNetView

WHIM = 0.01
"""Up to this much is added to each move's value at random, so that no two games are alike."""
RETRACING = 0.015
"""The cost of a move for each time that it, or its reverse, was played lately."""
BANKING = 0.02
"""What sending a link into the server gains, so that none dawdles on an EXIT."""
PATIENCE = 50
"""Quiet turns after which it is as restless as it gets."""
RESTLESS_STACKING, RESTLESS_STEP = 0.3, 0.05
"""What stacking a link then gains, and what a step forward does. A link's step counts twice."""

OPENS_WITH_A_LINK = 0.4
"""How often the first Line Boost goes on a link. Any habit here would give the card away."""
FEINTS = 0.25
"""How often a 404 that hides a checked link leaves it where it is."""
DOOM_EFFORT = 2000
"""Positions that it looks at to tell whether a gamble on the fourth virus is needed."""


class HardBot(Bot[RaiNetView]):
    """Reads the enemy's cards from how they move, and searches a few turns ahead."""

    effort = 300
    """Positions that it looks at for a move."""

    def choose(self, view: RaiNetView, legal: list[str]) -> str:
        if view.first is None:
            return self.rng.choice(legal)
        position = knowledge_of(view).position
        belief = belief_of(view, 1 - position.turn)
        if wins := sure_wins(position, belief, view.options.quiet_limit):
            return write_move(self.rng.choice(wins))
        analysis = self.analysis(view, position, belief)
        leanings = self.leanings(view, analysis)
        gambles = self._needless_gambles(view, analysis, list(leanings))
        allowed = {move: leaning for move, leaning in leanings.items() if move not in gambles}
        move = analysis.best(allowed, self.effort)
        return write_move(self._feinted(position, move))

    def analysis(self, view: RaiNetView, position: Position, belief: Belief) -> Analysis:
        return Analysis(position, belief, view.options.quiet_limit, self.out_of_time)

    def leanings(self, view: RaiNetView, analysis: Analysis) -> dict[Move, float]:
        """Returns the moves to choose from, each with how much it appeals apart from its value."""
        patience = min(PATIENCE, view.options.quiet_limit / 2)
        restlessness = min(1, view.quiet_turns / patience)
        trodden = trodden_paths(view)
        return {
            move: self.rng.uniform(0, WHIM)
            + BANKING * (move.other == SERVER)
            + restlessness * _progress(analysis, move)
            - RETRACING * trodden[path(move)]
            for move in self._moves(view, analysis)
        }

    def _moves(self, view: RaiNetView, analysis: Analysis) -> list[Move]:
        """Returns the moves to consider. The first turn always goes on the Line Boost."""
        if len(view.history) >= len(view.sides):
            return candidates(analysis.position, analysis.team, analysis.foe)
        link = self.rng.random() < OPENS_WITH_A_LINK
        return [Move(Action.BOOST, own.square) for own in analysis.team.pieces if own.link == link]

    def _needless_gambles(
        self, view: RaiNetView, analysis: Analysis, moves: list[Move]
    ) -> set[Move]:
        """Returns the captures that risk a fourth virus though, were the card a link, we could
        leave it.
        """
        position = analysis.position
        if position.stacked_viruses[position.turn] < TO_END - 1:
            return set()
        doubtful = {piece.square: piece.link for piece in analysis.foe.pieces if piece.link < 1}
        gambles = {move for move in moves if move.action is Action.STEP and move.other in doubtful}
        safe = [move for move in moves if move not in gambles]
        seen_through = position.copy()
        seen_through.face_up |= position.cards[position.turn]

        def must_take(square: int) -> bool:
            feared = given(analysis.belief, square, is_link=True)
            return self.analysis(view, seen_through, feared).all_lose(safe, DOOM_EFFORT)

        targets = sorted({move.other for move in gambles if doubtful[move.other]})
        needed = [square for square in targets if must_take(square)]
        return {move for move in gambles if move.other not in needed}

    def _feinted(self, position: Position, move: Move) -> Move:
        """Sometimes only feints, since a 404 that always swapped would hide nothing."""
        if move.action is not Action.SWAP:
            return move
        pair, enemy = 1 << move.square | 1 << move.other, 1 - position.turn
        hides_a_link = pair & position.links & position.face_up
        can_afford_it = position.stacked_links[enemy] < TO_END - 2
        has_arrived = pair & EXITS[enemy]
        if hides_a_link and can_afford_it and not has_arrived and self.rng.random() < FEINTS:
            return move._replace(action=Action.KEEP)
        return move


class ExpertBot(HardBot, Analyst[RaiNetView]):
    """Plays as `HardBot` does, with a longer search."""

    effort = 6000

    def weigh(self, view: RaiNetView, moves: list[str]) -> list[float]:
        if view.first is None:
            return [0.5] * len(moves)
        position = knowledge_of(view).position
        belief = belief_of(view, 1 - position.turn)
        wins = sure_wins(position, belief, view.options.quiet_limit)
        asked = [read_move(move) for move in moves]
        values = self.analysis(view, position, belief).values(asked, self.effort)
        return [
            1 if move in wins else min(1, max(0, (1 + value) / 2))
            for move, value in zip(asked, values, strict=True)
        ]


def _progress(analysis: Analysis, move: Move) -> float:
    """Returns how much a move does to bring about a result."""
    if move.action is not Action.STEP:
        return 0
    if move.other == SERVER:
        return RESTLESS_STACKING
    if analysis.foe.cards >> move.other & 1:
        return RESTLESS_STACKING * analysis.foe.piece_on(move.other).link
    steps, link = STEPS[analysis.seat], analysis.team.piece_on(move.square).link
    return RESTLESS_STEP * (1 + link) * (steps[move.square] - steps[move.other])

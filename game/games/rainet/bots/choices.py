"""The moves that a seat weighs on its turn, and the search for the best of them."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from game.games.rainet.board import ANY_EXIT, SERVER, around, each
from game.games.rainet.bots import weights
from game.games.rainet.bots.beliefs import Belief, given, link_odds
from game.games.rainet.bots.routes import STEPS, in_reach, steps_from_nearest
from game.games.rainet.bots.search import NARROW, Search, Spent, terminal_moves
from game.games.rainet.bots.stacks import Stack
from game.games.rainet.bots.teams import Lineup, Piece, Side, Team
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import Position, alphabetical

DEEPEST = 12
FIRST_FULL_DEPTH = 1


class Outcome(NamedTuple):
    chance: float
    team: Team
    foe: Team


class Analysis:
    """One turn's thinking, for the seat to move."""

    def __init__(self, position: Position, belief: Belief, out_of_time: Callable[[], bool]) -> None:
        self.position = position
        self.belief = belief
        self.seat = seat = position.turn
        self.search = Search(out_of_time)
        self._ours = Side(seat, position.own_firewall_blocks, weights.BLUFF)
        self._theirs = Side(1 - seat, position.own_firewall_blocks, 0)
        self._stacks = [
            Stack({count: 1})
            for count in zip(position.stacked_links, position.stacked_viruses, strict=True)
        ]
        self.team = self._team(position)
        self.foe = self._foe(belief)
        self._outcomes: dict[Move, list[Outcome]] = {}

    def candidates(self) -> list[Move]:
        """Every step but a virus's into the server, and the likely uses of terminal cards."""
        position = self.position
        steps = [
            move
            for move in position.steps()
            if move.other != SERVER or position.links >> move.square & 1
        ]
        usual = [m for m in terminal_moves(self.team, self.foe) if m.action is not Action.SWAP]
        unboost = [Move(Action.UNBOOST)] if position.boost[self.seat] else []
        return [*steps, *usual, *unboost, *self._checks(), *self._swaps()] or position.moves()

    def best(self, bonuses: dict[Move, float], effort: int) -> tuple[Move, float]:
        """The move whose value and bonus come to most, searched as deeply as `effort` allows."""
        moves = list(bonuses)
        scores = dict.fromkeys(moves, -inf)
        best, limit = moves[0], self.search.steps + effort
        self.search.limit = inf
        try:
            for depth in range(DEEPEST):
                top = -inf
                for move in moves:
                    score = self.value(move, depth, top - bonuses[move]) + bonuses[move]
                    scores[move] = score
                    if score > top + NARROW:
                        best, top = move, score
                moves.sort(key=lambda move: (move == best, scores[move]), reverse=True)
                self.search.limit = limit
        except Spent:
            pass
        return best, scores[best] - bonuses[best]

    def values(self, moves: list[Move], effort: int) -> list[float]:
        """The value of each move, at the greatest depth that `effort` allows for them all."""
        values: list[float] = []
        limit, self.search.limit = self.search.steps + effort, inf
        try:
            for depth in range(DEEPEST):
                values = [self.value(move, depth, -inf) for move in moves]
                self.search.limit = limit
        except Spent:
            pass
        return values

    def value(self, move: Move, depth: int, alpha: float) -> float:
        """A move's value with `depth` turns to follow, or a bound if it is no more than `alpha`."""
        if (move.action is Action.STEP and self.foe.cards >> move.other & 1) or (
            move.other == SERVER and self.position.links >> move.square & 1
        ):
            play = next(play for play in self.team.steps() if play.move == move)
            return self.search.stacking(self.team, self.foe, play, depth, alpha, inf)
        if move not in self._outcomes:
            self._outcomes[move] = list(self._outcomes_of(move))
        total = -weights.CHECKER_IN_HAND if move.action is Action.CHECK else 0.0
        left = 1.0
        for chance, team, foe in self._outcomes[move]:
            left -= chance
            needed = (alpha - total - left) / chance
            value = inf
            if needed > -1:
                value = -self.search.value(foe, team, depth, -needed - NARROW, -needed)
            if value > needed:
                value = -self.search.value(foe, team, depth, -inf, -needed)
            total += chance * value
            if value <= needed:
                return total + left
        return total

    def _outcomes_of(self, move: Move) -> Iterator[Outcome]:
        if move.action is Action.CHECK:
            odds = link_odds(self.belief, move.square)
            for is_link, chance in ((True, odds), (False, 1 - odds)):
                if chance:
                    yield Outcome(
                        chance, self.team, self._foe(given(self.belief, move.square, is_link))
                    )
        elif move.action in (Action.SWAP, Action.KEEP) or move.other == SERVER:
            after = self.position.copy()
            after.play(move)
            team = self._team(after)
            if move.other == SERVER:
                team = team.holding(team.lineup.stack.add(0, 1).stack)
            yield Outcome(1, team, self.foe)
        else:
            yield Outcome(1, self.team.after(self._ours.play(move)), self.foe)

    def _checks(self) -> Iterator[Move]:
        """The Virus Checker on the doubtful card that must be faced soonest."""
        position, seat = self.position, self.seat
        if position.checker_used[seat]:
            return

        def urgency(piece: Piece) -> float:
            gap = steps_from_nearest(self.team.cards, piece.square)
            return piece.link * (1 - piece.link) / (gap + STEPS[1 - seat][piece.square] / 2)

        near = around(self.team.reach) & ~ANY_EXIT
        doubtful = [p for p in self.foe.lineup.pieces if 0 < p.link < 1 and near >> p.square & 1]
        if doubtful:
            yield Move(Action.CHECK, max(doubtful, key=urgency).square)

    def _swaps(self) -> Iterator[Move]:
        """A 404 that rescues a link, or that puts one in place of a virus near an EXIT."""
        position, seat = self.position, self.seat
        if position.not_found_used[seat]:
            return
        links = position.cards[seat] & position.links
        viruses = position.cards[seat] & ~links
        in_danger = links & (in_reach(position, 1 - seat) | position.face_up)
        for link in each(links):
            for virus in each(viruses):
                if in_danger >> link & 1 or STEPS[seat][virus] <= 2:
                    yield Move(Action.SWAP, *alphabetical(1 << link | 1 << virus))

    def _team(self, position: Position) -> Team:
        cards = position.cards[self.seat]
        hidden = cards & ~position.face_up
        by_count = (hidden & position.links).bit_count() / max(1, hidden.bit_count())
        seen_through = weights.SEEN_THROUGH[position.stacked_viruses[1 - self.seat]]
        pieces = []
        for square in each(cards):
            link = position.links >> square & 1
            lure = by_count + seen_through * (link - by_count) if hidden >> square & 1 else link
            pieces.append(Piece(square, link, lure))
        return self._ours.team(self._lineup(position, self.seat, pieces))

    def _foe(self, belief: Belief) -> Team:
        enemy = 1 - self.seat
        odds = {square: link_odds(belief, square) for square in each(self.position.cards[enemy])}
        pieces = [Piece(square, link, link) for square, link in odds.items()]
        return self._theirs.team(self._lineup(self.position, enemy, pieces))

    def _lineup(self, position: Position, seat: int, pieces: list[Piece]) -> Lineup:
        return Lineup(
            tuple(pieces),
            self._stacks[seat],
            position.boost[seat],
            position.firewall[seat],
            not position.not_found_used[seat],
        )

"""Sets up the search from what a seat knows, and deepens it one turn at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import dropwhile, islice
from math import inf
from typing import NamedTuple

from game.games.rainet.board import SERVER, each
from game.games.rainet.bots import weights
from game.games.rainet.bots.beliefs import Belief, given, link_odds
from game.games.rainet.bots.search.alpha_beta import NARROW, Search, Spent
from game.games.rainet.bots.search.stacks import Stack
from game.games.rainet.bots.search.team_state import Roster, Team
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import Position

DEEPEST = 12
FORCED = 0.9999
"""Only a result that can be forced has a value beyond this."""
DOOM_DEPTH = 6
"""How far ahead a loss must be forced for it to count as certain."""
FRONT_RUNNERS = 3
"""Every other move has to do well at one turn less deep before it gets the full depth."""
LEAST_LEANING = 0.05
"""Leanings fade to this share as the game is decided, since the values then differ so little."""


class Outcome(NamedTuple):
    """Holds one result of a move, with its chance."""

    chance: float
    team: Team
    foe: Team


class Analysis:
    """Searches for the seat to move. Effort is counted in positions."""

    def __init__(
        self, position: Position, belief: Belief, quiet_limit: int, out_of_time: Callable[[], bool]
    ) -> None:
        self.position = position
        self.belief = belief
        self.seat = position.turn
        self.turns_to_a_draw = quiet_limit - position.quiet_turns
        self.out_of_time = out_of_time
        self.search = Search()
        self._rosters = [Roster(seat, position) for seat in (0, 1)]
        self._outcomes: dict[Move, list[Outcome]] = {}
        self.team = self._own_team(position)
        self.foe = self._enemy_team(belief)

    def best(self, leanings: Mapping[Move, float], effort: int) -> Move:
        """Returns the move, of these, whose value and leaning add up to most.

        It takes the first forced win that it finds. If every move loses, it holds out longest.
        """
        moves = list(leanings)
        best, best_value = moves[0], 0.0
        with suppress(Spent):
            for depth in self._depths(effort):
                fading = max(LEAST_LEANING, 1 - best_value**2)
                top, scores = -inf, {}
                for place, move in enumerate(moves):
                    leaning = fading * leanings[move]
                    value = self._tried(move, place, depth, max(top - leaning, -FORCED))
                    if value > FORCED:
                        return move
                    scores[move] = value + leaning if value > -FORCED else -inf
                    if scores[move] > top + NARROW:
                        best, best_value, top = move, value, scores[move]
                if max(scores.values()) == -inf:
                    break
                scores[best] = inf
                moves.sort(key=scores.__getitem__, reverse=True)
        return best

    def all_lose(self, moves: Sequence[Move], effort: int) -> bool:
        """Says whether the enemy can force a win after each of these moves."""
        with suppress(Spent):
            for depth in islice(self._depths(effort), DOOM_DEPTH):
                moves = list(dropwhile(partial(self._loses, depth=depth), moves))
        return not moves

    def values(self, moves: Sequence[Move], effort: int) -> list[float]:
        """Returns the value of each move, at the greatest depth that all of them reach."""
        values: list[float] = []
        with suppress(Spent):
            for depth in self._depths(effort):
                values = [self._value(move, depth, -inf) for move in moves]
        return values

    def _depths(self, effort: int) -> Iterator[int]:
        """Goes through the depths to search.

        The first is always finished, so that there is an answer.
        """
        search, limit = self.search, self.search.positions + effort
        search.is_spent = lambda: False
        yield 0
        search.is_spent = lambda: search.positions > limit or self.out_of_time()
        yield from range(1, DEEPEST)

    def _loses(self, move: Move, depth: int) -> bool:
        return self._value(move, depth, -FORCED) <= -FORCED

    def _tried(self, move: Move, place: int, depth: int, alpha: float) -> float:
        if place >= FRONT_RUNNERS and depth > 1:
            value = self._value(move, depth - 1, alpha)
            if value <= alpha:
                return value
        return self._value(move, depth, alpha)

    def _value(self, move: Move, depth: int, alpha: float) -> float:
        """Values a move with `depth` turns to follow.

        A value up to `alpha` is only an upper bound.
        """
        if move.other == SERVER or self._captures(move):
            return self._stacking(move, depth, alpha)
        if self.turns_to_a_draw == 1:
            return 0
        spent = weights.CHECKER_IN_HAND[self.position.stacked_viruses[self.seat]]
        cost = spent if move.action is Action.CHECK else 0
        value = self._expected(move, depth, alpha + cost) - cost
        return min(value, 0) if self.turns_to_a_draw == 2 else value

    def _captures(self, move: Move) -> bool:
        return move.action is Action.STEP and bool(self.foe.cards >> move.other & 1)

    def _stacking(self, move: Move, depth: int, alpha: float) -> float:
        team, foe = self.team, self.foe
        if move.other == SERVER and not team.piece_on(move.square).link:
            _, loses, _, stack = team.stack.add(0, 1)
            moved = team.stepped(move.square, SERVER, stack)
            return -1 if loses else -self.search.value(foe, moved, depth, -inf, -alpha)
        # Dread is for foreseeing what players will do. The move at hand gets its true odds.
        link = 1 if move.other == SERVER else foe.piece_on(move.other).link
        dread = weights.DREAD * team.stack.add(link, 1 - link).loses
        play = next(play for play in team.steps() if play.move == move)
        return self.search.stacking(team, foe, play, depth, alpha - dread, inf) + dread

    def _expected(self, move: Move, depth: int, alpha: float) -> float:
        if move not in self._outcomes:
            self._outcomes[move] = list(self._outcomes_of(move))
        total, unseen = 0.0, 1.0
        for chance, team, foe in self._outcomes[move]:
            unseen -= chance
            needed = (alpha - total - unseen) / chance  # Even if all that is unseen is won.
            value = self._reply(team, foe, depth, needed)
            total += chance * value
            if value <= needed:
                return total + unseen
        return total

    def _reply(self, team: Team, foe: Team, depth: int, alpha: float) -> float:
        if alpha > -1:
            value = -self.search.value(foe, team, depth, -alpha - NARROW, -alpha)
            if value <= alpha:
                return value
        return -self.search.value(foe, team, depth, -inf, -alpha)

    def _outcomes_of(self, move: Move) -> Iterator[Outcome]:
        if move.action is Action.CHECK:
            odds = link_odds(self.belief, move.square)
            for is_link, chance in ((True, odds), (False, 1 - odds)):
                if chance:
                    belief = given(self.belief, move.square, is_link)
                    yield Outcome(chance, self.team, self._enemy_team(belief))
        elif move.action in (Action.SWAP, Action.KEEP):
            after = self.position.copy()
            after.play(move)
            yield Outcome(1, self._own_team(after), self.foe)
        else:
            yield Outcome(1, self.team.after(self.team.roster.play(move)), self.foe)

    def _own_team(self, position: Position) -> Team:
        """Builds the seat's team as the enemy is supposed to see it: each hidden card partly as it
        is, and partly as any other.
        """
        cards = position.cards[self.seat]
        hidden = cards & ~position.face_up
        by_count = (hidden & position.links).bit_count() / max(1, hidden.bit_count())
        seen_through = weights.SEEN_THROUGH[position.stacked_viruses[1 - self.seat]]
        links = {square: position.links >> square & 1 for square in each(cards)}
        lures = {
            square: by_count + seen_through * (links[square] - by_count) for square in each(hidden)
        }
        return self._team(position, self.seat, links, lures)

    def _enemy_team(self, belief: Belief) -> Team:
        enemy = 1 - self.seat
        odds = {square: link_odds(belief, square) for square in each(self.position.cards[enemy])}
        return self._team(self.position, enemy, odds, lures={})

    def _team(
        self, position: Position, seat: int, links: Mapping[int, float], lures: Mapping[int, float]
    ) -> Team:
        roster, boost = self._rosters[seat], position.boost[seat]
        pieces = tuple(
            roster.piece(square, link, lures.get(square, link), boost == 1 << square)
            for square, link in links.items()
        )
        stack = Stack({(position.stacked_links[seat], position.stacked_viruses[seat]): 1})
        return roster.team(
            pieces, stack, position.firewall[seat], not position.not_found_used[seat]
        )

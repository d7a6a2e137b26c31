"""One side of the board as the search sees it, and the moves that lead on from it.

A side's moves hardly depend on the enemy's, so the same few teams meet again and again in a
search. Each is built and valued once, and remembers what its moves lead to.
"""

from typing import NamedTuple

from game.games.rainet.board import EXITS, NEIGHBOURS, SERVER, Squares, around, each
from game.games.rainet.bots import weights
from game.games.rainet.bots.routes import AHEAD, GUARD_POSTS, STEPS, within
from game.games.rainet.bots.stacks import Stack
from game.games.rainet.moves import Action, Move

STALKING_RANGE = 4


class Piece(NamedTuple):
    square: int
    link: float
    """The chance that it is a link."""
    lure: float
    """The chance that counts when it is captured, which allows for what the captor can't see."""


class Lineup(NamedTuple):
    pieces: tuple[Piece, ...]
    stack: Stack
    boost: Squares
    firewall: Squares
    has_not_found: bool


class Play:
    """A move, with what it needs of the board."""

    __slots__ = ("end", "merit", "move", "via")

    def __init__(self, move: Move, end: Squares = 0, via: Squares = 0, merit: float = 0) -> None:
        self.move = move
        self.end = end
        self.via = via
        """A boosted move needs one of these squares to be empty."""
        self.merit = merit
        """Moves are tried in this order. It grows whenever the move refutes another."""


class Side:
    """Makes a seat's teams and plays, each only once."""

    def __init__(self, seat: int, own_firewall_blocks: bool, bluff: float) -> None:
        self.seat = seat
        self.own_firewall_blocks = own_firewall_blocks
        self.bluff = bluff
        self._teams: dict[Lineup, Team] = {}
        self._steps: dict[tuple[Piece, bool], list[Play]] = {}
        self._plays: dict[Move, Play] = {}

    def team(self, lineup: Lineup) -> "Team":
        team = self._teams.get(lineup)
        if team is None:
            team = self._teams[lineup] = Team(self, lineup)
        return team

    def play(self, move: Move) -> Play:
        if move not in self._plays:
            self._plays[move] = Play(move)
        return self._plays[move]

    def steps(self, piece: Piece, boosted: bool) -> list[Play]:
        """A piece's moves on an empty board."""
        if (piece, boosted) not in self._steps:
            self._steps[piece, boosted] = self._new_steps(piece, boosted)
        return self._steps[piece, boosted]

    def _new_steps(self, piece: Piece, boosted: bool) -> list[Play]:
        start, home, goal = piece.square, EXITS[self.seat], EXITS[1 - self.seat]
        near = NEIGHBOURS[start] & ~home
        routes = dict.fromkeys(each(near), 0)
        if boosted:
            far = around(near) & ~home & ~(1 << start)
            routes |= {end: NEIGHBOURS[end] & near for end in each(far)}
        steps, keenness = STEPS[self.seat], (1 + piece.link) * (1 + boosted)
        plays = [
            Play(
                Move(Action.STEP, start, end),
                1 << end,
                via,
                keenness * (steps[start] - steps[end]) / (2 + steps[end]),
            )
            for end, via in routes.items()
        ]
        if piece.link and goal >> start & 1:
            plays.append(Play(Move(Action.STEP, start, SERVER), 1 << SERVER))
        elif piece.link and boosted and near & goal:
            plays.append(Play(Move(Action.STEP, start, SERVER), 1 << SERVER, near & goal))
        return plays


class Team:
    __slots__ = (
        "_after",
        "_steps",
        "_without",
        "appetite",
        "bait",
        "cards",
        "firewall",
        "goal",
        "lineup",
        "own_wall",
        "reach",
        "runners",
        "side",
        "stalked",
        "worth",
    )

    def __init__(self, side: Side, lineup: Lineup) -> None:
        self.side = side
        self.lineup = lineup
        self._after: dict[Play, Team] = {}
        self._without: dict[int, tuple[Piece, Team]] = {}
        self._steps: list[Play] | None = None
        pieces, stack, boost, firewall, has_not_found = lineup
        seat = side.seat
        steps, steps_home = STEPS[seat], STEPS[1 - seat]
        self.firewall = firewall
        self.own_wall = firewall if side.own_firewall_blocks else 0
        self.appetite = stack.appetite
        self.goal = EXITS[1 - seat] | 1 << SERVER
        self.runners: list[tuple[float, float, Squares, Squares]] = []
        cards = bait = 0
        race = stand_in = worth = 0.0
        decoy = weights.STAND_IN * has_not_found
        for square, link, lure in pieces:
            card, away = 1 << square, steps[square]
            cards |= card
            if lure >= weights.BAIT:
                bait |= card
            promise = (weights.BOOSTED_PROMISE if card == boost else weights.PROMISE)[away]
            race += promise * (link + (side.bluff if lure > link and away else 0))
            if promise * (1 - link) > stand_in:
                stand_in = promise * (1 - link)
            worth += weights.CARD + weights.GUARD[steps_home[square]]
            if 0 < away < len(weights.UNGUARDED):
                stake = stack.stake * (link + (1 - link) * decoy)
                self.runners.append(
                    (
                        stake * weights.UNGUARDED[away],
                        stake * weights.WALLED,
                        GUARD_POSTS[seat][square],
                        AHEAD[seat][square],
                    )
                )
        worth += stack.worth + stack.stake * (race + decoy * stand_in)
        worth += (
            weights.FIREWALL_IN_HAND * (not firewall) + weights.NOT_FOUND_IN_HAND * has_not_found
        )
        self.reach = around(cards)
        self.stalked = 0
        if boost:
            square = boost.bit_length() - 1
            rank = 7 - square // 8 if seat else square // 8
            worth += weights.BOOST_ATTACHED + weights.RAID * rank * stack.appetite
            self.reach |= within(square, 2)
            self.stalked = within(square, STALKING_RANGE)
        self.reach &= ~EXITS[seat]
        self.cards, self.bait, self.worth = cards, bait, worth

    def steps(self) -> list[Play]:
        """Its moves, were there no enemy."""
        if self._steps is None:
            blocked, boost = self.cards | self.own_wall, self.lineup.boost
            self._steps = [
                play
                for piece in self.lineup.pieces
                for play in self.side.steps(piece, 1 << piece.square == boost)
                if not play.end & blocked
            ]
        return self._steps

    def after(self, play: Play) -> "Team":
        """What a move makes of it, apart from any card that the move stacks."""
        team = self._after.get(play)
        if team is None:
            team = self._after[play] = self.side.team(self._played(play.move))
        return team

    def without(self, square: int) -> tuple[Piece, "Team"]:
        """The piece on a square, and the team that is left when it goes."""
        if square not in self._without:
            pieces, stack, boost, firewall, has_not_found = self.lineup
            (gone,) = (piece for piece in pieces if piece.square == square)
            rest = tuple(piece for piece in pieces if piece is not gone)
            left = Lineup(rest, stack, boost & ~(1 << square), firewall, has_not_found)
            self._without[square] = gone, self.side.team(left)
        return self._without[square]

    def holding(self, stack: Stack) -> "Team":
        pieces, _, boost, firewall, has_not_found = self.lineup
        return self.side.team(Lineup(pieces, stack, boost, firewall, has_not_found))

    def _played(self, move: Move) -> Lineup:
        pieces, stack, boost, firewall, has_not_found = self.lineup
        action, square, other = move
        match action:
            case Action.STEP:
                pieces = tuple(
                    [Piece(other, p.link, p.lure) if p.square == square else p for p in pieces]
                )
                boost = 1 << other if boost == 1 << square else boost
            case Action.BOOST | Action.UNBOOST:
                boost = 0 if boost else 1 << square
            case Action.FIREWALL | Action.UNFIREWALL:
                firewall = 0 if firewall else 1 << square
            case Action.SWAP:
                pieces, has_not_found = _link_brought(pieces, square, other), False
        return Lineup(pieces, stack, boost, firewall, has_not_found)


def _link_brought(pieces: tuple[Piece, ...], to: int, source: int) -> tuple[Piece, ...]:
    """After a 404 that makes sure of a link on one square, at the expense of another."""
    by_square = {piece.square: piece for piece in pieces}
    old, giver = by_square[to], by_square[source]
    by_square[to] = Piece(to, 1, 1)
    by_square[source] = Piece(source, old.link * giver.link, min(old.lure, giver.lure))
    return tuple(by_square.values())

"""Models one side of the board for the search, and what each of its moves makes of it.

A side's moves hardly depend on the enemy's, so the same teams meet again and again in a search.
Each is built and valued once, and remembers where its moves lead.
"""

from functools import cache, partial

from game.games.rainet.board import EXITS, SERVER, Squares
from game.games.rainet.bots import weights
from game.games.rainet.bots.search.piece_worth_and_moves import Piece, Play, terminal_play
from game.games.rainet.bots.search.stacks import Stack
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import Position

CLOSING = 0.25
"""With this much promise on the board, a team that needs one link may be about to win."""


class Roster:
    """Makes a seat's pieces, plays and teams, each only once, so that they compare by identity."""

    def __init__(self, seat: int, position: Position) -> None:
        self.seat = seat
        self.own_firewall_blocks = position.own_firewall_blocks
        self.closed_exits = position.closed_exits[seat]
        self.goal = EXITS[1 - seat] | 1 << SERVER
        self.piece = cache(partial(Piece, seat, self.closed_exits))
        self.play = cache(terminal_play)
        self.team = cache(partial(Team, self))


class Team:
    """Holds one side's pieces, stack and terminal cards."""

    __slots__ = (
        "_after", "_steps", "_without", "bait", "blocked", "cards", "firewall", "has_not_found",
        "is_closing", "pieces", "reach", "roster", "runners", "stack", "stalks", "worth",
    )  # fmt: skip

    def __init__(
        self,
        roster: Roster,
        pieces: tuple[Piece, ...],
        stack: Stack,
        firewall: Squares,
        has_not_found: bool,
    ) -> None:
        self.roster = roster
        self.pieces = pieces
        self.stack = stack
        self.firewall = firewall
        self.has_not_found = has_not_found
        self._after: dict[Play, Team] = {}
        self._without: dict[int, tuple[Piece, Team]] = {}
        self._steps: list[Play] | None = None
        self._survey()

    def _survey(self) -> None:
        """Sum up the pieces. This is where a search spends most of its time, hence the one loop."""
        cards = bait = reach = stalks = 0
        worth = promise = best_stand_in = links = 0.0
        self.runners: list[Piece] = []
        for piece in self.pieces:
            cards |= piece.card
            bait |= piece.bait
            reach |= piece.reach
            stalks |= piece.stalks
            worth += piece.worth
            promise += piece.promise
            links += piece.link
            if piece.stand_in > best_stand_in:
                best_stand_in = piece.stand_in
            if piece.unguarded:
                self.runners.append(piece)
        self.cards, self.bait, self.reach, self.stalks = cards, bait, reach, stalks
        self.blocked = cards | self.firewall if self.roster.own_firewall_blocks else cards
        self.is_closing = self.stack.needs_one_link and promise >= CLOSING
        if self.has_not_found:
            worth += weights.NOT_FOUND_IN_HAND
            promise += weights.STAND_IN * best_stand_in if links else 0
        if not self.firewall:
            worth += weights.FIREWALL_IN_HAND
        worth += weights.LAST_CARDS[len(self.pieces)]
        self.worth = worth + self.stack.worth + self.stack.stake * promise

    def lead(self, foe: "Team") -> float:
        """Returns how far ahead it is with the move, without looking further."""
        pressure = self._pressure(foe) - foe._pressure(self)
        return self.worth - foe.worth + pressure + weights.TO_MOVE

    def _pressure(self, foe: "Team") -> float:
        """Returns the part of its worth that depends on where the enemy is."""
        bait = foe.bait & ~foe.firewall
        hunt = weights.ATTACK * (self.reach & bait).bit_count()
        hunt += weights.STALK * (self.stalks & bait).bit_count()
        breakaway = 0.0
        for piece in self.runners:
            guards = (piece.guard_posts & foe.cards).bit_count()
            if guards <= 1 and not piece.ahead & foe.firewall:
                link = piece.link + (1 - piece.link) * weights.STAND_IN * self.has_not_found
                breakaway += link * piece.unguarded * (weights.ONE_GUARD if guards else 1)
        return self.stack.appetite * hunt + self.stack.stake * breakaway

    def steps(self) -> list[Play]:
        """Returns its cards' moves, were there no enemy."""
        if self._steps is None:
            blocked = self.blocked
            self._steps = [
                play for piece in self.pieces for play in piece.steps() if not play.end & blocked
            ]
        return self._steps

    def after(self, play: Play) -> "Team":
        """Returns what a move that stacks no card makes of it."""
        team = self._after.get(play)
        if team is None:
            team = self._after[play] = self._played(play.move)
        return team

    def stepped(self, start: int, end: int, stack: Stack) -> "Team":
        """Returns the team with a card moved, or gone into the server, and with this stack."""
        pieces, index = self.pieces, self._index(start)
        old = pieces[index]
        new = () if end == SERVER else (self.roster.piece(end, old.link, old.lure, old.boosted),)
        pieces = pieces[:index] + new + pieces[index + 1 :]
        return self.roster.team(pieces, stack, self.firewall, self.has_not_found)

    def without(self, square: int) -> tuple[Piece, "Team"]:
        """Returns the piece on a square, and the team that its capture leaves."""
        loss = self._without.get(square)
        if loss is None:
            loss = self.piece_on(square), self.stepped(square, SERVER, self.stack)
            self._without[square] = loss
        return loss

    def piece_on(self, square: int) -> Piece:
        return self.pieces[self._index(square)]

    def _index(self, square: int) -> int:
        for index, piece in enumerate(self.pieces):
            if piece.square == square:
                return index
        raise LookupError(square)

    def _played(self, move: Move) -> "Team":
        action, square, other = move
        if action is Action.STEP:
            return self.stepped(square, other, self.stack)
        pieces, firewall, has_not_found = self.pieces, self.firewall, self.has_not_found
        match action:
            case Action.BOOST | Action.UNBOOST:
                pieces = self._boosted(square if action is Action.BOOST else None)
            case Action.FIREWALL | Action.UNFIREWALL:
                firewall = 0 if firewall else 1 << square
            case Action.SWAP:
                pieces, has_not_found = self._with_link_brought(square, other), False
        return self.roster.team(pieces, self.stack, firewall, has_not_found)

    def _boosted(self, square: int | None) -> tuple[Piece, ...]:
        make = self.roster.piece
        return tuple(
            make(old.square, old.link, old.lure, old.square == square) for old in self.pieces
        )

    def _with_link_brought(self, square: int, source: int) -> tuple[Piece, ...]:
        """Returns the team after a 404 that makes sure of a link on one square, at the cost of
        another's odds.
        """
        taker, giver, make = self.piece_on(square), self.piece_on(source), self.roster.piece
        changed = {
            taker: make(square, 1, 1, taker.boosted),
            giver: make(
                source, taker.link * giver.link, min(taker.lure, giver.lure), giver.boosted
            ),
        }
        return tuple(changed.get(piece, piece) for piece in self.pieces)

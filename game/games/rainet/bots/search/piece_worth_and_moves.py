"""Models a card for the search: its odds, its worth where it stands, and its moves."""

from game.games.rainet.board import ALL, ONE_STEP, SERVER, Squares, each
from game.games.rainet.bots import weights
from game.games.rainet.bots.routes import AHEAD, GUARD_POSTS, STEPS, within
from game.games.rainet.moves import Action, Move

FIRST_MERIT = {Action.BOOST: 0.4, Action.FIREWALL: 0.4, Action.SWAP: 2.0}
"""Where terminal cards start in the order of moves. A link's step onto an EXIT starts at 1."""


class Play:
    """Holds a move, with what it needs of the board."""

    __slots__ = ("end", "merit", "move", "via")

    def __init__(self, move: Move, merit: float, via: Squares = 0) -> None:
        self.move = move
        self.merit = merit
        """Moves are tried in this order. It grows whenever the move refutes another."""
        self.end = 1 << move.other if move.action is Action.STEP else 0
        self.via = via
        """A double step needs one of these squares to be empty."""


class Piece:
    """Models one card on one square."""

    __slots__ = (
        "_steps", "ahead", "bait", "boosted", "card", "closed_exits", "guard_posts", "link", "lure",
        "promise", "reach", "seat", "square", "stalks", "stand_in", "unguarded", "worth",
    )  # fmt: skip

    def __init__(
        self,
        seat: int,
        closed_exits: Squares,
        square: int,
        link: float,
        lure: float,
        boosted: bool = False,
    ) -> None:
        self.seat = seat
        self.closed_exits = closed_exits
        self.square = square
        self.link = link
        """The chance that it is a link."""
        self.lure = lure
        """The chance that counts when it is captured: our own cards are partly hidden too."""
        self.boosted = boosted
        self.card: Squares = 1 << square
        self.bait = self.card if lure >= weights.BAIT else 0
        self.reach = within(square, 1 + boosted) & ~closed_exits
        self.stalks = within(square, weights.STALKING_RANGE) if boosted else 0
        self.ahead = AHEAD[seat][square]
        self.guard_posts = GUARD_POSTS[seat][square]
        self._steps: list[Play] | None = None
        self._appraise()

    def _appraise(self) -> None:
        to_go, from_home = STEPS[self.seat][self.square], STEPS[1 - self.seat][self.square]
        promise = (weights.BOOSTED_PROMISE if self.boosted else weights.PROMISE)[to_go]
        # Nobody takes a card that lingers on an EXIT for a link.
        bluffs = self.lure > self.link and to_go > 0
        self.promise = promise * (self.link + weights.BLUFF * bluffs)
        self.stand_in = promise * (1 - self.link)
        self.unguarded = weights.UNGUARDED[to_go]
        self.worth = weights.GUARD[from_home]
        if self.boosted:
            self.worth += weights.BOOSTED_VIRUS * (1 - self.link)

    def steps(self) -> list[Play]:
        """Returns its moves on an empty board. A sure virus stays out of the server."""
        if self._steps is None:
            self._steps = [
                Play(Move(Action.STEP, self.square, end), self._progress(end), via)
                for end, via in self._routes().items()
            ]
        return self._steps

    def _routes(self) -> dict[int, Squares]:
        """Returns each end of a move, with the squares a double step may cross to get there."""
        one_step = ONE_STEP[self.seat]
        near = one_step[self.square] & ~self.closed_exits
        routes = dict.fromkeys(each(near), 0)
        for halfway in each(near & ALL if self.boosted else 0):
            for end in each(one_step[halfway] & ~(near | self.card | self.closed_exits)):
                routes[end] = routes.get(end, 0) | 1 << halfway
        if not self.link:
            routes.pop(SERVER, None)
        return routes

    def _progress(self, end: int) -> float:
        if end == SERVER:
            return 0
        steps = STEPS[self.seat]
        keenness = (1 + self.link) * (1 + self.boosted)
        return keenness * (steps[self.square] - steps[end]) / (2 + steps[end])


def terminal_play(move: Move) -> Play:
    return Play(move, FIRST_MERIT.get(move.action, 0))

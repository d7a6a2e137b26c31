"""Scores a position by rules of thumb. A first link in the stack is worth 100."""

from game.games.rainet.board import EXITS, SERVER, Squares, each
from game.games.rainet.bots.routes import in_reach, steps_from_nearest, steps_to_exit
from game.games.rainet.position import TO_END, Position

WIN = 1200
LINKS_WORTH = (0, 100, 210, 350, WIN)
VIRUSES_COST = (0, 50, 120, 250, WIN)
"""Both by the number in a stack."""
LINK = LINKS_WORTH[1]
CARD = 12
"""What any card is worth for being on the board."""

PROMISE = (0.75, 0.46, 0.36, 0.29, 0.23, 0.18, 0.14, 0.10, 0.07, 0.04, 0.02, 0.01, 0.0)
"""The share of a stacked link that a link on the board is worth, by its turns from an EXIT."""
MENACE = (0.9, 0.5, 0.25, 0.12, 0.06, 0.03, 0.02, 0.01, 0.0, 0.0, 0.0, 0.0, 0.0)
"""The same for an enemy link, which matters less until it is close."""
BLUFF = 95
"""A face-down virus runs as if it were a link of this worth, as far as the enemy's door."""
DOOR = 2
"""Turns from an EXIT."""
UNGUARDED = 0.05
"""What each step between a runner and the nearest defender adds to its menace."""
WATCHED = 0.65
"""What is left of a runner's menace when each step forward can be met by a capture."""

ENEMY_DARES = (0.6, 0.55, 0.45, 0.15)
"""The chance that the enemy takes a face-down card, by the viruses in its stack."""
ATTACK = 0.15
"""The share of a capture that its threat is worth."""
CHASE = 0.03
"""The share of a capture that each step towards it is worth."""
CHASE_RANGE = 8
TOP_PRIZE = 2 * LINK
"""Even a winning capture lures no more than this, since its target can run."""

BOOST_ATTACHED = 6
BOOST_WASTED = -20
FIREWALL_IN_HAND = 14
NOT_FOUND_IN_HAND = 30
FACE_UP_LINK = 22


class Judge:
    """Scores the positions that one seat's move may lead to, with the enemy to reply."""

    def __init__(self, seat: int, link_odds: dict[int, float], impatience: float) -> None:
        """Sets up the scoring. `impatience` runs from 0 to 1, and trades care for a result."""
        self.seat = seat
        self.enemy = 1 - seat
        self.link_odds = link_odds
        self.impatience = impatience

    def score(self, position: Position) -> float:
        loser = position.loser()
        if loser is not None:
            return WIN if loser == self.enemy else -WIN
        covered = in_reach(position, self.seat)
        return (
            _material(position, self.seat)
            - _material(position, self.enemy)
            + self._advance(position)
            + self._hunt(position, covered)
            + self._terminal_cards(position)
            - self._exposure(position)
            - self._menace(position, covered)
        )

    def _advance(self, position: Position) -> float:
        """Scores links on their way to the server, and viruses that pose as links."""
        own = position.cards[self.seat]
        links = [PROMISE[turns] for turns in _turns(position, self.seat, own & position.links)]
        decoys = own & ~position.links & ~position.face_up
        bluffs = [PROMISE[max(turns, DOOR)] for turns in _turns(position, self.seat, decoys)]
        # A virus on an EXIT is only in its own links' way.
        idle = (own & ~position.links & EXITS[self.enemy]).bit_count()
        return _race(position, self.seat, links) + BLUFF * sum(bluffs) - CARD * idle

    def _hunt(self, position: Position, covered: Squares) -> float:
        """Scores closing in on the enemy card that is most worth taking."""
        link, virus = _next_link(position, self.seat), _next_virus(position, self.seat)
        best = 0.0
        for square in each(position.cards[self.enemy] & ~position.closed_exits[self.seat]):
            odds = self.link_odds[square]
            prize = max(odds * link - (1 - odds) * virus, self.impatience * odds * LINK)
            gap = steps_from_nearest(position.cards[self.seat], square)
            share = CHASE * (CHASE_RANGE - gap) + ATTACK * (covered >> square & 1)
            best = max(best, min(prize, TOP_PRIZE) * share)
        return best

    def _terminal_cards(self, position: Position) -> float:
        seat = self.seat
        return (
            _boost_worth(position, seat)
            + FIREWALL_IN_HAND * (not position.firewall[seat])
            + NOT_FOUND_IN_HAND * (not position.not_found_used[seat])
            - FACE_UP_LINK * (position.face_up & position.cards[seat] & position.links).bit_count()
        )

    def _exposure(self, position: Position) -> float:
        """Returns what leaving a link where the enemy can take it is likely to cost."""
        exposed = position.cards[self.seat] & position.links & in_reach(position, self.enemy)
        if not exposed:
            return 0
        dares = ENEMY_DARES[position.stacked_viruses[self.enemy]] * (1 - self.impatience)
        chance = 1 if exposed & position.face_up else dares
        progress = PROMISE[min(_turns(position, self.seat, exposed))]
        own_loss = CARD + progress * _next_link(position, self.seat)
        return chance * (_next_link(position, self.enemy) + own_loss)

    def _menace(self, position: Position, covered: Squares) -> float:
        """Returns what the enemy's runners are worth to it."""
        runners = position.cards[self.enemy]
        turns_away = _turns(position, self.enemy, runners)
        shares = [
            self.link_odds[square] * MENACE[turns] * self._freedom(position, square, covered)
            for square, turns in zip(each(runners), turns_away, strict=True)
        ]
        return _race(position, self.enemy, shares)

    def _freedom(self, position: Position, runner: int, covered: Squares) -> float:
        """Returns how much more, or less, a runner matters for the state of the defence."""
        steps = steps_to_exit(position, self.enemy)
        if steps[runner] == 0:
            return 1
        safe = position.reach(self.enemy, runner) & ~covered
        if safe & (EXITS[self.seat] | 1 << SERVER):
            return MENACE[0] / MENACE[1]  # As good as on the EXIT already.
        can_advance = any(steps[square] < steps[runner] for square in each(safe))
        gap = steps_from_nearest(position.cards[self.seat], runner)
        return (1 if can_advance else WATCHED) + UNGUARDED * gap


def _material(position: Position, seat: int) -> float:
    return (
        LINKS_WORTH[position.stacked_links[seat]]
        - VIRUSES_COST[position.stacked_viruses[seat]]
        + CARD * position.cards[seat].bit_count()
    )


def _boost_worth(position: Position, seat: int) -> float:
    carrier = position.boost[seat]
    if not carrier:
        return 0
    # A virus is boosted to hunt, which is over once any capture may lose the game.
    hunt_is_over = position.stacked_viruses[seat] == TO_END - 1
    return BOOST_WASTED if hunt_is_over and not carrier & position.links else BOOST_ATTACHED


def _next_link(position: Position, seat: int) -> float:
    stacked = position.stacked_links[seat]
    return LINKS_WORTH[stacked + 1] - LINKS_WORTH[stacked]


def _next_virus(position: Position, seat: int) -> float:
    stacked = position.stacked_viruses[seat]
    return VIRUSES_COST[stacked + 1] - VIRUSES_COST[stacked]


def _turns(position: Position, seat: int, cards: Squares) -> list[int]:
    """Returns how many turns each of these cards needs to reach an EXIT."""
    steps, boost = steps_to_exit(position, seat), position.boost[seat]
    return [(steps[card] + 1) // 2 if boost >> card & 1 else steps[card] for card in each(cards)]


def _race(position: Position, seat: int, shares: list[float]) -> float:
    """Returns the worth of a seat's runners. Only the leader can be its next link."""
    return LINK * sum(shares) + (_next_link(position, seat) - LINK) * max(shares, default=0)

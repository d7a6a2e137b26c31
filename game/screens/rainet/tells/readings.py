"""Works out what the network believed of a player's cards during a game, and what made it so."""

from itertools import pairwise
from statistics import fmean
from typing import Any, Literal, NamedTuple

from game.games.rainet.board import NAMES, SETUP_SQUARES
from game.games.rainet.bots.levels import HardBot
from game.games.rainet.bots.possible_positions import possible_positions
from game.games.rainet.hidden_cards import follow
from game.games.rainet.tells.conduct import Conduct, deeds
from game.games.rainet.view import Kind, RaiNetView
from game.match import replay
from game.screens.rainet.card_tracking import trails

SURE = 0.65
"""A belief of this much, either way, counts as a guess."""
LEAST_SHIFT = 0.05
"""A move that shifts a belief by less is not blamed for it."""

Verdict = Literal["read", "fooled", "hidden"]


class Glance(NamedTuple):
    """Holds the table after one of the player's moves, and what the opponent made of it."""

    view: RaiNetView
    """The player's own."""
    beliefs: dict[str, float]
    """By the square of each card that is in doubt, the chance that it is a link."""
    counted: dict[str, float]
    """The same, by counting alone."""


class Reading(NamedTuple):
    """Says how well one card was read."""

    start: str
    kind: Kind
    belief: float
    """The chance that it is a link, when it was last in doubt."""
    glance: Glance
    """After its own move that shifted the belief most, or else when the card was last in doubt."""
    square: str
    """Where it stood then."""
    shift: float = 0
    """How far that move took the belief toward its verdict, or 0 if no move stands out."""
    conduct: Conduct | None = None
    """What the card did in that move."""

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.kind, self.belief)


def guess(belief: float) -> Kind | None:
    return "link" if belief >= SURE else "virus" if belief <= 1 - SURE else None


def verdict_on(kind: Kind, belief: float) -> Verdict:
    return "hidden" if guess(belief) is None else "read" if guess(belief) == kind else "fooled"


def readings(record: str, seat: int) -> list[Reading]:
    """Returns a reading of each of the seat's cards that was ever in doubt. It loads numpy."""
    glances = []
    for match in replay(record):
        views: list[Any] = [match.view(seat), match.view(1 - seat)]
        if match.to_act == (1 - seat,) and views[0].first is not None:
            glances.append(glance_at(*views))
    squares = [
        {card: NAMES[square] for square, card in follow(each.view, seat, False).on_board.items()}
        for each in glances
    ]
    found = []
    for card in range(8):
        pairs = zip(glances, squares, strict=True)
        if seen := [(each, at[card]) for each, at in pairs if at.get(card) in each.beliefs]:
            found.append(read_card(seat, card, seen))
    return found[::-1] if seat else found


def glance_at(own: RaiNetView, theirs: RaiNetView) -> Glance:
    worlds, beliefs = possible_positions(theirs), HardBot().assess(theirs).links()
    odds = {s: fmean(world.links >> NAMES.index(s) & 1 for world in worlds) for s in beliefs}
    counted = {square: chance for square, chance in odds.items() if 0 < chance < 1}
    return Glance(own, {square: beliefs[square] for square in counted}, counted)


def read_card(seat: int, card: int, seen: list[tuple[Glance, str]]) -> Reading:
    """Reads a card, from each glance at which it was in doubt and its square at the time."""
    last, square = seen[-1]
    setup, start = last.view.sides[seat].setup, NAMES[SETUP_SQUARES[seat][card]]
    assert setup
    kind: Kind = "link" if setup[card] == "L" else "virus"
    reading = Reading(start, kind, last.beliefs[square], last, square)
    if reading.verdict == "hidden":
        return reading
    # What counting explains is taken off, since no move of the player's is to blame for it.
    leans = [0, *(glance.beliefs[at] - glance.counted[at] for glance, at in seen)]
    way = 1 if reading.belief > 0.5 else -1
    shifts = [way * (after - before) for before, after in pairwise(leans)]
    for shift, (glance, at) in sorted(zip(shifts, seen, strict=True), key=lambda pair: -pair[0]):
        if shift >= LEAST_SHIFT and glance.view.history:
            conduct = _last_conduct(glance.view, seat, at)
            if conduct or at in glance.view.history[-1].move:
                return reading._replace(glance=glance, square=at, shift=shift, conduct=conduct)
    return reading


def _last_conduct(view: RaiNetView, seat: int, square: str) -> Conduct | None:
    """Returns what the card on a square did in the last turn, if it had not done so before."""
    wanted = trails(view)[square].number, len(view.history) - 1
    done = [deed.conduct for deed, turn in deeds(view, seat).items() if (deed.card, turn) == wanted]
    return done[-1] if done else None

"""Rates a hand, and a play from it, by rules of thumb."""

from game.games.presidents.moves import PASS, Play, plays
from game.games.presidents.packed_hands import ACE, TWO, WILD, Hand, by_rank, counts_of
from game.games.presidents.view import PresidentsView

SET_WORTH = (-1.05, -1.0, -0.95, -0.9, -0.85, -0.75, -0.65, -0.5, -0.35, -0.15, 0.1, 0.45)
"""In leads, by rank up to the aces: a low set costs a lead to shed, and a high one wins one."""
EXTRA_CARD_WORTH = 0.1
WILD_WORTH = 0.7
TWO_WORTH = 1.0
LEAD_WORTH = 1.0
PASS_COST = 0.2
WAY_OUT_WORTH = 100


def strength(hand: Hand) -> float:
    """Returns the leads that a hand can win, less those that it needs."""
    counts = counts_of(hand)
    sets = zip(SET_WORTH, counts, strict=False)
    naturals = sum(worth + EXTRA_CARD_WORTH * (count - 1) for worth, count in sets if count)
    return naturals + WILD_WORTH * counts[WILD] + TWO_WORTH * counts[TWO]


def match_wins(view: PresidentsView) -> bool:
    """Returns whether a match takes the trick, as one that skips the only rival does too."""
    return not view.options.is_common or len(view.hand_sizes) - len(view.out) == 2


def merit(play: Play, hand: Hand, top: Play | None, unseen: Hand, match_wins: bool) -> float:
    if play is PASS:
        return strength(hand) - PASS_COST
    rest = hand - play.cards
    at_once = play.rank == TWO or (match_wins and top is not None and play.rank == top.rank)
    if not rest or (at_once and _sets_left(rest) <= 1):
        return WAY_OUT_WORTH - counts_of(rest)[TWO] - bool(rest)
    if top is None:
        # The lead is already won, so the only question is what to shed with it.
        if _sets_left(rest) <= 1 and _unbeatable(play, unseen):
            return WAY_OUT_WORTH / 2
        return strength(rest)
    return strength(rest) + LEAD_WORTH * (at_once or _unbeatable(play, unseen))


def _sets_left(hand: Hand) -> int:
    """Counts a hand's sets, without twos, which win the lead back, or wild threes."""
    return sum(map(bool, by_rank(hand)[: ACE + 1]))


def _unbeatable(play: Play, unseen: Hand) -> bool:
    """Returns whether nothing but a two can take the trick from this play."""
    return all(reply is PASS or reply.rank == TWO for reply in plays(unseen, play))

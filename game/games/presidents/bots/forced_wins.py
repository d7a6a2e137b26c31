"""Searches for a way to be the next one out, whatever the rivals hold and do.

No hands are guessed. A rival may play any unseen cards that it could hold, so a way out that is
found works in every deal that fits the view. Against a single rival that is the real deal.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.games.presidents.bots.dominated_moves import (
    is_whole,
    sensible_moves,
    sets_in,
)
from game.games.presidents.hidden_cards import (
    ceilings,
    known_cards,
    own_hand,
    unplayed_cards,
    unseen_cards,
)
from game.games.presidents.moves import PASS, Play, plays, top_of
from game.games.presidents.packed_hands import (
    RANK_BITS,
    SUIT_BITS,
    TWO,
    WILD,
    Hand,
    by_rank,
    first_of,
    names,
)
from game.games.presidents.view import PresidentsView

STEPS = 3000
"""Positions that a search of more than two turns may visit."""
MOST_SETS = 3
"""While one of several rivals holds a two, a hand of more sets is not worth searching."""
ANY_CARD = -1


class Rival(NamedTuple):
    known: Hand
    hidden: int
    """How many more cards it holds."""
    allowed: Hand
    """A mask of the ranks that those can have."""


class Node(NamedTuple):
    hand: Hand
    rivals: tuple[Rival, ...]
    unseen: Hand
    """Without the known cards."""
    turn: int
    """0 for the searcher, and then the rivals in their order."""
    top: Play | None
    to_answer: int
    """How many passes would end the trick."""


class OutOfSteps(Exception):
    pass


def forced_win(view: PresidentsView, turns: float = inf) -> Play | None:
    """Returns a play that is sure to get the seat out next, within so many of its turns.

    It misses none in one or two turns. A longer one it may miss.
    """
    hand = own_hand(view)
    if view.gift_due or _fewest_turns(hand) > turns or not _is_worth_searching(view):
        return None
    legal = _likeliest_first(hand, top_of(view))
    search, root = Search(view.options.is_common), _root(view)
    for few in 1, 2:
        if play := search.winning_play(root, legal, few):
            return play
    search.steps_left, sensible = STEPS, sensible_moves(view)
    tried = [play for play in legal if play in sensible]
    if len(root.rivals) == 1 and turns == inf:
        # Against one rival, a move that looks wasteful is now and then the only one that wins.
        tried += [play for play in legal if play not in sensible]
    with suppress(OutOfSteps):
        return search.winning_play(root, tried, turns)
    return None


def is_forced_win(view: PresidentsView, play: Play) -> bool:
    """Returns whether this play is found to get the seat out next."""
    if not _is_worth_searching(view):
        return False
    with suppress(OutOfSteps):
        return bool(Search(view.options.is_common, STEPS).winning_play(_root(view), [play], inf))
    return False


class Search:
    def __init__(self, match_skips: bool, steps: float = inf) -> None:
        self.match_skips = match_skips
        self.steps_left = steps
        self.solved: dict[tuple[Node, float], bool] = {}

    def winning_play(self, node: Node, choices: list[Play], turns: float) -> Play | None:
        for play in choices:
            rest = node.hand - play.cards
            if not rest:
                return play
            if _fewest_turns(rest) < turns and self._wins(
                self._after(node, play, rest, node.rivals, node.unseen), turns - 1
            ):
                return play
        return None

    def _wins(self, node: Node, turns: float) -> bool:
        key = node, turns
        if key not in self.solved:
            self.steps_left -= 1
            if self.steps_left < 0:
                raise OutOfSteps
            self.solved[key] = self._solve(node, turns)
        return self.solved[key]

    def _solve(self, node: Node, turns: float) -> bool:
        if not node.turn:
            return bool(self.winning_play(node, _likeliest_first(node.hand, node.top), turns))
        if node.top is None and len(node.rivals) > 1 and _fewest_turns(node.hand) > 1:
            return False  # Against several rivals, it is hardly ever sure after the lead is lost.
        before, after = node.rivals[: node.turn - 1], node.rivals[node.turn :]
        for play, rival, unseen in _rival_plays(node):
            if not rival.known and not rival.hidden:
                return False
            if not self._wins(
                self._after(node, play, node.hand, (*before, rival, *after), unseen), turns
            ):
                return False
        return True

    def _after(
        self, node: Node, play: Play, hand: Hand, rivals: tuple[Rival, ...], unseen: Hand
    ) -> Node:
        """Moves the trick on. Once nobody is left to answer, the turn is back at its winner."""
        top, seats = node.top, len(rivals) + 1
        if play is PASS:
            moved, to_answer = 1, node.to_answer - 1
        else:
            matches = top is not None and play.rank == top.rank
            wins = play.rank == TWO or (matches and not self.match_skips)
            moved = seats if wins else 1 + matches
            top, to_answer = play, seats - moved
        turn = (node.turn + moved) % seats
        return Node(hand, rivals, unseen, turn, top if to_answer else None, to_answer)


def _is_worth_searching(view: PresidentsView) -> bool:
    return (
        sets_in(own_hand(view)) <= MOST_SETS
        or len(view.hand_sizes) - len(view.out) == 2
        or not by_rank(unseen_cards(view))[TWO]
    )


def _root(view: PresidentsView) -> Node:
    known, limits, order = known_cards(view), ceilings(view), view.order
    unseen, own_place = unplayed_cards(view) - sum(known), order.index(view.to_act[0])
    rivals = tuple(
        Rival(
            known[seat],
            view.hand_sizes[seat] - len(names(known[seat])),
            _ranks_up_to(limits[seat], unseen) if seat in limits else ANY_CARD,
        )
        for seat in order[own_place + 1 :] + order[:own_place]
        if view.hand_sizes[seat]
    )
    to_answer = 0
    if view.top:
        passes = view.trick[::-1].index(view.top) + (view.skipped is not None)
        to_answer = len(rivals) + (view.top.seat in view.out) - passes
    return Node(own_hand(view), rivals, unseen, 0, top_of(view), to_answer)


def _ranks_up_to(card: Hand, unseen: Hand) -> Hand:
    """Returns a mask of the ranks, up to the best unseen card that is no better than this one."""
    bits = (unseen & (card << SUIT_BITS) - 1).bit_length()
    return (1 << -(-bits // RANK_BITS) * RANK_BITS) - 1


def _rival_plays(node: Node) -> Iterator[tuple[Play, Rival, Hand]]:
    """Yields what the rival might play, with what is then left of it and of the unseen cards."""
    rival = node.rivals[node.turn - 1]
    others = node.rivals[: node.turn - 1] + node.rivals[node.turn :]
    possible = rival.known + (node.unseen & rival.allowed if rival.hidden else 0)
    for play in _likeliest_first(possible, node.top):
        known, hidden, unseen = rival.known, rival.hidden, node.unseen
        for rank, count in (play.rank, play.count - play.wilds), (WILD, play.wilds):
            if count:
                shown = first_of(rank, by_rank(known)[rank], count)
                drawn = count - len(names(shown))
                known, hidden = known - shown, hidden - drawn
                unseen -= first_of(rank, by_rank(unseen)[rank], drawn)
        if hidden >= 0 and all(_can_be_dealt(other, unseen) for other in others):
            yield play, Rival(known, hidden, rival.allowed), unseen


def _can_be_dealt(rival: Rival, unseen: Hand) -> bool:
    return rival.allowed == ANY_CARD or len(names(unseen & rival.allowed)) >= rival.hidden


@lru_cache(maxsize=1024)
def _likeliest_first(hand: Hand, top: Play | None) -> list[Play]:
    """Orders the plays: a match, a two, whole sets from the top, broken ones, and a pass."""

    def doubt(play: Play) -> tuple[int, ...]:
        if play is PASS:
            return (3,)
        if play.rank == TWO or (top and play.rank == top.rank):
            return 0, play.rank
        return 2 - is_whole(play, hand), play.wilds, -play.rank

    return sorted(plays(hand, top), key=doubt)


def _fewest_turns(hand: Hand) -> int:
    twos = len(names(hand >> TWO * RANK_BITS << TWO * RANK_BITS))
    return max(sets_in(hand), bool(by_rank(hand)[WILD])) + twos

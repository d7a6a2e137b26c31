"""Finds positions for Callbreak's puzzles, in the deals of a quick bot that hoards its winners.

A puzzle's bid is the least that its obvious card may miss, which may not be what the bot bid.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from game.core.cards import NAMES, OF_SUIT, QUEEN, SPADES, Card, each, rank_of, suit_of
from game.games.callbreak.position import PLAYERS, SEATS, Position
from game.games.callbreak.puzzles import CallbreakPuzzle, Ending
from game.games.callbreak.view import CallbreakView
from game.match import Match, rules_of
from game.search.forced_goal import OutOfEffort, PlanSearch
from tools.puzzles.miner import Source

MOST_DEALS = {3: 200, 4: 250, 5: 100}
"""By the cards in hand. A proof plays every line of every deal."""
MOST_EFFORT = 25_000
GLANCE = 250
"""A move that this many states do not refute is taken to win, which spares most of the work."""
MOST_BID = 7
SHORT_ENDINGS = 5
"""One game in this many is played on to the shortest ending, which is by far the commonest."""


def positions(seed: int) -> Iterator[CallbreakPuzzle]:
    rng, match = Random(seed), Match("callbreak", seed, deals=1)
    position: Position = rules_of(match).deal.position  # type: ignore[attr-defined]
    for _ in range(2 * PLAYERS):
        match.play(position.turn, "pass")
    for _ in range(PLAYERS):
        match.play(position.turn, f"bid {_bid(position.hands[position.turn])}")
    fewest = min(MOST_DEALS) + (seed % SHORT_ENDINGS > 0)
    while (size := position.hands[position.turn].bit_count()) >= fewest:
        if size in MOST_DEALS and position.playable().bit_count() > 2:
            yield from _at_its_limit(match.view(position.turn))
        match.play(position.turn, NAMES[_choose(position, rng)])


def _bid(hand: int) -> int:
    honours = sum(rank_of(card) > QUEEN for card in each(hand))
    return max(1, honours + max(0, (hand & OF_SUIT[SPADES]).bit_count() - 2))


def _choose(position: Position, rng: Random) -> Card:
    def worth(card: Card) -> float:
        return rank_of(card) + 4 * (suit_of(card) == position.trump) + rng.uniform(0, 6)

    return min(each(position.playable()), key=worth)


def _at_its_limit(view: CallbreakView) -> Iterator[CallbreakPuzzle]:
    """Yield the position with the least bid that its obvious card may miss."""
    known = CallbreakPuzzle(view).knowledge(view)
    seat, obvious = known.seat, known.moves()[0]
    others = [other for other in SEATS if other != seat]
    unseen = known.holdings[others[0]] | known.holdings[others[1]] | known.holdings[others[2]]
    holders = (tuple(s for s in others if known.holdings[s] >> card & 1) for card in each(unseen))
    if _deals(tuple(sorted(holders)), known.sizes) > MOST_DEALS[len(view.hand)]:
        return
    for needed in range(1, len(view.hand) + 1):
        ending = Ending(seat, known.trump, known.holdings, known.sizes, seat, known.trick, needed)
        if _may_win(ending, obvious):
            continue
        bid = view.won[seat] + needed
        if bid <= MOST_BID and any(_may_win(ending, card) for card in ending.moves()[1:]):
            bids = (*view.bids[:seat], bid, *view.bids[seat + 1 :])
            yield CallbreakPuzzle(replace(view, bids=bids))
        return


@lru_cache(maxsize=100_000)
def _deals(holders: tuple[tuple[int, ...], ...], room: tuple[int, ...]) -> int:
    """Count the ways to give each card to one of its possible holders."""
    if not holders:
        return 1
    return sum(
        _deals(holders[1:], (*room[:seat], room[seat] - 1, *room[seat + 1 :]))
        for seat in holders[0]
        if room[seat]
    )


def _may_win(ending: Ending, card: Card) -> bool:
    try:
        return PlanSearch(ending.seat, GLANCE).wins(ending, card)
    except OutOfEffort:
        return True


def theme(ending: Ending, card: Card) -> str:
    suit = "trump" if suit_of(card) == ending.trump else "side suit"
    return f"{'follow' if ending.trick.size else 'lead'} {suit} of {ending.sizes[ending.seat]}"


SOURCE = Source(positions, theme, MOST_EFFORT, shortest=3, longest_proof=50_000)

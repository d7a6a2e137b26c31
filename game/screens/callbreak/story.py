"""Finds the moments of a finished game of Callbreak in its score sheet and its last deal."""

from collections.abc import Iterator

from game.core.cards import SUIT_WORDS
from game.games.callbreak.position import PLAYERS, TRICKS
from game.games.callbreak.view import CallbreakView, Result
from game.screens.base.seat_names import Names
from game.screens.base.story import READERS_BONUS, Moment, favouring_reader, lasting_lead


def moments(view: CallbreakView, names: Names) -> Iterator[Moment]:
    points = {result.deal: result.points for result in view.sheet}
    yield from lasting_lead("Deal", points, view.scores, names)
    for result in view.sheet:
        yield from favouring_reader(_of_deal(view, result, names), names)


def _of_deal(view: CallbreakView, result: Result, names: Names) -> Iterator[Moment]:
    when, most = f"Deal {result.deal}", max(result.won)
    if result.won.count(most) == 1:
        seat = result.won.index(most)
        text = f"{names[seat]} took the most tricks: {most}."
        yield Moment((result.deal, PLAYERS), when, seat, text, "most", -READERS_BONUS)
    is_on_the_table = result.deal == view.deal and len(view.tricks) == TRICKS
    for seat, (bid, won) in enumerate(zip(result.bids, result.won, strict=True)):
        if bid is None:
            continue
        if won == bid - 1:
            deed, kind, weight = f"bid {bid}, and fell one trick short", "nearly", bid + 2
        elif won < bid:
            deed, kind, weight = f"bid {bid}, but took only {won}", "missed", bid + 1
        elif seat == result.caller:
            deed, kind, weight = f"called {SUIT_WORDS[result.trump]}, and made {bid}", "call", bid
        elif won == bid and is_on_the_table and view.tricks[-1].winner == seat:
            deed, kind, weight = f"made a bid of {bid} on the last trick", "late", bid + 3
        elif won == bid:
            deed, kind, weight = f"bid {bid}, and took exactly {won}", "exact", bid
        else:
            deed, kind, weight = f"bid {bid}, and took {won}", "made", bid - 1
        text = f"{names[seat]} {deed}."
        yield Moment((result.deal, seat), when, seat, text, kind, weight)

"""Counts how each bot bids in a simulation of Callbreak, and how its bids turn out."""

from game.core.statistics import Measure, Section, Statistics
from game.games.callbreak.position import SEATS
from game.games.callbreak.view import DealScored

BID, TRICKS, POINTS = Measure("Bid"), Measure("Tricks"), Measure("Points")
MADE, CALLED = Measure("Bid made", share=True), Measure("Called trump", share=True)

DEALS = Section("deals", "In a deal", (BID, TRICKS, MADE, CALLED, POINTS))


class CallbreakStatistics(Statistics):
    SECTIONS = (DEALS,)
    EVENTS = frozenset({DealScored})

    def note(self, event: DealScored) -> None:
        result = event.result
        for seat in SEATS:
            self.count(DEALS, seat, TRICKS, result.won[seat])
            self.count(DEALS, seat, POINTS, result.points[seat])
            self.count(DEALS, seat, CALLED, result.caller == seat)
            if (bid := result.bids[seat]) is not None:
                self.count(DEALS, seat, BID, bid)
                self.count(DEALS, seat, MADE, result.won[seat] >= bid)

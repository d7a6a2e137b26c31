"""Counts how each bot bids in a simulation of Callbreak, and how its bids turn out."""

from typing import ClassVar

from game.core.cards import CARDS, rank_of
from game.core.statistics import Measure, Section, Statistics
from game.games.callbreak.position import PLAYERS, SEATS
from game.games.callbreak.view import CallbreakView, DealScored

BID, TRICKS, POINTS = Measure("Bid"), Measure("Tricks"), Measure("Points")
MADE, CALLED = Measure("Bid made", share=True), Measure("Called trump", share=True)

DEALS = Section("deals", "In a deal", (BID, TRICKS, MADE, CALLED, POINTS))

EARLY_TRICKS, TEN = 6, rank_of(CARDS["TS"])
SPARE = Measure("Tricks over the bid")
TRUMPS_LED, ACES_LED = Measure("Trumps led", share=True), Measure("Aces led", share=True)
HONOURS_LOST = Measure("Lost with a jack or more", share=True)

BIDDING = Section("bidding", "Bidding", (SPARE,))
CARD_PLAY = Section("cards", "The last deal's first 6 tricks", (TRUMPS_LED, ACES_LED, HONOURS_LOST))


class CallbreakStatistics(Statistics):
    SECTIONS = (DEALS, BIDDING, CARD_PLAY)
    EVENTS = frozenset({DealScored})
    PROFILE: ClassVar = {
        "Bids made": (DEALS, MADE),
        "Average bid": (DEALS, BID),
        "Points a deal": (DEALS, POINTS),
    }

    def note(self, event: DealScored) -> None:
        result = event.result
        for seat in SEATS:
            self.count(DEALS, seat, TRICKS, result.won[seat])
            self.count(DEALS, seat, POINTS, result.points[seat])
            self.count(DEALS, seat, CALLED, result.caller == seat)
            if (bid := result.bids[seat]) is not None:
                self.count(DEALS, seat, BID, bid)
                self.count(DEALS, seat, MADE, result.won[seat] >= bid)
                self.count(BIDDING, seat, SPARE, result.won[seat] - bid)

    def finish(self, view: CallbreakView) -> None:
        for trick in view.tricks[:EARLY_TRICKS]:
            rank, suit = trick.cards[0][0], trick.cards[0][1]
            self.count(CARD_PLAY, trick.leader, TRUMPS_LED, suit == view.trump)
            self.count(CARD_PLAY, trick.leader, ACES_LED, rank == "A")
            for turn, card in enumerate(trick.cards[1:], 1):
                if (seat := (trick.leader + turn) % PLAYERS) != trick.winner:
                    self.count(CARD_PLAY, seat, HONOURS_LOST, rank_of(CARDS[card]) > TEN)

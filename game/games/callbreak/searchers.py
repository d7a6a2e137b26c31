"""Callbreak's bots that guess the hidden hands, and play each move out on every guess."""

from collections.abc import Sequence
from functools import partial

from game.core.cards import OF_SUIT, SUITS, Card, named
from game.core.players import Analyst, Bot
from game.games.callbreak.beliefs import Beliefs
from game.games.callbreak.bots import Outlook
from game.games.callbreak.forecast import Forecast
from game.games.callbreak.judgement import USUAL_TRUMPS, expected_tricks
from game.games.callbreak.memory import Memory
from game.games.callbreak.moves import Move, TrumpCall, Word, read_move, write_move
from game.games.callbreak.position import PLAYERS, SEATS, SUIT_MATES
from game.games.callbreak.view import USUAL_DEALS, CallbreakView
from game.search.sampling import best_move, mean_values
from game.search.standings import chance_to_win

LATE_CALL_REACH = 2
"""A late call is worth a thought if the hand looks at most this many tricks short of it."""
SWING = 3.0
"""The standard deviation of a seat's points in a deal."""
POINT_WORTH = 0.002
"""As a chance to win. It keeps a bot trying when the game is as good as won or lost."""


class HardBot(Bot[CallbreakView]):
    """Plays for the deal's points, on a few guesses that agree with what play has proved."""

    CARD_GUESSES = 16
    BID_GUESSES = 60

    def choose(self, view: CallbreakView, legal: list[str]) -> str:
        if view.phase == "again":
            return Word.AGAIN.value
        moves = shortlist(view, _read(legal))
        if len(moves) == 1:
            return write_move(moves[0])
        guesses = self.CARD_GUESSES if view.phase == "play" else self.BID_GUESSES
        return write_move(best_move(moves, self.forecast(view).trial, guesses, self.out_of_time))

    def forecast(self, view: CallbreakView) -> Forecast:
        guesses = Beliefs(view, self.rng, reads=False).guesses()
        return Forecast(view, guesses, partial(_margin, view.to_act[0]))


class ExpertBot(HardBot, Analyst[CallbreakView]):
    """Reads the calls, the bids and the play, guesses far more often, and plays to win the game."""

    CARD_GUESSES = 156
    BID_GUESSES = 300
    REVIEW_GUESSES = 400

    def forecast(self, view: CallbreakView) -> Forecast:
        guesses = Beliefs(view, self.rng, reads=True).guesses()
        return Forecast(view, guesses, partial(_prospects, view))

    def weigh(self, view: CallbreakView, moves: list[str]) -> list[float]:
        if view.phase == "again":
            # When to stop is the player's own affair, and never a mistake.
            seat = view.to_act[0] if view.seat is None else view.seat
            return [chance_to_win(view.scores, seat, SWING, _deals_left(view))] * len(moves)
        trial = self.forecast(view).trial
        values = mean_values(_read(moves), trial, self.REVIEW_GUESSES, self.out_of_time)
        return [min(max(value, 0), 1) for value in values]


def shortlist(view: CallbreakView, legal: list[Move]) -> list[Move]:
    """The moves that are worth trying, the most modest first."""
    if view.phase == "bid" or len(legal) == 1:
        return legal
    if view.phase == "play":
        return [*_distinct_cards(view, [move for move in legal if isinstance(move, int)])]
    calls = [move for move in legal if isinstance(move, TrumpCall)]
    return [Word.PASS, *(call for call in calls if _within_reach(view, call, calls[0].promise))]


def _distinct_cards(view: CallbreakView, cards: list[Card]) -> list[Card]:
    """From the cheapest up. Of cards with no unseen one between them, only the lowest."""
    unseen = Memory(view).unseen
    runs: dict[tuple[int, int], Card] = {}
    for card in sorted(cards):
        suit = SUIT_MATES[card]
        runs.setdefault((suit, (unseen & suit) >> card << card), card)
    return sorted(runs.values(), key=Outlook(view).worth)


def _within_reach(view: CallbreakView, call: TrumpCall, least: int) -> bool:
    hand, trump = named(view.hand), SUITS.index(call.suit)
    if view.phase == "late call":
        return call.promise <= expected_tricks(hand, trump) + LATE_CALL_REACH
    # An early caller can still bid more after seeing every card, so it promises the least.
    return call.promise == least and (hand & OF_SUIT[trump]).bit_count() >= USUAL_TRUMPS


def _margin(seat: int, points: Sequence[float]) -> float:
    """A seat's points, less the average of the others'."""
    return points[seat] - (sum(points) - points[seat]) / (PLAYERS - 1)


def _prospects(view: CallbreakView, points: Sequence[float]) -> float:
    seat = view.to_act[0]
    totals = [round(view.scores[each] + points[each], 1) for each in SEATS]
    return chance_to_win(totals, seat, SWING, _deals_left(view)) + POINT_WORTH * _margin(
        seat, points
    )


def _deals_left(view: CallbreakView) -> int:
    """After this one. A game with no set length may always have one more."""
    if view.options.deal_count:
        return view.options.deal_count - view.deal
    return max(1, USUAL_DEALS - view.deal)


def _read(texts: list[str]) -> list[Move]:
    return [move for text in texts if (move := read_move(text.lower())) is not None]

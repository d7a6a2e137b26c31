"""Holds Callbreak's `hard` and `expert` bots, which play each move out on guessed hands."""

from collections.abc import Sequence
from functools import partial

from game.core.cards import OF_SUIT, SUITS, Card, named, suit_of
from game.core.player_interfaces import Analyst, Bot
from game.games.callbreak.bots.beliefs import Beliefs
from game.games.callbreak.bots.heuristics import USUAL_TRUMPS, CardCounter, expected_tricks
from game.games.callbreak.bots.move_trials import Evaluator
from game.games.callbreak.moves import Move, TrumpCall, Word, read_move, write_move
from game.games.callbreak.position import PLAYERS, SUIT_MATES
from game.games.callbreak.view import USUAL_DEALS, CallbreakView
from game.search.compare_moves import Trial, best_move, mean_values
from game.search.win_chance_from_totals import chance_to_win

LATE_CALL_REACH = 2
"""A late call is worth a thought if the hand looks at most this many tricks short of it."""
SWING = 2.4
"""The standard deviation of a seat's points in a deal."""
POINT_WORTH = 0.01
"""As a chance to win. It rules out wild gambles, and keeps a bot trying in a settled game."""
TRICK_WORTH = 0.1
"""In points. A spare trick covers a danger that no guess showed."""
OPEN_ENDED_DEALS = 2
"""A game with no set length is taken to have at least so many more, so there is no last gamble."""


class HardBot(Bot[CallbreakView]):
    """Plays for the deal's points, on a few guesses."""

    CARD_GUESSES = 20
    BID_GUESSES = 60

    def choose(self, view: CallbreakView, legal: list[str]) -> str:
        if view.phase == "again":
            return Word.AGAIN.value
        moves = shortlist(view, _read(legal))
        if len(moves) == 1:
            return write_move(moves[0])
        guesses = self.CARD_GUESSES if view.phase == "play" else self.BID_GUESSES
        return write_move(best_move(moves, self.trial(view), guesses, self.out_of_time))

    def trial(self, view: CallbreakView) -> Trial[Move]:
        return Evaluator(view, Beliefs(view).guesses(self.rng), partial(self.worth, view)).trial

    def worth(self, view: CallbreakView, points: Sequence[float], tricks: int) -> float:
        """Returns its points less the others' average, so that a rival's failed bid is a gain."""
        own = points[view.to_act[0]]
        return own - (sum(points) - own) / (PLAYERS - 1) + TRICK_WORTH * tricks


class ExpertBot(HardBot, Analyst[CallbreakView]):
    """Guesses far more often, and plays for the chance to win the whole game."""

    CARD_GUESSES = 180
    BID_GUESSES = 400
    REVIEW_GUESSES = 800

    def worth(self, view: CallbreakView, points: Sequence[float], tricks: int) -> float:
        return _win_chance(view, points) + POINT_WORTH * super().worth(view, points, tricks)

    def weigh(self, view: CallbreakView, moves: list[str]) -> list[float]:
        if view.phase == "again":
            # When to stop is the player's own affair, and never a mistake.
            seat = view.to_act[0] if view.seat is None else view.seat
            return [chance_to_win(view.scores, seat, SWING, _deals_left(view))] * len(moves)
        guesses = Beliefs(view).guesses(self.rng)
        evaluator = Evaluator(view, guesses, lambda points, _: _win_chance(view, points))
        return mean_values(_read(moves), evaluator.trial, self.REVIEW_GUESSES, self.out_of_time)


def shortlist(view: CallbreakView, legal: list[Move]) -> list[Move]:
    """Returns the moves that are worth trying, the likeliest first."""
    if view.phase == "bid" or len(legal) == 1:
        return legal
    if view.phase == "play":
        return [*_distinct_cards(view, [move for move in legal if isinstance(move, int)])]
    calls = [move for move in legal if isinstance(move, TrumpCall)]
    return [Word.PASS, *(call for call in calls if _within_reach(view, call, calls[0].promise))]


def _distinct_cards(view: CallbreakView, cards: list[Card]) -> list[Card]:
    """Returns `normal`'s choice, then the rest from the cheapest up, one for each run of equals."""
    counter = CardCounter(view)
    habit = counter.best_card(cards)
    in_play = counter.unseen | named(view.trick.cards if view.trick else ())
    runs: dict[tuple[int, int], Card] = {}
    for card in (habit, *sorted(cards, key=counter.worth)):
        higher_elsewhere = (in_play & SUIT_MATES[card]) >> card
        runs.setdefault((suit_of(card), higher_elsewhere.bit_count()), card)
    return list(runs.values())


def _within_reach(view: CallbreakView, call: TrumpCall, least: int) -> bool:
    hand, trump = named(view.hand), SUITS.index(call.suit)
    if view.phase == "late call":
        return call.promise <= expected_tricks(hand, trump) + LATE_CALL_REACH
    # An early caller can still bid more after seeing every card, so it promises the least.
    return call.promise == least and (hand & OF_SUIT[trump]).bit_count() >= USUAL_TRUMPS


def _win_chance(view: CallbreakView, points: Sequence[float]) -> float:
    # Rounded to tenths, so that a tie is seen as one.
    totals = [round(total + gain, 1) for total, gain in zip(view.scores, points, strict=True)]
    return chance_to_win(totals, view.to_act[0], SWING, _deals_left(view))


def _deals_left(view: CallbreakView) -> int:
    """Returns how many deals are expected after this one."""
    if view.options.deal_count:
        return view.options.deal_count - view.deal
    return max(OPEN_ENDED_DEALS, USUAL_DEALS - view.deal)


def _read(texts: list[str]) -> list[Move]:
    return [move for text in texts if (move := read_move(text.lower())) is not None]

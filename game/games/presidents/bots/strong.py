"""Holds Presidents' `hard` and `expert` bots, which play each move out on guessed hands."""

from functools import partial

from game.core.player_interfaces import Analyst, Bot
from game.games.presidents.bots.beliefs import Beliefs
from game.games.presidents.bots.heuristics import match_wins, merit, strength
from game.games.presidents.bots.move_trials import Evaluator, Order
from game.games.presidents.bots.playout import Step, follow, lead, step_of
from game.games.presidents.bots.rank_counts import rank_counts_of
from game.games.presidents.hidden_cards import own_hand, unseen_cards
from game.games.presidents.moves import Move, gives, plays, top_of
from game.games.presidents.packed_hands import pack_of
from game.games.presidents.refusals import read_give, read_play
from game.games.presidents.roles import result_of
from game.games.presidents.view import PresidentsView, next_holder
from game.search.compare_moves import best_move, mean_values
from game.search.win_chance_from_totals import chance_to_win

SWING = 2.3
"""The standard deviation of a seat's points in a round, with what they lead to in later ones."""
CARRY = {"classic": 0.6, "fair": 0.35, "none": 0.05}
"""By exchange: the points that a role brings in the next round, for each that it scored."""
POINT_WORTH = 0.01
"""As a chance to win. It keeps a bot trying when the game is as good as won or lost."""


class HardBot(Bot[PresidentsView]):
    """Plays for the round's points, on a few guesses that agree with what the view proves."""

    GUESSES = 24
    MOVES_TRIED = 3

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        moves = by_rule_of_thumb(view)[: self.MOVES_TRIED]
        evaluator = Evaluator(view, self.beliefs(view).guesses(self.rng), partial(self.worth, view))
        return best_move(moves, evaluator.trial, self.GUESSES, self.out_of_time).text

    def beliefs(self, view: PresidentsView) -> Beliefs:
        return Beliefs(view, reads=False)

    def worth(self, view: PresidentsView, order: Order) -> float:
        return result_of(view.round, order).points[view.to_act[0]]


class ExpertBot(HardBot, Analyst[PresidentsView]):
    """Reads the exchange, plays and passes, guesses far more often, and plays to win the game."""

    GUESSES = 240
    MOVES_TRIED = 7
    REVIEW_GUESSES = 800

    def beliefs(self, view: PresidentsView) -> Beliefs:
        return Beliefs(view, reads=True)

    def worth(self, view: PresidentsView, order: Order) -> float:
        return _win_chance(view, order) + POINT_WORTH * super().worth(view, order)

    def weigh(self, view: PresidentsView, moves: list[str]) -> list[float]:
        guesses = self.beliefs(view).guesses(self.rng)
        evaluator = Evaluator(view, guesses, partial(_win_chance, view))
        read = [_read(view, move) for move in moves]
        return mean_values(read, evaluator.trial, self.REVIEW_GUESSES, self.out_of_time)


def by_rule_of_thumb(view: PresidentsView) -> list[Move]:
    """Returns the legal moves: a playout's choice first, then the rest as `normal` ranks them."""
    hand = own_hand(view)
    if view.gift_due:
        gifts = gives(hand, view.gift_due.count)
        return [*sorted(gifts, key=lambda gift: -strength(hand - gift.cards))]
    top, unseen, wins = top_of(view), unseen_cards(view), match_wins(view)
    rank_counts, habit = rank_counts_of(hand), _playout_step(view)
    ranked = sorted(plays(hand, top), key=lambda play: -merit(play, hand, top, unseen, wins))
    return [*sorted(ranked, key=lambda play: step_of(rank_counts, play) != habit)]


def _playout_step(view: PresidentsView) -> Step | None:
    hand, seat = rank_counts_of(own_hand(view)), view.to_act[0]
    if top := top_of(view):
        return follow(hand, top.count, top.rank, view.options.is_common)
    return lead(hand, view.hand_sizes[next_holder(view, seat)])


def _read(view: PresidentsView, move: str) -> Move:
    text, hand = " ".join(move.lower().split()), own_hand(view)
    if view.gift_due:
        return read_give(text, hand, view.gift_due.count, pack_of(view.options))
    return read_play(text, hand, top_of(view), pack_of(view.options))


def _win_chance(view: PresidentsView, order: Order) -> float:
    points = result_of(view.round, order).points
    rounds_left, carry = view.options.rounds - view.round, CARRY[view.options.exchange]
    # This round's points, and the ever smaller points that they bring in each round to come.
    multiplier = (1 - carry ** (rounds_left + 1)) / (1 - carry)
    totals = [total + multiplier * gain for total, gain in zip(view.scores, points, strict=True)]
    return chance_to_win(totals, view.to_act[0], SWING, rounds_left)

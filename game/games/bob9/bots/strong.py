"""Holds BoB9's `hard` and `expert` bots, which mix their play so that no answer is safe."""

from abc import abstractmethod
from collections import Counter
from operator import mul
from typing import ClassVar, NamedTuple

from game.core.player_interfaces import Analyst, Bot
from game.games.bob9.bots.basic import thrifty_move
from game.games.bob9.bots.beliefs import Belief, Chances, greedy_play, prior_belief, updated_belief
from game.games.bob9.bots.evaluation import Evaluator, game_chance
from game.games.bob9.cards import Card, Hand, each
from game.games.bob9.hidden_cards import own_hand, possible_hands
from game.games.bob9.moves import best_move, card_points, points, read_move, write_move
from game.games.bob9.view import BoB9View
from game.search.regret import Mixer, settle

MOST_TRUST = 0.75
"""However greedy the opponent has been, they may stop."""


class Strategy(NamedTuple):
    """Says how often to play each card this turn, and what the opponent is expected to play."""

    mix: dict[Card, float]
    evaluator: Evaluator
    replies: list[float]
    """How often the opponent plays each of the forecast's `their_cards`."""


class MixingBot(Bot[BoB9View]):
    """Chooses by regret matching, over what each pair of cards leaves for the rest of the set."""

    ROUNDS: ClassVar[int]
    GUESSES: ClassVar[int]
    """Hands that it imagines for the opponent."""
    DECOYS: ClassVar[int]
    """Other hands that it imagines the opponent suspects it of."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        mix = self.strategy(view).mix
        [card] = self.rng.choices(list(mix), list(mix.values()))
        free_choice = view.options.free_choice
        return write_move(best_move(card, view.board, free_choice), free_choice)

    @abstractmethod
    def belief(self, view: BoB9View, opponent: int) -> Belief: ...

    def strategy(self, view: BoB9View) -> Strategy:
        seat = _seat(view)
        hand, belief = own_hand(view, seat), self.belief(view, 1 - seat)
        evaluator = Evaluator(view, seat, hand, belief.hands())
        suspected = [hand, *self._decoys(view, hand)]
        own_cards = list(dict.fromkeys(card for held in suspected for card in held.cards()))
        scored = card_points(view.board, view.options.free_choice)
        payoffs = [evaluator.chances(card, scored[card]) for card in own_cards]

        trust, greedy = min(belief.greed, MOST_TRUST), greedy_play(view, belief.if_greedy)
        habit = [trust * greedy[card] for card in evaluator.their_cards]
        ours = [_mixer(held, own_cards, 1 / len(suspected)) for held in suspected]
        theirs = [
            _mixer(held, evaluator.their_cards, (1 - trust) * chance)
            for held, chance in self._guesses(belief.if_wily).items()
        ]
        replies = settle(payoffs, ours, theirs, habit, self.ROUNDS, self.out_of_time)
        mix = dict(zip(each(hand.distinct()), ours[0].settled_mix(), strict=True))
        return Strategy(mix, evaluator, replies)

    def _decoys(self, view: BoB9View, hand: Hand) -> list[Hand]:
        others = [other for other in possible_hands(view, _seat(view)) if other != hand]
        return self.rng.sample(others, min(self.DECOYS, len(others)))

    def _guesses(self, hands: Chances) -> Chances:
        if len(hands) <= self.GUESSES:
            return hands
        drawn = Counter(self.rng.choices(list(hands), list(hands.values()), k=self.GUESSES))
        return {hand: times / self.GUESSES for hand, times in drawn.items()}


class HardBot(MixingBot):
    """Searches briefly or plays as `normal`, and takes every opponent to be fairly greedy."""

    ROUNDS, GUESSES, DECOYS = 6, 4, 0
    GREED = 0.5
    BASIC_SHARE = 0.5
    """The share of turns that it plays as `normal` would. A keen opponent can profit by them."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        if self.rng.random() < self.BASIC_SHARE:
            return thrifty_move(view, legal, self.rng)
        return super().choose(view, legal)

    def belief(self, view: BoB9View, opponent: int) -> Belief:
        return prior_belief(view, opponent, self.GREED)


class ExpertBot(MixingBot, Analyst[BoB9View]):
    """Reads the opponent's colours and greed from their play, and knows that its own are hidden."""

    ROUNDS, GUESSES, DECOYS = 30, 12, 5
    GREED = 0.15

    def belief(self, view: BoB9View, opponent: int) -> Belief:
        return updated_belief(view, opponent, self.GREED)

    def weigh(self, view: BoB9View, moves: list[str]) -> list[float]:
        strategy = self.strategy(view)
        prospects = []
        for text in moves:
            move = read_move(text, view.options.free_choice)
            chances = strategy.evaluator.chances(move.card, points(move, view.board))
            this_set = sum(map(mul, chances, strategy.replies))
            prospects.append(game_chance(view, _seat(view), this_set))
        return prospects


def _seat(view: BoB9View) -> int:
    assert view.seat is not None
    return view.seat


def _mixer(hand: Hand, cards: list[Card], chance: float) -> Mixer:
    return Mixer([cards.index(card) for card in each(hand.distinct())], chance)

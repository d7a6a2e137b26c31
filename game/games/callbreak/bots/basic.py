"""Holds Callbreak's `random`, `easy` and `normal` bots, which do not search."""

from abc import abstractmethod

from game.core.cards import (
    ACE,
    CARDS,
    KING,
    NAMES,
    OF_SUIT,
    SUITS,
    Card,
    Cards,
    each,
    named,
    rank_of,
)
from game.core.player_interfaces import Bot
from game.games.callbreak.bots.heuristics import (
    USUAL_TRUMPS,
    CardCounter,
    beaters_of,
    expected_tricks,
)
from game.games.callbreak.deal_in_play import LEAST_EARLY_PROMISE, LEAST_LATE_PROMISE
from game.games.callbreak.dealing_and_sorting import FIRST_CARDS
from game.games.callbreak.moves import TrickBid, TrumpCall, Word, write_move
from game.games.callbreak.position import SUIT_MATES, TRICKS
from game.games.callbreak.view import CallbreakView


class RandomBot(Bot[CallbreakView]):
    """Plays any legal move, except that it never ends the game."""

    def choose(self, view: CallbreakView, legal: list[str]) -> str:
        return Word.AGAIN.value if view.phase == "again" else self.rng.choice(legal)


class RuleOfThumbBot(Bot[CallbreakView]):
    """Calls and bids the tricks that it counts on. Subclasses count, and play the cards."""

    @abstractmethod
    def count_early(self, first_cards: Cards, trump: int) -> float:
        """Returns the tricks that it would promise on five cards."""

    @abstractmethod
    def count(self, hand: Cards, trump: int) -> float:
        """Returns the tricks that it would bid on thirteen."""

    @abstractmethod
    def pick_card(self, view: CallbreakView, playable: list[Card]) -> Card: ...

    def choose(self, view: CallbreakView, legal: list[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        if view.phase == "again":
            return Word.AGAIN.value
        if view.phase == "play":
            return NAMES[self.pick_card(view, [CARDS[name] for name in legal])]
        wish = write_move(self.bid(view) if view.phase == "bid" else self.call(view))
        # First in the list is `pass`, or the least bid.
        return wish if wish in legal else legal[0]

    def bid(self, view: CallbreakView) -> TrickBid:
        return TrickBid(min(TRICKS, int(self.count(named(view.hand), SUITS.index(view.trump)))))

    def call(self, view: CallbreakView) -> TrumpCall:
        early = view.phase == "early call"
        count, hand = self.count_early if early else self.count, named(view.hand)
        tricks, suit = max((count(hand, trump), suit) for trump, suit in enumerate(SUITS))
        # An early caller can still bid more after seeing every card, so it promises the least.
        least = max(LEAST_EARLY_PROMISE, view.call.promise + 1 if view.call else 0)
        return TrumpCall(suit, min(int(tricks), least if early else TRICKS))


class EasyBot(RuleOfThumbBot):
    """Counts aces, kings and long trumps, plays its high cards at once, and remembers nothing."""

    def count_early(self, first_cards: Cards, trump: int) -> float:
        trumps = (first_cards & OF_SUIT[trump]).bit_count()
        if trumps <= USUAL_TRUMPS or not _how_many(first_cards & OF_SUIT[trump], ACE):
            return 0
        return trumps + _how_many(first_cards, ACE) + _how_many(first_cards, KING) / 2

    def count(self, hand: Cards, trump: int) -> float:
        long_trumps = max(0, (hand & OF_SUIT[trump]).bit_count() - USUAL_TRUMPS)
        return _how_many(hand, ACE) + _how_many(hand, KING) + long_trumps

    def bid(self, view: CallbreakView) -> TrickBid:
        if view.call and view.call.seat == view.seat:
            return TrickBid(view.call.promise)
        return super().bid(view)

    def pick_card(self, view: CallbreakView, playable: list[Card]) -> Card:
        self.rng.shuffle(playable)
        if view.trick is None:
            return max(playable, key=rank_of)
        winners = beaters_of(view.trick, view.trump) & SUIT_MATES[CARDS[view.trick.cards[0]]]
        can_win_in_suit = winners >> playable[0] & 1
        return max(playable, key=rank_of) if can_win_in_suit else min(playable, key=rank_of)


class NormalBot(RuleOfThumbBot):
    """Weighs its hand, counts the cards, and wins each trick as cheaply as it safely can."""

    SAMPLES = 40
    """Ways that the other eight cards might fall."""
    CAUTION = 0.2
    """Tricks that it holds back, since one short loses the whole bid."""
    EARLY_CAUTION = 0.4
    """On five cards it holds back more, for it can't take the promise back."""

    def count_early(self, first_cards: Cards, trump: int) -> float:
        if (first_cards & OF_SUIT[trump]).bit_count() < USUAL_TRUMPS:
            return 0
        others = [1 << card for card in CARDS.values() if not first_cards >> card & 1]
        draws = (self.rng.sample(others, TRICKS - FIRST_CARDS) for _ in range(self.SAMPLES))
        total = sum(expected_tricks(first_cards + sum(draw), trump) for draw in draws)
        return total / self.SAMPLES - self.EARLY_CAUTION

    def count(self, hand: Cards, trump: int) -> float:
        tricks = expected_tricks(hand, trump)
        # A hand that is near a late call controls the play, and needs no margin.
        return round(tricks) if round(tricks) >= LEAST_LATE_PROMISE else tricks - self.CAUTION

    def pick_card(self, view: CallbreakView, playable: list[Card]) -> Card:
        return CardCounter(view).best_card(playable)


def _how_many(cards: Cards, rank: int) -> int:
    return sum(rank_of(card) == rank for card in each(cards))

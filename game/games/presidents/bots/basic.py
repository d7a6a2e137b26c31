"""Holds Presidents' `easy` and `normal` bots, which play by rules of thumb."""

from game.core.player_interfaces import Bot
from game.games.presidents.bots.dominated_moves import (
    is_whole,
    sensible_moves,
    sets_in,
    winning_match,
)
from game.games.presidents.bots.forced_wins import forced_win
from game.games.presidents.hidden_cards import own_hand
from game.games.presidents.moves import PASS, Give, Play
from game.games.presidents.packed_hands import RANKS, TWO, Hand, counts_of, ranks_in
from game.games.presidents.view import PresidentsView


class EasyBot(Bot[PresidentsView]):
    """Plays low whenever it can, whatever set or wild card that costs, and sometimes slips."""

    SLIPS = 0.15

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        if not view.gift_due and self.rng.random() < self.SLIPS:
            return self.rng.choice(legal)
        return legal[0]


class NormalBot(Bot[PresidentsView]):
    """Sees a way out, takes a match, sheds whole sets from the bottom, and saves its best cards."""

    TURNS_AHEAD = 3
    FEW_SETS = 3
    """With at most so many sets more than twos, it spends what it must to stay in the trick."""
    WORTH_BREAKING = RANKS.index("A")
    RANKS_FOR_A_PAIR = 4
    """It gives away a single card this many ranks higher rather than break up a set."""

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        if play := forced_win(view, self.TURNS_AHEAD):
            return play.text
        if match := winning_match(view):
            return match.text
        hand = own_hand(view)
        return min(
            sensible_moves(view),
            key=lambda move: (
                self._gift_cost(move, hand) if isinstance(move, Give) else self._cost(move, hand)
            ),
        ).text

    def _gift_cost(self, gift: Give, hand: Hand) -> int:
        left = counts_of(hand - gift.cards)
        return sum(rank + self.RANKS_FOR_A_PAIR * (left[rank] > 0) for rank in ranks_in(gift.cards))

    def _cost(self, play: Play, hand: Hand) -> int:
        """Ranks the kinds of play. Within a kind, the lowest is listed first."""
        if play is PASS:
            return 3
        is_plain = play.rank != TWO and not play.wilds
        if is_plain and is_whole(play, hand):
            return 0
        if is_plain and play.rank >= self.WORTH_BREAKING:
            return 1
        is_late = sets_in(hand) - counts_of(hand)[TWO] <= self.FEW_SETS
        return 2 if is_late and not is_plain else 4

"""Callbreak's ladder, in five-deal games, and how often the levels make their calls good.

The match against the release's `expert` is played by `tools.benchmarks.callbreak_blunders`.
"""

from math import sqrt

from game import Match, bot
from game.core.cards import (
    ACE,
    CARDS,
    KING,
    OF_SUIT,
    SUITS,
    Card,
    Cards,
    each,
    named,
    rank_of,
    suit_of,
)
from game.core.game import Game
from game.games.callbreak.bots.basic import RuleOfThumbBot
from game.games.callbreak.hidden_cards import KnownCards
from game.games.callbreak.position import BEATERS, PLAYERS, SEATS, SUIT_MATES
from game.games.callbreak.view import CallbreakView
from tools.benchmarks.ladder import Rung
from tools.benchmarks.ladder.rungs import Result

FIVE_DEALS = {"deals": 5}
DEVIATIONS_FOR_95 = 1.96


class Careful(RuleOfThumbBot):
    """Bids only what it can point at, cashes that at once, and keeps its trumps for trumping.

    Unlike `normal` it never draws trumps, and gives up the lead in its longest suit.
    """

    LONG_SUIT = 5
    USUAL_TRUMPS = 3

    def count_early(self, first_cards: Cards, trump: int) -> float:
        return self.count(first_cards & OF_SUIT[trump], trump)

    def count(self, hand: Cards, trump: int) -> float:
        trumps = (hand & OF_SUIT[trump]).bit_count()
        tricks = max(0, trumps - self.USUAL_TRUMPS)
        for card in each(hand):
            length, guards = (hand & SUIT_MATES[card]).bit_count(), ACE - rank_of(card)
            if suit_of(card) == trump:
                tricks += guards < min(length, self.USUAL_TRUMPS)
            elif rank_of(card) >= KING:
                tricks += guards < length <= self.LONG_SUIT - guards
        return tricks

    def pick_card(self, view: CallbreakView, playable: list[Card]) -> Card:
        hand, trump, unseen = named(view.hand), SUITS.index(view.trump), KnownCards(view).unseen
        sides = [card for card in playable if suit_of(card) != trump] or playable
        tops = [card for card in sides if not (unseen & SUIT_MATES[card]) >> card]

        def longest_suit_low(card: Card) -> tuple[int, int]:
            return -(hand & SUIT_MATES[card]).bit_count(), rank_of(card)

        if view.trick is None:
            return min(tops or sides, key=longest_suit_low)
        winning = BEATERS[trump][CARDS[view.trick.winning_card]] >> playable[0] & 1
        following = suit_of(playable[0]) == suit_of(CARDS[view.trick.cards[0]])
        if winning and following and len(view.trick.cards) < PLAYERS - 1:
            return min(tops or playable, key=rank_of)
        return min(sides, key=rank_of)


class CallsMade(Rung):
    """The share of standing calls that are made good, in single deals.

    The contender speaks for every seat in the calls, and the opponent plays against the caller.
    """

    def play(self, game: Game, scale: float, jobs: int) -> Result:
        deals = round(self.games * scale)
        outcomes = (_call_made(str(self.contender), str(self.opponent), n) for n in range(deals))
        made = [outcome for outcome in outcomes if outcome is not None]
        calls = max(1, len(made))
        share = sum(made) / calls
        error = DEVIATIONS_FOR_95 * sqrt(share * (1 - share) / calls)
        interval = (max(0, share - error), min(1, share + error))
        return Result(deals, PLAYERS, share, interval, draws=0, rivals_beaten=0, slowest_move=0)


def _call_made(level: str, opponent: str, seed: int) -> bool | None:
    """None for a deal in which nobody calls."""
    match = Match("callbreak", seed=seed, deals=1)
    players = [bot("callbreak", level, seed * PLAYERS + seat) for seat in SEATS]
    while (view := match.view(match.to_act[0])).phase.endswith("call"):
        match.play(view.seat, players[view.seat].choose(view, match.legal(view.seat)))
    if view.call is None:
        return None
    if opponent != level:
        for seat in set(SEATS) - {view.call.seat}:
            players[seat] = bot("callbreak", opponent, seed * PLAYERS + seat)
    match.run(players)
    return bool(match.scores[view.call.seat] > 0)


RUNGS = [
    Rung("easy", "random", games=100, options=FIVE_DEALS),
    Rung("normal", "easy", games=400, options=FIVE_DEALS),
    Rung("hard", "normal", games=400, options=FIVE_DEALS),
    Rung("expert", "hard", games=160, options=FIVE_DEALS),
    Rung("expert", "normal", games=400, options=FIVE_DEALS, at_least=0.55),
    Rung("expert", Careful, games=60, options=FIVE_DEALS),
    CallsMade("easy", "easy", games=15_000, wins=False, at_least=0.5, name="easy-calls"),
    CallsMade("normal", "normal", games=15_000, wins=False, at_least=0.5, name="normal-calls"),
    CallsMade("expert", "hard", games=3_000, wins=False, at_least=0.55, name="expert-calls"),
]

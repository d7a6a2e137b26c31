"""The ladder of Presidents, in five-round games of four."""

from collections import Counter

from game.core.player_interfaces import Bot
from game.games.presidents.moves import PASS, Play, play_of
from game.games.presidents.packed_hands import ACE, ORIGINAL, RANKS, TWO
from game.games.presidents.view import PresidentsView
from tools.benchmarks.ladder import Rung


class Careful(Bot[PresidentsView]):
    """Goes down a list of rules, where `normal` weighs the hand that each play would leave.

    It sheds whole sets from the bottom, and spends nothing good until it or a rival is nearly out.
    """

    FEW_SETS = 3
    FEW_CARDS = 2
    HIGH = RANKS.index("Q")

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        held = Counter(card[0] for card in view.hand)
        if view.gift_due:
            return min(legal, key=lambda gift: _gift_cost(gift, held))
        plays = [play_of(ORIGINAL.hand_of(move.split())) for move in legal if move != PASS.text]
        sets = len(held.keys() - {"3", "2"})
        if sets <= 1 and plays:
            return max(plays, key=lambda play: (play.rank == TWO, play.count)).text
        naturals = [play for play in plays if play.rank <= ACE and not play.wilds]
        whole = [play for play in naturals if play.count == held[RANKS[play.rank]]]
        broken = [play for play in naturals if play.rank >= self.HIGH]
        urgent = sets - held["2"] <= self.FEW_SETS or self._rival_is_nearly_out(view)
        choices: list[Play] = whole or broken or (plays if urgent else [])
        return choices[0].text if choices else PASS.text

    def _rival_is_nearly_out(self, view: PresidentsView) -> bool:
        return view.top is not None and 0 < view.hand_sizes[view.top.seat] <= self.FEW_CARDS


def _gift_cost(gift: str, held: Counter[str]) -> int:
    """Low cards go first, and a card of a set counts as a few ranks higher."""
    return sum(ORIGINAL.ranks[card[0]] + 2 * held[card[0]] for card in gift.split()[1:])


RUNGS = [
    Rung("easy", "random", games=200),
    Rung("normal", "easy", games=400),
    Rung("hard", "normal", games=200),
    Rung("expert", "hard", games=200),
    Rung("expert", "normal", games=200, at_least=0.4),
    Rung("expert", Careful, games=100),
]

"""The ladder of Presidents, in five-round games of four unless a match says otherwise."""

from collections import Counter

from game.core.options import Value
from game.core.player_interfaces import Bot
from game.games.presidents.moves import PASS, play_of
from game.games.presidents.packed_hands import ACE, RANKS, TWO, Pack, pack_of
from game.games.presidents.view import PresidentsView, match_wins
from tools.benchmarks.ladder import Rung
from tools.benchmarks.ladder.released import ReleasedExpert, ReleasedNormal


class Shedder(Bot[PresidentsView]):
    """Wins a trick by a match if it can, and else sheds its lowest whole set.

    It keeps its twos and wild threes until it has few sets left.
    """

    FEW_SETS = 3

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        pack, held = pack_of(view.options), Counter(card[0] for card in view.hand)
        if view.gift_due:
            return min(legal, key=lambda gift: _gift_cost(gift, held, pack))
        plays = [play_of(pack.hand_of(move.split())) for move in legal if move != PASS.text]
        sets = sum(pack.ranks[letter] <= ACE for letter in held)
        if sets <= 1 and plays:
            return max(plays, key=lambda play: (play.rank == TWO, play.count)).text
        if view.top and plays and RANKS[plays[0].rank] == view.top.rank and match_wins(view):
            return plays[0].text
        whole = [play for play in plays if play.count - play.wilds == held[RANKS[play.rank]]]
        plain = [play for play in whole if play.rank != TWO and not play.wilds]
        best = [play for play in plays if play.rank == TWO or (play.wilds and play in whole)]
        choices = plain or (best if sets - held["2"] <= self.FEW_SETS else [])
        return choices[0].text if choices else PASS.text


def _gift_cost(gift: str, held: Counter[str], pack: Pack) -> int:
    """Low cards go first, and a card of a set counts as a few ranks higher."""
    return sum(pack.ranks[card[0]] + 2 * held[card[0]] for card in gift.split()[1:])


OTHER_TABLES: dict[str, dict[str, Value]] = {
    "common": {"rules": "common"},
    "finish": {"seating": "finish"},
    "3-fair": {"players": 3, "exchange": "fair"},
    "5-none": {"players": 5, "exchange": "none"},
    "6": {"players": 6},
    "7-common-finish": {"players": 7, "rules": "common", "seating": "finish"},
    "8-one-deck": {"players": 8, "decks": 1},
}

RUNGS = [
    Rung("easy", "random", games=100),
    Rung("normal", "easy", games=400),
    Rung("hard", "normal", games=200),
    Rung("expert", "hard", games=600),
    Rung("expert", "normal", games=1000, at_least=0.55),
    Rung("expert", ReleasedExpert, games=140, at_least=0.3),
    Rung("expert", ReleasedNormal, games=200, at_least=0.55),
    Rung("normal", Shedder, games=600, wins=False, at_least=0.25),
    Rung(ReleasedNormal, Shedder, games=200, wins=False),
    *(
        Rung("expert", "normal", games=320, options=options, name=f"expert-normal-{name}")
        for name, options in OTHER_TABLES.items()
    ),
]

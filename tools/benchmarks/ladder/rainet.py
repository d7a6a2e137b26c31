"""Rai-Net's ladder, and the other styles that `expert` must beat."""

from msgspec.structs import replace

from game.core.views import View
from game.games.rainet.board import NAMES
from game.games.rainet.bots.levels import HardBot
from game.games.rainet.bots.network.layout import OFF, Habit
from game.games.rainet.bots.network.replay import Replay
from game.games.rainet.hidden_cards import possible_secrets
from game.games.rainet.view import Kind, RaiNetView, Turn
from tools.benchmarks.ladder import Rung
from tools.benchmarks.ladder.rainet_styles import LinkRusher, VirusRusher
from tools.benchmarks.ladder.released import ReleasedExpert, ReleasedNormal

TRUSTED: dict[Habit, Kind] = {Habit.WALLED: "link", Habit.DARED: "virus"}
"""The strongest tell of each kind, as `tools.benchmarks.rainet_tells` finds them."""


class Pacifist(HardBot):
    """Plays as `hard` does, but never captures, so viruses are no threat to it."""

    def appeals(self, view: RaiNetView, moves: list[str]) -> dict[str, float]:
        taken = {card.square for card in view.cards}
        return super().appeals(view, [move for move in moves if move[3:] not in taken])


class TellTruster(ReleasedNormal):
    """Plays by the release's rules of thumb, and takes a tell as proof, like a Virus Checker's."""

    def choose(self, view: View, legal: list[str]) -> str:
        assert isinstance(view, RaiNetView)
        return super().choose(view if view.first is None else with_tells_as_proof(view), legal)


def with_tells_as_proof(view: RaiNetView) -> RaiNetView:
    """Adds a made-up check of each card that has a tell, unless the facts contradict it."""
    replay = Replay(view)
    for habit, kind in TRUSTED.items():
        for card in range(8, 16):
            if replay.game.habits[0, card, habit] and replay.square[card] != OFF:
                check = Turn(replay.seat, f"check {NAMES[replay.square[card] ^ replay.flip]}", kind)
                told = replace(view, history=(*view.history, check))
                if any(possible_secrets(told, 1 - replay.seat)):
                    view = told
    return view


RUNGS = [
    Rung("easy", "random", games=60),
    Rung("normal", "easy", games=100, at_least=0.7),
    Rung("normal", ReleasedNormal, games=200, wins=False),
    Rung("hard", "normal", games=200),
    Rung("expert", ReleasedExpert, games=200, at_least=0.85),
    Rung("expert", "normal", games=300, at_least=0.97),
    Rung("expert", "hard", games=40),
    Rung("expert", TellTruster, games=30, at_least=0.8),
    *(Rung("expert", style, games=20) for style in (LinkRusher, VirusRusher, Pacifist)),
]

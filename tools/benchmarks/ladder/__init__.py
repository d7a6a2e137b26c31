"""The ladder: does each bot beat the one below, and what ratings follow?

Each game has a module here, named by its id, that lists its matches:

    RUNGS = [
        Rung("easy", "random", games=200),
        Rung("expert", "normal", games=60, at_least=0.8),
        Rung("expert", Rusher, games=40),
        Rung("expert", "expert", games=40, wins=False, draws_under=0.05),
    ]
"""

from tools.benchmarks.ladder.rungs import Rung

__all__ = ["Rung"]

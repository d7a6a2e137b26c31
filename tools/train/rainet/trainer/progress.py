"""Sums up the games that ended since the last report."""

import torch
from torch import Tensor

from tools.train.rainet.trainer.rollout import Turns


class Progress:
    """Counts those of `games` that have the default options. The score is seat 0's."""

    def __init__(self, games: Tensor) -> None:
        self.games, self.totals = games, torch.zeros(4)

    def add(self, turns: Turns) -> None:
        ended = turns.over & turns.standard & self.games
        sign = 1 - 2 * (torch.arange(len(ended))[:, None] % 2)
        parts = (ended, turns.length, turns.outcome == 0, (turns.outcome * sign + 1) / 2)
        self.totals += torch.stack([(part * ended).sum().float() for part in parts])

    def take(self) -> dict[str, float]:
        """Gives the number of games and their means, and starts counting afresh."""
        games, *sums = self.totals.tolist()
        self.totals.zero_()
        means = (total / max(games, 1) for total in sums)
        return {"games": games, **dict(zip(("length", "draws", "score"), means, strict=True))}

"""Judges a seat's moves in a finished game, by what that seat could know at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bot_lookup import bot
from game.core.player_interfaces import Analyst
from game.core.views import View
from game.match import game_of, replay
from game.record import read_record

NOTABLE_COST = 0.04
MOST_MISTAKES = 3


class Decision(NamedTuple):
    step: int
    """How many moves came before it."""
    view: View
    legal: list[str]
    played: str


class Verdict(NamedTuple):
    step: int
    played: str
    better: str
    prospects: float
    """After the move that was played."""
    cost: float


def decisions(record: str, seat: int) -> Iterator[Decision]:
    """Return each of the seat's moves that had an alternative."""
    actions = read_record(record).actions
    for step, (match, action) in enumerate(zip(replay(record), actions, strict=False)):
        if action.seat == seat and action.move and len(legal := match.legal(seat)) > 1:
            yield Decision(step, match.view(seat), legal, action.move)


def can_judge(view: View) -> bool:
    game = game_of(view)
    return issubclass(game.bots[game.strongest], Analyst)


def judge(decision: Decision) -> Verdict:
    game = game_of(decision.view)
    analyst = bot(game.id, game.strongest, seed=decision.step)
    assert isinstance(analyst, Analyst)
    best = analyst.choose(decision.view, decision.legal)
    at_best, as_played = analyst.weigh(decision.view, [best, decision.played])
    cost = 0 if best == decision.played else max(0, at_best - as_played)
    return Verdict(decision.step, decision.played, best, as_played, cost)


def mistakes(verdicts: list[Verdict]) -> list[Verdict]:
    """Return the few mistakes that cost most, in the order they were played."""
    notable = (verdict for verdict in verdicts if verdict.cost >= NOTABLE_COST)
    return sorted(sorted(notable, key=lambda verdict: -verdict.cost)[:MOST_MISTAKES])

"""Judges a seat's moves in a finished game, by what that seat could know at the time."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.bot_lookup import bot
from game.coach import DECISIVE, Coach, Reason, contrast, sentence
from game.core.player_interfaces import Analyst
from game.core.views import View
from game.match import Match, game_of, replay
from game.record import read_record

NOTABLE_COST = 0.04
SLIGHT_COST = 0.01
"""A move that cost this much is shown only if no move cost more."""
MOST_MISTAKES = 3
REAL_CHANCE = 0.2
"""A game is not yet lost while the best move leaves this chance, or half the most it had."""
SUDDEN_FALL = 0.2
NO_REASON = "No single reason stands out. The expert rates the other move higher."
NO_WAY_OUT = "Nothing was clearly better."
NOTHING_BETTER = "From what this seat could see, the expert found nothing clearly better."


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
    """The same as `played` if nothing was clearly better."""
    prospects: float
    """After the move that was played."""
    cost: float
    when: str
    names: tuple[str, str]
    """Of the move that was played, and of the better one."""
    why: str
    is_fatal: bool
    """Whether the rules show that it could lose the game at once, or to the next reply."""

    @property
    def at_best(self) -> float:
        return self.prospects + self.cost

    @property
    def is_to_blame(self) -> bool:
        """Whether a game that was lost here was lost by the move, and not by what followed it."""
        return self.is_fatal or self.cost >= NOTABLE_COST


def decisions(record: str, seat: int) -> Iterator[Decision]:
    """Return each of the seat's moves that had an alternative."""
    actions = read_record(record).actions
    for step, (match, action) in enumerate(zip(replay(record), actions, strict=False)):
        if action.seat == seat and action.move and len(legal := match.legal(seat)) > 1:
            yield Decision(step, match.view(seat), legal, action.move)


def can_judge(view: View) -> bool:
    game = game_of(view)
    return issubclass(game.bots[game.strongest], Analyst)


def judge(coach: Coach[Any], decision: Decision) -> Verdict:
    step, view, legal, played = decision
    game = game_of(view)
    analyst = bot(game.id, game.strongest, seed=step)
    assert isinstance(analyst, Analyst)
    best = analyst.choose(view, legal)
    chances = analyst.weigh(view, list(dict.fromkeys((best, played))))
    cost = max(0, chances[0] - chances[-1])
    danger = _danger(coach, view, played)
    # In a game that is all but lost, even the move that ends it costs next to nothing.
    if cost >= SLIGHT_COST or (danger and not _danger(coach, view, best)):
        reason = contrast(coach, view, played, best)
        why = sentence(coach, view, reason) if reason else NO_REASON
    else:
        best = played
        why = f"{sentence(coach, view, danger)} {NO_WAY_OUT}" if danger else NOTHING_BETTER
    names = coach.name(view, played), coach.name(view, best)
    when = coach.when(view)
    return Verdict(step, played, best, chances[-1], cost, when, names, why, bool(danger))


def _danger(coach: Coach[Any], view: View, move: str) -> Reason | None:
    fatal = (fact for fact in coach.facts(view, move) if fact.weight <= -DECISIVE)
    return next((Reason(move, fact) for fact in fatal), None)


def result_for(end: Match, seat: int) -> float | None:
    """Return the seat's share of the win, or None if the game has not ended."""
    return None if end.to_act else (seat in end.winners) / len(end.winners)


def losing_move(verdicts: Sequence[Verdict], last_step: int) -> Verdict | None:
    """Return the move that lost a game that ended after `last_step`, if one move did.

    That is a fatal move that ended the game, or that was needless and was punished at once.
    Failing that, it is the last mistake or sudden fall from a real chance that never came back.
    """
    for verdict in reversed(verdicts):
        was_needless = verdict.better != verdict.played and verdict.when == verdicts[-1].when
        if verdict.is_fatal and (was_needless or verdict.step == last_step):
            return verdict
    following = best_since = 0.0
    real_chance = min(REAL_CHANCE, max((each.at_best for each in verdicts), default=0) / 2)
    for verdict in reversed(verdicts):
        fell = verdict.cost >= NOTABLE_COST or verdict.at_best - following >= SUDDEN_FALL
        if fell and verdict.at_best >= max(real_chance, best_since):
            return verdict
        following, best_since = verdict.at_best, max(best_since, verdict.at_best)
    return None


def mistakes(verdicts: Sequence[Verdict], losing: Verdict | None = None) -> list[Verdict]:
    """Return the moves that cost most and the one that lost, in the order they were played."""
    ranked = sorted(verdicts, key=lambda verdict: -verdict.cost)
    notable = [verdict for verdict in ranked if verdict.cost >= NOTABLE_COST]
    costly = notable or [verdict for verdict in ranked[:1] if verdict.cost >= SLIGHT_COST]
    return sorted([*dict.fromkeys(filter(None, (losing, *costly)))][:MOST_MISTAKES])

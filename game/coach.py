"""Explains a hinted move, or why one move was better than another, from a seat's view alone.

Each game's `Coach` lists the facts of a move: what it wins or meets, and what it loses. A fact is a
reason only if it sets the move apart from an alternative. Facts may take a search or a bot's
network, so the window asks for them in its worker.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple

from game.bot_lookup import bot
from game.core.rules import ViewT
from game.core.views import View
from game.match import game_of

DECISIVE = 100
"""Facts that weigh this much or more, either way, win or lose the game. Most weigh 1 to 50."""
NO_REASON = "No single reason stands out: it is the expert's judgement."
ONLY_MOVE = "It is your only move."


class Fact(NamedTuple):
    """Holds one thing that is true of a move, in every deal that fits the view."""

    kind: str
    weight: float
    """Above 0 for a merit, and below 0 for a fault. Facts of one kind compare by it."""
    words: str
    """What follows "it" or the move's name, such as "wins the game"."""
    about: Any = None
    """The squares, cards or figures that the words speak of, so that a test can check them."""


class Coach(Generic[ViewT]):
    """Names a game's moves and finds their facts. A game's `hints.py` overrides what it can."""

    def facts(self, view: ViewT, move: str) -> Iterable[Fact]:
        return ()

    def order(self, view: ViewT, move: str) -> str:
        """Returns the move as an instruction, such as "Lead the ace of clubs"."""
        return f"Play {self.name(view, move)}"

    def name(self, view: ViewT, move: str) -> str:
        """Returns the move as the subject of a sentence, such as "the ace of clubs"."""
        return move

    def remark(self, view: ViewT, move: str) -> str:
        """Returns what a hint adds when no fact speaks for its move."""
        return NO_REASON

    def when(self, view: ViewT) -> str:
        """Returns which move is due, as the game's log counts, or "" if it counts none."""
        return ""


class Reason(NamedTuple):
    """Holds a fact, and the move of which it is true."""

    move: str
    fact: Fact


def hint(coach: Coach[ViewT], view: ViewT, legal: Sequence[str], move: str) -> str:
    """Returns the words of a hint: what to do, and why."""
    order, reason = coach.order(view, move), reason_for(coach, view, legal, move)
    if reason is None:
        return f"{order}. {ONLY_MOVE if len(legal) == 1 else coach.remark(view, move)}"
    if reason.move == move:
        return f"{order}: it {reason.fact.words}."
    return f"{order}, since {coach.name(view, reason.move)} {reason.fact.words}."


def reason_for(coach: Coach[ViewT], view: ViewT, legal: Sequence[str], move: str) -> Reason | None:
    """Returns a merit that some other move lacks, or a fault of the move that tempts most."""
    facts = list(coach.facts(view, move))
    others = [other for other in legal if other != move]
    merits = sorted((fact for fact in facts if fact.weight > 0), key=lambda fact: -fact.weight)
    telling = (
        Reason(move, merit)
        for merit in merits
        if merit.weight >= DECISIVE or any(_edge(merit, coach.facts(view, o)) > 0 for o in others)
    )
    reasons = [next(telling, None)]
    if others and (tempting := _tempting(view, legal)) != move:
        faults = (fact for fact in coach.facts(view, tempting) if fact.weight < 0)
        reasons += [Reason(tempting, fault) for fault in faults if _edge(fault, facts) < 0]
    # A merit wins a tie, since it speaks of the move that is drawn.
    return max(filter(None, reasons), key=lambda reason: abs(reason.fact.weight), default=None)


def contrast(coach: Coach[ViewT], view: ViewT, played: str, better: str) -> Reason | None:
    """Returns the fact that tells most for `better`, unless the facts as a whole don't."""
    own, best = list(coach.facts(view, played)), list(coach.facts(view, better))
    if sum(fact.weight for fact in best) <= sum(fact.weight for fact in own):
        return None
    edges = [(-_edge(fact, best), Reason(played, fact)) for fact in own if fact.weight < 0]
    edges += [(_edge(fact, own), Reason(better, fact)) for fact in best if fact.weight > 0]
    edge, reason = max(edges, key=lambda pair: pair[0], default=(0, None))
    return reason if edge > 0 else None


def sentence(coach: Coach[ViewT], view: ViewT, reason: Reason) -> str:
    name = coach.name(view, reason.move)
    return f"{name[0].upper()}{name[1:]} {reason.fact.words}."


def percent(chance: float) -> str:
    """Returns an estimate to the nearest 5%, but never as a certainty."""
    return f"{min(95, max(5, 5 * round(20 * chance)))}%"


def _edge(fact: Fact, others: Iterable[Fact]) -> float:
    """Returns how much more a fact weighs than another move's fact of its kind."""
    return fact.weight - sum(other.weight for other in others if other.kind == fact.kind)


def _tempting(view: View, legal: Sequence[str]) -> str:
    """Returns what a fair player would do without a hint."""
    return bot(game_of(view).id, "normal", seed=0).choose(view, list(legal))

"""Holds Callbreak's `hard` and `expert` bots, which play by trained networks."""

from abc import abstractmethod
from collections.abc import Sequence
from math import ceil, exp
from statistics import fmean
from typing import TYPE_CHECKING

from game.core.player_interfaces import Analyst, Bot
from game.games.callbreak.bots.forced_wins import surest_cards
from game.games.callbreak.bots.heuristics import SWING
from game.games.callbreak.moves import Move, Word, read_move, write_move
from game.games.callbreak.position import PLAYERS
from game.games.callbreak.view import USUAL_DEALS, CallbreakView
from game.search.earlier_rounds import EarlierRounds
from game.search.win_chance_from_totals import chance_to_win

if TYPE_CHECKING:
    from game.games.callbreak.bots.decision import Decision

OPEN_ENDED_DEALS = 2
"""A game with no set length is taken to have at least so many more, so there is no last gamble."""


class NetworkBot(Bot[CallbreakView]):
    """Gives each sensible move a value, and picks by these."""

    @abstractmethod
    def values(self, view: CallbreakView, legal: list[Move]) -> dict[Move, float]:
        """Returns the moves that it would consider, each with its value in points."""

    @abstractmethod
    def pick(self, view: CallbreakView, values: dict[Move, float]) -> Move: ...

    def choose(self, view: CallbreakView, legal: list[str]) -> str:
        if view.phase == "again":
            return Word.AGAIN.value
        if len(legal) == 1:
            return legal[0]
        return write_move(self.pick(view, self.values(view, _read(legal))))


class HardBot(NetworkBot):
    """Plays for the deal's points, at a glance until the last tricks, and makes small slips."""

    CARD_SLACK = 0.06
    BID_SLACK = 0.3
    """A move that is worse by so many points is e times less likely."""
    ENDGAME = 2
    GUESSES = 12

    def values(self, view: CallbreakView, legal: list[Move]) -> dict[Move, float]:
        decision = _decision(view, [0] * PLAYERS, USUAL_DEALS - 1)
        values = decision.glance()
        if len(values) == 1 or len(view.hand) > self.ENDGAME:
            return values
        return decision.second_look(values, self.rng, self.GUESSES)

    def pick(self, view: CallbreakView, values: dict[Move, float]) -> Move:
        slack = self.CARD_SLACK if view.phase == "play" else self.BID_SLACK
        best = max(values.values())
        odds = [exp((value - best) / slack) for value in values.values()]
        return self.rng.choices(list(values), odds)[0]


class ExpertBot(NetworkBot, Analyst[CallbreakView]):
    """Plays for the chance to win the whole game, and settles its choices by playouts."""

    EDGE = 0.1
    """In tricks. It plays better than the networks did in training, so it may bid a little more."""
    GUESSES = 192
    LAST_BID_GUESSES = 256
    MOST_MOVES, MOST_LAST_BIDS = 5, 3
    """How many of the moves that look best are played out."""
    REVIEW_GUESSES = 500
    PLAYOUTS_AT_ONCE = 500
    DEALS_REMEMBERED = 6

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.deals = EarlierRounds[CallbreakView](self.DEALS_REMEMBERED)

    def choose(self, view: CallbreakView, legal: list[str]) -> str:
        self.deals.note(view.deal, view)
        return super().choose(view, legal)

    def game_over(self, view: CallbreakView) -> None:
        self.deals.forget()

    def values(self, view: CallbreakView, legal: list[Move]) -> dict[Move, float]:
        earlier = self.deals.before(view.deal, view)
        decision = _decision(view, view.scores, _deals_left(view), earlier)
        values = decision.glance(self.EDGE)
        if view.phase == "play":
            # Even a card that looks senseless is played if it alone is sure to win the game.
            surest = surest_cards(view, [move for move in legal if isinstance(move, int)])
            values = {move: values[move] for move in surest if move in values} or {surest[0]: 0}
        tried = self._candidates(decision, values)
        if len(tried) == 1 or self.out_of_time():
            return values
        guesses = self.LAST_BID_GUESSES if decision.is_last_bid else self.GUESSES
        return values | decision.second_look(tried, self.rng, guesses)

    def pick(self, view: CallbreakView, values: dict[Move, float]) -> Move:
        return max(values, key=values.__getitem__)

    def weigh(self, view: CallbreakView, moves: list[str]) -> list[float]:
        if view.phase == "again":
            # When to stop is the player's own affair, and never a mistake.
            seat = view.to_act[0] if view.seat is None else view.seat
            return [chance_to_win(view.scores, seat, SWING, _deals_left(view))] * len(moves)
        decision = _decision(view, view.scores, _deals_left(view))
        guesses, rows = ceil(self.PLAYOUTS_AT_ONCE / len(moves)), list[list[float]]()
        while not rows or (len(rows) * guesses < self.REVIEW_GUESSES and not self.out_of_time()):
            rows.append(decision.win_chances(_read(moves), self.rng, guesses))
        return [fmean(column) for column in zip(*rows, strict=True)]

    def _candidates(self, decision: "Decision", values: dict[Move, float]) -> dict[Move, float]:
        """Returns the best move, and those that playouts might show to be better."""
        most = self.MOST_MOVES
        if decision.view.phase != "play":
            # The forecast of a bid beats a few playouts, until the exact totals decide the game.
            most = self.MOST_LAST_BIDS if decision.is_last_bid else 1
        best = sorted(values, key=values.__getitem__, reverse=True)[:most]
        return {move: values[move] for move in best}


def _decision(
    view: CallbreakView,
    totals: Sequence[float],
    deals_left: int,
    earlier: Sequence[CallbreakView] = (),
) -> "Decision":
    # This loads numpy, which the window's process must do without.
    from game.games.callbreak.bots.decision import Decision

    return Decision(view, totals, deals_left, earlier)


def _deals_left(view: CallbreakView) -> int:
    """Returns how many deals are expected after this one."""
    if view.options.deal_count:
        return view.options.deal_count - view.deal
    return max(OPEN_ENDED_DEALS, USUAL_DEALS - view.deal)


def _read(texts: list[str]) -> list[Move]:
    return [move for text in texts if (move := read_move(text.lower())) is not None]

"""Leans away from balanced play to profit by an opponent's habits, as far as is safe.

Two things limit a lean. One is the evidence for the habits. The other is a budget, and no lean may
risk more than a part of it against the best answer. The budget gains a part of what the opponent's
mistakes give away, and gains or loses whatever the lean makes against the card that is played. So
by the critic's values, feigning a habit costs more than it can win back.
"""

from typing import NamedTuple

from game.games.bob9.bots.balance import SLIP, Balance, Range, balance_after, balance_of, best_of
from game.games.bob9.bots.habits import Forecast, Habits
from game.games.bob9.bots.progress import Array, softmax
from game.games.bob9.bots.reading import Reading
from game.games.bob9.bots.situation import reveal_of, situation_of
from game.games.bob9.position import SEATS
from game.games.bob9.view import BoB9View

MOST_BUDGET = 2.0
"""In the critic's values, in which a set is 2. A long lead buys no more recklessness than that."""
CREDITED_SHARE = 0.5
"""Of a mistake's cost, which is only an estimate."""
RISKED_SHARE = 0.8
INDIFFERENCE = 0.01
"""Cards whose values differ by about this much share the lean."""
OWN_SLIP = 0.004
"""The bot knows its own mixes, and strays from them only for a forced win."""


class Plan(NamedTuple):
    """Says how a seat plays one turn. Like the balance, it follows from what is public."""

    seat: int
    set_number: int
    balance: Balance
    forecast: Forecast
    read: Range
    """The forecast's range, with the chances that it would have if the reading were sure."""
    own: Range
    """With the lean in its mixes."""
    earnings: Array
    """What the budget gains, by the opponent's hand and card."""


class Adaptation:
    """Follows one seat's opponent from view to view. After a gap, it only misses that turn."""

    def __init__(self) -> None:
        self.habits = Habits()
        self.reading = Reading()
        self.budget = 0.0
        self.last_plan: Plan | None = None

    def plan(self, view: BoB9View, seat: int) -> Plan:
        """Learns from the turn before, and plans this one."""
        situation, before = situation_of(view), self.learn(view, seat)
        if before and situation.reveals and situation.previous() == before.balance.situation:
            cards = situation.reveals[-1].cards
            read = before.read.after(cards[1 - seat])
            held = {
                seat: before.own.after(cards[seat], OWN_SLIP),
                1 - seat: self.reading.trusted(read),
            }
            balance = balance_after(before.balance, situation, [held[side] for side in SEATS])
            chances = read.chances
        else:
            balance = balance_of(situation)
            chances = balance.ranges[1 - seat].chances
        forecast = self.habits.forecast(balance, 1 - seat)
        self.last_plan = Plan(
            seat,
            view.set_number,
            balance,
            forecast,
            forecast.range._replace(chances=chances),
            *self._lean(balance, seat, forecast),
        )
        return self.last_plan

    def learn(self, view: BoB9View, seat: int) -> Plan | None:
        """Learns from the turn that was planned last, if this view comes straight after it.

        Returns that turn's plan if so.
        """
        plan, self.last_plan = self.last_plan, None
        if plan is None or plan.seat != seat or view.last_turn is None:
            return None
        then, now = plan.balance.situation, situation_of(view)
        reveal = reveal_of(view, view.last_turn)
        is_same_set = view.set_number == plan.set_number and now.reveals == (*then.reveals, reveal)
        is_next_set = view.set_number == plan.set_number + 1 and not now.reveals
        card = reveal.cards[1 - seat]
        holders = plan.forecast.range.plays(SLIP)[:, card]
        if not (is_same_set or is_next_set) or reveal.board != then.board or not holders.any():
            return None
        self.habits.learn(plan.forecast, card)
        self.reading.learn(plan.read, card)
        earned = float(holders @ plan.earnings[:, card] / holders.sum())
        self.budget = min(self.budget + earned, MOST_BUDGET)
        return plan

    def _lean(self, balance: Balance, seat: int, forecast: Forecast) -> tuple[Range, Array]:
        """Returns the seat's range with the lean in its mixes, and what the budget will gain."""
        own, other = balance.ranges[seat], balance.ranges[1 - seat]
        gains = balance.payoffs.gains(seat, forecast.range.plays(SLIP))
        answer = own._replace(mixes=softmax(gains / INDIFFERENCE, own.hands))

        # These are the opponent's values, by hand and card.
        if_balanced = balance.payoffs.gains(1 - seat, own.plays())
        if_answered = balance.payoffs.gains(1 - seat, answer.plays())
        due = best_of(if_balanced, other.hands)
        risk = other.chances @ (best_of(if_answered, other.hands) - due)[:, 0]
        share, stake = self.habits.trust(), RISKED_SHARE * max(self.budget, 0)
        if share * risk > stake:
            share = stake / risk
        earnings = CREDITED_SHARE * (due - if_balanced) + share * (if_balanced - if_answered)
        return own._replace(mixes=(1 - share) * own.mixes + share * answer.mixes), earnings

"""Finds what a move of BoB9 wins or loses, against every hand that the opponent may hold."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean

from game.coach import Coach, Fact, percent
from game.games.bob9.bots.forced_wins import forced_wins
from game.games.bob9.cards import CARDS, Card
from game.games.bob9.hidden_cards import possible_hands
from game.games.bob9.moves import card_points
from game.games.bob9.position import set_winner
from game.games.bob9.view import BoB9View
from game.screens.base.game_ui import counted
from game.screens.bob9.text import card_in, move_name

LIKELY, UNLIKELY = 0.6, 0.35
"""Shares of the opponent's cards that a card beats or ties."""


class BoB9Coach(Coach[BoB9View]):
    def facts(self, view: BoB9View, move: str) -> Iterator[Fact]:
        card, points = CARDS[card_in(move)], view.points(move)
        if points > (best := _points_now(view)[card]):
            words = f"scores {points}, but only {best} on the other board card"
            yield Fact("wrong side", -30, words, best)
        elif card in forced_wins(view, view.seat or 0):
            yield Fact("wins the set", 60, "is sure to win the set, by the next turn at the latest")
        else:
            yield from _this_turn(view, points)
            yield from _later_turns(view, card)

    def name(self, view: BoB9View, move: str) -> str:
        return move_name(move)

    def remark(self, view: BoB9View, move: str) -> str:
        return "No single reason stands out: the expert mixes its cards here."

    def when(self, view: BoB9View) -> str:
        return f"Set {view.set_number}, turn {len(view.turns) + 1}"


def _this_turn(view: BoB9View, points: int) -> Iterator[Fact]:
    seat, share = view.seat or 0, _share_beaten(view, points)
    own = [_points_now(view)[CARDS[name]] for name in view.hand]
    scores = f"scores {points}"
    if set_winner(view.sides[seat].turn_wins, view.sides[1 - seat].turn_wins + 1) == 1:
        if points == min(own):
            words = f"{scores}, your best, and losing this turn loses the set"
            yield Fact("set point", 40, words, min(own))
        elif share < _share_beaten(view, min(own)):
            words = f"{scores} where {min(own)} was on offer, and losing this turn loses the set"
            yield Fact("set point", -40, words, min(own))
    if share == 1:
        is_cheapest = min(own) < points == max(p for p in own if _share_beaten(view, p) == 1)
        words = "is your weakest card that" if is_cheapest else f"{scores}, and"
        yield Fact("sure", 20 + is_cheapest, f"{words} can't lose this turn", is_cheapest)
    elif share >= LIKELY:
        words = f"{scores}, which beats or ties about {percent(share)} of the cards they may hold"
        yield Fact("odds", 12 * share, words, share)
    elif share == 0:
        yield Fact("hopeless", -4, f"{scores}, and any card they may hold can score fewer")


def _later_turns(view: BoB9View, card: Card) -> Iterator[Fact]:
    if not view.stack:
        return
    tables = [card_points(board, view.options.free_choice) for board in view.stack]
    later = {CARDS[name]: fmean(table[CARDS[name]] for table in tables) for name in view.hand}
    boards = counted(len(view.stack), "board")
    if min(later.values()) < later[card] == max(later.values()):
        yield Fact("spends the worst", 13, f"uses up your worst card for the {boards} to come")
    elif _share_beaten(view, _points_now(view)[card]) <= UNLIKELY:
        if max(later.values()) > later[card] == min(later.values()):
            words = f"spends your best card for the {boards} to come on a poor chance"
            yield Fact("spends the best", -14, words)
        elif _points_now(view)[card] == max(_points_now(view)[other] for other in later):
            yield Fact("concedes", 6, "is your worst card here, so it saves the ones that can win")


def _points_now(view: BoB9View) -> tuple[int, ...]:
    return card_points(view.board, view.options.free_choice)


def _share_beaten(view: BoB9View, points: int) -> float:
    theirs = _their_points(view)
    return sum(count for other, count in theirs.items() if points <= other) / theirs.total()


@lru_cache(1)
def _their_points(view: BoB9View) -> Counter[int]:
    """Counts the best scores of the opponent's cards, over all the hands that it may hold."""
    hands, now = possible_hands(view, 1 - (view.seat or 0)), _points_now(view)
    return Counter(now[card] for hand in hands for card in hand.cards())

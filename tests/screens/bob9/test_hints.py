"""Checks each kind of reason that BoB9's coach gives against the position."""

from itertools import chain
from statistics import fmean

import pytest
from msgspec.structs import replace

from game import Match
from game.screens.bob9.hints import BoB9Coach
from game.screens.bob9.text import card_in, moves_of
from tests.games.bob9.positions import dealt
from tests.screens.claims import after, check_facts, deals, games

COACH = BoB9Coach()


def best_points(view, card):
    return min(map(view.points, moves_of(view, card)))


def own_points(match):
    view = match.view(0)
    return [best_points(view, card) for card in view.hand]


def takes_turn(match, move):
    """Whether the move wins or ties the turn against each of the opponent's cards, at its best."""
    view = match.view(1)
    replies = (min(moves_of(view, card), key=view.points) for card in view.hand)
    return [0 in after(match, move, reply).view(0).last_turn.winners for reply in replies]


def wins_the_set(match, seat, move, fact):
    def holds(deal, move, turns):
        for reply in deal.legal(1):
            later = after(deal, move, reply)
            if later.scores[0] == match.scores[0]:
                if turns == 1 or later.view(0).set_number != match.view(0).set_number:
                    return False
                if not holds(later, min(later.legal(0), key=later.view(0).points), 1):
                    return False
        return True

    return holds(match, move, 2)


def set_point(match, seat, move, fact):
    view = match.view(0)
    lost = (after(match, mine, theirs) for mine in match.legal(0) for theirs in match.legal(1))
    ends = all(
        each.scores[1] > view.scores[1] for each in lost if each.view(0).last_turn.winners == (1,)
    )
    is_best = view.points(move) == min(own_points(match))
    return ends and fact.about == min(own_points(match)) and is_best == (fact.weight > 0)


def odds(match, seat, move, fact):
    view = match.view(0)
    hands = (Match.from_view(view, seed).view(1).hand for seed in range(60))
    share = fmean(view.points(move) <= best_points(view, card) for hand in hands for card in hand)
    return fact.about == pytest.approx(share, abs=0.06)


def later_rank(pick):
    def check(match, seat, move, fact):
        view = match.view(0)
        boards = [replace(view, board=board) for board in view.stack]
        totals = {card: sum(best_points(each, card) for each in boards) for card in view.hand}
        return totals[card_in(move)] == pick(totals.values())

    return check


CHECKS = {
    "wrong side": lambda m, s, move, f: (
        m.view(0).points(move) > f.about == best_points(m.view(0), card_in(move))
    ),
    "wins the set": wins_the_set,
    "set point": set_point,
    "sure": lambda m, s, move, f: all(all(takes_turn(deal, move)) for deal in deals(m, 2)),
    "hopeless": lambda m, s, move, f: not any(any(takes_turn(d, move)) for d in deals(m, 2)),
    "odds": odds,
    "spends the worst": later_rank(max),
    "spends the best": later_rank(min),
    "concedes": lambda m, s, move, f: m.view(0).points(move) == max(own_points(m)),
}


def test_every_kind_of_fact_holds_in_play():
    played = chain(
        games("bob9", [1], sets_to_win=3), games("bob9", [2], sets_to_win=1, free_choice=True)
    )
    check_facts(COACH, (match for match in played if match.to_act == (0, 1)), CHECKS, each=4)


@pytest.mark.parametrize(("boards", "speaks"), [((1, 2), True), ((1,), False)])
def test_a_card_is_said_to_be_saved_only_while_a_board_is_to_come(boards, speaks):
    view = dealt(boards=boards).view(0)
    kinds = {fact.kind for card in view.hand for fact in COACH.facts(view, card)}
    assert bool(kinds & {"spends the worst", "spends the best", "concedes"}) == speaks

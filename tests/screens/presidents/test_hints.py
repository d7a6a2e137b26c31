"""Checks each kind of reason that Presidents' coach gives against the position."""

from collections import Counter
from itertools import chain
from random import Random

from game import bot
from game.screens.presidents.hints import PresidentsCoach
from game.screens.presidents.input import cards_of
from tests.screens.claims import after, check_facts, deals, games

COACH = PresidentsCoach()


def ranks(cards):
    return Counter(card[0] for card in cards)


def left(match, seat, move):
    return ranks(match.view(seat).hand) - ranks(cards_of(move))


def is_clean(match, seat, move):
    best = "2" if match.view(seat).options.is_common else "23"
    played = ranks(cards_of(move))
    return move != "pass" and not any(r in best or r in left(match, seat, move) for r in played)


def clean_plays(match, seat):
    return [move for move in match.legal(seat) if is_clean(match, seat, move)]


def finishers(match, number):
    view = match.view(None)
    return view.out if view.round == number and not view.over else view.sheet[-1].order


def out_next(match, seat, move, fact):
    view, expert, rng = match.view(seat), bot("presidents", "expert"), Random(0)
    for deal in deals(match, 2):
        deal = after(deal, move)
        while len(finishers(deal, view.round)) == len(view.out):
            mover = deal.to_act[0]
            legal = deal.legal(mover)
            deal.play(
                mover, expert.choose(deal.view(seat), legal) if mover == seat else rng.choice(legal)
            )
        if finishers(deal, view.round)[len(view.out)] != seat:
            return False
    return True


def leads_next(match, seat, move, fact):
    for deal in deals(match):
        deal = after(deal, move)
        while deal.view(seat).top:
            if deal.legal(deal.to_act[0]) != ["pass"]:
                return False
            deal.play(deal.to_act[0], "pass")
        if deal.to_act != (seat,):
            return False
    return True


def blocks(match, seat, move, fact):
    later, short = after(match, move), []
    while later.view(seat).top:
        mover = later.to_act[0]
        if later.view(seat).hand_sizes[mover] == 1:
            short.append(all(play[0] == "2" for play in later.legal(mover)[:-1]))
        later.play(mover, "pass")
    return short and all(short)


def may_let_out(match, seat, move, fact):
    laters = (after(deal, move) for deal in deals(match, 30))
    return any(
        len(later.view(later.to_act[0]).hand) == 1 < len(later.legal(later.to_act[0]))
        for later in laters
    )


def sheds_lowest(match, seat, move, fact):
    hand, cards = match.view(seat).hand, cards_of(move)
    return ranks(hand[: len(cards)]) == ranks(cards) and is_clean(match, seat, move)


CHECKS = {
    "goes out": lambda m, s, move, f: finishers(after(m, move), m.view(s).round)[f.about - 1] == s,
    "out next": out_next,
    "wins the trick": lambda m, s, move, f: (
        (later := after(m, move)).to_act == (s,) and not later.view(s).top
    ),
    "unbeatable": leads_next,
    "skips": lambda m, s, move, f: after(m, move).view(s).skipped is not None,
    "blocks": blocks,
    "may let out": may_let_out,
    "spends a two": lambda m, s, move, f: move[0] == "2",
    "spends a wild": lambda m, s, move, f: (
        ranks(cards_of(move))["3"] == f.about and not m.view(s).options.is_common
    ),
    "breaks a set": lambda m, s, move, f: f.about in ranks(cards_of(move)) & left(m, s, move),
    "sheds lowest": sheds_lowest,
    "cheapest": lambda m, s, move, f: clean_plays(m, s)[0] == move,
    "keeps": lambda m, s, move, f: len(m.legal(s)) > 1 and not clean_plays(m, s),
    "keeps high": lambda m, s, move, f: clean_plays(m, s)[0][0] == f.about,
    "gives the best": lambda m, s, move, f: f.about in ranks(cards_of(move)) and f.about in "23",
    "gives lowest": sheds_lowest,
    "gives whole": lambda m, s, move, f: (
        is_clean(m, s, move) and len(ranks(m.view(s).hand)) - len(left(m, s, move)) == f.about
    ),
}


def test_every_kind_of_fact_holds_in_play():
    common = games("presidents", [2], rounds=2, rules="common", players=5)
    check_facts(COACH, chain(games("presidents", [1], rounds=3), common), CHECKS, each=5)

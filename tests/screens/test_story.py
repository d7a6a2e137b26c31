"""Tests the story that a result tells, against the positions that the game went through."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from game import Match
from game.core.cards import SUIT_WORDS
from game.games import GAMES
from game.games.wizard.cards.definitions import name_of
from game.match import events_of
from game.screens.base.seat_names import Names
from game.screens.base.story import Moment, best_moments, lasting_lead
from game.screens.bob9 import story as bob9
from game.screens.callbreak import story as callbreak
from game.screens.presidents import story as presidents
from game.screens.rainet import story as rainet
from game.screens.wizard import story as wizard
from tests.screens.eventful_moves import eventful_move

NAMES = Names(("Ann", "Bo", "Cy", "Di"), preferences={"last_role": "Ass"})
OPTIONS = {
    "rainet": [{}, {"secret_server": True}],
    "bob9": [{"sets_to_win": 1}, {"sets_to_win": 5}, {"free_choice": True}],
    "wizard": [{}],
    "callbreak": [{"deals": 1}, {"deals": 3}, {"deals": 2, "rules": "standard"}],
    "presidents": [{"rounds": 1}, {"rounds": 4}],
}
SEEDS = range(3)
TELLERS = {
    "rainet": lambda view, log: rainet.moments(view, NAMES),
    "bob9": lambda view, log: bob9.moments(view, log, NAMES),
    "wizard": lambda view, log: wizard.moments(view, log, NAMES),
    "callbreak": lambda view, log: callbreak.moments(view, NAMES),
    "presidents": lambda view, log: presidents.moments(view, NAMES),
}
every_game = pytest.mark.parametrize("game", GAMES)


class Played(NamedTuple):
    match: Match
    views: list
    """A spectator's, at the opening and after each move."""
    logs: dict

    def moments(self, game, viewer=None, first=0):
        return list(TELLERS[game](self.match.view(viewer), self.logs[viewer][first:]))


def play(game, options, seed):
    match = Match(game, seed, **options)
    rng = Random(seed)
    views, logs = [], {None: [], 0: [], 1: []}
    while True:
        views.append(match.view(None))
        for viewer, log in logs.items():
            log += events_of(match, viewer)
        if not match.to_act:
            return Played(match, views, logs)
        match.play(*eventful_move(game, match, rng))


@cache
def games(game):
    return [play(game, options, seed) for options in OPTIONS[game] for seed in SEEDS]


def told(game):
    """Every moment of every game, with that game and the numbers in its words."""
    for played in games(game):
        for moment in played.moments(game):
            numbers = re.findall(r"\b\d+", f"{moment.when} {moment.text}")
            yield played, moment, list(map(int, numbers))


@every_game
def test_a_whole_game_has_two_or_three_moments_in_the_order_of_time(game):
    for played in games(game):
        story = best_moments(played.moments(game))
        assert 2 <= len(story) <= 3
        assert all(a.order < b.order for a, b in pairwise(story))
        assert len({moment.kind for moment in story}) == len(story)


@every_game
def test_a_player_is_told_nothing_that_a_spectator_is_not(game):
    for played in games(game):
        assert played.moments(game, 0) == played.moments(game, 1) == played.moments(game)


@every_game
def test_a_log_that_begins_late_leaves_moments_out_and_changes_none(game):
    for played in games(game)[-2:]:
        whole = {(moment.when, moment.text) for moment in played.moments(game)}
        for first in range(1, len(played.logs[None]), 37):
            assert {(m.when, m.text) for m in played.moments(game, first=first)} <= whole


@every_game
def test_a_game_that_is_resigned_at_once_has_no_story(game):
    match = Match(game, 1)
    log = list(events_of(match, None))
    match.resign(0)
    assert list(TELLERS[game](match.view(None), [*log, *events_of(match, None)])) == []


def test_rainets_moments_name_the_card_that_was_stacked_on_that_turn():
    ordinals = ["first", "second", "third", "fourth"]
    for played, moment, (turn, *_) in told("rainet"):
        final = played.views[-1]
        before, after = (
            next(v for v in played.views if len(v.history) == n) for n in (turn - 1, turn)
        )
        assert final.history[turn - 1].seat == moment.seat
        had, has = (len(view.sides[moment.seat].stack) for view in (before, after))
        assert has - had == (moment.kind not in ("check", "404"))
        if moment.kind == "404":
            assert ("pretended" in moment.text) == final.history[turn - 1].move.endswith("keep")
        elif has > had:
            *earlier, kind = (card.kind for card in final.sides[moment.seat].stack[:has])
            nth = "a" if moment.kind == "exit" else ordinals[earlier.count(kind)]
            assert f"{nth} {kind}" in moment.text
            assert (moment.kind == "end") == after.over


def test_bob9s_moments_fit_the_scores_of_their_set():
    kinds = set()
    for played, moment, (number, *figures) in told("bob9"):
        seat, kind = moment.seat, moment.kind
        views = [view for view in played.views if view.set_number == number]
        end = next(v for v in played.views if v.last_set and v.last_set.number == number)
        turns = views[-1].turns if views[-1].over else (*views[-1].turns, end.last_turn)
        wins = [(v.sides[seat].turn_wins, v.sides[1 - seat].turn_wins) for v in views]
        alone = "".join("w" if turn.winners == (seat,) else "-" for turn in turns)
        kinds.add(kind)
        if kind == "close":
            cards = turns[figures[0] - 1].played
            assert cards[1 - seat].points - cards[seat].points == figures[1]
        elif kind == "run":
            assert "w" * figures[0] in alone.split("-")
        else:
            assert end.last_set.winner == seat
            assert {
                "comeback": tuple(figures) in wins,
                "level": end.scores == (*figures, *figures),
                "extras": [len(end.last_set.extras)] == figures,
                "end": end.over and int(turns[-1].played[seat].card[-1]) == figures[0],
            }[kind]
    assert kinds == {"close", "run", "comeback", "level", "extras", "end"}


def test_wizard_pokers_moments_fit_what_changed_on_the_table_in_that_turn():
    for played, moment, (turn, *figures) in told("wizard"):
        steps = [
            (before, after)
            for before, after in pairwise(played.views)
            if turn in (v.sides[v.active or 0].turns for v in (before, after))
        ]
        seat, other = moment.seat, 1 - moment.seat
        if moment.kind == "kill":
            losses = [
                {c.id: name_of(c.card) for c in before.sides[other].creatures}.items()
                - {c.id: name_of(c.card) for c in after.sides[other].creatures}.items()
                for before, after in steps
            ]
            for gone, (before, after) in zip(losses, steps, strict=True):
                # A creature may be played and die within one move, and so be on no table.
                played_card = Counter(after.sides[other].seen) - Counter(before.sides[other].seen)
                if before.next_id not in [
                    after.next_id,
                    *(c.id for c in after.sides[other].creatures),
                ]:
                    gone |= {(before.next_id, name_of(card)) for card in played_card}
            if figures:
                assert max(map(len, losses)) >= figures[0]
            else:
                assert any(f"killed {name}." in moment.text for gone in losses for _, name in gone)
        elif moment.kind == "damage":
            assert sum(max(0, a.life[other] - b.life[other]) for a, b in steps) >= figures[0]
        elif moment.kind == "escape":
            assert played.match.winners == (seat,)
            assert any(after.life[seat] == figures[0] for _, after in steps)
        elif moment.kind == "end":
            assert steps[-1][1].over
    assert all(best_moments(each.moments("wizard"))[-1].kind == "end" for each in games("wizard"))


@pytest.mark.parametrize("game", ["callbreak", "presidents"])
def test_a_lead_is_said_to_last_only_from_the_round_in_which_it_was_taken(game):
    leads = [each for each in told(game) if each[1].kind == "lead"]
    assert leads
    for played, moment, (number,) in leads:
        totals = {len(view.sheet): list(view.scores) for view in played.views}
        ahead = {n: each.pop(moment.seat) > max(each) for n, each in totals.items()}
        assert not ahead[number - 1]
        assert all(ahead[n] for n in ahead if n >= number)


def test_no_lead_is_told_that_is_shared_or_older_than_the_score_sheet():
    assert not list(lasting_lead("Deal", {1: (1, 0), 2: (0, 1)}, (1, 1), NAMES))
    assert not list(lasting_lead("Deal", {21: (1, 0), 22: (1, 0)}, (9, 0), NAMES))


def test_callbreaks_moments_fit_the_bids_and_tricks_of_their_deal():
    for played, moment, (deal, *figures) in told("callbreak"):
        result = played.views[-1].sheet[deal - 1]
        bid, won = result.bids[moment.seat], result.won[moment.seat]
        if moment.kind == "most":
            assert figures == [won] == [max(result.won)]
        elif moment.kind != "lead":
            assert figures in ([bid], [bid, won])
            assert (moment.kind in ("missed", "nearly")) == (result.points[moment.seat] < 0)
            assert (moment.kind == "nearly") == (won == bid - 1)
        if moment.kind == "late":
            assert played.views[-2].won[moment.seat] == bid - 1
        if moment.kind == "call":
            assert (result.caller, SUIT_WORDS[result.trump] in moment.text) == (moment.seat, True)


def test_presidents_moments_fit_the_roles_of_their_rounds():
    for played, moment, (number, *figures) in told("presidents"):
        view, seat = played.views[-1], moment.seat
        roles = {result.round: result.roles[seat] for result in view.sheet}
        if moment.kind in ("rose", "fell"):
            assert moment.text.endswith(f"from {roles[number - 1]} to {roles[number]}.")
            gain = view.sheet[number - 1].points[seat] - view.sheet[number - 2].points[seat]
            assert (gain > 0) == (moment.kind == "rose")
        elif moment.kind == "reign":
            assert {roles[n] for n in range(number, figures[0] + 1)} == {"President"}
        elif moment.kind == "out":
            assert roles[number] == "President"
        elif moment.kind == "last":
            assert (roles[number], len(played.match.view(seat).hand)) == ("Ass", figures[0])
        elif moment.kind == "tricks":
            assert [trick.winner for trick in view.tricks].count(seat) == figures[0]


def test_the_story_keeps_the_weightiest_of_each_kind():
    def moment(turn, kind, weight):
        return Moment((turn,), f"Turn {turn}", 0, "", kind, weight)

    found = [moment(9, "a", 9), moment(1, "a", 8), moment(2, "b", 1), moment(3, "c", 5)]
    assert [each.order for each in best_moments(found)] == [(2,), (3,), (9,)]
    assert [each.order for each in best_moments(found, 2)] == [(3,), (9,)]

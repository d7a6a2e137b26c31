"""Tests the alerts: that they are true, that they tell no secret, and that they come to rest."""

from functools import cache
from itertools import pairwise
from random import Random

import pygame
import pytest

from game import Match
from game.app.replay.record_cursor import roster_from, seat_update_of
from game.games import GAMES
from game.match import copy_of, events_of, take_step
from game.record import Step
from game.screens import GAME_UIS
from game.screens.base.alerts import BANNER, TABLE
from game.table.client_notices import GameUpdate
from tests.games.playing import viewers
from tests.screens.eventful_moves import eventful_move
from tests.screens.reading import words_on
from tests.screens.wizard.positions import match_with

OPTIONS = {
    "rainet": [{}, {"secret_server": True}] * 2,
    "bob9": [{"sets_to_win": 2}] * 2,
    "wizard": [{}] * 4,
    "callbreak": [{"deals": 2}],
    "presidents": [{"rounds": 2}],
}
every_game = pytest.mark.parametrize("game", GAMES)


def steps(game, options, seed):
    """One match, yielded after each move."""
    match, rng = Match(game, seed, **options), Random(seed)
    while match.to_act:
        match.play(*eventful_move(game, match, rng))
        yield match


@cache
def positions(game):
    """Everyone's views of unfinished positions, with the spectator's last."""
    return [
        [match.view(viewer) for viewer in viewers(match)]
        for seed, options in enumerate(OPTIONS[game])
        for match in steps(game, options, seed)
        if match.to_act
    ]


@pytest.fixture
def alerts_in(app):
    def find(game, view):
        ui, roster = GAME_UIS[game], roster_from((), len(view.scores))
        screen = ui.screen()(app.scene_stack, ui, roster, view)
        screen.says_you = False
        return list(screen.alerts_in(view))

    return find


def tags(alerts):
    return {(alert.seat, alert.tag) for alert in alerts}


@every_game
def test_every_seat_gets_the_alerts_that_a_spectator_does(alerts_in, game):
    found = 0
    for views in positions(game):
        *own, public = (
            [(a.kind, a.seat, a.tag, a.line) for a in alerts_in(game, v)] for v in views
        )
        assert all(each == public for each in own)
        found += bool(public)
    assert 0 < found < len(positions(game))


def test_rainet_marks_three_of_a_kind_and_each_card_that_could_enter_the_server(alerts_in):
    seen = set()
    for *own, view in positions("rainet"):
        found = tags(alerts_in("rainet", view))
        seen |= {tag for _, tag in found}
        for seat in view.to_act if view.first is not None else ():
            kinds = [card.kind for card in own[seat].sides[seat].stack]
            if (seat, "1 to win") in found or not view.options.secret_server:
                assert ((seat, "1 to win") in found) == (kinds.count("link") == 3)
                assert ((1 - seat, "1 to lose") in found) <= (kinds.count("virus") == 3)
            assert (kinds.count("link") == 3) <= bool(
                {(seat, "1 to win"), (seat, "1 to go?")} & found
            )
            squares = {card.square for card in view.cards if card.owner == seat}
            exits = {"d1", "e1"} if seat else {"d8", "e8"}
            assert ((seat, "On the EXIT") in found) == bool(squares & exits)
    assert seen >= {"1 to win", "1 to go?", "On the EXIT"}


def test_in_bob9_a_set_is_won_only_from_set_point_and_the_match_from_match_point(alerts_in):
    for seed in range(4):
        before, scores = set(), (0, 0)
        for match in steps("bob9", {"sets_to_win": 2}, seed):
            turn, is_scored = match.view(None).last_turn, len(match.to_act) != 1
            for seat in (0, 1):
                point = (seat, "Match point" if scores[seat] else "Set point") in before
                if is_scored and turn.winners == (seat,):
                    assert point == (match.scores[seat] > scores[seat])
            before, scores = tags(alerts_in("bob9", match.view(None))), match.scores


@pytest.mark.parametrize(
    ("spare_life", "theirs", "is_lethal"), [(0, [], True), (1, [], False), (0, ["gargoyle"], False)]
)
def test_lethal_is_shown_when_attacking_with_all_would_win(
    alerts_in, spare_life, theirs, is_lethal
):
    attack = 2 * Match("wizard").view(0).cards["banshee"].attack
    life = attack + spare_life
    match = match_with(5, own=["banshee"] * 2, theirs=theirs, hand=["fireball"], their_life=life)
    assert tags(alerts_in("wizard", match.view(0))) == (
        {(0, f"Lethal: {attack}")} if is_lethal else set()
    )
    if not theirs:
        match.play(0, "attack all")
        assert (match.winners == (0,)) == is_lethal


def test_presidents_marks_the_last_round_and_each_last_card(alerts_in):
    for *own, view in positions("presidents"):
        last_cards = {(seat, "Last card") for seat, each in enumerate(own) if len(each.hand) == 1}
        last_round = {(None, "Last round")} if view.round == 2 else set()
        assert tags(alerts_in("presidents", view)) == last_cards | last_round


def test_in_callbreak_a_bid_is_lost_only_by_a_seat_that_was_said_to_need_the_trick(alerts_in):
    def lost(view):
        left = 13 - len(view.tricks)
        return {seat for seat, bid in enumerate(view.bids) if bid and view.won[seat] + left < bid}

    views, count = [each[-1] for each in positions("callbreak")], 0
    for before, after in pairwise(views):
        if len(after.tricks) > len(before.tricks):
            needy = {alert.seat for alert in alerts_in("callbreak", before)} - {None}
            assert needy - {after.tricks[-1].winner} == lost(after) - lost(before)
            count += len(needy)
    assert count


def arrive(app, monkeypatch, game):
    """Shows the first step that brings an alert with a banner, and stops in that alert's beat."""
    heard, probe = [], app.show(Match(game, 0, **OPTIONS[game][0]), 0)
    monkeypatch.setattr(app.scene_stack, "sound", heard.append)
    for seed in range(9):
        before = None
        for match in steps(game, OPTIONS[game][0], seed):
            if match.to_act and any(a.kind.headline for a in probe.alerts_in(match.view(0))):
                screen = app.show(before, 0)
                update = seat_update_of(match, 0, 1, events_of(match, 0))
                app.top.playback.add(GameUpdate(0, 1, {0: update}, recap=False))
                while not (screen.beat and screen.beat.alert):
                    assert app.top.playback.busy
                    app.top.playback.update(9)
                return screen, heard
            before = copy_of(match)
    raise AssertionError("No game had such a step.")


def table_of(app):
    return pygame.image.tobytes(app.picture().subsurface(TABLE), "RGB")


@every_game
def test_an_alert_arrives_once_with_a_sound_and_then_needs_no_frames(app, monkeypatch, game):
    screen, heard = arrive(app, monkeypatch, game)
    alert = screen.beat.alert
    opening = app.picture().subsurface(BANNER).copy()
    app.top.playback.update(alert.kind.seconds / 2)
    assert alert.line in words_on(app)
    assert opening.get_at((1, 1)) != app.picture().get_at(BANNER.move(1, 1).topleft)
    for _ in range(3):
        app.top.playback.update(1)
        app.wait(1)
    assert not app.app.router.needs_frame
    assert (alert.tag in words_on(app), alert.line in words_on(app)) == (True, False)
    again = app.top.playback._latest.seat_updates[0]._replace(events=())
    app.top.playback.add(GameUpdate(0, 2, {0: again}, recap=False))
    app.top.playback.update(1)
    assert heard.count(alert.kind.sound) == 1


def test_with_reduced_motion_an_alert_arrives_standing_still(app, monkeypatch):
    app.store.settings.change(reduced_motion=True)
    screen, _ = arrive(app, monkeypatch, "bob9")
    first = table_of(app)
    assert screen.beat.alert.line in words_on(app)
    app.top.playback.update(0.4)
    assert table_of(app) == first


@pytest.mark.parametrize(
    ("game", "options", "shown", "typed"),
    [
        ("presidents", {"rounds": 5}, "1 of 1", "Round 1 of 1."),
        ("callbreak", {"deals": 5}, "Deal 1/1", "Deal 1 of 1."),
    ],
)
def test_a_called_last_round_is_counted_as_the_last(app, game, options, shown, typed):
    match = Match(game, 1, **options)
    take_step(match, Step(end="after this round"))
    screen = app.show(match, 0)
    assert shown in words_on(app)
    assert screen.game_text.describe(screen.view, screen.names).startswith(typed)
    assert [alert.seat for alert in screen.alerts] == [None]
    assert Match.from_view(screen.view, 1).view(0) == screen.view

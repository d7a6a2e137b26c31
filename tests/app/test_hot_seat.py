"""Tests that a new deal waits for a curtain on a shared screen."""

import pytest

from game import Match, bot
from game.app.play.hot_seat import LIFT, deal_in
from game.app.play.scene import PlayScene
from game.app.replay.record_cursor import seat_update_of
from game.games import GAMES
from game.match import events_of
from game.table.client_notices import GameUpdate

TWO_DEALS = [
    ("bob9", {"sets_to_win": 2}),
    ("presidents", {"rounds": 2}),
    ("callbreak", {"deals": 2, "rules": "standard"}),
    ("callbreak", {"deals": 0}),
]


def deals(events):
    return sum(type(event).__name__ == "Dealt" for event in events)


def on_show(screen):
    return [*screen.log, *([screen.beat.event] if screen.beat else [])]


@pytest.mark.parametrize("skipping", [False, True])
@pytest.mark.parametrize(("game", "options"), TWO_DEALS)
def test_no_hand_is_dealt_in_sight_until_its_curtain_is_lifted(app, game, options, skipping):
    app.store.settings.change(animation_speed="fast" if skipping else "instant")
    play = app.start(game, others=["Sam"], seed=3, **options)
    player, see, wait = bot(game, "easy", 1), play.see, app.wait
    dealt, allowed = [deals(play.mirror.latest.seat_updates[0].events)], {0: 0, 1: 0}

    def count(game_update):
        dealt.append(deals(game_update.seat_updates[0].events))
        see(game_update)

    def watch(*seconds):
        if skipping:
            play.skip()
        wait(*seconds)
        if "Pass the screen" in app.prompt:
            allowed[play.seat] = sum(dealt)
        else:
            assert deals(on_show(play.screen)) <= allowed[play.seat]

    play.see, app.wait = count, watch
    later = 3 if options == {"deals": 0} else 2
    while min(allowed.values()) < later:
        assert app.until_my_turn()
        if "again" in play.screen.legal:
            app.make("again")
        else:
            app.move_as(player)


@pytest.mark.parametrize(("game", "options"), TWO_DEALS[1:3])
def test_everyone_reads_the_scores_and_then_the_curtain_falls(app, game, options):
    app.store.settings.change(animation_speed="instant")
    play, player = app.start(game, others=["Sam"], seed=3, **options), bot(game, "easy", 1)
    while not app.prompt.startswith("Everyone may look."):
        if play.behind_curtain:
            app.press(LIFT)
        else:
            app.move_as(player)
        app.until(lambda: play.behind_curtain or (play.screen.legal and not play.playback.busy))
    app.wait(60)
    assert (play.screen.sheet_open, play.screen.view.hand) == (True, ())
    assert set(app.controls()) == {LIFT, "hint:m"}
    app.press(LIFT)
    assert app.prompt.startswith("Pass the screen to ")
    app.press(LIFT)
    app.until(lambda: len(play.screen.view.hand) == 13)


def test_coming_back_to_a_table_drops_the_curtain(app):
    play = app.start("bob9", others=["Sam"], seed=1)
    app.until_my_turn()
    play.see(play.mirror.latest._replace(recap=True))
    assert app.until_on(PlayScene).behind_curtain


@pytest.mark.parametrize(
    ("game", "options", "expected"),
    [
        ("rainet", {}, 0),
        ("wizard", {}, 1),
        ("presidents", {"rounds": 3}, 2),
        ("callbreak", {"deals": 2, "rules": "standard"}, 1),
    ],
)
def test_a_secret_for_one_seat_alone_is_no_deal(game, options, expected):
    match, found = Match(game, seed=1, **options), 0
    player, seats = bot(game, "random", 1), GAMES[game].seats(match.view(0).options)
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, player.choose(match.view(seat), match.legal(seat)))
        seat_updates = {n: seat_update_of(match, n, 0, events_of(match, n)) for n in range(seats)}
        found += deal_in(0, GameUpdate(0, 0, seat_updates, recap=False)) is not None
    assert found == expected

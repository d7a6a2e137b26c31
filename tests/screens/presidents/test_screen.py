from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game import Match, bot
from game.app.game_log import FullLog
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.app.replay.record_cursor import roster_from
from game.games.presidents.view import PresidentsOptions, RoundScored, WentOut
from game.match import events_of
from game.screens.base import plain_text_view
from game.screens.presidents import animation, layout
from game.screens.presidents.lessons import LESSONS, SKIPS, WINNERS, lessons_for
from game.table.protocol import messages as m
from game.ui.playing_cards.deck import Deck
from game.ui.playing_cards.fan import WIDEST_PITCH, Mark, grips
from game.ui.text.draw import plain
from tests.games.playing import positions
from tests.games.presidents.test_seating import after_one_round
from tests.screens.reading import words_on

NAMES = ("Robin", "Assam", "Cog", "Dial")
INDEX_WIDTH = 14
ROLES = LESSONS[-1]


def test_the_biggest_hand_shows_every_index():
    boxes = grips(layout.hand(37), [Mark.PLAIN] * 37)
    assert min(box.width for box in boxes) >= INDEX_WIDTH
    assert layout.HAND.contains(boxes[0].unionall(boxes))


@pytest.mark.parametrize("players", range(3, 9))
def test_no_two_panels_overlap(players):
    seat_panels = [layout.seat_panel(place, players) for place in range(players)]
    panels = [
        *seat_panels,
        layout.ROUND,
        layout.LAST_TRICK,
        layout.OWN_GIFTS,
        layout.sheet(players),
    ]
    assert not any(first.colliderect(second) for first, second in combinations(panels, 2))


def test_dragging_a_card_to_the_felt_plays_its_set(app):
    screen, made = app.show(WINNERS.match("presidents"), 0), []
    screen.submit = made.append
    app.drag(f"card {screen.view.hand.index('8S')}", "felt")
    assert made == ["8C 8S"]


def test_the_exchange_names_cards_only_to_the_two_who_make_it():
    match = ROLES.match("presidents")
    assert plain_text_view.narration(match.view(0), events_of(match, 0), NAMES)[-2:] == [
        "Dial had to give you two twos.",
        "Cog had to give Assam 1 card.",
    ]


@pytest.mark.parametrize(
    ("preferences", "role"), [({}, "Beggar"), ({"last_role": "Ass"}, "Ass")], ids=str
)
def test_the_last_role_is_beggar_unless_set_otherwise_and_no_name_is_reworded(
    app, preferences, role
):
    app.store.settings.change_game("presidents", preferences=preferences)
    match, names = ROLES.match("presidents"), ("Robin", "Ass", "Beggar", "Bad Ass")
    screen = app.show(match, 0, replace(roster_from((), 4), names=names))
    assert {role, f"Vice {role}", *names[1:]} <= set(words_on(app))
    screen.log = [WentOut(1, 3, "Vice Ass")]
    lines = map(plain, FullLog(app.scene_stack, screen).lines)
    assert list(lines) == [f"Ass went out 3rd, as Vice {role}."]
    assert screen.worded("Assam was the Ass.") == f"Assam was the {role}."

    view, settings = match.view(0), app.store.settings.now
    assert (
        "Round 1 ended: you (President, +2), Ass (Vice President, +1), "
        f"Beggar (Vice {role}, -1), Bad Ass ({role}, -2)."
    ) in plain_text_view.narration(view, events_of(match, 0), names, settings)
    assert f"Bad Ass  11 cards  total  -2  {role}\n" in plain_text_view.position(
        view, names, settings
    )


def test_the_events_of_a_step_add_up_to_its_hands():
    match, player = Match("presidents", seed=3, rounds=3), bot("presidents", "easy", seed=1)
    while match.to_act:
        seat, shown = match.to_act[0], match.view(0)
        match.play(seat, player.choose(match.view(seat), match.legal(seat)))
        coming = match.view(0)
        for event in events_of(match, 0):
            if isinstance(event, RoundScored):
                assert shown.round == event.result.round
            shown = animation.apply_event(shown, event, coming)
        assert (shown.hand, shown.hand_sizes) == (coming.hand, coming.hand_sizes)


def test_a_player_who_is_out_skips_to_the_finishing_order(app):
    app.start("presidents", seed=15)
    player = bot("presidents", "normal", seed=1)
    while app.until_my_turn():
        move = player.choose(app.screen.view, list(app.screen.legal))
        is_last = len(move.split()) == len(app.screen.view.hand) and move != "pass"
        app.store.settings.change(bot_speed="slow" if is_last else "instant")
        app.make(move)
        if is_last:
            break
    app.until(lambda: app.screen.is_out)
    app.tap("s")
    app.until(lambda: app.screen.shows_sheet)
    assert not app.screen.is_out
    app.until(lambda: app.screen.sheet_open)
    assert app.screen.view.round == 2


def to_the_scores(app):
    """Play the first round of a game, until its scores wait to be put away."""
    app.store.settings.change(animation_speed="instant")
    play = app.until_on(PlayScene)
    while True:
        app.until(lambda: play.playback.held or (play.screen.legal and not play.playback.busy))
        if play.playback.held:
            return play
        play.screen.submit(play.screen.legal[0])


def test_the_next_deal_waits_until_the_scores_are_put_away(app):
    app.start("presidents", seed=15)
    play = to_the_scores(app)
    app.wait(60)
    app.tap("g")
    assert (play.screen.view.hand_sizes, play.screen.legal) == ((0, 0, 0, 0), ())
    assert app.prompt == "Read the scores, then press Carry on."
    app.tap("enter")
    app.until(lambda: play.screen.legal)
    assert (play.screen.view.round, play.screen.sheet_open) == (2, False)


def test_resigning_over_the_scores_shows_the_result(app):
    app.start("presidents", seed=15)
    play = to_the_scores(app)
    play.client.send(m.Resign(play.mirror.latest.epoch, 0))
    app.until_on(ResultPanel)
    assert "1 round" in words_on(app)


def test_an_undo_over_the_scores_goes_back_into_the_round(app):
    app.start("presidents", seed=15)
    play = to_the_scores(app)
    play.client.send(m.Undo(play.mirror.latest.epoch, 0))
    app.until(lambda: app.screen.view.round == 1 and app.screen.legal)
    assert not app.screen.sheet_open


def test_the_bots_of_a_public_table_play_on_while_the_host_reads(app):
    app.start("presidents", bot="lowest", seed=1, exchange="none")
    app.top.mirror.is_public = True
    play = to_the_scores(app)
    assert play.screen.view.roles[0] != "President"
    app.until(lambda: play.mirror.seat_updates[0].legal)
    assert play.playback.held
    assert app.prompt == "It is your turn. Press Carry on to see your cards."


def test_seats_by_finish_go_round_the_table_in_that_order(app):
    screen = app.show(after_one_round(seating="finish"), 3)
    assert [screen.seat_panel(seat) for seat in (3, 1, 2, 0)] == [
        layout.seat_panel(place, 4) for place in range(4)
    ]
    rows = plain_text_view.position(screen.view, NAMES).splitlines()[2:6]
    assert [row.split()[0] for row in rows] == ["Robin", "You", "Assam", "Cog"]


def test_a_skip_is_shown_and_told(app):
    match = SKIPS.match("presidents")
    match.play(0, "6C")
    app.show(match, 0)
    assert {"Skipped", "3s low · 2s beat all"} <= set(words_on(app))
    told = plain_text_view.narration(match.view(0), events_of(match, 0), NAMES)
    assert told == ["You played a six.", "Assam lost a turn to the match."]


def test_the_rule_pages_and_lessons_follow_the_table(app):
    app.start("presidents", rules="common")
    app.tap("f1")
    assert "three of clubs" in plain(app.top.pages[0].text)
    app.go_home()
    app.store.settings.change_game("presidents", options={"rules": "common"})
    app.press("presidents", "Learn")
    assert [lesson.id for lesson in app.top.lessons] == ["shedding", "skips", "roles"]


def test_each_number_of_a_seat_panel_has_a_caption_and_the_turn_is_named(app):
    app.show(WINNERS.match("presidents"), 0)
    words = words_on(app)
    assert [words.count(word) for word in ("Cards", "Total", "Your turn")] == [4, 4, 1]


def test_the_pile_says_when_a_three_is_wild_and_is_put_away_under_the_sheet(app):
    def captions():
        return [line for line in words_on(app) if line.endswith(" wild)")]

    for match in positions("presidents", {}, seed=1):
        top = match.view(0).top
        if top and match.view(0).sheet and [card[0] for card in top.cards].count("3") == 1:
            break
    screen = app.show(match, 0)
    assert captions()[0].endswith("(1 wild)")
    screen.sheet_open = True
    assert captions() == []


def test_a_leader_who_tries_to_pass_is_told_why_not(app):
    match = Match("presidents", seed=1)
    app.show(match, match.to_act[0])
    app.tap("x")
    assert app.prompt == "You lead, so you can't pass."


def test_no_sliver_of_a_tens_lower_index_shows_in_a_fan(app):
    def foot(card):
        return pygame.image.tobytes(Deck().face(card).subsurface(0, 44, WIDEST_PITCH, 14), "RGBA")

    assert foot("TS") == foot("9S")


@pytest.mark.parametrize("exchange", ["classic", "fair", "none"])
@pytest.mark.parametrize("seating", ["fixed", "finish"])
@pytest.mark.parametrize("rules", ["original", "common"])
def test_the_lesson_on_roles_can_be_played_by_any_mix_of_options(rules, seating, exchange):
    options = PresidentsOptions(rules=rules, seating=seating, exchange=exchange)
    lesson = lessons_for(options)[-1]
    match, (task,) = lesson.match("presidents"), [task for task in lesson.tasks if task.move]
    assert (match.view(0).options, match.view(0).roles[0]) == (options, "President")
    for seat, move in ((0, task.move), *task.then):
        match.play(seat, move)
    assert match.view(0).gift_due is None

from itertools import combinations

import pygame
import pytest

from game import Match, bot
from game.app.game_log import FullLog
from game.games.presidents.view import RoundScored, WentOut
from game.match import events_of
from game.screens.base import terminal
from game.screens.presidents import animation, layout
from game.screens.presidents.lessons import ROLES, WINNERS
from game.ui.playing_cards.deck import Deck
from game.ui.playing_cards.fan import WIDEST_PITCH, Mark, grips
from game.ui.text.draw import plain
from tests.games.playing import positions
from tests.screens.reading import words_on

NAMES = ("Robin", "Assam", "Cog", "Dial")
INDEX_WIDTH = 14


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
    assert terminal.narration(match.view(0), events_of(match, 0), NAMES)[-2:] == [
        "Dial had to give you two twos.",
        "Cog had to give Assam 1 card.",
    ]


def test_the_beggar_setting_reaches_the_log_and_spares_other_words(app):
    app.store.settings.change_game("presidents", preferences={"last_role": "Beggar"})
    screen = app.show(Match("presidents", seed=1), 0)
    screen.log = [WentOut(0, 3, "Vice Ass")]
    lines = map(plain, FullLog(app.scene_stack, screen).lines)
    assert list(lines) == ["You went out 3rd, as Vice Beggar."]
    assert screen.worded("Assam was the Ass.") == "Assam was the Beggar."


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

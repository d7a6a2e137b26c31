from itertools import cycle, islice

import pygame
import pytest

from game import Match
from game.match import events_of
from game.screens.rainet import layout, panels
from game.screens.rainet.input import Arrangement, RaiNetInput
from game.screens.rainet.text import describe
from game.ui.graphics.palette import PAPER
from game.ui.graphics.sprites import sprite
from tests.games.rainet.positions import match_with, opening
from tests.screens.reading import words_on


def input_after(*moves):
    match = opening(*moves)
    return RaiNetInput(match.view(0), match.legal(0))


def test_a_held_card_lights_its_legal_squares():
    hand = input_after("boost d2", "firewall d3")
    hand.press("d2")
    assert hand.targets() == {"c2", "b2", "c3"}


@pytest.mark.parametrize(
    ("exits", "steps", "sites"),
    [("closed", {"c2", "d3"}, 60), ("open", {"c2", "d1", "d3"}, 64)],
)
def test_own_exits_are_lit_only_when_open(app, exits, steps, sites):
    screen = app.show(opening(exits=exits), 0)
    app.press("d2")
    assert screen.input.targets() == steps
    app.press("firewall")
    assert len(screen.input.targets()) == sites


def test_swapping_by_hand_changes_just_those_two_cards():
    setup = Arrangement(1)
    before = {card.square: card.kind for card in setup.cards()}
    link, virus = (next(s for s in before if before[s] == kind) for kind in ("link", "virus"))
    setup.press(link)
    setup.press(virus)
    assert {card.square: card.kind for card in setup.cards()} == {
        **before,
        link: "virus",
        virus: "link",
    }


def test_a_card_moves_by_dragging(app):
    made, screen = [], app.show(opening(), 0)
    screen.submit = made.append
    app.drag("e2", "e4")
    assert (made, app.prompt) == ([], "A card moves one square up, down, left or right.")
    app.drag("e2", "e3")
    assert made == ["e2-e3"]


@pytest.mark.parametrize("terminal", ["boost", "firewall", "checker", "not_found"])
def test_a_terminal_card_explains_itself_and_can_be_cancelled(app, terminal):
    made, screen = [], app.show(opening(), 0)
    screen.submit = made.append
    assert "turn" in app.controls()[terminal].tip[1]
    app.press(terminal)
    assert screen.input.targets()
    app.tap("escape")
    app.press("e2", "e3")
    assert made == ["e2-e3"]


@pytest.mark.parametrize(
    ("presses", "why"),
    [
        (["e7"], "First pick one of your own cards, or a terminal card."),
        (["d2", "d1"], "You can't enter your own EXIT."),
        (["firewall", "d8"], "A firewall can't go on an EXIT."),
        (["checker"], "You have used your Virus Checker. It works once a game."),
        (["not_found", "a7"], "404 Not Found works on two of your own cards."),
    ],
)
def test_a_refused_click_says_why(app, presses, why):
    app.show(opening("check a8", "a8-a7"), 0)
    app.press(*presses)
    assert app.prompt == why


def test_a_404_is_drawn_the_same_for_the_opponent_swapped_or_not(app):
    def frames(word):
        screen = app.show(opening(), 1)
        event = events_of(opening(f"404 a1 b1 {word}"), 1)[0]
        for beat in screen.beats(event):
            for beat.progress in (0.1, 0.5, 0.9):
                beat.event, screen.beat = event, beat
                yield beat.seconds, beat.sound, bytes(app.picture().get_buffer())

    swapped = list(frames("swap"))
    assert swapped == list(frames("keep"))
    assert len(swapped) == 3


@pytest.mark.parametrize(
    ("terminal", "target", "made"),
    [
        ("boost", "e2", ["boost e2"]),
        ("firewall", "c4", ["firewall c4"]),
        ("checker", "e7", ["check e7"]),
        ("checker", "log", []),
    ],
)
def test_a_terminal_card_can_be_dragged_to_its_target(app, terminal, target, made):
    sent, screen = [], app.show(opening(), 0)
    screen.submit = sent.append
    app.drag(terminal, target)
    assert sent == made


def test_dragging_a_used_terminal_card_picks_nothing(app):
    screen = app.show(opening("check a8", "a8-a7"), 0)
    app.drag("checker", "e2")
    assert (screen.held, screen.input.terminal) == (None, None)


@pytest.mark.parametrize(
    ("move", "prompt"),
    [
        ("check a1", "Player 2 checked a1: a link. Your move."),
        ("404 a8 b8 swap", "Player 2 played 404 on a8 and b8. Your move."),
        ("a8-a7", "Pick one of your cards to move, or a terminal card."),
    ],
)
def test_the_prompt_tells_what_the_opponent_did_unless_it_was_a_step(app, move, prompt):
    match = opening(move, first=1)
    app.show(match, 0).log = list(events_of(match, 0))
    assert app.prompt == prompt


@pytest.mark.parametrize(
    ("square", "remark"),
    [
        ("c4", "A firewall blocks this square."),
        ("e7", "A firewall saves this card from capture."),
        ("a8", "Virus Checker found this virus: you both know it."),
        ("d7", "Line Boost lets this card take two steps."),
        ("d1", "This EXIT is their way in. Your cards can't step on it."),
        ("e8", "This EXIT is your way into their server."),
    ],
)
def test_pointing_at_a_mark_explains_it(app, square, remark):
    app.show(opening("firewall c4", "firewall e7", "check a8", "boost d7"), 0)
    app.hover(square)
    assert app.prompt == f"{remark} Your move."


def test_the_banner_explains_quiet_turns_and_names_the_mover_to_an_onlooker(app):
    screen = app.show(opening("e2-e3", quiet_limit=40), 0)
    assert app.controls()["quiet turns"].tip.endswith("40 in a row are a draw.")
    screen.says_you = False
    assert panels.banner_words(screen.frame()) == ("PLAYER 2", "Turn 2")


@pytest.mark.parametrize(
    ("limit", "quiet", "line"),
    [
        (100, 79, "Turn 80"),
        (100, 80, "Turn 81 · draw in 20 turns"),
        (20, 9, "Turn 10"),
        (20, 10, "Turn 11 · draw in 10 turns"),
        (20, 19, "Turn 20 · draw in 1 turn"),
        (20, 20, "Turn 20"),
    ],
)
def test_quiet_turns_are_counted_only_when_a_draw_is_near(app, limit, quiet, line):
    shuffling = islice(cycle(["a1-a2", "a8-a7", "a2-a1", "a7-a8"]), quiet)
    screen = app.show(opening(*shuffling, quiet_limit=limit), 0)
    assert panels.banner_words(screen.frame())[1] == line
    assert ("Quiet turns" in describe(screen.view, screen.names)) == ("draw" in line)


def test_a_game_that_ends_in_the_setup_shows_nobody_setting_out(app):
    match = Match("rainet")
    match.play(1, "setup LLLLVVVV")
    match.resign(0)
    app.show(match, 0)
    words = set(words_on(app))
    assert {"It ended in the setup", "0 cards on the board", "8 cards on the board"} <= words
    assert "Setting out..." not in words


def test_a_firewall_shows_over_the_card_that_stands_on_it(app):
    app.show(opening("firewall e2"), 0)
    box, badge = layout.square("e2", 0), sprite("rainet/firewall_badge")
    brick = badge.get_at(badge.get_rect().center)
    assert app.picture().get_at((box.right - 7, box.bottom - 7)) == brick


def test_an_exit_stays_readable_as_a_target_and_as_the_last_move(app):
    def lettering(match, *presses):
        app.show(match, 0)
        app.press(*presses)
        word = app.picture().subsurface(layout.square("e8", 0).move(5, 19).topleft, (23, 9))
        return pygame.mask.from_threshold(word, PAPER, (1, 1, 1)).count()

    entered = match_with("a1-e8")
    entered.play(0, "e8-srv")
    assert lettering(entered) == lettering(match_with("a1-d8"), "d8") == lettering(opening()) > 0


def test_a_virus_on_an_exit_is_not_invited_into_the_server(app):
    app.show(match_with("h1-e8"), 0)
    app.press("e8")
    assert app.prompt.endswith("In the server it counts against you.")


def test_the_review_counts_turns_as_the_log_does_and_names_the_card(app):
    screen = app.show(match := opening("d2-d3", "d7-d6"), 0)
    kind = next(card.kind for card in screen.view.cards if card.square == "d3")
    assert screen.coach.name(screen.view, "d3-d4") == f"{kind} d3 → d4"
    assert screen.coach.when(screen.view) == "Turn 3"
    match.play(0, "d3-d4")
    app.show(match, 0)
    log = words_on(app)
    assert log[log.index("d3 → d4") - 2] == "3"

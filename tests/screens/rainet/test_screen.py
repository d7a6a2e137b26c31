import pytest

from game.screens.rainet.picking import Arrangement, Picking
from game.screens.rainet.reasons import reason
from tests.games.rainet.positions import opening


def picking(*moves):
    match = opening(*moves)
    return Picking(match.view(0), match.legal(0))


def test_a_held_card_lights_its_legal_squares():
    hand = picking("boost d2", "firewall d3")
    hand.press("d2")
    assert hand.targets() == {"c2", "b2", "c3"}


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
    assert screen.picking.targets()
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
        event = opening(f"404 a1 b1 {word}").events(1)[0]
        for beat in screen.beats(event):
            for beat.progress in (0.1, 0.5, 0.9):
                beat.event, screen.beat = event, beat
                yield beat.seconds, beat.sound, bytes(app.picture().get_buffer())

    swapped = list(frames("swap"))
    assert swapped == list(frames("keep"))
    assert len(swapped) == 3


def test_a_hint_counts_the_link_that_it_captures():
    view = opening("check e7", "e7-e6", "e2-e3", "e6-e5", "e3-e4", "a8-a7").view(0)
    assert reason(view, "e4-e5") == "capture e5 with e4: that is link 1 of 4."

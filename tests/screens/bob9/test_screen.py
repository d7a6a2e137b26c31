from game import Match
from game.games.bob9.view import PutDown
from game.screens.bob9 import layout, steps, words


def test_thirteen_cards_each_show_their_number_between_the_panels():
    hand = layout.hand(True, 13)
    assert hand[0].left >= layout.NEAR_SEAT.right
    assert hand[-1].right <= layout.LAST_TURN.left
    assert hand[1].x - hand[0].x >= 26


def test_the_log_gives_the_sums_that_decided_a_turn():
    match = Match("bob9", seed=3)
    match.play(0, "blue2")
    match.play(1, "black9")
    assert words.narrate(match.events(0)[1], ["You", "Sam"]) == (
        "You played blue 2: 2 + 2 = 4. Sam played black 9: 20 - (9 + 2) = 9. You won the turn."
    )


def test_stepping_a_view_through_a_face_down_card_agrees_with_the_rules():
    match = Match("bob9", seed=3)
    before = match.view(0)
    match.play(0, "blue2")
    stepped, real = steps.after(before, match.view(0), PutDown(0, "blue2")), match.view(0)
    assert (stepped.hand, stepped.face_down, stepped.sides) == (real.hand, "blue2", real.sides)


def test_a_hint_calls_a_card_unbeatable_only_when_it_is():
    match = Match("bob9", seed=0)
    view, legal = match.view(0), match.legal(0)
    assert words.reason(view, "black8", legal).endswith("the best you have on this board.")
    match.play(0, "blue9")
    match.play(1, "black9")
    assert words.reason(match.view(0), "black8", match.legal(0)) == (
        "black 8 scores 4 points: no card that they may hold scores fewer."
    )


def test_a_card_is_played_by_dragging_it_to_the_table_and_not_elsewhere(app):
    app.start("bob9", seed=3)
    app.until_my_turn()
    app.drag("card 1", "card 5")
    assert app.screen.sent is None
    app.drag("card 1", "blue")
    assert app.screen.sent == "blue2"

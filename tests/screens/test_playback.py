from game.app.replay.record_cursor import seat_update_of
from game.table.client_notices import GameUpdate
from tests.games.rainet.positions import opening


def test_not_your_turn_is_withdrawn_as_the_turn_comes(app):
    match = opening(first=1)
    app.show(match, 0)
    app.press("e2")
    assert app.prompt == "Not your turn. Waiting for Player 2."
    match.play(1, "a8-a7")
    app.top.playback.add(GameUpdate(0, 1, {0: seat_update_of(match, 0, 1, ())}, recap=True))
    assert app.prompt.startswith("Pick one of your cards")


def test_a_move_that_is_owed_again_keeps_the_reason_for_its_refusal(app):
    app.show(opening(), 0)
    app.top.playback.sent("e2-e3")
    app.scene_stack.refuse("The table said no.")
    app.top.playback.refused()
    assert app.screen.legal
    assert app.prompt == "The table said no."

"""Tests the reasons that BoB9's hints give."""

import pytest

from game.screens.bob9.hints import reason
from tests.games.bob9.positions import dealt


@pytest.mark.parametrize(
    ("boards", "move", "why"),
    [
        ((1, 2), "blue1", "no card that they may hold scores fewer"),
        ((1, 2), "blue3", "it saves blue 1, your best here, for a later turn"),
        ((1, 2), "black5", "it is your worst here, and saves your good cards for later"),
        ((1,), "black5", "fewer would hardly change who takes the set"),
    ],
)
def test_a_hint_speaks_of_saving_a_card_only_while_a_board_is_to_come(boards, move, why):
    match = dealt(boards=boards)
    assert reason(match.view(0), move, match.legal(0)).endswith(f" points: {why}.")

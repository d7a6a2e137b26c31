import pytest

from tests.games.callbreak.test_tricks import HANDS, TWO_WITHOUT_HEARTS, after
from tools.benchmarks.callbreak_blunders import OVERPAID, UNDERTRUMPED, WASTED, conduct, wasteful

LAST_SEAT_WINS = ("2H", "3H", "4H", "AH 9H 6H 5H")


@pytest.mark.parametrize(
    ("hands", "before", "card", "blunder"),
    [
        (HANDS, "AH", "JH", WASTED),
        (HANDS, "AH", "3H", None),
        (HANDS, "9H", "KH", None),
        (TWO_WITHOUT_HEARTS, "2H KS", "3S", UNDERTRUMPED),
        (LAST_SEAT_WINS, "2H 3H 4H", "AH", OVERPAID),
        (LAST_SEAT_WINS, "2H 3H 4H", "6H", None),
    ],
)
def test_a_card_spent_for_nothing_is_named(hands, before, card, blunder):
    match = after(*before.split(), hands=hands)
    seat = match.to_act[0]
    assert card in match.legal(seat)
    assert wasteful(match.view(seat), match.legal(seat), card) == blunder


def test_a_games_blunders_are_counted_by_seat():
    counts = conduct(after("AH", "JH", "6S").record())
    assert [count[WASTED] for count in counts] == [0, 1, 0, 0]

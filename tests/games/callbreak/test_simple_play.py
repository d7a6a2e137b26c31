import numpy as np
import pytest

from game import Match, bot
from game.core.cards import NAMES, SUITS
from game.games.callbreak.bots import simple_play
from game.games.callbreak.bots.replay import replayed
from tests.games.callbreak.deals import NO_CALLS, WHOLE_SUITS, dealt, play


def simple_move(view):
    deal = replayed(view, view.scores, 0)
    if view.phase == "play":
        return NAMES[simple_play.played(deal)[0]]
    [suit], [amount] = simple_play.declared(deal, np.random.default_rng(1))
    if view.phase == "bid":
        return f"bid {amount}"
    return f"trump {SUITS[suit]} {amount}" if amount else "pass"


@pytest.mark.parametrize("rules", ["plus-minus", "standard"])
@pytest.mark.parametrize("seed", range(3))
def test_it_bids_and_plays_as_normal_does(rules, seed):
    """Early calls are left out, since both draw the cards that may come."""
    match = Match("callbreak", seed=seed, rules=rules, deals=2)
    normal = bot("callbreak", "normal", seed)
    while match.to_act:
        view = match.view(match.to_act[0])
        move = normal.choose(view, match.legal(view.seat))
        assert view.phase == "early call" or simple_move(view) == move
        match.play(view.seat, move)


@pytest.mark.parametrize(
    ("cards", "call"), [("AH KH QH JH TH", "trump H 6"), ("AH 9H 4H 7D QS", "pass")]
)
def test_it_calls_early_only_on_a_strong_suit(cards, call):
    assert simple_move(dealt((cards, "", "", "")).view(0)) == call


def test_it_calls_late_on_a_whole_suit():
    match = play(dealt(WHOLE_SUITS), *NO_CALLS[:5])
    assert simple_move(match.view(1)) == "trump H 13"

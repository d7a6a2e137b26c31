import pytest

from game import Match, bot
from game.core.cards import CARDS, NAMES
from game.games.callbreak.bots.forced_wins import surest_cards
from tests.games.callbreak.deals import play, play_out
from tests.games.callbreak.test_basic_bots import choice
from tests.games.callbreak.test_tricks import after
from tools.benchmarks.callbreak_blunders import MISSED_WIN, conduct, is_forced_win


def last_choices(seed):
    """The match at each turn of its twelfth trick, as `easy` plays it."""
    match, easy = Match("callbreak", seed=seed, deals=1), bot("callbreak", "easy", seed)
    while len((view := match.view(match.to_act[0])).hand) > 1:
        legal = match.legal(view.seat)
        if len(view.hand) == len(legal) == 2:
            yield match, view, legal
        match.play(view.seat, easy.choose(view, legal))


def surest(view, legal):
    return [NAMES[card] for card in surest_cards(view, [CARDS[name] for name in legal])]


def first_that_matters(seed):
    return next(found for found in last_choices(seed) if len(surest(*found[1:])) == 1)


@pytest.mark.parametrize("seed", [109, 233, 304])
def test_the_one_card_that_is_sure_to_win_is_found_and_played(seed):
    match, view, legal = first_that_matters(seed)
    forced = [card for card in legal if is_forced_win(match, view.seat, card)]
    assert surest(view, legal) == forced == [choice("expert", match)]


def test_a_sure_win_comes_before_good_form(monkeypatch):
    monkeypatch.setattr("game.games.callbreak.bots.strong.surest_cards", lambda *_: [CARDS["KH"]])
    assert choice("expert", after("AH")) == "KH"


def test_the_benchmark_counts_a_forced_win_that_was_thrown_away():
    match, view, legal = first_that_matters(304)
    (wrong,) = set(legal) - set(surest(view, legal))
    play_out(play(match, wrong))
    assert conduct(match.record())[view.seat][MISSED_WIN] == 1

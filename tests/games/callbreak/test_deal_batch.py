from random import Random

import numpy as np
import pytest

from game import Match, bot
from game.core.cards import CARDS, NAMES, SUITS, each, named
from game.games.callbreak.bots.card_arrays import holdings, lowest_of_runs, promoted
from game.games.callbreak.bots.card_policy import card_choices
from game.games.callbreak.bots.deal_batch import PLAY
from game.games.callbreak.bots.decision import Decision
from game.games.callbreak.hidden_cards import KnownCards
from game.match import rules_of
from tests.games.callbreak.deals import play
from tests.games.callbreak.test_tricks import after
from tests.games.playing import positions
from tools.benchmarks.callbreak_blunders import wasteful


def batch_of(match):
    view = match.view(match.to_act[0])
    return Decision(view, view.scores, 0).deal


def cards(text):
    return np.array([named(text.split())])


def names(sets):
    return [NAMES[card] for card in each(int(sets[0]))]


@pytest.mark.parametrize("rules", ["plus-minus", "standard"])
@pytest.mark.parametrize("seed", range(4))
def test_a_batch_follows_the_rules_and_keeps_no_wasteful_card(rules, seed):
    for match in positions("callbreak", {"rules": rules, "deals": 2}, seed, every=3):
        if not match.to_act:
            break
        view, batch = match.view(match.to_act[0]), batch_of(match)
        legal = match.legal(view.seat)
        assert (batch.turn[0], SUITS[batch.trump[0]]) == (view.seat, view.trump)
        assert batch.won[0].tolist() == list(view.won)
        if view.phase != "play":
            amounts = [int(move.split()[-1]) for move in legal if move != "pass"]
            assert batch.least_amount()[0] == min(amounts, default=14)
            continue
        assert batch.playable()[0] == named(legal)
        assert batch.lacks[0].tolist() == KnownCards(view).lacks
        assert names(batch.sensible_cards())
        for card in names(batch.sensible_cards()):
            assert card in legal
            assert wasteful(view, legal, card) is None


@pytest.mark.parametrize(
    ("rules", "calls"),
    [
        ("standard", ""),
        ("plus-minus", "-,-,-,-,-,-,-,-"),
        ("plus-minus", "-,trump H 6,trump C 7,-,-,-,-,-"),
        ("plus-minus", "trump D 6,-,-,-,-,trump H 10,-,trump C 11"),
    ],
)
def test_a_batch_scores_a_deal_as_the_rules_do(rules, calls):
    match, normal = Match("callbreak", seed=5, rules=rules, deals=1), bot("callbreak", "normal", 1)
    play(match, *filter(None, calls.replace("-", "pass").split(",")))
    while match.to_act:
        batch, seat = batch_of(match), match.to_act[0]
        match.play(seat, move := normal.choose(match.view(seat), match.legal(seat)))
    batch.play(np.array([CARDS[move]]))
    assert batch.points()[0].tolist() == pytest.approx(match.scores)


def test_the_networks_are_shown_nothing_of_the_other_hands():
    """Playouts and training run on batches that hold every hand."""
    match, rng = after(), Random(1)
    for _ in range(20):
        blind, full = batch_of(match), batch_of(match)
        full.hands[0] = rules_of(match).deal.position.hands
        assert blind.step >= PLAY
        assert all(map(np.array_equal, card_choices(blind), card_choices(full)))
        play(match, rng.choice(match.legal(match.to_act[0])))


def test_a_higher_winner_counts_only_if_it_may_shut_out_a_later_seat():
    assert names(batch_of(after("2H")).sensible_cards()) == ["3H", "8H", "JH", "KH"]
    assert names(batch_of(after("2H", "3H", "KS")).sensible_cards()) == ["4H"]


def test_a_run_of_equal_cards_is_one_choice():
    held, elsewhere = cards("2C 3C 6C AC 2D 5D KD"), cards("4C 5C QD")
    assert names(lowest_of_runs(held, elsewhere)) == ["2C", "6C", "2D", "KD"]


def test_cards_are_promoted_over_those_that_are_gone():
    held, live = holdings(cards("QC 3C")), holdings(cards("QC 9C 3C 2C"))
    assert names(promoted(held, live)[0]) == ["QC", "AC"]

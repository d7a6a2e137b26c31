from copy import deepcopy
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from game import bot
from game.games.presidents.bots import playout
from game.games.presidents.bots.beliefs import Beliefs
from game.games.presidents.bots.move_trials import Evaluator
from game.games.presidents.bots.rank_counts import count_of, rank_counts_of
from game.games.presidents.bots.strong import ExpertBot
from game.games.presidents.hidden_cards import known_cards
from game.games.presidents.moves import PASS
from game.games.presidents.packed_hands import ORIGINAL, RANKS, counts_of
from game.match import rules_of
from tests.games.playing import positions
from tests.games.presidents.rounds import play, second_round, shuffle, stacked
from tests.games.presidents.test_basic_bots import choice

both_levels = pytest.mark.parametrize("name", ["hard", "expert"])
every_table = pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "decks": 2},
        {"players": 4, "exchange": "fair"},
        {"players": 5, "exchange": "none"},
        {"players": 8, "decks": 1},
        {"players": 8},
        {"players": 3, "rules": "common"},
        {"players": 5, "seating": "finish"},
        {"players": 6, "rules": "common", "seating": "finish"},
    ],
    ids=str,
)

ALMOST_OUT = "4C 4D 4H 4S 5C 5D 5H 5S 9C 9D AC 2C 2D"
OTHERS = (
    "6C 6D 6H 7C 7D 7H 8C 8D 8H TC TD TH 3C",
    "JC JD JH QC QD QH KC KD KH AD AH AS 3D",
    "6S 7S 8S 9H 9S TS JS QS KS 3H 3S 2H 2S",
)
PASSES = ("pass",) * 3


def first_round(*hands, **options):
    return stacked(shuffle(hands), **options)


def two_sets_and_two_twos():
    match = first_round(ALMOST_OUT, *OTHERS, rounds=1)
    return play(match, "4C 4D 4H 4S", *PASSES, "5C 5D 5H 5S", *PASSES)


def guesses(view, count, reads=True):
    return list(islice(Beliefs(view, reads).guesses(Random(1)), count))


def mean_held(view, seat, rank, reads):
    return fmean(count_of(hands[seat], ORIGINAL.ranks[rank]) for hands in guesses(view, 400, reads))


def hurried(name):
    player = bot("presidents", name, seed=1)
    player.deadline = float("-inf")
    return player


@both_levels
def test_a_sure_way_out_is_taken(name):
    match = play(two_sets_and_two_twos(), "9C 9D", "TC TD", "JC JD", "pass")
    moves = []
    while match.to_act == (0,):
        moves.append(choice(name, match))
        play(match, moves[-1])
    assert moves == ["2C", "2D", "AC"]


@both_levels
def test_the_president_gives_away_its_low_single_cards(name):
    president = "4C 5C 9C 9D 9H JC JD KC KD AC AD 3C 3D"
    assert choice(name, second_round(president, "", "", "")) == "give 4C 5C"


@both_levels
def test_cards_that_it_cannot_see_do_not_change_its_move(name):
    one, other = first_round(ALMOST_OUT, *OTHERS), first_round(ALMOST_OUT, *OTHERS[::-1])
    for _ in range(2):
        assert one.view(1) != other.view(1)
        move = choice(name, one)
        assert move == choice(name, other)
        for twin in one, other:
            play(twin, move)
            while twin.to_act != (0,):
                play(twin, "pass")


@both_levels
def test_past_its_deadline_it_answers_after_one_guess(name, monkeypatch):
    played_out = []

    def noted(hands, *rest, **rules):
        played_out.append(hands[1])
        return playout.play_out(hands, *rest, **rules)

    monkeypatch.setattr("game.games.presidents.bots.move_trials.play_out", noted)
    match = first_round(ALMOST_OUT, *OTHERS)
    assert hurried(name).choose(match.view(0), match.legal(0)) in match.legal(0)
    assert len(set(played_out)) == 1


@every_table
def test_it_plays_and_weighs_at_every_table(options):
    for match in positions("presidents", {**options, "rounds": 2}, seed=1, every=7):
        for seat in match.to_act:
            view, legal = match.view(seat), match.legal(seat)
            assert hurried("expert").choose(view, legal) in legal
            values = hurried("expert").weigh(view, legal)
            assert len(values) == len(legal)
            assert all(0 <= value <= 1 for value in values)


def test_a_sure_win_weighs_one_in_any_spelling():
    match = play(two_sets_and_two_twos(), "9C 9D", "TC TD", "JC JD", "pass")
    assert "2D" not in match.legal(0)
    assert ExpertBot(1).weigh(match.view(0), ["2C", "2D"]) == [1, 1]


def test_giving_away_the_best_cards_weighs_far_less_than_giving_the_worst():
    view = second_round("4C 5C 7C 7D 8C 9D TH JC QD KC AC 2C 2D", "", "", "").view(0)
    wise, foolish = ExpertBot(1).weigh(view, ["give 4C 5C", "give 2D 2C"])
    assert wise > foolish + 0.1


@every_table
def test_guesses_agree_with_all_that_the_view_proves(options):
    for match in positions("presidents", {**options, "rounds": 2}, seed=2, every=23):
        view, real = match.view(0), rules_of(match).position.hands
        known = list(map(rank_counts_of, known_cards(view)))
        for hands in guesses(view, 5):
            assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
            assert [hand & cards for hand, cards in zip(hands, known, strict=True)] == known
            ranks = [sum(count_of(hand, rank) for hand in hands) for rank in range(len(RANKS))]
            assert ranks == counts_of(sum(real))


@pytest.mark.parametrize("reads", [False, True])
def test_the_president_knows_that_the_ass_kept_nothing_better(reads):
    ass = "4C 4D 5C 5D 6C 6D 7C 7D 8C 8D 9C KC AC"
    view = second_round("", "", "", ass).view(0)
    assert [mean_held(view, 3, rank, reads) for rank in "A32"] == [0, 0, 0]


def test_expert_guesses_that_the_twos_went_up_in_the_exchange():
    view = second_round("2C 2D 2H 2S", "", "", "").view(2)
    assert mean_held(view, 0, "2", reads=True) > 2
    assert mean_held(view, 3, "2", reads=True) < 0.2


def test_expert_guesses_that_a_seat_which_passed_had_no_match():
    view = play(first_round(ALMOST_OUT, *OTHERS), "9C 9D", "pass").view(0)
    pairs = [
        sum(count_of(hands[1], RANKS.index("9")) == 2 for hands in guesses(view, 400, reads))
        for reads in (False, True)
    ]
    assert pairs[1] < pairs[0] / 3


@every_table
def test_a_playout_from_any_turn_ends_as_the_rules_would_end_it(options):
    for seed in range(2):
        for match in positions("presidents", {**options, "rounds": 2}, seed, every=13):
            if not match.to_act or match.view(None).gift_due:
                continue
            view, position, orders = match.view(match.to_act[0]), rules_of(match).position, []
            hands = iter([list(map(rank_counts_of, position.hands))])
            Evaluator(view, hands, orders.append).trial([habit(position, view.order)])
            position = deepcopy(position)
            while not position.over:
                move = habit(position, view.order)
                position.pass_turn() if move is PASS else position.play(move)
            assert orders == [position.finishing_order()]


def habit(position, order):
    """The legal move that a playout makes."""
    start = order.index(position.turn)
    hand, *others = (rank_counts_of(position.hands[seat]) for seat in order[start:] + order)
    if top := position.top:
        step = playout.follow(hand, top.count, top.rank, position.match_skips)
    else:
        step = playout.lead(hand, next(filter(None, others)).bit_count())
    return next(play for play in position.moves() if playout.step_of(hand, play) == step)

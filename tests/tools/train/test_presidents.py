from random import Random

import numpy as np
import pytest

from game import Match, bot
from game.games.presidents.bots import network
from game.games.presidents.bots.dominated_moves import sensible_moves
from game.games.presidents.bots.features import MOVE_INPUTS, STATE_INPUTS, describe
from game.games.presidents.bots.forced_wins import forced_win
from game.games.presidents.bots.numeric_round import clear_round, round_of, row_of
from game.games.presidents.packed_hands import counts_of, pack_of
from game.games.presidents.view import Dealt
from game.match import events_of, rules_of
from game.search.weights import read_weights

simulator = pytest.importorskip("tools.train.presidents.simulator", exc_type=ImportError)
habits = pytest.importorskip("tools.train.presidents.habits", exc_type=ImportError)
CLUE_ODDS = np.exp(read_weights(network.POLICY)["clues"])


def inputs_of(state, seat, moves):
    inputs, move_inputs = np.empty(STATE_INPUTS), np.empty((len(moves), MOVE_INPUTS))
    describe(state, seat, moves, CLUE_ODDS, inputs, move_inputs)
    return [*inputs, *move_inputs.flat]


def deal_alike(table, match):
    clear_round(table)
    pack = pack_of(match.view(None).options)
    for seat in range(table["players"]):
        dealt = next(event for event in events_of(match, seat) if isinstance(event, Dealt))
        table["hands"][seat] = counts_of(pack.hand_of(dealt.cards))
        table["sizes"][seat], table["turn"] = len(dealt.cards), dealt.leader
    simulator.begin_round(table)


def assert_it_chooses_as_the_bots_do(table, rows, match):
    view, legal = match.view(match.to_act[0]), match.legal(match.to_act[0])
    sensible, kept = sensible_moves(view), simulator.keep_sensible(table, rows, len(rows))
    assert list(map(tuple, rows[:kept])) == list(map(row_of, sensible))
    if not forced_win(view):
        move = sensible[habits.normal_move(table, rows, kept)]
        assert move.text == bot("presidents", "normal").choose(view, legal)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 3, "decks": 2, "exchange": "fair"},
        {"players": 5, "exchange": "fair", "rules": "common", "seating": "finish"},
        {"players": 3, "exchange": "none", "rules": "common"},
        {"players": 8, "seating": "finish"},
    ],
    ids=str,
)
def test_the_simulator_plays_by_the_real_rules_and_shows_a_seat_only_its_view(options):
    match, rng = Match("presidents", seed=1, rounds=3, **options), Random(1)
    table, moves = np.zeros(1, simulator.TABLE)[0], np.zeros((simulator.MOST_MOVES, 4), int)
    opening = round_of(match.view(match.to_act[0]))
    for name in opening.dtype.names:
        table[name] = opening[name]
    table["reseats"] = options.get("seating") == "finish"
    for rounds_left in 2, 1, 0:
        table["rounds_left"] = rounds_left
        deal_alike(table, match)
        while not simulator.is_over(table):
            (seat,) = match.to_act
            real, rows = (
                list(rules_of(match).moves(seat)),
                moves[: simulator.list_moves(table, moves)],
            )
            assert table["turn"] == seat
            assert list(map(tuple, rows)) == list(map(row_of, real))
            assert inputs_of(table, seat, rows) == inputs_of(round_of(match.view(seat)), seat, rows)
            assert_it_chooses_as_the_bots_do(table, rows.copy(), match)
            picked = rng.randrange(len(real))
            match.play(seat, real[picked].text)
            simulator.make_move(table, rows[picked])
        simulator.score_round(table)
        assert tuple(table["scores"][: table["players"]]) == match.scores
    assert not match.to_act


def test_the_numpy_network_gives_what_pytorch_does():
    torch = pytest.importorskip("torch")
    from tools.train.presidents.model import MoveNetwork, load

    match, trained = Match("presidents", seed=1), MoveNetwork(outputs=1)
    load(trained, network.POLICY)
    (seat,) = match.to_act
    view, moves = match.view(seat), list(rules_of(match).moves(seat))
    numbers = torch.tensor(inputs_of(round_of(view), seat, list(map(row_of, moves)))).float()
    inputs, move_inputs = numbers[None, :STATE_INPUTS], numbers[STATE_INPUTS:].view(len(moves), -1)
    logits = trained(trained.summary(inputs), move_inputs, torch.zeros(len(moves), dtype=int))
    assert network.preferences(view, moves) == pytest.approx(logits[:, 0].tolist(), abs=1e-3)

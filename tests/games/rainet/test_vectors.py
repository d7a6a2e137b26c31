import pytest

from game import IllegalMove
from game.games.rainet.board import SERVER
from game.games.rainet.moves import Action, Move
from game.games.rainet.refusals import objection
from game.match import rules_of
from tests.games.rainet.positions import VECTORS, reach


def over(vectors):
    return pytest.mark.parametrize("vector", vectors, ids=lambda vector: vector["name"])


unfinished = over([vector for vector in VECTORS if vector["to_act"]])


@unfinished
def test_legal_moves(vector):
    match = reach(vector)
    assert list(match.to_act) == vector["to_act"]
    legal = match.legal(match.to_act[0])
    assert sorted(m for m in legal if not m.startswith(("404 ", "firewall "))) == vector["legal"]
    assert sum(move.startswith("404 ") for move in legal) == vector["count_404"]
    assert sum(move.startswith("firewall ") for move in legal) == vector["count_firewall"]


@unfinished
def test_tempting_moves_are_refused(vector):
    match = reach(vector)
    for move in vector["illegal"]:
        with pytest.raises(IllegalMove):
            match.play(match.to_act[0], move)


@unfinished
def test_exactly_the_legal_moves_meet_no_objection(vector):
    position = rules_of(reach(vector)).position
    squares = range(64)
    thinkable = [
        *(Move(Action.STEP, start, end) for start in squares for end in (*squares, SERVER)),
        *(
            Move(a, one, two)
            for a in (Action.SWAP, Action.KEEP)
            for one in squares
            for two in squares
        ),
        *(Move(a, one) for a in (Action.BOOST, Action.FIREWALL, Action.CHECK) for one in squares),
        Move(Action.UNBOOST),
        Move(Action.UNFIREWALL),
    ]
    assert {move for move in thinkable if not objection(position, move)} == set(position.moves())


def perft(position, depth):
    if position.loser() is not None:
        return 0
    if depth == 1:
        return len(position.moves())
    total = 0
    for move in position.moves():
        after = position.copy()
        after.play(move)
        total += perft(after, depth - 1)
    return total


@unfinished
def test_move_counts(vector):
    position = rules_of(reach(vector)).position
    depths = range(1, len(vector["perft"]) + 1)
    assert [perft(position, depth) for depth in depths] == vector["perft"]


@over([vector for vector in VECTORS if not vector["to_act"]])
def test_results(vector):
    match = reach(vector)
    assert match.to_act == ()
    assert list(match.scores) == vector["scores"]
    assert list(match.winners) == vector["winners"]

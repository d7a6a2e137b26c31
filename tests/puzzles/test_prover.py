"""The prover passes true puzzles and rejects false ones, whatever the search tells it."""

from copy import deepcopy
from itertools import combinations

import pytest
from msgspec.structs import replace

from game import IllegalMove
from game.core.cards import SPADES, each, named, set_of
from game.games.callbreak.position import Position
from game.games.rainet.moves import SETUPS
from game.games.rainet.puzzles import Board
from game.match import rules_of
from game.puzzles.collection import Collection
from game.puzzles.defence import Defence
from game.search.forced_goal import Plan, PlanSearch
from game.search.puzzle import EveryOutcome
from tests.games.rainet.positions import opening
from tests.puzzles.positions import (
    EVEN_GUESS,
    PLAYED,
    THREE_LINKS,
    board,
    duel,
    guarded,
    tenace,
    whole_hands,
)
from tools.puzzles.__main__ import COLLECTIONS, prove
from tools.puzzles.prover import FalsePuzzle, Prover

TRUE = {
    "a guard in the way": (guarded, "play matchstick opponent"),
    "a tenace": (lambda: tenace(2), "AS"),
    "a run for the server": (lambda: board(THREE_LINKS, 2), "c8-c7"),
    "either draw wins": (
        lambda: duel(["tonic"], life=3, deck=["fireball", "matchstick"]),
        "end",
    ),
}
FALSE = {
    "a turn short": (lambda: board(THREE_LINKS, 1), "c8-c7"),
    "a trick short": (lambda: tenace(3), "AS"),
    "a point short": (lambda: duel(["fireball"], life=6), "end"),
    "a guess at a face-down card": (lambda: board(EVEN_GUESS, 1), "g7-g6"),
    "a lucky draw": (lambda: duel(["tonic"], life=3, deck=["fireball"] * 5 + ["wisp"]), "end"),
    "a lucky roll": (
        lambda: duel(["cursed-dice"], ["wisp 4/4"], ["snail"], life=4, energy=1),
        "end",
    ),
}


@pytest.mark.parametrize("name", TRUE)
def test_a_true_puzzle_is_proved(name):
    make, obvious = TRUE[name]
    prover = Prover(make())
    prover.prove(obvious)
    assert prover.moves > prover.deals > 0


@pytest.mark.parametrize("name", FALSE)
def test_a_false_puzzle_is_rejected(name):
    make, obvious = FALSE[name]
    with pytest.raises(FalsePuzzle, match="The plan fails"):
        Prover(make()).prove(obvious)


@pytest.mark.parametrize("name", FALSE)
def test_a_search_that_claims_every_win_is_not_believed(name, monkeypatch):
    monkeypatch.setattr(PlanSearch, "plan", lambda self, state: Plan(1, 0))
    monkeypatch.setattr(PlanSearch, "move", lambda self, state: state.moves()[0])
    make, obvious = FALSE[name]
    with pytest.raises(FalsePuzzle, match="The plan fails"):
        Prover(make()).prove(obvious)


@pytest.mark.parametrize(
    ("make", "obvious"),
    [
        (guarded, "play matchstick 2"),
        (lambda: tenace(1), "AS"),
        (lambda: board(THREE_LINKS, 2), "c8-d8"),
    ],
)
@pytest.mark.parametrize("is_honest", [True, False])
def test_an_obvious_move_that_wins_is_rejected(make, obvious, is_honest, monkeypatch):
    if not is_honest:
        monkeypatch.setattr(PlanSearch, "plan", lambda self, state: None)
    with pytest.raises(FalsePuzzle, match=f"The obvious move, {obvious}, wins"):
        Prover(make()).prove_failure(obvious)


def test_a_puzzle_that_a_peek_would_solve_in_every_deal_has_no_plan():
    puzzle = board(EVEN_GUESS, 1)
    defence, captures = Defence(puzzle), ("g7-g8", "g7-h8")
    for deal in defence.deals(puzzle.view):
        outcomes = [defence.outcome(next(defence.results(deal, 0, move))) for move in captures]
        assert sorted(outcomes) == [False, True]
    for move in captures:
        with pytest.raises(FalsePuzzle, match=f"The plan fails after {move}"):
            Prover(puzzle).prove_plan(lambda view, move=move: move)


def test_a_plan_that_only_some_replies_beat_is_rejected():
    puzzle = board([*THREE_LINKS, "c8-b8"], 3, ("firewall a3", "d7-c7"))
    plan = {3: "b8-c8", 2: "c8-d8", 1: "d8-srv"}

    def run(view):
        return plan[puzzle.turns_left(len(view.history))]

    with pytest.raises(FalsePuzzle, match="c8-d8 is not legal"):
        Prover(puzzle).prove_plan(run)


def test_a_view_that_no_game_gives_is_rejected():
    puzzle = tenace(2)
    puzzle.view = replace(puzzle.view, won=(2, 3, 2, 3))
    with pytest.raises(FalsePuzzle, match="does not give the solver's view"):
        Prover(puzzle).prove("AS")


def test_a_card_that_reaches_into_the_other_hand_is_refused():
    with pytest.raises(ValueError, match="takes one from the other hand"):
        duel(["spellbook"], life=3, deck=["magpie"])


def test_the_deals_of_an_ending_are_all_those_in_which_the_play_was_legal():
    puzzle, own = tenace(2), named(["AS", "QS", "TD"])
    unseen, legal = (1 << 52) - 1 & ~set_of(PLAYED) & ~own, set()
    for first in map(set_of, combinations(each(unseen), 3)):
        for second in map(set_of, combinations(each(unseen & ~first), 3)):
            left = (first, second, unseen & ~first & ~second, own)
            position = Position(whole_hands(left), SPADES, 0)
            if all(position.playable() >> card & 1 and not position.play(card) for card in PLAYED):
                legal.add(left)
    dealt = [tuple(rules.deal.position.hands) for rules in puzzle.deals(puzzle.view)]
    assert sorted(dealt) == sorted(legal)
    assert len(legal) == 24


def test_the_deals_of_a_board_are_all_the_secrets_that_give_its_view():
    puzzle, fitting = board(THREE_LINKS, 2), set()
    for setup in SETUPS:
        for word in ("keep", "swap"):
            moves = [turn.move.replace("g8 h8", f"g8 h8 {word}") for turn in puzzle.view.history]
            try:
                match = opening(*moves, setups=("VVVVLLLL", setup), first=0)
            except IllegalMove:
                continue
            if match.view(0) == puzzle.view:
                fitting.add(match.view(1))
    assert {rules.view(1) for rules in puzzle.deals(puzzle.view)} == fitting
    assert len(fitting) == 10


def test_luck_falls_in_every_way_once():
    luck = EveryOutcome()

    def roll():
        first = luck.pick("aab")
        return first + (luck.pick("xyz") if first == "a" else "")

    assert list(luck.each(roll)) == ["ax", "ay", "az", "b"]


@pytest.mark.parametrize("name", TRUE)
def test_a_quick_copy_leaves_its_original_alone(name):
    puzzle = TRUE[name][0]()
    defence = Defence(puzzle)
    match = next(defence.deals(puzzle.view))
    views = deepcopy([match.view(seat) for seat in range(len(match.scores))])
    for move in match.legal(puzzle.seat):
        assert rules_of(next(defence.results(match, puzzle.seat, move))).news
    assert [match.view(seat) for seat in range(len(match.scores))] == views


def test_the_shortcuts_of_the_board_search_hide_no_win(monkeypatch):
    collection = COLLECTIONS["rainet"]
    short = [entry for entry in collection.entries() if entry.turns == 2][:4]

    def winning_moves(entry):
        puzzle = collection.puzzle(entry)
        search, start = PlanSearch(puzzle.seat), puzzle.knowledge(puzzle.view)
        return [move for move in start.moves() if search.wins(start, move)]

    quick = [winning_moves(entry) for entry in short]
    monkeypatch.setattr(Board, "is_hopeless", lambda self: False)
    monkeypatch.setattr(Board, "candidates", lambda self: self.position.steps())
    assert [winning_moves(entry) for entry in short] == quick
    assert all(quick)


SAMPLES = {"rainet": (0, 1, 2), "wizard": range(14), "callbreak": (0, 1)}


@pytest.mark.parametrize("game", COLLECTIONS)
def test_a_sample_of_the_shipped_puzzles_is_proved(game, monkeypatch, capsys):
    entries = COLLECTIONS[game].entries()
    sample = [entries[number] for number in SAMPLES[game]]
    monkeypatch.setattr(Collection, "entries", lambda self: sample)
    assert prove(COLLECTIONS[game])
    assert f"{len(sample)} of {len(sample)} proved" in capsys.readouterr().out


def test_the_command_names_a_false_puzzle(monkeypatch, capsys):
    collection = COLLECTIONS["wizard"]
    entries = [collection.entry(puzzle, "end") for puzzle in (guarded(), duel(["anvil"], life=1))]
    monkeypatch.setattr(Collection, "entries", lambda self: entries)
    assert not prove(collection)
    assert "wizard, puzzle 1: The plan fails" in capsys.readouterr().out

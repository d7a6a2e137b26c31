"""What is shipped, which day has it, and what is stored of a day."""

import hashlib
from datetime import date, timedelta
from functools import reduce
from operator import or_

import msgspec
import pytest

from game import Match
from game.games.callbreak.hidden_cards import narrowed_cards
from game.games.wizard.cards.catalog import card_set
from game.puzzles.collection import WEEK, grade_of
from game.puzzles.progress import Progress, Result
from game.store import Store
from tools.puzzles.__main__ import COLLECTIONS
from tools.screenshots.puzzle_tours import THURSDAY, on_day

GAMES = ("rainet", "wizard")


def days(count):
    return THURSDAY + timedelta(count)


@pytest.mark.parametrize("game", COLLECTIONS)
def test_a_game_has_whole_weeks_of_different_puzzles_that_all_open(game):
    collection = COLLECTIONS[game]
    entries = collection.entries()
    assert len({bytes(entry.view) for entry in entries}) == len(entries) >= 120
    assert len(entries) % len(WEEK) == 0
    assert collection.path.stat().st_size < 64_000
    for entry in entries:
        puzzle = collection.puzzle(entry)
        assert entry.obvious in Match.from_view(puzzle.view, seed=0).legal(puzzle.seat)


def test_the_cards_are_those_with_which_the_puzzles_were_proved():
    """If this fails, run `python -m tools.puzzles prove --game wizard` before you renew it."""
    assert hashlib.sha256(msgspec.json.encode(card_set().all)).hexdigest()[:12] == "71190433deea"


def test_the_days_go_through_the_file_and_then_round_again():
    collection = COLLECTIONS["callbreak"]
    entries = collection.entries()
    for offset, number in ((0, 3), (1, 4), (-4, -1), (len(entries), 3), (-9 * len(entries), 3)):
        assert collection.entry_of(days(offset)) == entries[number]


def test_a_week_grows_harder():
    grades = [grade_of(date(2027, 1, day)) for day in range(4, 11)]
    assert grades == ["Easy"] * 2 + ["Medium"] * 3 + ["Hard"] * 2


@pytest.fixture
def progress():
    store = Store()
    yield Progress(store.documents)
    store.close()


def solve(progress, game, day, on=None):
    with on_day(on or day):
        progress.note_solved(game, day, opened=on or day)


def streak(progress, day):
    with on_day(day):
        return progress.streak(GAMES)


def test_a_streak_takes_any_game_and_lasts_until_a_whole_day_is_missed(progress):
    for game, offset in (("rainet", -4), ("rainet", -2), ("wizard", -1), ("rainet", -1)):
        solve(progress, game, days(offset))
    assert [streak(progress, days(offset)) for offset in (-1, 0, 1)] == [2, 2, 0]


def test_a_puzzle_of_another_day_does_not_count_for_the_streak(progress):
    for offset in (-1, 0, 1):
        solve(progress, "rainet", days(offset), on=THURSDAY)
    assert [streak(progress, days(offset)) for offset in (0, 1)] == [1, 1]
    solve(progress, "rainet", days(1))
    assert streak(progress, days(1)) == 2


def test_a_puzzle_that_was_opened_before_midnight_counts(progress):
    with on_day(days(1)):
        progress.note_solved("rainet", THURSDAY, opened=THURSDAY)
    assert streak(progress, days(1)) == 1


def test_playing_again_takes_nothing_away_and_a_slip_is_not_forgotten(progress):
    solve(progress, "rainet", THURSDAY)
    progress.note_slip("rainet", THURSDAY)
    solve(progress, "rainet", THURSDAY, on=days(5))
    progress.note_slip("wizard", THURSDAY)
    solve(progress, "wizard", THURSDAY)
    reopened = Store()
    results = [Progress(reopened.documents).result(game, THURSDAY) for game in GAMES]
    reopened.close()
    assert results == [Result(True, False, True), Result(True, True, True)]


def test_a_result_that_cannot_be_read_is_passed_over(progress):
    solve(progress, "rainet", THURSDAY)
    progress._documents.keep("rainet", "puzzle", "someday", "{}")
    progress._documents.keep("rainet", "puzzle", str(days(-1)), "[")
    assert list(progress.results("rainet")) == [THURSDAY]


def test_a_seat_is_shown_just_the_cards_that_it_holds_in_some_deal():
    collection = COLLECTIONS["callbreak"]
    for puzzle in map(collection.puzzle, collection.entries()):
        layouts = puzzle.knowledge(puzzle.view).layouts()
        held = [reduce(or_, hands) for hands in zip(*layouts, strict=True)]
        assert narrowed_cards(puzzle.view) == held

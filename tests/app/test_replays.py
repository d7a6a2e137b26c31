"""Tests opening, stepping through, reviewing and exporting records in the window."""

import json

import msgspec
import pygame
import pytest

from game import Match, bot, review
from game.app.open_and_export import export_record
from game.app.play.scene import PlayScene
from game.app.replay import record_cursor
from game.app.replay.record_cursor import RecordCursor
from game.review import decisions
from game.ui.graphics.image_cache import IMAGE_CACHE
from tests.full_disk import fill_disk
from tests.games.rainet.positions import named, opening, reach
from tests.screens.reading import words_on


@pytest.fixture
def record():
    match = Match("bob9", seed=1, sets_to_win=1)
    match.run([bot("bob9", "random", 1), bot("bob9", "normal", 1)])
    return match.record()


def drop(app, path, data):
    path.write_bytes(data)
    app.post(pygame.DROPFILE, file=str(path))
    app.wait()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dropped_record_opens_however_it_was_saved(app, tmp_path, record, encoding):
    pretty = json.dumps(json.loads(record), indent=2).replace("\n", "\r\n")
    drop(app, tmp_path / "game.json", pretty.encode(encoding))
    assert app.top.cursor.match.view(0).hand == Match("bob9", seed=1).view(0).hand


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "truncated"),
        (lambda text: text.replace('"version":1', '"version":3'), "newer Facedown"),
        (lambda text: text.replace('"seat":1,"move":"', '"seat":1,"move":"x', 1), "Move 2 "),
        (lambda text: text + " " * 33_000_000, "the limit is 32 MB"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(app, tmp_path, record, spoil, cause):
    drop(app, tmp_path / "game.json", spoil(record).encode())
    assert cause in app.top.text


def test_a_finished_game_is_listed_and_exported(app, home):
    app.start("bob9", seed=1)
    app.play_out(bot("bob9", "easy", 1))
    played = app.top.result.record
    app.press("Leave", "Replays", "export 0", "OK", "export 0", "OK", "watch 0")
    assert [path.read_text() for path in (home / "records").iterdir()] == [played, played]
    assert app.top.cursor.record == played


def thrown_game():
    """Seat 0 passes over its winning move, and resigns. Gives that step and that move too."""
    winning = named("four_links_captured_and_infiltrated")
    match = reach({**winning, "moves": winning["moves"][:-1]})
    match.play(0, "unboost")
    match.resign(0)
    return match, len(winning["moves"]) + 1, winning["moves"][-1]


@pytest.fixture
def last_moves_only(monkeypatch):
    monkeypatch.setattr(review, "decisions", lambda *a: iter(list(decisions(*a))[-1:]))


def test_a_review_opens_on_a_thrown_game_and_play_goes_on_from_before_it(app, last_moves_only):
    match, step, winning = thrown_game()
    replay = app.open_replay(match.record(), seat=0, review=True)
    assert app.prompt == "Result: Player 2 won."
    app.until(lambda: replay.review.done)
    thrown, before = replay.review.losing, replay.screen.view
    assert (thrown.step, thrown.better, replay.cursor.step) == (step, winning, step)
    assert app.prompt == f"Turn {len(before.history) + 1}: Player 1 to move"
    assert replay.review.curve[-1] == (len(replay.cursor), 0)
    words = " ".join(words_on(app))
    assert "stacks your fourth link, and wins the game." in words
    assert "Chosen: Boost off Better" in words  # The tags of the two moves on the board.

    for app.device in ("touch", "gamepad", "keyboard", "mouse"):
        app.press("result")
        assert replay.screen.view.over
        app.press(f"mistake {step}")
        assert replay.screen.view == before
    app.press("play on")
    play = app.until_on(PlayScene)
    assert play.screen.view == before
    assert play.mirror.snapshot.unrated == "It was played on from a replay"


def test_a_review_does_not_take_the_reader_from_where_they_went(app, record):
    replay = app.open_replay(record, seat=0, review=True)
    replay.seek(1)
    app.until(lambda: replay.review.done)
    assert replay.cursor.step == 1 != replay.review.worst.step


def test_a_replay_reads_its_record_only_as_it_opens(app, record, monkeypatch):
    replay = app.open_replay(record)
    monkeypatch.setattr(msgspec.json, "decode", None)
    app.tap("end", "left", "v", "home", "end")
    assert replay.cursor.match.record() == record


def test_a_review_keeps_its_analysis_when_it_is_hidden_or_the_view_changes(app, record):
    replay = app.open_replay(record, seat=0, review=True)
    first = replay.review
    app.tap("r")
    assert replay.review is None
    app.tap("r", "v")
    assert (replay.review, replay.screen.view.seat) == (first, 1)
    app.tap("r", "r")
    assert replay.review.seat == 1
    app.tap("v", "r", "r")
    assert replay.review is first


def test_a_mistyped_path_is_there_to_be_mended(app, tmp_path, record):
    (tmp_path / "game.json").write_text(record)
    app.press("Replays")
    assert app.prompt == "Finish a game, or drop a record on the window."
    app.press("open", "OK")
    assert app.prompt == "Type the path of a record first."
    app.type(str(tmp_path / "game.jso"))
    app.press("OK", "OK", "open")
    app.type("n")
    app.press("OK")
    assert app.top.cursor.record == record


def test_an_export_that_fails_leaves_no_half_record(app, home, record, monkeypatch):
    fill_disk(monkeypatch)
    export_record(app.scene_stack, "game", record)
    assert app.top.text.endswith("No space left on device.")
    assert list((home / "records").iterdir()) == []


def test_the_full_log_opens_from_a_replay(app):
    app.open_replay(Match("rainet").record())
    app.press("log")
    assert app.top.heading == "Log"


def test_all_cards_show_both_bluffs_and_keep_my_side_at_the_bottom(app, monkeypatch):
    monkeypatch.setattr(IMAGE_CACHE, "budget", 0)

    def bluffs():
        for _ in range(2):  # Empties the cache, so that the log's rows are written again.
            IMAGE_CACHE.trim()
        return [line.split()[-1] for line in words_on(app) if line.endswith((" swap", " keep"))]

    replay = app.open_replay(opening("404 a1 b1 swap", "404 a8 b8 keep").record(), seat=1)
    app.tap("end")
    assert bluffs() == ["keep"]
    app.tap("v", "v")
    assert (replay.playback.open_hands, replay.screen.view.seat) == (True, 1)
    assert bluffs() == ["swap", "keep"]
    app.press("log")
    log = " ".join(words_on(app))
    assert "and swapped them" in log
    assert "and left them" in log


def test_a_step_back_in_a_long_record_replays_few_moves_and_shows_the_same(monkeypatch):
    match = Match("presidents", seed=1, rounds=25)
    match.run([bot("presidents", "random", seat) for seat in range(len(match.scores))])
    walked, jumped, taken = RecordCursor(match.record()), RecordCursor(match.record()), []
    goal = len(walked) - 1
    for _ in range(goal):
        walked.forward()
    jumped.seek(goal + 1)
    take_step = record_cursor.take_step
    monkeypatch.setattr(record_cursor, "take_step", lambda *a: taken.append(take_step(*a)))
    assert jumped.seek(goal) == walked.seek(goal)
    assert jumped.match.record() == walked.match.record()
    assert len(taken) < record_cursor.LEAST_SPACING < goal / 5


def test_a_dropped_record_may_have_a_markdown_fence(app, tmp_path, record):
    drop(app, tmp_path / "game.txt", f"```json\n{record}\n```\n".encode())
    assert len(app.top.cursor) == len(RecordCursor(record))

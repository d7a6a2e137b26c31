"""The public contract: `Match`, `bot`, `console` and records."""

import copy
import io
import json
import pickle
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import IllegalMove, Match, Player, bot, console, simulate
from game.core.errors import BadRecord
from game.games import GAMES
from game.match import events_of
from game.record import SIZE_LIMIT, read_record_file
from game.screens.base import plain_text_view
from tests.games.playing import everything, positions
from tests.table.in_memory import SHORT
from tests.table.test_bad_messages import changed, mutated


class FirstMove:
    def choose(self, view, legal):
        return legal[0]


@cache
def finished_record(game):
    *_, match = positions(game, SHORT.get(game, {}), seed=1)
    return match.record()


def test_importing_the_game_loads_no_window_or_network_library():
    script = "import sys; from game import *; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.match" in loaded
    assert {"pygame", "zeroconf", "cryptography"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "Unknown game 'chess'. The games: rainet, bob9, presidents"),
        ({"game": "callbreak", "rules": "x"}, "must be 'plus-minus' or 'standard', not 'x'"),
        ({"game": "callbreak", "turns": 1}, "This game's options: rules, deals"),
        ({"game": "bob9", "seed": "7"}, "A seed is a whole number"),
    ],
)
def test_a_bad_game_or_option_is_named_with_what_is_valid(arguments, message):
    with pytest.raises(ValueError, match=message):
        Match(**arguments)


def test_only_seats_that_owe_a_move_have_any():
    match = Match("rainet", seed=7)
    assert (match.to_act, match.winners) == ((0, 1), ())
    match.play(1, "  SETUP   llllVVVV ")
    assert (match.to_act, match.legal(1), len(match.legal(0))) == ((0,), [], 70)


@pytest.mark.parametrize(
    ("seat", "move", "why"),
    [
        (1, "setup LLLLVVVV", "not your turn"),
        (2, "setup LLLLVVVV", "no seat 2"),
        (False, "setup LLLLVVVV", "no seat False"),
        (0, None, "short text"),
        (0, "x" * 2001, "short text"),
    ],
    ids=range(5),
)
def test_an_illegal_move_says_why_and_changes_nothing(seat, move, why):
    match = Match("rainet", seed=7)
    match.play(1, "setup LLLLVVVV")
    before = match.record(), everything(match)
    with pytest.raises(IllegalMove, match=why):
        match.play(seat, move)
    assert (match.record(), everything(match)) == before


def test_numpys_integers_are_whole_numbers_too():
    def played(whole):
        match = Match("presidents", seed=whole(7), players=whole(3))
        seat = whole(match.to_act[0])
        player = bot("presidents", "random", seed=whole(1))
        match.play(seat, player.choose(match.view(seat), match.legal(seat)))
        match.resign(seat)
        report = simulate("bob9", ["easy"] * 2, whole(2), whole(1), jobs=whole(1))
        return match.record(), report.json()

    assert played(np.int64) == played(int)


def test_all_of_to_act_is_not_taken_for_a_seat_without_moves():
    match = Match("callbreak", seed=7)
    with pytest.raises(ValueError, match=r"There is no seat \(0,\)"):
        match.legal(match.to_act)


def test_a_match_prints_as_its_standing_and_no_secret():
    assert repr(Match("bob9")) == "<Match of bob9: to_act=(0, 1), scores=(0, 0)>"


def test_a_view_is_frozen():
    with pytest.raises(AttributeError):
        Match("bob9").view(None).seat = 0


def test_resigning_puts_the_seat_last_and_a_tie_lists_all_who_share_it():
    match = Match("callbreak", seed=7)
    match.resign(2)
    assert (match.to_act, match.winners) == ((), (0, 1, 3))
    assert Match.from_record(match.record()).winners == (0, 1, 3)
    with pytest.raises(IllegalMove, match="over"):
        match.resign(0)


def test_seeded_bots_play_the_same_game_again():
    def record():
        match = Match("callbreak", seed=7, rules="standard", deals=1)
        match.run([bot("callbreak", "easy", 1), bot("callbreak", "random", 2), *[FirstMove()] * 2])
        assert match.winners
        return match.record()

    assert record() == record()
    assert isinstance(FirstMove(), Player)


def test_a_run_needs_a_player_for_each_seat():
    with pytest.raises(ValueError, match="needs 2 players, not 1"):
        Match("bob9").run([FirstMove()])


@pytest.mark.parametrize(
    ("player", "advice"),
    [
        ("easy", "not a name: bot('bob9', 'easy')."),
        (FirstMove, "not a class: FirstMove()."),
        (console, "A player has a method choose(view, legal). <function console"),
        (bot("rainet", "easy"), "A bot of Rai-Net can't play BoB9."),
    ],
    ids=["name", "class", "function", "of another game"],
)
def test_what_cannot_take_a_seat_is_refused_before_the_first_move(player, advice):
    match = Match("bob9")
    with pytest.raises(ValueError, match=re.escape(advice)):
        match.run([FirstMove(), player])
    assert match.to_act == (0, 1)


def test_a_simulation_refuses_a_bot_of_another_game():
    with pytest.raises(ValueError, match="A bot of Rai-Net can't play BoB9"):
        simulate("bob9", [bot("rainet", "easy"), bot("rainet", "random")])


def test_a_run_names_the_seat_that_gave_an_illegal_move():
    class Quitter:
        def choose(self, view, legal):
            return "resign"

    with pytest.raises(IllegalMove, match=r"Seat 1 can't play 'resign'\. Name a black or blue"):
        Match("bob9").run([FirstMove(), Quitter()])


def test_a_bot_with_a_method_observe_is_not_taken_for_a_person():
    class Learner(FirstMove):
        def observe(self, reward): ...

    match = Match("callbreak", seed=7)
    match.run([Learner()] * 4)
    assert (match.to_act, match.view(0).deal) == ((), 5)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "clone",
    [copy.copy, copy.deepcopy, lambda original: pickle.loads(pickle.dumps(original))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(game, clone):
    def play_out(match):
        match.run([bot(game, "random", seed=1) for _ in match.scores])
        return match.record()

    match = Match(game, seed=7, **SHORT.get(game, {}))
    match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    before = everything(match)
    twins_record = play_out(clone(match))
    assert everything(match) == before
    assert play_out(match) == twins_record
    assert clone(match.view(0)) == match.view(0)


def test_a_match_made_from_a_view_has_a_record_too():
    view = Match("callbreak", seed=7).view(0)
    match = Match.from_view(view, seed=1)
    assert match.view(0) == view
    match.play(0, "pass")
    assert everything(Match.from_record(match.record())) == everything(match)


def test_a_person_at_the_console_is_helped_corrected_and_told_the_result(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("?\ne2-e3\nSETUP llllvvvv\nh1-h2\n"))
    match = Match("rainet", seed=1, quiet_limit=2)
    match.run([console(), FirstMove()])
    shown = capsys.readouterr().out
    for words in ("setup VVVVLLLL", "You moved h1-h2.", "A draw. You: 0.5, Seat 1: 0.5."):
        assert words in shown
    assert match.view(0).sides[0].setup == "LLLLVVVV"


def test_a_person_at_the_console_may_resign(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("Resign\n"))
    match = Match("callbreak", seed=1)
    match.run([console(), *[FirstMove()] * 3])
    assert match.winners == (1, 2, 3)
    assert "Seat 1, Seat 2 and Seat 3 win." in capsys.readouterr().out


def test_no_control_character_in_a_name_or_a_card_is_printed():
    match, names = Match("rainet", seed=1), ["A", "\x1b[2J\x9b"]
    match.play(1, "setup LLLLVVVV")
    assert plain_text_view.narration(match.view(0), events_of(match, 0), names) == [
        " [2J  set out eight cards."
    ]
    assert plain_text_view.position(match.view(0), names).replace("\n", "").isprintable()


def test_stored_chance_wins_over_the_seed():
    record = json.loads(finished_record("callbreak"))
    reseeded = Match.from_record(json.dumps({**record, "seed": "99"}))
    assert everything(reseeded) == everything(Match.from_record(json.dumps(record)))


def test_a_record_may_be_indented_and_have_a_byte_order_mark_and_new_fields():
    record = finished_record("bob9")
    edited = "\ufeff" + json.dumps({**json.loads(record), "note": "hi"}, indent=2)
    assert Match.from_record(edited.replace("\n", "\r\n")).record() == record


@pytest.mark.parametrize("form", ["```json\r\n{}\r\n```\r\n", "```\n{}\n```", "```{}```"])
def test_a_record_may_be_copied_from_a_chat_with_its_fence(form):
    record = finished_record("bob9")
    assert Match.from_record(form.format(record)).record() == record


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], "other", "not a Facedown record"),
        (["version"], 3, "from a newer Facedown"),
        (["game"], "chess", "Unknown game"),
        (["seed"], "x", "seed"),
        (["seed"], "9" * 5000, "seed"),
        (["options", "deals"], -1, "Option deals must be"),
        (["steps", 0, "chance"], 3, "Chance outcome 1 does not fit"),
        (["steps", 1], {}, "Move 1 of the record is illegal. It needs a seat and a move"),
        (["steps", 2, "move"], "fly", "Move 2 of the record is illegal"),
        (["steps", 2, "\x1b[2J"], 1, "unknown field ` .2J`"),
    ],
    ids=range(10),
)
def test_a_bad_record_is_refused_with_the_cause(path, value, message):
    record = changed(json.loads(finished_record("callbreak")), path, value)
    with pytest.raises(BadRecord, match=message):
        Match.from_record(json.dumps(record))


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format":', "\ud800", '{"x":' + "[" * 100_000, None, b"{}"], ids=range(7)
)
def test_text_that_is_no_record_is_refused(text):
    with pytest.raises(BadRecord, match="Facedown record"):
        Match.from_record(text)


def test_an_empty_record_is_called_empty():
    with pytest.raises(BadRecord, match="it is empty"):
        Match.from_record("\ufeff\r\n")


def test_any_seed_that_a_match_takes_fits_in_its_record():
    match = Match("bob9", seed=1 - 10**4000)
    assert Match.from_record(match.record()).view(0) == match.view(0)
    with pytest.raises(ValueError, match="at most 4000 digits"):
        Match("bob9", seed=10**4000)


def test_a_bot_takes_the_seeds_that_a_match_does():
    with pytest.raises(ValueError, match="A seed is a whole number, not 'x'"):
        bot("bob9", seed="x")


def test_a_record_that_we_write_is_read_however_long(monkeypatch, tmp_path):
    monkeypatch.setattr("game.record.SIZE_LIMIT", 1000)
    text, path = finished_record("presidents"), tmp_path / "long.json"
    path.write_text(f"{text}\n")
    assert (len(text) > 1000, Match.from_record(read_record_file(path)).record()) == (True, text)
    path.write_text(f" {text}")
    with pytest.raises(ValueError, match="too large"):
        read_record_file(path)


def test_a_forfeit_places_its_seat_last_and_makes_the_record_version_2():
    record = json.loads(finished_record("presidents"))
    (winner, *_), version = Match.from_record(json.dumps(record)).winners, record["version"]
    record["steps"].insert(1, {"forfeit": winner})
    match = Match.from_record(json.dumps(record))
    assert (version, json.loads(match.record())["version"]) == (1, 2)
    assert match.winners
    assert winner not in Match.from_record(match.record()).winners


def test_a_huge_record_is_refused_unread():
    with pytest.raises(BadRecord, match="limit of 32 MB"):
        Match.from_record(" " * (SIZE_LIMIT + 1))


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=60)
@given(data=st.data())
def test_a_mutated_record_opens_whole_or_is_refused(game, data):
    with suppress(BadRecord):
        match = Match.from_record(json.dumps(mutated(data, json.loads(finished_record(game)))))
        assert everything(Match.from_record(match.record())) == everything(match)


def test_the_documented_record_opens_as_it_is_written():
    page = (Path(__file__).parents[1] / "docs" / "formats.md").read_text(encoding="utf-8")
    record = page.split("```json")[1].split("```")[0]
    assert json.loads(Match.from_record(record).record()) == json.loads(record)

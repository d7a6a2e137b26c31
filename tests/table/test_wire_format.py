"""One encoded sample of each message, so that a change to the wire shows as a diff."""

import json
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from game.core.views import COMMON_EVENTS
from game.games import GAMES
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Person, Seat, TableSnapshot, Watcher
from net.secure import handshake

WRITTEN = json.loads(Path(__file__).with_name("wire_format.json").read_text())
ANN, TURN, KEY = Person("ann", "Ann"), m.Turn(1, 0, 2), "ab" * 32
SEATS = (Seat("blue", ANN, 0), Seat("red", bot="easy"))
OVER = m.GameOver("game1", "", SEATS, "", "bob9", (1, 0))
SIGHT = m.EncodedSeatUpdate(0, 2, msgspec.Raw(b"{}"), msgspec.Raw(b"[]"), ("pass",))
TABLE_SAMPLES = [
    m.Hello("s" * 16, "Ann", (ANN,), {"bob9": ""}, player="ann", public_key=KEY, signature=b"x"),
    *(m.Sit(ANN), m.Stand(0), m.PickColour(0, "teal"), m.Play(TURN, "pass"), m.Resign(1, 0)),
    *(m.LetBotFinish(1, 0), m.Unlock(KEY), m.Confirm(1, 4), m.WentBack(), m.Emote(0, "wow")),
    *(m.HoldClock(True), m.WantRematch(), m.Stored("game1"), m.Leave()),
    *(m.Configure("bob9", {"sets_to_win": 1}), m.SetBot(1, "easy"), m.OpenSeat(1), m.Remove(1)),
    *(m.SetPractice(True), m.Start(), m.Drop(), m.Seen(1, 4), m.TakeHint(), m.Undo(1, 0)),
    m.PickPortrait(0, "owl"),
    m.Welcome("table1", 1),
    TableSnapshot("bob9", {}, "playing", SEATS, (Watcher(2, "Eve"),), "", "game1", (1,)),
    *(m.KeepKey(KEY), m.Update(1, 4, (SIGHT,), False), m.ClockReading(0, 9.5, 30, True)),
    *(m.Refused("No.", TURN), OVER, m.Missed(OVER, 1), m.Dropped("game1", "bob9")),
    m.Farewell("Bye.", True),
    *(m.Propose(1, 0, "draw"), m.Answer(3, True), m.BackAtScreen(), m.End(1, False)),
]
HANDSHAKE_SAMPLES = [
    *(handshake.KeyShare(None, b"share"), handshake.Challenge(b"share"), handshake.Proof(b"proof")),
    *(handshake.Welcome(b"proof"), handshake.Refusal("code")),
]


def encoded(samples):
    return [msgspec.json.encode(sample).decode() for sample in samples]


def layout_of(events):
    return [f"{e.__struct_config__.tag}: {' '.join(e.__struct_fields__)}" for e in events]


def test_there_is_a_sample_of_every_message():
    assert set(map(type, TABLE_SAMPLES)) == {*get_args(m.ToTable), *get_args(m.ToGuest)}
    assert set(map(type, HANDSHAKE_SAMPLES)) == set(handshake.Step.__subclasses__())


def test_messages_are_written_as_they_were():
    assert encoded(TABLE_SAMPLES) == WRITTEN["table"]
    assert encoded(HANDSHAKE_SAMPLES) == WRITTEN["handshake"]


@pytest.mark.parametrize("game", GAMES)
def test_events_keep_their_tags_and_fields(game):
    assert layout_of([*COMMON_EVENTS, *GAMES[game].events]) == WRITTEN["events"][game]

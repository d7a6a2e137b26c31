"""Tests emotes and the removal of a guest, from a terminal."""

import pytest

from game.cli.terminal.typed_commands import Question, parse_command
from game.table.client_notices import Ended, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Person, Seat, TableSnapshot, Watcher
from net.addresses import parse_address

SEATS = (Seat("blue", Person("a", "Ann"), 0), Seat("red", Person("b", "Bo Peep"), 1))
ROOM = TableSnapshot("bob9", {}, "playing", SEATS, (Watcher(2, "Cy"), Watcher(3, "Cy")), "")
WHICH = "Type remove, and then one of: #1 (Bo Peep), #2 (Cy), #3 (Cy)."


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Say  Good game!", m.Emote(0, "good_game")),
        ("say hmm", m.Emote(0, "thinking")),
        ("say", "Type say, and then one of: hello, good game, wow, hmm, oops, ha ha."),
        ("remove bo peep", Question("Removing your opponent is resigning. Go on?", (m.Remove(1),))),
        ("remove #3", m.Remove(3)),
        ("remove Cy", WHICH),
        ("remove Ann", WHICH),
        ("bot", None),
        ("black7", None),
    ],
)
def test_what_the_host_means(line, meant):
    assert parse_command(line, ROOM, 0, 0, epoch=1) == meant


def test_a_spectator_speaks_but_removes_nobody():
    assert parse_command("say wow", ROOM, 2, None, epoch=1) == m.Emote(None, "wow")
    assert parse_command("remove Cy", ROOM, 2, None, epoch=1).startswith("Only the host")


def test_a_host_greets_a_guest_and_sends_them_away(launch, loopback):
    ann = launch("Ann", "host rainet --text --port 0 --code 4071")
    bo = loopback.visit("Bo", [parse_address(ann.address())])
    ann.expect("Type a move")
    ann.type("?", "say hello")
    ann.expect("remove NAME")
    assert bo.expect(m.Emote) == m.Emote(0, "hello")
    ann.type("remove bo", "y")
    ann.expect("Removing your opponent is resigning")
    assert [standing.place for standing in bo.expect(Result).standings] == [2, 1]
    assert "removed you" in bo.expect(Ended).reason
    assert "Bo wins." in ann.succeed()

"""Tests portraits and emotes at a table."""

import pytest

from game.core.portraits import PORTRAITS, portrait_for
from game.store import Store, settings
from game.table.protocol import messages as m
from tests.table.in_memory import MemoryTable, duel


def portraits(computer):
    return computer.snapshot.roster().portraits


def test_new_players_start_with_different_portraits_and_keep_them(tmp_path, monkeypatch):
    first = {}
    for player in ("ann", "bo"):
        monkeypatch.setenv("FACEDOWN_HOME", str(tmp_path / player))
        monkeypatch.setattr(settings, "new_player_id", player.lower)
        first[player] = Store().settings.now.portrait
        assert Store().settings.now.portrait == first[player] == portrait_for(player)
    assert len(set(first.values())) == 2
    assert {portrait_for(str(number)) for number in range(100)} == set(PORTRAITS)


def test_eight_foxes_get_eight_faces_and_the_first_stays_a_fox():
    memory = MemoryTable("presidents")
    for name in "BCDEFGH":
        memory.join(name)
    assert (portraits(memory.host)[0], len(set(portraits(memory.host)))) == ("fox", 8)


def test_two_foxes_in_a_saved_game_differ_when_it_is_continued():
    memory, ann, _ = duel()
    before, (state, parts) = portraits(ann), memory.saved
    foxes = state.replace(f'"{before[1]}"'.encode(), b'"fox"')
    assert foxes != state
    memory.crash((foxes, parts))
    assert portraits(ann) == before


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (m.PickPortrait(1, "fox"), "Ann has that portrait. Pick another."),
        (m.PickPortrait(1, "bot_easy"), "There is no such portrait."),
        (m.PickPortrait(0, "owl"), "That is not your seat."),
    ],
)
def test_a_guest_can_take_any_portrait_that_is_free(message, reason):
    memory = MemoryTable("rainet")
    bo = memory.join("Bo")
    bo.send(m.PickPortrait(1, "knight"))
    assert bo.refusal_of(message) == reason
    assert portraits(memory.host) == ("fox", "knight")


def test_a_spectator_speaks_under_its_own_name_and_no_other():
    memory, ann, bo = duel()
    memory.join("Eve", people=()).send(m.Emote(None, "wow", "Ann"))
    bo.send(m.Emote(None, "oops", "Eve"))
    said = [emote.line(ann.snapshot) for emote in ann.all(m.Emote)]
    assert said == ["Eve (watching): Wow!", "Bo: Oops"]

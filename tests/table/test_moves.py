"""Moves at a table: whose they are, when they are stale, and what outlives a crash."""

import pytest

from game import Match
from game.games import GAMES
from game.table.client_notices import GameUpdate
from game.table.errors import BotFailed
from game.table.protocol import messages as m
from game.table.server.io_commands import Save, Send
from game.table.server.table import Table
from tests.table.in_memory import MemoryTable, duel, hello

SETUP = "setup LLLLVVVV"
UNDONE = "It became practice when a move was undone"


def full_table(game):
    memory = MemoryTable(game)
    guests = [memory.join(f"G{seat}") for seat in range(1, len(memory.host.snapshot.seats))]
    memory.start()
    return memory, [memory.host, *guests]


@pytest.mark.parametrize("game", GAMES)
def test_each_computer_gets_its_own_view_and_no_record_before_the_end(game):
    memory, computers = full_table(game)
    viewers = {**dict(enumerate(computers)), None: memory.join("Eve", people=())}
    for _ in range(12):
        match = memory.match
        for seat, computer in viewers.items():
            assert list(computer.seat_updates) == [seat]
            assert computer.seat_updates[seat].view == match.view(seat)
            assert bool(computer.all(m.GameOver)) == (not match.to_act)
        memory.step()
    memory.play_out()
    records = [over.record for c in viewers.values() for over in c.all(m.GameOver)]
    assert records == [memory.match.record()] * len(viewers)
    assert memory.match.winners


def test_moves_at_once_do_not_make_each_other_stale():
    memory, ann, bo = duel("bob9")
    (seat_update,) = bo.owed
    ann.play()
    bo.send(m.Play(seat_update.turn, seat_update.legal[0]))
    assert memory.table.state.moves == 2


def test_a_repeated_move_is_played_once_though_it_is_legal_again():
    memory, ann, bo = duel("wizard")
    ann.play(), bo.play()
    first, second = (ann, bo) if ann.owed else (bo, ann)
    ending = first.play("end")
    second.play("end")
    first.send(ending)
    assert (memory.table.state.moves, first.all(m.Refused)) == (4, [])


def test_a_move_or_a_resignation_from_the_last_game_is_ignored():
    memory, ann, bo = duel()
    old = bo.play()
    ann.resign(0)
    memory.start()
    bo.send(old)
    bo.send(m.Resign(old.turn.epoch, 1))
    assert (memory.table.state.moves, bo.snapshot.phase) == (0, "playing")


@pytest.mark.parametrize("move", ["e2-e3", "", "\x1b[2J\ud800", "setup " * 1000])
def test_an_illegal_move_is_refused_to_its_sender_alone(move):
    memory, ann, bo = duel()
    turn = bo.owed[0].turn
    bo.send(m.Play(turn, move))
    assert (bo.last(m.Refused).turn, bo.guest.to_repeat()) == (turn, [])
    assert (memory.table.state.moves, ann.all(m.Refused)) == (0, [])


def test_a_move_is_repeated_until_the_table_has_taken_it():
    memory, _, bo = duel()
    bo.drop()
    bo.guest.sending(m.Play(bo.owed[0].turn, SETUP))
    bo.connect()
    assert (memory.table.state.moves, bo.guest.to_repeat()) == (1, [])


def test_a_move_is_saved_before_anyone_hears_of_it():
    memory, _, bo = duel()
    memory.table.receive(bo.member, m.Play(bo.owed[0].turn, SETUP))
    assert [type(command) for command in memory.table.commands()] == [Save, Send]


@pytest.mark.parametrize("game", GAMES)
def test_a_host_that_crashes_goes_on_from_the_same_position(game):
    memory, computers = full_table(game)
    for _ in range(5):
        memory.step()
    before = [[s._replace(events=()) for s in c.seat_updates.values()] for c in computers]
    memory.crash()
    assert memory.host.snapshot.awaited == tuple(range(1, len(computers)))
    for guest in computers[1:]:
        guest.connect()
    assert [[s._replace(events=()) for s in c.seat_updates.values()] for c in computers] == before
    memory.play_out()
    assert len({computer.last(m.GameOver).record for computer in computers}) == 1


def test_a_crash_at_the_last_move_gives_the_same_result_again():
    memory, ann, _ = duel()
    memory.play_out()
    memory.crash()
    first, second = ann.all(m.GameOver)
    assert (first.game_id, first.record) == (second.game_id, second.record)


def test_a_bot_is_asked_once_and_from_its_own_view():
    memory = MemoryTable("bob9", ["easy"])
    memory.start()
    match = memory.match
    memory.host.play()
    (question,) = memory.questions
    assert (question.bot, question.view, question.legal) == ("easy", match.view(1), match.legal(1))


def test_a_paced_bot_waits_until_the_host_has_seen_the_last_step():
    memory = MemoryTable("rainet", ["easy"])
    memory.table = Table(memory.table.state, paced=True)
    memory.start()
    memory.answer_a_bot()
    assert memory.table.state.moves == 0
    memory.host.send(m.Seen(epoch=1, step=0))
    assert memory.table.state.moves == 1


def test_a_bots_illegal_move_stops_the_table():
    memory = MemoryTable("rainet", ["easy"])
    memory.start()
    with pytest.raises(BotFailed, match=r"The bot easy played 'fly'\."):
        memory.answer_a_bot("fly")


def play_callbreak_for_ever(memory, moves=600):
    while memory.questions and memory.table.state.moves < moves:
        memory.answer_a_bot("again" if "again" in memory.questions[0].legal else None)
    return memory.host.snapshot.phase


def test_bots_alone_end_an_open_ended_game():
    memory = MemoryTable("callbreak", ["easy"] * 4, people=(), deals=0)
    memory.start()
    assert play_callbreak_for_ever(memory) == "over"
    assert memory.match.record().count('"stop"') == 1


def test_bots_end_an_open_ended_game_when_they_finish_for_everyone():
    memory = MemoryTable("callbreak", ["easy"] * 3, people=(), deals=0)
    bo = memory.join("Bo")
    memory.start()
    bo.send(m.LetBotFinish(1, 0))
    bo.drop()
    assert play_callbreak_for_ever(memory) == "over"


@pytest.mark.parametrize(("public", "viewers"), [(False, [None, 0, 1]), (True, [None])])
def test_the_hands_of_bots_are_open_only_at_a_private_table(public, viewers):
    memory = MemoryTable("bob9", ["easy"] * 2, people=(), public=public)
    memory.start()
    assert list(memory.host.seat_updates) == viewers


def test_resigning_ends_a_duel():
    _, ann, bo = duel()
    bo.resign(1)
    assert Match.from_record(ann.last(m.GameOver).record).winners == (0,)


def test_a_bot_takes_a_resigned_seat_while_other_people_play_on():
    memory = MemoryTable("callbreak", ["easy"] * 2)
    bo = memory.join("Bo")
    memory.start()
    bo.resign(1)
    bo.drop()
    assert "to the end" in memory.host.refusal_of(m.OpenSeat(1))
    bo.connect()
    assert (bo.snapshot.phase, bo.snapshot.seats[1].bot) == ("playing", "normal")
    memory.play_out()
    assert [seat.resigned for seat in bo.last(m.GameOver).seats] == [False, True, False, False]


def solo(game="rainet"):
    memory = MemoryTable(
        game, ["easy"] * (len(MemoryTable(game).host.snapshot.seats) - 1), public=False
    )
    memory.start()
    return memory, memory.host


@pytest.mark.parametrize("game", GAMES)
def test_undo_and_then_the_same_move_gives_the_same_view(game):
    memory, ann = solo(game)
    while memory.questions or (memory.table.state.moves < 4 and ann.play()):
        if memory.questions:
            memory.answer_a_bot()
    before, played = ann.seat_updates[0].view, ann.play()
    after = ann.seat_updates[0].view
    ann.send(m.Undo(played.turn.epoch, 0))
    assert (ann.seat_updates[0].view, ann.snapshot.unrated) == (before, UNDONE)
    ann.send(m.Undo(played.turn.epoch, 0))
    ann.send(played)
    assert ann.seat_updates[0].view == before, "both were from before the undo"
    ann.play(played.move)
    assert ann.seat_updates[0].view == after


def test_undoing_a_lost_game_opens_it_again_under_a_new_id():
    memory, ann = solo()
    ann.play()
    ann.resign(0)
    lost = ann.last(m.GameOver)
    ann.send(m.Undo(ann.last(GameUpdate).epoch, 0))
    assert (ann.snapshot.phase, memory.match.winners) == ("playing", ())
    memory.play_out()
    again = ann.last(m.GameOver)
    assert Match.from_record(again.record).view(0) == ann.seat_updates[0].view
    assert (ann.seat_updates[0].view.resigned, again.seats[0].resigned) == (None, False)
    assert (again.unrated, again.game_id == lost.game_id) == (UNDONE, False)


def test_undo_needs_a_move_to_undo():
    _, ann = solo()
    assert ann.refusal_of(m.Undo(1, 0)) == "You have made no move to undo."
    assert ann.snapshot.unrated == ""


def test_undo_keeps_none_of_the_luck_that_followed():
    """Ending the turn draws a card, and Fire Ant then needs luck of another kind."""
    tried = 0
    for seed in range(12):
        memory = MemoryTable("wizard", ["easy"], public=False, seed=seed)
        memory.start()
        ann = memory.host
        ann.play("deck wildfire")
        while memory.match.to_act and memory.table.state.moves < 14:
            for move in ann.owed[0].legal if ann.owed else ():
                before = memory.match.record()
                ann.send(m.Undo(ann.play(move).turn.epoch, 0))
                assert memory.match.record() == before
                tried += 1
            memory.questions = memory.questions[-1:] * (not ann.owed)
            memory.step()
    assert tried > 100


def test_a_hint_unrates_only_the_game_that_it_helped():
    memory, ann = solo()
    ann.send(m.TakeHint())
    ann.resign(0)
    assert ann.last(m.GameOver).unrated == "It became practice when a hint was used"
    memory.start()
    ann.play()
    ann.resign(0)
    ann.send(m.TakeHint())
    assert ann.snapshot.unrated == ""


@pytest.mark.parametrize("message", [m.TakeHint(), m.Undo(1, 0)])
def test_there_is_no_help_against_people(message):
    _, ann, _ = duel()
    ann.play()
    assert ann.refusal_of(message) == "Hints and undo are for solo games."


def test_a_hello_in_mid_game_changes_nothing():
    _, ann, bo = duel()
    before = ann.snapshot
    bo.send(hello("Cy"))
    assert ann.snapshot == before

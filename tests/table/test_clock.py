"""The turn clock, which runs only while its player can play."""

from game.table.protocol import messages as m
from tests.table.in_memory import MemoryTable, duel, person

SECONDS = 30


def on_the_clock():
    """A duel in which Bo's turn has just begun."""
    memory, ann, bo = duel("wizard", turn_seconds=SECONDS)
    ann.play(), bo.play()
    if ann.owed:
        ann.play("end")
    return memory, ann, bo


def seconds_until_the_turn_ends(memory, most=100):
    moves = memory.table.state.moves
    for second in range(1, most):
        memory.wait(1)
        if memory.table.state.moves > moves:
            return second
    return None


def test_the_turn_ends_when_time_is_up_and_a_late_move_is_ignored():
    memory, ann, bo = on_the_clock()
    late = m.Play(bo.owed[0].turn, "end")
    assert ann.last(m.ClockReading) == m.ClockReading(1, SECONDS, SECONDS, running=True)
    assert seconds_until_the_turn_ends(memory) == SECONDS
    bo.send(late)
    assert ann.last(m.ClockReading) == m.ClockReading(0, SECONDS, SECONDS, running=True)


def test_a_host_that_slept_costs_one_second_at_most():
    memory, _, _ = on_the_clock()
    memory.table.tick(3600)
    assert seconds_until_the_turn_ends(memory) == SECONDS - 1


def test_the_clock_waits_for_a_silent_link_and_an_absent_player():
    memory, ann, bo = on_the_clock()
    memory.wait(10)
    memory.wait(100, silent=[bo.member])
    bo.drop()
    memory.wait(100)
    assert ann.last(m.ClockReading) == m.ClockReading(1, 20, SECONDS, running=False)
    bo.connect()
    assert seconds_until_the_turn_ends(memory) == 20


def test_the_time_left_outlives_a_crash():
    memory, _, bo = on_the_clock()
    memory.wait(10)
    memory.crash()
    bo.connect()
    assert seconds_until_the_turn_ends(memory) == 20


def test_a_curtain_stops_the_clock():
    memory = MemoryTable("wizard", people=("Ann", "Bo"), turn_seconds=SECONDS)
    memory.start()
    memory.step(), memory.step()
    memory.host.send(m.HoldClock(True))
    assert seconds_until_the_turn_ends(memory) is None
    memory.host.send(m.HoldClock(False))
    assert seconds_until_the_turn_ends(memory) == SECONDS


def test_a_lone_guest_cannot_stop_the_clock():
    memory, _, bo = on_the_clock()
    bo.send(m.HoldClock(True))
    assert seconds_until_the_turn_ends(memory) == SECONDS


def test_a_curtain_drawn_with_two_seats_does_not_hold_for_one():
    memory = MemoryTable("wizard", people=(), turn_seconds=SECONDS)
    bo = memory.join("Bo", ["Bo", "Cy"])
    bo.send(m.HoldClock(True))
    bo.send(m.Stand(1))
    memory.host.send(m.Sit(person("Ann")))
    memory.start()
    memory.step(), memory.step()
    assert [seconds_until_the_turn_ends(memory) for _ in range(2)] == [SECONDS, SECONDS]

"""Who sits where through an evening, and what a guest may not do."""

import pytest
from msgspec.structs import replace

from game import Match
from game.table.client.client import EDITIONS
from game.table.errors import RequestRefused
from game.table.protocol import messages as m
from game.table.protocol.snapshot import MOST_MEMBERS, Person
from game.table.server.admission import REMOVED
from game.table.server.io_commands import ChangeCode, Send
from game.table.server.seating import proof_of
from game.table.server.table import MESSAGE_BURST
from tests.table.in_memory import MemoryTable, duel, person

OTHER_CARDS = {**EDITIONS, "wizard": "other"}


def names(computer):
    return computer.snapshot.roster().names


def trio():
    """Callbreak for Ann, who hosts, two guests and a bot."""
    memory = MemoryTable("callbreak", ["easy"])
    bo, cy = memory.join("Bo"), memory.join("Cy")
    memory.start()
    return memory, memory.host, bo, cy


def test_an_evening_has_a_rematch_and_then_other_games():
    memory, ann, bo = duel()
    memory.play_out()
    bo.send(m.WantRematch())
    assert [seat.wants_rematch for seat in ann.snapshot.seats] == [False, True]
    memory.start()
    memory.play_out()
    ann.send(m.Configure("callbreak", {"deals": 1}))
    assert "needs a player" in ann.refusal_of(m.Start())
    bo.send(m.Sit(person("Cy")))
    ann.send(m.SetBot(3, "easy"))
    memory.start()
    assert (names(bo), list(bo.seat_updates)) == (("Ann", "Bo", "Cy", "Easy bot"), [1, 2])
    memory.play_out()
    ann.send(m.Configure("bob9", {}))
    assert names(bo) == ("Ann", "Bo")
    assert len({over.game_id for over in bo.all(m.GameOver)}) == 3


def test_no_two_seats_share_a_colour():
    memory = MemoryTable("rainet")
    bo = memory.join("Bo")
    assert bo.refusal_of(m.PickColour(1, "blue")) == "Ann has chosen blue. Pick another colour."
    bo.send(m.PickColour(1, "pink"))
    assert memory.host.snapshot.roster().colours == ("blue", "pink")


def test_an_away_seat_is_waited_for():
    memory, ann, bo = duel()
    ann.play()
    bo.drop()
    memory.play_out()
    memory.wait(100)
    assert (ann.snapshot.awaited, memory.match.to_act) == ((1,), (1,))
    with pytest.raises(RequestRefused, match="full"):
        memory.join("Cy")


def test_a_bot_stands_in_until_the_owner_returns():
    memory, ann, bo, _ = trio()
    assert ann.refusal_of(m.SetBot(0, "easy")) == "Ann is in that seat."
    bo.drop()
    ann.send(m.SetBot(1, "easy"))
    memory.make_first_moves()
    assert ann.snapshot.unrated == "A bot stood in for someone who was away"
    while not any(question.turn.seat == 1 for question in memory.questions):
        memory.step()
    moves = memory.table.state.moves
    bo.connect()
    memory.answer_a_bot()  # Too late.
    assert (memory.table.state.moves, ann.snapshot.seats[1].bot, len(bo.owed)) == (moves, None, 1)


def test_an_away_seat_can_go_to_another_computer():
    memory, ann, bo, _ = trio()
    assert "away" in ann.refusal_of(m.OpenSeat(1))
    bo.drop()
    ann.send(m.OpenSeat(1))
    di = memory.join("Di")
    bo.connect()
    assert (list(di.seat_updates), list(bo.seat_updates)) == ([1], [None])
    assert ann.snapshot.unrated == "A seat changed hands"


def test_a_second_window_of_a_player_cannot_take_an_open_seat():
    memory, ann, bo, _ = trio()
    bo.drop()
    ann.send(m.OpenSeat(1))
    with pytest.raises(RequestRefused, match="already have a seat"):
        memory.join("Di", player="ann")
    window = memory.join("Eve", people=(), player="cy")
    assert window.refusal_of(m.Sit(person("Eve"))) == "You already have a seat in this game."


def test_a_player_cannot_take_a_second_hand_in_mid_game():
    memory = MemoryTable("callbreak", ["easy"])
    bo, cy = memory.join("Bo"), memory.join("Cy")
    memory.start()
    cy.drop()
    memory.host.send(m.OpenSeat(2))
    assert bo.refusal_of(m.Sit(person("Di"))) == "You already have a seat in this game."
    assert "has to wait" in bo.refusal_of(m.Stand(1))


def test_a_restarted_guest_takes_its_seat_back_only_if_it_is_empty():
    memory, _, bo = duel()
    restarted = {"secret": "s" * 16, "former_proof": proof_of(bo.hello.secret, b"")}
    with pytest.raises(RequestRefused, match="full"):
        memory.join("Bo", **restarted)
    bo.drop()
    assert list(memory.join("Bo", **restarted).seat_updates) == [1]


def test_a_proof_that_was_given_on_another_channel_takes_no_seat():
    memory, _, bo = duel()
    bo.drop()
    overheard = proof_of(bo.hello.secret, b"a channel to a fake table")
    with pytest.raises(RequestRefused, match="full"):
        memory.join("Eve", former_proof=overheard)


def test_a_restarted_guest_whose_seat_was_opened_sits_down_again():
    memory, ann, bo, _ = trio()
    bo.drop()
    ann.send(m.OpenSeat(1))
    again = memory.join("Bo", secret="s" * 16, former_proof=proof_of(bo.hello.secret, b""))
    assert list(again.seat_updates) == [1]


def test_a_party_that_does_not_fit_unseats_nobody():
    memory = MemoryTable("rainet")
    memory.join("Bo").drop()
    with pytest.raises(RequestRefused, match="full"):
        memory.join("Cy", ["Cy", "Di"])
    memory.settle()
    assert names(memory.host) == ("Ann", "Bo")
    assert names(memory.join("Cy")) == ("Ann", "Cy")


def test_everyone_needs_the_same_cards():
    memory = MemoryTable("rainet")
    bo = memory.join("Bo", editions=OTHER_CARDS)
    assert "Bo has different cards" in memory.host.refusal_of(m.Configure("wizard", {}))
    assert "Bo has different cards" in bo.last(m.Refused).reason

    memory = MemoryTable("wizard")
    with pytest.raises(RequestRefused, match="Bo has different cards"):
        memory.join("Bo", editions=OTHER_CARDS)
    memory.host.send(m.HoldClock(False))
    assert "Bo has different cards" in memory.host.last(m.Refused).reason


def test_a_guest_cannot_come_back_with_other_cards():
    _, _, bo = duel("wizard")
    bo.drop()
    bo.hello = replace(bo.hello, editions=OTHER_CARDS)
    with pytest.raises(RequestRefused, match="Bo has different cards"):
        bo.connect()


def test_emotes_reach_everyone_once_a_second():
    memory, ann, bo = duel()
    for emote in ("unknown", "wow", "oops"):
        bo.send(m.Emote(1, emote))
    memory.wait(1)
    bo.send(m.Emote(1, "laugh"))
    assert ann.all(m.Emote) == bo.all(m.Emote) == [m.Emote(1, "wow"), m.Emote(1, "laugh")]


@pytest.mark.parametrize(
    "message", [m.Play(m.Turn(1, 0, 0), "setup LLLLVVVV"), m.Resign(1, 0), m.Emote(0, "wow")]
)
def test_nobody_speaks_for_another_seat(message):
    memory, _, bo = duel()
    for intruder in (bo, memory.join("Eve", people=())):
        saved = memory.table.save()
        assert intruder.refusal_of(message) == "That is not your seat."
        assert memory.table.save() == saved


HOST_ONLY = [
    *(m.Configure("bob9", {}), m.SetBot(1, "easy"), m.OpenSeat(0), m.Remove(1)),
    *(
        m.Start(),
        m.Seen(1, 0),
        m.TakeHint(),
        m.Undo(1, 1),
        m.Drop(),
        m.SetPractice(True),
        m.End(1, False),
    ),
]


def test_only_the_host_runs_the_table():
    assert set(map(type, HOST_ONLY)) == set(m.HostMessage.__subclasses__())
    _, _, bo = duel()
    assert set(map(bo.refusal_of, HOST_ONLY)) == {"Only the host can do that."}


def test_no_message_loads_someones_code_as_a_bot():
    assert (
        MemoryTable("rainet").host.refusal_of(m.SetBot(1, "os:abort"))
        == "This game has no such bot."
    )


def test_a_chatterer_is_dropped_and_keeps_its_seat():
    _, ann, bo = duel()
    for _ in range(MESSAGE_BURST + 1):
        assert bo.all(m.Farewell) == []
        bo.send(m.HoldClock(False))
    assert (bo.last(m.Farewell).seat_kept, ann.snapshot.awaited) == (True, (1,))


def test_a_removed_guest_loses_its_token_and_the_code_changes():
    memory, ann, bo, _ = trio()
    memory.table.receive(ann.member, m.Remove(bo.member))
    commands = memory.table.commands()
    assert Send(bo.member, m.Farewell("The host has removed you from the table.")) in commands
    assert ChangeCode in map(type, commands)
    assert memory.table.secret_of(bo.member) is None
    memory.carry_out(commands)
    with pytest.raises(RequestRefused, match="full"):
        memory.join("Di")
    assert (ann.snapshot.seats[1].person, ann.snapshot.seats[1].bot) == (None, "normal")


@pytest.mark.parametrize("is_here", [True, False])
def test_removing_one_of_several_opponents_is_the_hosts_loss_unless_they_are_away(is_here):
    memory, ann, bo, cy = trio()
    memory.make_first_moves()
    if not is_here:
        bo.drop()
    assert ("your loss" in ann.snapshot.removal_warning(bo.member)) == is_here
    ann.send(m.Remove(bo.member))
    assert [loss.seats[0].resigned for loss in memory.losses] == [True] * is_here
    assert cy.snapshot.unrated == "A seat changed hands"


@pytest.mark.parametrize("how", ["closes", "is killed and drops"])
def test_a_host_who_has_resigned_loses_however_the_game_is_left(how):
    memory, ann, _, _ = trio()
    memory.make_first_moves()
    ann.resign(0)
    if how == "closes":
        memory.carry_out(memory.table.close())
    else:
        memory.crash()
        ann.send(m.Drop())
    assert [(loss.seats[0].resigned, loss.record) for loss in memory.losses] == [(True, "")]


@pytest.mark.parametrize(("game", "bots"), [("rainet", []), ("callbreak", ["easy"] * 2)])
def test_removing_the_only_opponent_is_resigning(game, bots):
    memory, ann, bo = duel(game, bots=bots)
    memory.make_first_moves()
    ann.send(m.Remove(bo.member))
    over = bo.last(m.GameOver)
    assert (over, over.unrated) == (ann.last(m.GameOver), "")
    assert [seat.resigned for seat in over.seats[:2]] == [True, False]
    assert 0 not in Match.from_record(over.record).winners
    assert (bo.heard[-1], memory.table.secret_of(bo.member)) == (m.Farewell(REMOVED), None)


def test_a_rematch_starts_when_every_person_has_accepted():
    memory, ann, bo, cy = trio()
    memory.play_out()
    for computer, word in ((ann, m.Start()), (bo, m.WantRematch()), (cy, m.WantRematch())):
        assert ann.snapshot.phase == "over"
        computer.send(word)
    assert (ann.snapshot.phase, memory.table.state.moves) == ("playing", 0)


def test_a_rematch_waits_for_a_host_who_has_no_seat():
    memory = MemoryTable("bob9", ["easy"], people=())
    bo = memory.join("Bo")
    memory.start()
    memory.play_out()
    bo.send(m.WantRematch())
    assert bo.snapshot.phase == "over"
    memory.host.send(m.Start())
    assert bo.snapshot.phase == "playing"


def test_removing_a_guest_who_has_resigned_leaves_the_game_as_it_was():
    memory = MemoryTable("callbreak", ["easy"] * 2)
    ann, bo = memory.host, memory.join("Bo")
    memory.start()
    memory.make_first_moves()
    bo.resign(1)
    ann.send(m.Remove(bo.member))
    assert memory.table.secret_of(bo.member) != bo.hello.secret
    memory.play_out()
    over = ann.last(m.GameOver)
    assert (over.unrated, over.seats[1].resigned) == ("", True)


def test_a_crowd_of_spectators_does_not_keep_a_player_out():
    memory = MemoryTable("rainet")
    crowd = [memory.join(f"W{number}", people=()) for number in range(MOST_MEMBERS - 1)]
    with pytest.raises(RequestRefused, match="only 32 computers"):
        memory.join("Eve", people=())
    assert names(memory.join("Bo")) == ("Ann", "Bo")
    assert [watcher for watcher in crowd if watcher.all(m.Farewell)] == crowd[-1:]


def test_spectators_who_come_and_go_are_forgotten():
    memory, _, bo = duel()
    bo.drop()
    for number in range(3 * MOST_MEMBERS):
        memory.join(f"W{number}", people=()).drop()
    assert len(memory.table.seating.members) == MOST_MEMBERS
    assert list(bo.connect().seat_updates) == [1]


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("さくら", "さくら"),
        ("مريم", "مريم"),
        ("\x1b[2JBo\x9b\u202e\n", "[2JBo"),
        ("x" * 200, "x" * 20),
        ("\0", "Player"),
    ],
)
def test_names_are_cleaned_and_limited(sent, shown):
    memory = MemoryTable("rainet")
    bo = memory.join("Bo", people=())
    written = m.write_to_table(m.Sit(Person("bo", "NAME")))
    forged = written.replace(b'"NAME"', m.msgspec.json.encode(sent))
    memory.table.receive(bo.member, m.read_at_table(forged))
    assert memory.table.state.snapshot().roster().names == ("Ann", shown)

"""An evening between two terminals: a takeback, a draw, an early end and the next game."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from game import Match
from game.table.client_notices import GameUpdate, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from net.addresses import parse_address
from tests.table.loopback import CODE


def test_both_type_draw(launch, folder):
    ann = launch("Ann", "host rainet --text --port 0 --code 4071 --record ann.json")
    bo = launch("Bo", f"join {ann.address()} --code 4071 --text --name Bo")
    bo.expect("This game is unrated: it is a friendly game.")
    ann.expect("Type a move")
    ann.type("draw")
    bo.expect("Type draw to agree")
    bo.type("draw")
    assert ["A draw." in side.succeed() for side in (bo, ann)] == [True, True]
    assert Match.from_record((folder / "ann.json").read_text()).winners == (0, 1)


@pytest.mark.parametrize("accepts", [True, False])
def test_a_script_that_ends_with_an_offer_waits_for_the_answer(launch, loopback, accepts):
    ann = loopback.host()
    bo = launch("Bo", f"join {loopback.addresses[0]} --code {CODE.digits} --text")
    ann.expect(TableSnapshot, lambda snapshot: snapshot.can_start)
    ann.client.send(m.Start())
    bo.expect("Type a move")
    bo.type("draw")
    with ThreadPoolExecutor(1) as thread:
        finishing = thread.submit(bo.finish)
        offer = ann.expect(TableSnapshot, lambda snapshot: snapshot.open_proposal).proposal
        assert not wait([finishing], timeout=0.5).done
        ann.client.send(m.Answer(offer.number, accepts))
        outcome = finishing.result()
    if accepts:
        assert (outcome.status, "A draw." in outcome.out) == (0, True)
    else:
        assert (outcome.status, "The input ended" in outcome.err) == (1, True)


def test_a_typed_takeback_is_accepted_and_the_host_ends_the_game_early(launch, loopback):
    ann = launch("Ann", "host rainet --text --port 0 --code 4071")
    bo = loopback.visit("Bo", [parse_address(ann.address())])
    bo.reach(0)
    bo.play("setup LLLLVVVV")
    bo.reach(1)
    bo.send(m.Propose(1, 1, "takeback"))
    ann.expect("Type accept to agree")
    ann.type("accept")
    assert bo.reach(0).epoch == 2
    ann.expect("Type a move")
    ann.type("end game", "y")
    assert bo.expect(Result).unrated == "The host ended it early"
    assert "Not rated: the host ended it early." in ann.succeed()


def test_a_host_chooses_a_rated_table(launch, loopback):
    ann = launch("Ann", "host bob9 --text --port 0 --code 4071 --rated")
    bo = loopback.visit("Bo", [parse_address(ann.address())])
    assert bo.expect(TableSnapshot).unrated == ""


def test_a_guest_in_the_terminal_stays_for_the_next_game(launch, loopback):
    ann = loopback.host()
    bo = launch("Bo", f"join {loopback.addresses[0]} --code {CODE.digits} --text", at_terminal=True)
    loopback.begin(ann)
    ann.send(m.Resign(1, 0))
    bo.expect("You stay for the next game.")
    ann.send(m.Configure("bob9", {}))
    ann.send(m.Start())
    ann.expect(GameUpdate, lambda update: update.epoch == 2)
    ann.send(m.Resign(2, 0))
    bo.expect("You stay for the next game.")
    bo.type("y")
    ann.send(m.Start())
    ann.expect(GameUpdate, lambda update: update.epoch == 3)
    ann.send(m.Resign(3, 0))
    bo.expect("You stay for the next game.")
    ann.close()
    assert "Ann closed the table." in bo.succeed()


def test_two_terminals_talk_after_a_game_and_remember_it_next_time(launch):
    def meet():
        ann = launch("Ann", "host bob9 --text --port 0 --code 4071 --name Ann", at_terminal=True)
        join = f"join {ann.address()} --code 4071 --text --name Bo"
        return ann, launch("Bo", join, at_terminal=True)

    ann, bo = meet()
    bo.expect("Start colour")
    ann.expect("Start colour")
    ann.type("draw")
    bo.expect("Type draw to agree")
    bo.type("draw")
    record = "In all, you stand 0 to 0 with 1 draw. This evening: 0 to 0, 1 draw. BoB9: 0 to 0"
    bo.expect(f"You and Ann. {record}")
    ann.expect(f"You and Bo. {record}")
    ann.expect("Play again")
    bo.type("say good game")
    ann.expect("Bo: Good game")
    ann.type("say wow")
    bo.expect("Ann: Wow!")
    ann.type("n")
    assert "Ann closed the table." in bo.succeed()
    ann.succeed()
    assert launch("Bo", "friends").succeed().startswith("Ann\n  In all, you stand 0 to 0 with 1")
    ann, bo = meet()
    bo.expect(f"You and Ann. {record}")
    ann.expect(f"You and Bo. {record}")

"""Random mixes of moves, undo, resigning, stand-ins, kills and Continue, in every game."""

from random import Random

import pytest

from game import Match
from game.games import GAMES
from game.match import places_of
from game.store import Store
from game.table.client_notices import GameUpdate
from game.table.protocol import messages as m
from game.table.results import enter_result
from game.table.server.proposals import TAKEBACK_SECONDS
from tests.table.in_memory import MemoryTable

SEEDS = 12
MISHAPS = 40
SEATS = {"presidents": {"players": 4, "rounds": 2}}


def set_table(game, rng, guests):
    seats = 4 if game in ("presidents", "callbreak") else 2
    guests = min(guests, seats - 1)
    bots, options = ["easy"] * (seats - 1 - guests), SEATS.get(game, {})
    memory = MemoryTable(game, bots, public=guests > 0, **options)
    memory.rng = rng
    computers = [memory.host, *(memory.join(f"G{number}") for number in range(guests))]
    memory.table.state.seed = str(rng.getrandbits(32))
    memory.table.state.practice = guests > 0
    memory.start()
    return memory, computers


def mishap(memory, computers, rng):
    host, someone = memory.host, rng.choice(computers)
    epoch, seat = memory.table.state.epoch, computers.index(someone)
    is_here = memory.linked.get(someone.member) is someone
    weights = {"move": 14, "undo": 3, "kill": 3, "link": 5, "stand in": 3, "resign": 0.5}
    weights |= {"propose": 3, "answer": 4, "back": 1, "end": 0.2, "last round": 0.5}
    weights |= {"finish": 0.3, "hint": 0.5, "wait": 1}
    match rng.choices(list(weights), weights.values())[0]:
        case "move":
            for _ in range(rng.randrange(4)):
                memory.step()
        case "undo":
            host.send(m.Undo(epoch, 0))
        case "propose" if is_here:
            someone.send(m.Propose(epoch, seat, rng.choice(["takeback"] * 9 + ["draw"])))
        case "answer" if is_here and someone.snapshot.proposal:
            someone.send(m.Answer(someone.snapshot.proposal.number, rng.random() < 0.8))
        case "back" if is_here:
            someone.send(m.BackAtScreen())
        case "end" | "last round" as how:
            host.send(m.End(epoch, after_round=how == "last round"))
        case "hint":
            host.send(m.TakeHint())
        case "wait":
            memory.wait(40)
        case "kill":
            memory.crash()
        case "stand in":
            host.send(m.SetBot(seat, rng.choice(["easy", None])))
        case "resign" if is_here:
            someone.send(m.Resign(epoch, seat))
        case "finish" if is_here and someone is not host:
            someone.send(m.LetBotFinish(epoch, seat))
        case "link" if someone is not host:
            if not is_here:
                someone.connect()
            elif someone.is_cut_off or rng.random() < 0.5:
                someone.drop()
            else:
                someone.is_cut_off = True


@pytest.mark.parametrize("guests", [0, 1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_the_table_never_closes_and_the_record_gives_its_result(game, guests):
    store = Store()
    for seed in range(SEEDS):
        rng = Random(f"{game} {guests} {seed}")
        memory, computers = set_table(game, rng, guests)
        for _ in range(MISHAPS):
            mishap(memory, computers, rng)
        for guest in computers[1:]:
            guest.connect()
        memory.wait(TAKEBACK_SECONDS)
        memory.play_out()
        over = memory.host.last(m.GameOver)
        match = Match.from_record(over.record)
        assert memory.host.snapshot.phase == "over"
        for seat, computer in enumerate(computers):
            assert (computer.all(m.Farewell), computer.last(m.GameOver)) == ([], over)
            assert computer.last(GameUpdate).seat_updates[seat].view == match.view(seat)
            assert not computer.guest.progress.went_back
            assert computer.guest.progress.fits(over.record)
        standings = enter_result(store, over, None).standings
        assert [standing.resigned for standing in standings] == [s.resigned for s in over.seats]
        assert tuple(standing.place for standing in standings) == places_of(match)
        assert match.winners == tuple(n for n, s in enumerate(standings) if s.place == 1)

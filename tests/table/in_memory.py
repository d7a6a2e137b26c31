"""A table and its guests with no I/O between them, though every message is written and read."""

from hashlib import sha256
from random import Random

from game import Match
from game.games import GAMES
from game.table.client.client import EDITIONS
from game.table.client.local import new_table
from game.table.client.protocol import ClientProtocol
from game.table.client_notices import GameUpdate
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Person
from game.table.server.io_commands import (
    AskBot,
    CountLoss,
    DeleteSave,
    HangUp,
    HoldResult,
    Save,
    Send,
)
from game.table.server.saved_state import read_state
from game.table.server.table import Table

SHORT = {
    "rainet": {"quiet_limit": 6},
    "bob9": {"sets_to_win": 1},
    "presidents": {"players": 8, "rounds": 1},
    "callbreak": {"deals": 1},
    "wizard": {},
}


def person(name):
    return Person(name.lower(), name)


def hello(name, people=None, **changes):
    seated = tuple(map(person, [name] if people is None else people))
    fields = {"secret": f"{name.encode().hex():_<16}", "editions": EDITIONS}
    fields |= {"player": name.lower(), "public_key": sha256(name.encode()).hexdigest(), **changes}
    return m.Hello(name=name, people=seated, **fields)


class Computer:
    def __init__(self, memory, greeting):
        self.memory = memory
        self.hello = greeting
        self.guest = ClientProtocol(is_remote=bool(memory.linked))
        self.member = None
        self.is_cut_off = False
        """Its link is dead, which the table has yet to notice."""
        self.heard = []
        self.received = []
        self.seat_updates = {}

    @property
    def snapshot(self):
        return self.guest.snapshot

    @property
    def owed(self):
        return [seat_update for seat_update in self.seat_updates.values() if seat_update.turn]

    def all(self, kind):
        return [notice for notice in self.heard if isinstance(notice, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def send(self, message):
        self.guest.sending(message)
        self.deliver(message)
        self.memory.settle()

    def deliver(self, message):
        if not self.is_cut_off:
            self.memory.table.receive(self.member, m.read_at_table(m.write_to_table(message)))

    def refusal_of(self, message):
        self.heard.clear()
        self.send(message)
        return self.last(m.Refused).reason

    def play(self, move=None):
        seat_update = self.owed[0]
        message = m.Play(seat_update.turn, move or self.memory.rng.choice(seat_update.legal))
        self.send(message)
        return message

    def resign(self, seat):
        self.send(m.Resign(self.last(GameUpdate).epoch, seat))

    def drop(self):
        del self.memory.linked[self.member]
        self.memory.table.lost(self.member)
        self.memory.settle()

    def connect(self):
        """With its token, if it has been here before."""
        greeting = m.read_at_table(m.write_to_table(self.hello))
        self.member = self.memory.table.admit(greeting, self.member)
        self.memory.linked[self.member], self.is_cut_off = self, False
        self.memory.settle()
        for message in self.guest.to_repeat():
            self.send(message)
        return self

    def receive(self, data):
        self.received.append(data)
        self.heard.append(self.guest.receive(data))
        if isinstance(self.heard[-1], GameUpdate):
            self.seat_updates = self.heard[-1].seat_updates


class MemoryTable:
    def __init__(self, game, bots=(), people=("Ann",), public=True, seed=None, **options):
        game_info = GAMES[game]
        state = new_table(game_info, game_info.options.of({**SHORT.get(game, {}), **options}), bots)
        state.public, state.seed = public, None if seed is None else str(seed)
        self.table = Table(state)
        self.rng = Random(0)
        self.linked = {}
        self.questions = []
        self.saved = None
        """The table's state and its record's parts, as a disk would hold them."""
        self.owed, self.losses = [], []
        self.host = self.join("Ann", people)

    @property
    def match(self):
        return Match.from_record(self.table._runner.live_match.match.record())

    def join(self, name, people=None, **changes):
        return Computer(self, hello(name, people, **changes)).connect()

    def start(self):
        """From the lobby, or a rematch that everyone accepts."""
        if self.table.state.phase == "over":
            for computer in list(self.linked.values()):
                if computer is not self.host:
                    computer.send(m.WantRematch())
        self.host.send(m.Start())

    def settle(self):
        self.carry_out(self.table.commands())
        for computer in list(self.linked.values()):
            for reply in computer.guest.take_replies():
                computer.deliver(reply)
                self.settle()

    def carry_out(self, commands):
        if any(isinstance(command, Save) for command in commands) and self.table.worth_saving:
            self.save()
        for command in commands:
            match command:
                case Send(member, message) if member in self.linked:
                    if not self.linked[member].is_cut_off:
                        self.linked[member].receive(m.write_to_guest(message))
                case HangUp(member):
                    self.linked.pop(member, None)
                case AskBot():
                    self.questions.append(command)
                case HoldResult():
                    self.owed.append(command)
                case CountLoss(over):
                    self.losses.append(over)
                case DeleteSave():
                    self.saved = None

    def save(self):
        state, part = self.table.save()
        parts = self.saved[1] if self.saved else ()
        self.saved = state, (*parts[: part.number], part.data) if part else parts
        self.table.note_saved()

    def wait(self, seconds, silent=()):
        for _ in range(seconds):
            self.table.tick(1, silent)
            self.settle()

    def answer_a_bot(self, move=None):
        question = self.questions.pop(0)
        self.table.bot_chose(question.turn, move or self.rng.choice(question.legal))
        self.settle()

    def step(self):
        """Make one move for anyone who can, and say whether there was one."""
        if self.questions:
            self.answer_a_bot()
            return True
        for computer in self.linked.values():
            seats = computer.snapshot.seats
            sent = [move.turn for move in computer.guest.to_repeat() if isinstance(move, m.Play)]
            for seat_update in computer.owed:
                if not seats[seat_update.turn.seat].bot and seat_update.turn not in sent:
                    computer.send(m.Play(seat_update.turn, self.rng.choice(seat_update.legal)))
                    return True
        return False

    def play_out(self):
        while self.step():
            pass

    def crash(self, saved=None):
        """The host is killed, and opens its last save, or else a copy of an earlier one."""
        state, parts = self.saved = saved or self.saved
        self.table, self.linked, self.questions = Table(read_state(state), parts), {}, []
        self.host.guest, self.host.member, self.host.seat_updates = (
            ClientProtocol(is_remote=False),
            HOST,
            {},
        )
        self.host.connect()

    def make_first_moves(self):
        """Play until every seat has moved, so that a resignation is rated."""
        seats = range(len(self.host.snapshot.seats))
        while not all(map(self.table._runner.live_match.has_moved, seats)):
            assert self.step()


def duel(game="rainet", **options):
    """A game under way between Ann, who hosts, and Bo."""
    memory = MemoryTable(game, **options)
    bo = memory.join("Bo")
    memory.start()
    return memory, memory.host, bo

"""A table and its guests with no I/O between them, though every message is written and read."""

from random import Random

from game import Match
from game.games import GAMES
from game.table import messages as m
from game.table.effects import HangUp, Keep, Send, Think
from game.table.guest import Guest
from game.table.hosting import new_table
from game.table.notices import Happening
from game.table.room import HOST, Person
from game.table.sitting import EDITIONS
from game.table.state import read_state
from game.table.table import Table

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
    fields = {"secret": f"{name.encode().hex():_<16}", "editions": EDITIONS, **changes}
    return m.Hello(name=name, people=seated, **fields)


class Computer:
    def __init__(self, parlour, greeting):
        self.parlour = parlour
        self.hello = greeting
        self.guest = Guest()
        self.member = None
        self.heard = []
        self.received = []
        self.sights = {}

    @property
    def room(self):
        return self.guest.room

    @property
    def owed(self):
        return [sight for sight in self.sights.values() if sight.turn]

    def all(self, kind):
        return [notice for notice in self.heard if isinstance(notice, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def send(self, message):
        self.guest.sending(message)
        self.parlour.table.receive(self.member, m.read_at_table(m.write_to_table(message)))
        self.parlour.settle()

    def refusal_of(self, message):
        self.heard.clear()
        self.send(message)
        return self.last(m.Refused).reason

    def play(self, move=None):
        sight = self.owed[0]
        message = m.Play(sight.turn, move or self.parlour.rng.choice(sight.legal))
        self.send(message)
        return message

    def resign(self, seat):
        self.send(m.Resign(self.last(Happening).epoch, seat))

    def drop(self):
        del self.parlour.linked[self.member]
        self.parlour.table.lost(self.member)
        self.parlour.settle()

    def connect(self):
        """With its token, if it has been here before."""
        greeting = m.read_at_table(m.write_to_table(self.hello))
        self.member = self.parlour.table.admit(greeting, self.member)
        self.parlour.linked[self.member] = self
        self.parlour.settle()
        for message in self.guest.to_repeat():
            self.send(message)
        return self

    def receive(self, data):
        self.received.append(data)
        self.heard.append(self.guest.receive(data))
        if isinstance(self.heard[-1], Happening):
            self.sights = self.heard[-1].sights


class Parlour:
    def __init__(self, game, bots=(), people=("Ann",), public=True, seed=None, **options):
        described = GAMES[game]
        state = new_table(described, described.options.of({**SHORT.get(game, {}), **options}), bots)
        state.public, state.seed = public, None if seed is None else str(seed)
        self.table = Table(state)
        self.rng = Random(0)
        self.linked = {}
        self.questions = []
        self.saved = None
        self.host = self.join("Ann", people)

    @property
    def match(self):
        return Match.from_record(read_state(self.table.save()).record)

    def join(self, name, people=None, **changes):
        return Computer(self, hello(name, people, **changes)).connect()

    def start(self):
        self.host.send(m.Start())

    def settle(self):
        for effect in self.table.effects():
            match effect:
                case Keep() if self.table.worth_saving:
                    self.saved = self.table.save()
                case Send(member, message) if member in self.linked:
                    self.linked[member].receive(m.write_to_guest(message))
                case HangUp(member):
                    self.linked.pop(member, None)
                case Think():
                    self.questions.append(effect)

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
            seats = computer.room.seats
            if computer.owed and not seats[computer.owed[0].turn.seat].bot:
                computer.play()
                return True
        return False

    def play_out(self):
        while self.step():
            pass

    def crash(self):
        """The host is killed, and opens its last save."""
        self.table, self.linked, self.questions = Table(read_state(self.saved)), {}, []
        self.host.guest, self.host.member = Guest(), HOST
        self.host.connect()


def duel(game="rainet", **options):
    """A game under way between Ann, who hosts, and Bo."""
    parlour = Parlour(game, **options)
    bo = parlour.join("Bo")
    parlour.start()
    return parlour, parlour.host, bo

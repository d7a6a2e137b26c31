"""A phone's app at a table in memory, with the test as its clock and its page."""

from concurrent.futures import Future
from unittest.mock import patch

from game import Match, bot
from game.app.phone.app import PhoneApp
from game.store.phone_store import PhoneStore
from game.table.phones.page_messages import Touch
from game.table.protocol import messages as m
from game.table.server import game_runner
from game.ui.canvas import HEIGHT, WIDTH
from net.phone.cipher import padded_size
from tests.table.in_memory import SHORT, MemoryTable

OPTIONS = {**SHORT, "presidents": {"players": 4, "rounds": 1}, "rainet": {"quiet_limit": 100}}
SEAT = 1


class MemoryClient:
    is_host, is_public, save_key = False, True, ("table", "ticket")

    def __init__(self, computer):
        self._computer, self._polled = computer, 0
        self.send = computer.send

    def poll(self):
        while self._polled < len(self._computer.heard):
            self._polled += 1
            if not isinstance(notice := self._computer.heard[self._polled - 1], m.KeepKey):
                return notice
        return None

    def close(self):
        done = Future()
        done.set_result(None)
        return done


def position(game, moves, seed=1):
    """A game after so many moves or a few more, when the phone's seat owes one."""
    match, player = Match(game, seed, **OPTIONS[game]), bot(game, "easy", seed)
    while moves > 0 or SEAT not in match.to_act:
        seat, moves = match.to_act[0], moves - 1
        match.play(seat, player.choose(match.view(seat), match.legal(seat)))
    return match


class MemoryPhone:
    """Bo's phone. Ann hosts, and bots have any other seats. A `match` is started at once."""

    def __init__(self, store, game, match=None):
        others = len(Match(game, 0, **OPTIONS[game]).scores) - 2
        self.memory = MemoryTable(game, ["easy"] * others, **OPTIONS[game])
        self.computer = self.memory.join("Bo")
        if match:
            with patch.object(game_runner, "Match", lambda *_, **__: match):
                self.memory.start()
        self.app = PhoneApp(store, MemoryClient(self.computer))
        self.connect()

    def connect(self):
        self.messages, self.sizes = [], []
        self.app.show_on(self._receive)

    def _receive(self, message, least):
        self.messages.append(message)
        self.sizes.append(padded_size(len(message), least))

    def step(self, seconds=0.3, times=1):
        for _ in range(times):
            self.app.step(seconds)
            self.app.note_drawn()

    def settle(self):
        self.step(5, times=2)
        self.step()

    def touch(self, phase, point, seconds=0.03):
        x, y = (point[0] + 0.5) / WIDTH, (point[1] + 0.5) / HEIGHT
        self.app.touch(Touch(phase, 0, x, y))
        self.step(seconds)

    def tap(self, point):
        self.touch("down", point)
        self.touch("up", point)

    def hold(self, point):
        self.touch("down", point)
        self.step(0.6)
        self.touch("up", point)


def phone_store(folder):
    store = PhoneStore(folder, "")
    store.settings.change(player_id="bo", name="Bo")
    return store

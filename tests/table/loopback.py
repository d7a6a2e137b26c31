"""Real tables on loopback: `LocalClient` and `RemoteClient`, each with a data folder of its own."""

import asyncio
import time
from contextlib import ExitStack

from game.games import GAMES
from game.store import Store
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import owner
from game.table.client.remote import RemoteClient
from game.table.client.resume_or_delete_save import resume_save
from game.table.client_notices import Connected, Ended, GameUpdate, JoinInfo
from game.table.event_loop import background_loop
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from net.passwords import Code
from tests.table.in_memory import SHORT

CODE = Code("4071")
PATIENCE = 60


def on_loop(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, background_loop()).result(PATIENCE)


class Screen:
    """Stands where a window would, and keeps all that it is told."""

    def __init__(self, store, client):
        self.store = store
        self.client = client
        self.send = client.send
        self.heard = []

    def poll(self, timeout=0):
        if notice := self.client.poll(timeout):
            self.heard.append(notice)
        return notice

    def expect(self, kind, fits=lambda notice: True):
        deadline = time.monotonic() + PATIENCE
        while notice := self.poll(max(deadline - time.monotonic(), 0)):
            if isinstance(notice, kind) and fits(notice):
                return notice
            assert not isinstance(notice, Ended), notice
        raise AssertionError(f"no such {kind} after {self.heard[-3:]}")

    def all(self, kind):
        return [notice for notice in self.heard if isinstance(notice, kind)]

    def reach(self, step):
        return self.expect(GameUpdate, lambda game_update: game_update.step == step)

    @property
    def seat_update(self):
        (seat_update,) = self.all(GameUpdate)[-1].seat_updates.values()
        return seat_update

    def play(self, move):
        self.send(m.Play(self.seat_update.turn, move))

    def close(self):
        self.client.close().result(PATIENCE)


class Loopback:
    def __init__(self, folder, monkeypatch):
        self.crashes = []
        self._folder = folder
        self._monkeypatch = monkeypatch
        self._open = ExitStack()
        background_loop().set_exception_handler(lambda _, crash: self.crashes.append(crash))

    def store(self, name):
        self._monkeypatch.setenv("FACEDOWN_HOME", str(self._folder / name))
        store = Store()
        store.settings.change(player_id=name.lower(), name=name)
        self._open.callback(store.close)
        return store

    def show(self, store, client):
        screen = Screen(store, client)
        self._open.callback(screen.close)
        return screen

    def host(self, game="rainet", bots=(), seed=None, **options):
        game_info, store = GAMES[game], self.store("Ann")
        state = new_table(game_info, game_info.options.of({**SHORT.get(game, {}), **options}), bots)
        state.public, state.port, state.code, state.seed = True, 0, CODE.digits, seed
        screen = self.show(store, LocalClient(store, state, "Ann", [owner(store)], insist=True))
        self.addresses = screen.expect(JoinInfo).addresses
        return screen

    def visit(self, name, places=None, watch=False, player=None):
        store = self.store(name)
        store.settings.change(player_id=player or name.lower())
        people = [] if watch else [owner(store)]
        return self.show(store, RemoteClient(store, places or self.addresses, CODE, name, people))

    def resume(self, screen):
        (save,) = screen.store.saves.listed()
        return self.show(screen.store, resume_save(screen.store, save, paced=False))

    def resumed(self, folder):
        """The store of a copy of the host's folder, and its game."""
        self._monkeypatch.setenv("FACEDOWN_HOME", str(self._folder / folder))
        store = Store()
        self._open.callback(store.close)
        return store, resume_save(store, store.saves.listed()[0], paced=False)

    def begin(self, host, *others):
        host.expect(TableSnapshot, lambda snapshot: snapshot.can_start)
        host.send(m.Start())
        for screen in (host, *others):
            screen.reach(0)

    def duel(self, game="rainet", **options):
        ann, bo = self.host(game, **options), self.visit("Bo")
        self.begin(ann, bo)
        return ann, bo

    def make_first_moves(self, *screens):
        """Play until each of them has moved, so that a resignation is rated."""
        while not all(screen.seat_update.has_moved for screen in screens):
            self.make_one_more_move(*screens)

    def make_one_more_move(self, *screens):
        """By one of them, or else by a bot."""
        step = screens[0].all(GameUpdate)[-1].step
        if mover := next((screen for screen in screens if screen.seat_update.turn), None):
            mover.play(mover.seat_update.legal[0])
        for screen in screens:
            screen.reach(step + 1)

    def watch(self, name):
        screen = self.visit(name, watch=True)
        screen.expect(Connected)
        return screen

    def proxy(self, proxy):
        on_loop(proxy.open(self.addresses[0]))
        self._open.callback(lambda: on_loop(proxy.close()))
        return proxy

    def close(self):
        self._open.close()
        background_loop().set_exception_handler(None)

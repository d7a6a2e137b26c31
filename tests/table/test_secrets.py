"""Twin games that differ only in the host's secret setup look the same to everyone else."""

from collections import defaultdict
from types import SimpleNamespace

from game.table.client import local
from game.table.client_notices import GameUpdate
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from game.table.server import game_runner, save_format
from net.secure.channel import HEARTBEAT, SecureChannel
from net.secure.frames import Cipher

QUIET_MOVES = {
    0: ["a1-a2", "404 b1 c1 {}", "boost a2", "firewall c4"],
    1: ["a8-a7", "b8-b7", "firewall c5", "check h1"],
}


def tap_guests(monkeypatch):
    """Each frame that a guest decrypts, with its length on the wire, by guest."""
    frames, guests = defaultdict(list), {}
    connect, decrypt = SecureChannel.__init__, Cipher.open

    def connected(channel, link, keys, *, as_host):
        connect(channel, link, keys, as_host=as_host)
        if not as_host:
            guests[channel._incoming] = len(guests)

    def decrypted(cipher, body):
        content = decrypt(cipher, body)
        if cipher in guests and content != HEARTBEAT:
            frames[guests[cipher]].append((len(body), content))
        return content

    monkeypatch.setattr(SecureChannel, "__init__", connected)
    monkeypatch.setattr(Cipher, "open", decrypted)
    return frames


def frames_of_a_game(loopback, frames, setup, choice):
    """For the guest, an early spectator and a late one. The last move turns up h1."""
    frames.clear()
    ann, bo = loopback.host(seed="1", quiet_limit=100), loopback.visit("Bo")
    bo.expect(TableSnapshot)
    screens = [ann, bo, loopback.watch("Eve")]
    loopback.begin(*screens)
    scripts = [[f"setup {setup}", *QUIET_MOVES[0]], ["setup LVLVLVLV", *QUIET_MOVES[1]]]
    step = 0
    while scripts[1]:
        seat = ann.all(GameUpdate)[-1].seat_updates[0].view.to_act[0]
        if step == 7:
            screens.append(loopback.watch("Late"))
            screens[-1].reach(step)
        if step > 2 and seat == 1:
            bo.play("404 b1 c1 swap")  # Not even a refusal may tell of those cards.
            bo.expect(m.Refused)
        screens[seat].play(scripts[seat].pop(0).format(choice))
        step += 1
        for screen in screens:
            screen.reach(step)
    received = [list(each) for each in frames.values()]
    for screen in screens:
        screen.close()
    return received


def test_guests_receive_the_same_bytes_until_a_card_is_turned_up(loopback, monkeypatch):
    monkeypatch.setattr(local, "new_table_id", lambda: "table1")
    monkeypatch.setattr(game_runner, "secrets", SimpleNamespace(token_hex=lambda size: "game1"))
    monkeypatch.setattr(
        save_format.GameSave, "encrypt", lambda save: setattr(save, "key", "0" * 64)
    )
    frames = tap_guests(monkeypatch)
    one = frames_of_a_game(loopback, frames, "LLLLVVVV", "swap")
    twin = frames_of_a_game(loopback, frames, "VVLVVLLL", "keep")
    assert len(one) == len(twin) == 3
    for ours, theirs in zip(one, twin, strict=True):
        assert len(ours) >= 4
        assert ours[:-1] == theirs[:-1]
        assert ours[-1] != theirs[-1]

"""Each game is played to its end by touch alone, with a reload on the way."""

import threading

import pytest

from game import Match, bot
from game.app.play.result import ResultPanel
from game.store import Store
from game.table.client_notices import Ended, GameUpdate
from game.table.protocol import messages as m
from tests.browser.room import SMALL, UPRIGHT, WIDE
from tools.loopback_host import LoopbackGuest
from tools.phone_rig.observer import SPEED

GAMES = {
    "bob9": ({"sets_to_win": 1}, UPRIGHT, "normal"),
    "rainet": ({"quiet_limit": 8}, SMALL, "fast"),
    "presidents": ({"players": 3, "rounds": 1}, SMALL, "instant"),
    "wizard": ({"turn_seconds": 0}, WIDE, "instant"),
}


def play_to_the_end(room, phones):
    state = room.laptop.table_scene.client._state
    state.seed = "1"
    room.start()
    room.play(phones, until=lambda: phones[0].report.step >= 4)
    assert phones[0].report.scene == "PlayScene"
    phones[0].reload()
    phones[0].keep_picture(f"{room.mirror.snapshot.game}-playing")
    room.play(phones, until=lambda: all(phone.report.scene == "ResultPanel" for phone in phones))
    for phone in phones:
        phone.until_shown()
    phones[0].keep_picture(f"{room.mirror.snapshot.game}-result")
    room.until(lambda: room.mirror.result)
    match = Match.from_record(room.mirror.result.record)
    assert not match.to_act
    assert not state.spoiled, "No bot may have moved for a phone."
    assert list(room.mirror.seat_updates) == [None]
    records = [Store(folder).history.record(1) for folder in (room.home / "phones").iterdir()]
    assert records == [room.mirror.result.record] * len(phones)


def stand_up(room):
    room.laptop.press("stand 0")
    room.until(lambda: not room.mirror.own_seats)


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_plays_a_bot_while_the_laptop_shows_the_table(room, game, monkeypatch):
    options, size, speed = GAMES[game]
    monkeypatch.setenv(SPEED, speed)
    link = room.open_table(game, **options)
    stand_up(room)
    play_to_the_end(room, [room.phone(link, size).sit("Bo")])


def test_three_phones_and_a_lan_guest_play_callbreak_and_agree_to_a_rematch(room, monkeypatch):
    monkeypatch.setenv(SPEED, "instant")
    link = room.open_table("callbreak", deals=1)
    stand_up(room)
    sizes = {"Bo": WIDE, "Cy": SMALL, "Di": UPRIGHT}
    phones = [room.phone(link, size).sit(name) for name, size in sizes.items()]
    guest = LoopbackGuest("Ed", room.mirror.join_info)
    threading.Thread(target=play_as_a_bot, args=(guest,), daemon=True).start()
    room.until(lambda: room.mirror.snapshot.can_start)
    play_to_the_end(room, phones)

    first_game = room.mirror.snapshot.game_id
    for phone in phones:
        phone.tap("Rematch")
    guest.send(m.WantRematch())
    room.until(lambda: all(seat.wants_rematch for seat in room.mirror.snapshot.seats))
    while not isinstance(room.laptop.top, ResultPanel):
        room.laptop.until_my_turn()
    room.laptop.press("Rematch")
    for phone in phones:
        phone.until_on("PlayScene")
    assert room.mirror.snapshot.game_id != first_game
    guest.close()


def play_as_a_bot(guest):
    player = bot("callbreak", "easy", seed=1)
    while not isinstance(notice := guest.poll(600), Ended | None):
        for update in notice.seat_updates.values() if isinstance(notice, GameUpdate) else ():
            if update.turn:
                guest.send(m.Play(update.turn, player.choose(update.view, list(update.legal))))

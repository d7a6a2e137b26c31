"""The page gets a phone to its seat, shows it the table, and brings it back."""

import os
import sys

import pytest

from game.store.phone_players import PhonePlayers
from game.table.protocol import messages as m
from game.ui.dialogs import Message
from tests.browser.room import SMALL, UPRIGHT, WIDE
from tools.command import Command
from tools.namespaces import ip
from tools.phone_rig.observer import SPEED

COUNT_SOUNDS = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  window.soundsPlayed = 0;
  AudioBufferSourceNode.prototype.start = function () {
    soundsPlayed += this.buffer.duration > 0;
    start.call(this);
  };
}"""


def test_a_typed_address_takes_the_code_and_a_removed_phone_needs_the_new_link(room):
    link = room.open_table("presidents")
    phone = room.phone(f"http://{room.info.places[0]}", SMALL)
    phone.until_it_says("the code beneath")
    phone.keep_picture("form-with-code")
    phone.type_name("<i>Bo</i>", f"{(int(room.info.code) + 1) % 10_000:04}")
    phone.until_it_says("Wrong code")
    phone.keep_picture("wrong-code")
    phone.page.keyboard.type(f"{room.info.code}\n")
    phone.until_on("Lobby")
    assert room.mirror.snapshot.roster().names[1] == "<i>Bo</i>"

    room.laptop.press("remove 1")
    phone.until_it_says("The host has removed you")
    phone.keep_picture("removed")
    phone.page.goto(link)
    phone.until_it_says("out of date")
    phone.keep_picture("old-link")
    phone.page.goto(room.scan())
    phone.until_it_says("Type your name.")
    phone.keep_picture("form")
    assert phone.page.input_value("#name") == "<i>Bo</i>"


def test_a_phone_picks_its_look_reads_the_rules_emotes_and_hears_it(room):
    link = room.open_table("callbreak")
    phone = room.phone(link, WIDE, scale=2).sit("Bo")
    phone.page.evaluate(COUNT_SOUNDS)
    phone.keep_picture("lobby")
    phone.tap("portrait 1")
    phone.until_on("PortraitPicker")
    taken = room.mirror.snapshot.roster().portraits
    portrait = next(name for name in phone.report.spots if name not in taken)
    phone.tap(portrait, "colour 1")
    phone.until_on("ColourPicker")
    phone.tap("violet 1")
    room.until(lambda: room.mirror.snapshot.seats[1].colour == "violet")
    assert room.mirror.snapshot.seats[1].person.portrait == portrait

    phone.tap("hint:f1")
    phone.until_on("RulesPages")
    phone.page.keyboard.press("Escape")  # Keys go nowhere.
    phone.tap("back", "hint:t", "Hello!")
    room.until(lambda: room.laptop.top.emotes.bubbles)
    while not phone.page.evaluate("soundsPlayed"):
        assert phone.report.lifts < 60
        phone.tap("hint:f1", "back")
    assert {url.split("/")[2] for url in phone.requests} == {room.info.places[0]}


def test_the_picture_fills_the_screen_and_a_finger_holds_and_drags(room, monkeypatch):
    monkeypatch.setenv(SPEED, "instant")
    phone = room.phone(room.open_table("bob9"), UPRIGHT).sit("Bo")
    picture = phone.page.locator("#picture")
    assert picture.bounding_box() == {"x": 0, "y": 40, "width": 360, "height": 640}
    phone.page.set_viewport_size({"width": 844, "height": 340})
    room.until(lambda: picture.bounding_box() == {"x": 120, "y": 0, "width": 604, "height": 340})
    notch = {"left": 200, "right": 124, "bottom": 20}
    phone.session.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
    room.until(
        lambda: picture.bounding_box()["x"] == 200 and picture.bounding_box()["width"] == 520
    )

    room.start()
    phone.until_on("PlayScene")
    phone.until_shown()
    before = phone.report.checksum
    phone.hold("may hold", until=lambda: phone.report.checksum not in (None, before))
    phone.drag("card 0", phone.report.spots["slot"])
    room.until(lambda: room.mirror.latest.step == 1)
    untouched = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"
    assert phone.page.evaluate(untouched) == [0, 0, 1, ""]


def test_the_host_gives_a_forgotten_player_their_name_back(room):
    link = room.open_table("bob9")
    bo = PhonePlayers(room.laptop.store).keep(None, "Bo", "an old browser")
    phone = room.phone(link, UPRIGHT)
    phone.type_name("Bo")
    phone.until_it_says("has played here before")
    phone.keep_picture("name-taken")
    phone.page.tap("#claim")
    phone.until_it_says("Ask the host")
    phone.keep_picture("name-claimed")
    room.until(lambda: isinstance(room.laptop.top, Message))
    room.laptop.press("Yes, it does")
    phone.until_on("Lobby")
    assert room.mirror.snapshot.seats[1].person.id == bo.id


def test_a_phone_that_saves_and_leaves_gets_its_seat_back_with_continue(room):
    phone = room.phone(room.open_table("bob9")).sit("Bo")
    room.send(m.Start())
    phone.until_on("PlayScene")
    phone.tap("hint:m", "Save and leave", "Leave")
    phone.until_it_says("You have left")
    phone.keep_picture("left")
    room.until(lambda: room.mirror.snapshot.seats[1].away)
    phone.page.tap("#again")
    phone.until_on("PlayScene")
    room.play([phone], until=lambda: room.mirror.latest.step == 1)


def test_a_phone_that_loses_its_wifi_comes_back_by_itself(room):
    phone = room.phone(room.open_table("bob9")).sit("Bo")
    room.send(m.Start())
    phone.until_on("PlayScene")
    ip(f"-n {os.environ['PHONE_RIG_PHONE']} link set eth0 down")
    try:
        phone.until_it_says("Looking for the table")
        phone.keep_picture("looking")
        room.until(lambda: room.mirror.snapshot.seats[1].away)
    finally:
        ip(f"-n {os.environ['PHONE_RIG_PHONE']} link set eth0 up")
    phone.until_shown()
    room.play([phone], until=lambda: room.mirror.latest.step == 1)


@pytest.fixture
def facedown():
    commands = []

    def start(arguments):
        words = [sys.executable, "-m", "tools.phone_rig.observer", *arguments.split()]
        commands.append(Command(words))
        return commands[-1]

    yield start
    for command in commands:
        command.kill()


def test_a_phone_comes_back_by_itself_when_a_killed_host_continues(room, facedown, monkeypatch):
    monkeypatch.setenv(SPEED, "instant")
    host = facedown("host bob9 -o sets_to_win=1 --phones --as easy --name Ann")
    phone = room.phone(host.expect(r"Phones: (\S+)\n")[1])
    phone.type_name("Bo")
    room.play([phone], until=lambda: phone.report.step >= 4)
    host.kill()
    phone.until_it_says("Looking for the table")

    host = facedown("continue --as easy")
    room.play([phone], until=lambda: not host.is_running)
    assert "Bo is back." in host.finish()
    phone.until_it_says("Ann closed the table.\n\n1.")
    phone.keep_picture("closed")


def test_an_old_browser_is_told_so(room):
    phone = room.phone(room.open_table("bob9"))
    phone.page.add_init_script("delete window.DecompressionStream")
    phone.page.reload()
    phone.until_it_says("too old")

"""A phone reaches its table, and nothing else of the host's."""

import re
from random import Random

import pytest

from game.app.learn.rule_pages import RulesPages
from game.app.lobby.lobby import Lobby
from game.app.play.scene import PlayScene
from game.games import GAMES
from game.store.history import Standing
from game.table.client_notices import Result
from game.table.protocol import messages as m
from game.ui.dialogs import TextPrompt
from game.ui.input.devices import COMMANDS, NAMED_KEYS
from game.ui.input.intents import Key
from tests.phone.in_memory import MemoryPhone

TABLE_MODULES = re.compile(
    r"game\.(ui\.(scene|dialogs)|screens\.(?!\w+\.decks).+"
    r"|app\.(table_scene|game_log|learn\.rule_pages|play\..+|lobby\.(?!join|code_pad).+))"
)
STANDINGS = (Standing("Ann", "fox", "blue", 1, 1), Standing("Bo", "fox", "red", 2, 0))
KEYS = [*NAMED_KEYS.values(), *COMMANDS.values(), *"abcdefghijklmnopqrstuvwxyz123"]


def labels(phone):
    return set(phone.app.router.controls())


def press(phone, *names):
    for name in names:
        phone.settle()
        phone.tap(phone.app.router.controls()[name].rect.center)


@pytest.mark.parametrize("game", GAMES)
def test_random_touches_and_keys_never_leave_the_tables_scenes(store, game):
    rng, seen, phone = Random(1), set(), None
    for count in range(450):
        if phone is None or not phone.app.is_open:
            phone = MemoryPhone(store, game)
            phone.app.show_on(None)  # Drawing would only slow this down.
            phone.step()
        if count >= 40 and phone.memory.table.state.phase == "lobby":
            phone.memory.start() if phone.computer.snapshot.can_start else phone.app.table.leave()
        if count % 10 == 0 and phone.memory.table.state.is_playing:
            phone.memory.step()
        if rng.random() < 0.2:
            phone.app.router.handle(Key(rng.choice(KEYS)))
        else:
            boxes = [control.rect for control in phone.app.router.controls().values()]
            anywhere = rng.randrange(640), rng.randrange(360)
            aim = rng.choice([box.center for box in boxes if box] or [anywhere])
            rng.choice([phone.tap, phone.tap, phone.hold])(rng.choice([aim, aim, anywhere]))
        phone.step()
        seen |= set(map(type, phone.app.scene_stack.scenes))
    assert [kind for kind in seen if not TABLE_MODULES.fullmatch(kind.__module__)] == []
    assert {Lobby, PlayScene, RulesPages} <= seen
    assert TextPrompt not in seen  # Its field would reach the clipboard.


def test_there_is_no_second_seat_deck_builder_settings_or_review(store):
    phone = MemoryPhone(store, "callbreak")
    phone.memory.host.send(m.SetBot(3, None))
    phone.step()
    assert "stand 1" in labels(phone)
    assert "sit 3" not in labels(phone)
    press(phone, "stand 1")
    assert phone.app.router.controls()["sit 1"].label == "Sit down"
    press(phone, "sit 1")
    assert phone.app.table.mirror.own_seats == (1,)

    phone = MemoryPhone(store, "wizard")
    phone.memory.start()
    phone.settle()
    assert "bring" in labels(phone)
    assert "build" not in labels(phone)
    press(phone, "hint:m")
    assert "Rules" in labels(phone)
    assert "Settings" not in labels(phone)
    phone.app.table.handle(Result("wizard", STANDINGS, "", "{}"))
    phone.app.table._showing.show_result()
    assert "Rematch" in labels(phone)
    assert "Review" not in labels(phone)

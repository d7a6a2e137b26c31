"""Writes what this version stores to tests/released/VERSION, for every later one to open.

python -m tools.release_data
"""

import json
import os
import shutil
import sys
from contextlib import closing
from datetime import date
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar
from unittest.mock import patch

from game import Match, bot
from game.app import navigation
from game.app.play.scene import PlayScene
from game.app.widgets.medals import records_at
from game.games import GAMES
from game.games.wizard.cards.collection import rewards
from game.puzzles.progress import Progress
from game.screens.wizard.decks.store import DeckStore
from game.store import Store
from game.table.client.client import TableClient
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import owner
from game.table.client.remote import RemoteClient
from game.table.client_notices import Connected, GameUpdate, JoinInfo, Result
from game.table.owner_habits import stored_habits
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from net.passwords import Code
from tools.app_driver import Driver, isolate
from tools.environment import ROOT
from tools.loopback_host import PATIENCE, LoopbackHost
from tools.screenshots.rival_tours import beat_next_rival

T = TypeVar("T")

CHOICES = {"level": "hard", "options": {"secret_server": True}, "lessons_done": frozenset({"one"})}


def main() -> None:
    folder = ROOT / "tests" / "released" / version("facedown")
    if folder.exists():
        sys.exit(f"{folder} is there already, and a release's data never changes.")
    folder.mkdir(parents=True)
    with TemporaryDirectory() as home:
        isolate(Path(home))
        driver = Driver(name="Zoë", portrait="owl", volume=3, animation_speed="instant")
        expected = {game: _play(driver, game, folder) for game in GAMES}
        _hold_a_ticket(driver)
        _owe_a_result(driver)
        driver.store.settings.change_game("rainet", **CHOICES)
        _keep_a_deck(driver, folder)
        _make_solo_progress(driver, folder)
        driver.app.close()
        shutil.copy(Path(home) / "facedown.db", folder)
    (folder / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")
    print(folder)


def _play(driver: Driver, game: str, folder: Path) -> dict[str, object]:
    """One game to its end, and one left unfinished."""
    player = bot(game, "normal")
    driver.go_home()
    driver.start(game, "easy")
    driver.play_out(player)
    result = driver.top.result
    (folder / f"{game}.json").write_text(result.record, encoding="utf-8")
    driver.go_home()
    play = driver.start(game, "easy")
    for _ in range(3):
        driver.until_my_turn()
        driver.move_as(player)
    driver.until_my_turn()
    return {
        "scores": Match.from_record(result.record).scores,
        "rating": result.standings[0].rating,
        "tally": driver.store.history.tally(game)[:3],
        "legal_on_continuing": play.screen.legal,
    }


def _hold_a_ticket(driver: Driver) -> None:
    other_host, people = LoopbackHost("Mira"), [owner(driver.store)]
    visit = RemoteClient(driver.store, [other_host.place], Code(other_host.code), "Zoë", people)
    driver.go_home()
    navigation.table(driver.scene_stack, visit)
    driver.until(lambda: len(driver.scene_stack.scenes) > 2)
    other_host.send(m.Start())
    driver.until_on(PlayScene)
    driver.go_home()
    other_host.close()


def _owe_a_result(driver: Driver) -> None:
    """To a guest who left a bot to finish. With a chosen seed, no rating moves."""
    store, game = driver.store, GAMES["rainet"]
    state = new_table(game, game.options.of({}))
    state.public, state.port, state.seed = True, 0, "1"
    hosting = LocalClient(store, state, "Zoë", [owner(store)])
    door = _hear(hosting, JoinInfo)
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, FACEDOWN_HOME=home),
        closing(Store()) as theirs,
    ):
        theirs.settings.change(player_id="mira", name="Mira")
        visit = RemoteClient(theirs, door.addresses, Code(door.code), "Mira", [owner(theirs)])
        _hear(visit, Connected)
        hosting.send(m.Start())
        _hear(visit, GameUpdate)
        visit.send(m.LetBotFinish(1, 1))
        while not _hear(hosting, TableSnapshot).seats[1].bot_finishes:
            pass
        visit.close().result(PATIENCE)
    hosting.send(m.Resign(1, 0))
    _hear(hosting, Result)
    hosting.close().result(PATIENCE)


def _hear(client: TableClient, kind: type[T]) -> T:
    while not isinstance(notice := client.poll(PATIENCE), kind):
        assert notice, f"no {kind.__name__} came"
    return notice


def _keep_a_deck(driver: Driver, folder: Path) -> None:
    deck_store = DeckStore(driver.store)
    deck = deck_store.add("Zoë's embers", deck_store.decks()[0].cards)
    (folder / "deck.txt").write_text(deck_store.text(deck), encoding="utf-8")
    (folder / "rewards.json").write_text(json.dumps(rewards(deck_store.cards)) + "\n")


def _make_solo_progress(driver: Driver, folder: Path) -> None:
    """A medal, a solved puzzle, and the habits and figures that the games have left."""
    store, today = driver.store, date.today()
    store.settings.change(practice=True)
    store.settings.change_game("bob9", options={"sets_to_win": 1}, lessons_offered=True)
    driver.go_home()
    driver.press("bob9")
    beat_next_rival(driver, "bob9")
    Progress(store.documents).note_solved("rainet", today, today)
    solo = {
        "pip": records_at(store, GAMES["bob9"])["pip"].score,
        "solved": today.isoformat(),
        "habits": stored_habits(store, "rainet"),
        "figures": store.history.figures("callbreak", 1),
    }
    (folder / "solo.json").write_text(json.dumps(solo, indent=2) + "\n")


if __name__ == "__main__":
    main()

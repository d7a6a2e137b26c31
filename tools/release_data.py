"""Writes what this version stores to tests/released/VERSION, for every later one to open.

python -m tools.release_data
"""

import json
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from game import Match, bot
from game.app.play import Play
from game.app.session import Session
from game.games import GAMES
from game.screens.wizard.shelf import Shelf, rewards
from game.table import messages as m
from game.table.people import owner
from game.table.visiting import Visiting
from net.places import Code
from tools.driver import Driver, isolate
from tools.environment import ROOT
from tools.neighbour import Neighbour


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
        _keep_a_deck(driver, folder)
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
    neighbour, people = Neighbour("Mira"), [owner(driver.store)]
    visit = Visiting(driver.store, [neighbour.place], Code(neighbour.code), "Zoë", people)
    driver.go_home()
    driver.stage.open(Session(driver.stage, visit))
    driver.until(lambda: len(driver.stage.scenes) > 2)
    neighbour.send(m.Start())
    driver.until_on(Play)
    driver.go_home()
    neighbour.close()


def _keep_a_deck(driver: Driver, folder: Path) -> None:
    shelf = Shelf(driver.store)
    deck = shelf.add("Zoë's embers", shelf.decks()[0].cards)
    (folder / "deck.txt").write_text(shelf.text(deck), encoding="utf-8")
    (folder / "rewards.json").write_text(json.dumps(rewards(shelf.cards)) + "\n")


if __name__ == "__main__":
    main()

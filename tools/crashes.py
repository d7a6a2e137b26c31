"""Kills the app at random moments, and checks what it had stored each time.

python -m tools.crashes [--kills N] [--seed N]
"""

import argparse
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import Match, bot
from game.app import ways
from game.app.play import Play
from game.app.unfinished import open_save
from game.games import GAMES
from game.record import read_record
from game.store import Store
from game.store.history import outcome
from game.table.state import read_state
from tools.driver import Driver, isolate

LONGEST_LIFE = 2.0
NOTES = ("crashes", "note")
"""Documents that are kept as decks are."""


def victim(seed: int) -> None:
    """Plays for ever, and prints each step that the screen has shown and each note it has kept."""
    driver, rng = Driver(animation_speed="instant"), Random(seed)
    while True:
        driver.go_home()
        if saves := ways.saves(driver.stage):
            open_save(driver.stage, saves[0])
            driver.until(lambda: any(isinstance(scene, Play) for scene in driver.stage.scenes))
        else:
            driver.start(rng.choice(list(GAMES)), "easy")
        play = next(scene for scene in driver.stage.scenes if isinstance(scene, Play))
        while driver.until_my_turn():
            assert play.playback.shown
            print("step", play.session.room.game_id, play.playback.shown[1], flush=True)
            driver.move_as(bot(play.front.game.id, "normal"))
            name = f"{rng.getrandbits(32)}"
            driver.store.documents.keep(*NOTES, name, name * 50)
            print("note", name, flush=True)


def check(told: list[list[str]]) -> int:
    """Gives the number of finished games."""
    with closing(Store()) as store:
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        assert not store.problems()
        records = dict(store.database.read("SELECT id, record FROM games"))
        for save in store.saves.listed():
            state = read_state(store.saves.load(save.table, save.kind) or b"")
            Match.from_record(state.record)
            records.setdefault(state.game_id, state.record)
        lengths = {game: len(read_record(record).actions) for game, record in records.items()}
        notes = store.documents.of(*NOTES)
        for kind, name, *step in told:
            if kind == "step":
                assert lengths[name] >= int(step[0]), "a move that was shown is lost"
            else:
                assert notes[name] == name * 50
        for game in GAMES:
            _check_ratings(store, game)
        return store.history.count()


def _check_ratings(store: Store, game: str) -> None:
    """Tallies, which the collection follows, and the rating must be the sum of the games."""
    history = store.history
    games = [finished for finished in history.page(0, history.count()) if finished.game == game]
    outcomes: list[str] = [outcome(finished.standings, 0) for finished in games]
    assert history.tally(game)[:3] == tuple(map(outcomes.count, ("win", "draw", "loss")))
    if games:
        rating = history.ratings_of(store.settings.now.player_id)[game].points
        assert rating == 1000 + sum(finished.standings[0].change for finished in games)


def kill_and_check(kills: int, seed: int) -> tuple[int, int]:
    """Gives the numbers of shown steps that were checked and of games finished."""
    rng, told, finished = Random(seed), list[list[str]](), 0
    for life in range(seed * kills, (seed + 1) * kills):
        command = [sys.executable, "-m", "tools.crashes", "--victim", "--seed", str(life)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            # One life in five ends as it starts up. The others end in play.
            lines = [process.stdout.readline()] if rng.random() < 0.8 else []
            time.sleep(rng.uniform(0, LONGEST_LIFE))
            assert process.poll() is None, "the app ended by itself"
            process.kill()
            lines += process.stdout.readlines()
        told += [line.split() for line in lines if line.endswith("\n")]
        finished = check(told)
    return sum(line[0] == "step" for line in told), finished


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        victim(arguments.seed)
    with TemporaryDirectory() as home:
        isolate(Path(home))
        steps, finished = kill_and_check(arguments.kills, arguments.seed)
    print(f"{arguments.kills} kills: {steps} shown steps and {finished} results were all kept.")


if __name__ == "__main__":
    main()

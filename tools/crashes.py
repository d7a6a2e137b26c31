"""Kills the app at random moments, and checks what it had stored each time.

python -m tools.crashes [--kills N] [--seed N]
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import Match, bot
from game.app import navigation
from game.app.menus.save_summaries import listed_saves
from game.app.menus.saved_games import open_save
from game.app.play.scene import PlayScene
from game.games import GAMES
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import rewards, starting_collection
from game.games.wizard.cards.deck_rules import DECK_SIZE, MOST_COPIES
from game.record import read_record
from game.screens.wizard.decks.store import DeckStore, NamedDeck
from game.store import Store
from game.store.history import outcome
from game.table.client.local import load_table
from game.table.server.save_format import GameSave
from tools.app_driver import Driver, isolate

LONGEST_LIFE = 2.0


class Kept(NamedTuple):
    steps: int
    results: int
    decks: int
    earned_cards: int


def _deck_called(name: str) -> NamedDeck:
    """Its name says what it must hold."""
    cards = [card.id for card in card_set().all] * MOST_COPIES
    return NamedDeck(name, tuple(sorted(Random(name).sample(cards, DECK_SIZE))))


def victim(seed: int) -> None:
    """Plays for ever, and prints each step that the screen has shown and each deck it has kept."""
    # A kill can leave a worker half started on Windows, so no worker may share this pipe.
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    driver, rng = Driver(animation_speed="instant"), Random(seed)
    while True:
        driver.go_home()
        if saves := listed_saves(driver.scene_stack.store):
            open_save(driver.scene_stack, saves[0], partial(navigation.table, driver.scene_stack))
            driver.until(
                lambda: any(isinstance(scene, PlayScene) for scene in driver.scene_stack.scenes)
            )
        else:
            driver.start(rng.choice(list(GAMES)), "easy")
        play = next(scene for scene in driver.scene_stack.scenes if isinstance(scene, PlayScene))
        while driver.until_my_turn():
            assert play.playback.shown
            print("step", play.mirror.snapshot.game_id, play.playback.shown[1], file=pipe)
            driver.move_as(bot(play.game_ui.game.id, "normal"))
            deck = _deck_called(f"D{rng.getrandbits(32)}")
            DeckStore(driver.store).keep(deck)
            print("deck", deck.name, file=pipe)


def check(told: list[list[str]]) -> Kept:
    with closing(Store()) as store:
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        assert not store.problems()
        records = dict(store.database.read("SELECT id, record FROM games"))
        for save in store.saves.listed():
            state, parts = load_table(store, save.table)
            record = GameSave(state, parts).take_record()
            Match.from_record(record)
            records.setdefault(state.game_id, record)
        lengths = {game: len(read_record(record).actions) for game, record in records.items()}
        steps = [(line[1], int(line[2])) for line in told if line[0] == "step"]
        assert all(lengths[game] >= step for game, step in steps), "a move that was shown is lost"
        wins = {game: _check_ratings(store, game) for game in GAMES}
        deck_store, decks = DeckStore(store), {line[1] for line in told if line[0] == "deck"}
        assert decks <= {deck.name for deck in deck_store.own()}, "a deck is lost"
        assert all(deck == _deck_called(deck.name) for deck in deck_store.own()), (
            "a deck is not whole"
        )
        earned = (deck_store.owned() - starting_collection(deck_store.cards)).total()
        assert earned == min(wins["wizard"], len(rewards(deck_store.cards))), "a win earned no card"
        return Kept(len(steps), store.history.count(), len(decks), earned)


def _check_ratings(store: Store, game: str) -> int:
    """The tally and the rating must be the sum of the games. Gives the number of wins."""
    history = store.history
    games = [finished for finished in history.page(0, history.count()) if finished.game == game]
    outcomes: list[str] = [outcome(finished.standings, 0) for finished in games]
    assert history.tally(game)[:3] == tuple(map(outcomes.count, ("win", "draw", "loss")))
    if games:
        rating = history.ratings_of(store.settings.now.player_id)[game].points
        assert rating == 1000 + sum(finished.standings[0].change for finished in games)
    return outcomes.count("win")


def kill_and_check(kills: int, seed: int) -> Kept:
    rng, told, kept = Random(seed), list[list[str]](), Kept(0, 0, 0, 0)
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
        kept = check(told)
    return kept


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
        kept = kill_and_check(arguments.kills, arguments.seed)
    print(
        f"{arguments.kills} kills: {kept.steps} shown steps, {kept.results} results, "
        f"{kept.decks} decks and {kept.earned_cards} earned cards were all kept."
    )


if __name__ == "__main__":
    main()

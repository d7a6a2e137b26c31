"""Proves the shipped puzzles again, or mines new ones, from the command line."""

import argparse
import time
from importlib import import_module
from pathlib import Path

import msgspec

import tools.puzzles
from game.puzzles.collection import Collection
from game.screens import GAME_UIS
from tools.puzzles.miner import Find, Source, arrange, mine
from tools.puzzles.prover import FalsePuzzle, Prover

COLLECTIONS = {
    name: Collection(game_ui.game, game_ui.puzzles.kind())
    for name, game_ui in GAME_UIS.items()
    if game_ui.puzzles
}


class Checkpoint(msgspec.Struct):
    """Holds how many games have been played, with seeds from 0, and what they gave."""

    games: int = 0
    finds: list[Find] = []


def prove(collection: Collection) -> bool:
    """Prove each puzzle, print what that took, and tell whether all are true."""
    began, entries = time.process_time(), collection.entries()
    proved = deals = moves = 0
    for number, entry in enumerate(entries):
        try:
            prover = Prover(collection.puzzle(entry))
            prover.prove(entry.obvious)
        except (FalsePuzzle, ValueError) as error:
            print(f"{collection.game.id}, puzzle {number}: {error}", flush=True)
        else:
            proved, deals, moves = proved + 1, deals + prover.deals, moves + prover.moves
    print(
        f"{collection.game.title}: {proved} of {len(entries)} proved, in {deals:,} deals, "
        f"{moves:,} moves and {time.process_time() - began:.0f} s.",
        flush=True,
    )
    return proved == len(entries)


def mine_games(collection: Collection, games: int, path: Path) -> list[Find]:
    source: Source = import_module(f"tools.puzzles.{collection.game.id}").SOURCE
    done = (
        msgspec.json.decode(path.read_bytes(), type=Checkpoint) if path.exists() else Checkpoint()
    )
    for seed in range(done.games, games):
        find = mine(collection, source, seed)
        done.games, done.finds = seed + 1, [*done.finds, find] if find else done.finds
        if find or done.games == games:
            draft = path.with_name(f"{path.name}.part")
            draft.write_bytes(msgspec.json.encode(done))
            draft.replace(path)
    return [find for find in done.finds if find.seed < games]


def main() -> None:
    parser = argparse.ArgumentParser(description=tools.puzzles.__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    proving = commands.add_parser("prove", help="prove every shipped puzzle")
    proving.add_argument("--game", choices=COLLECTIONS)
    mining = commands.add_parser("mine", help="replace a game's puzzles, and prove the new ones")
    mining.add_argument("game", choices=COLLECTIONS)
    mining.add_argument("checkpoint", type=Path, help="a file from which a stopped run goes on")
    mining.add_argument("--games", type=int, required=True)
    mining.add_argument("--weeks", type=int, default=18, help="0 only fills the checkpoint")
    arguments = parser.parse_args()
    chosen = [COLLECTIONS[arguments.game]] if arguments.game else list(COLLECTIONS.values())
    if arguments.command == "mine":
        finds = mine_games(chosen[0], arguments.games, arguments.checkpoint)
        print(f"{arguments.games:,} games gave {len(finds):,} puzzles.", flush=True)
        if not arguments.weeks:
            return
        try:
            chosen[0].write(arrange(finds, arguments.weeks))
        except ValueError as error:
            raise SystemExit(str(error)) from error
    verdicts = [prove(collection) for collection in chosen]
    if not all(verdicts):
        raise SystemExit("Some puzzles are false.")


if __name__ == "__main__":
    main()

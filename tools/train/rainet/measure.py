"""Plays the network against another bot on the real rules, and reports its score and its tells."""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from game import Match, bot
from game.core.player_interfaces import Player
from game.games.rainet.view import RaiNetOptions
from game.lab.intervals import Sample
from tools.train.rainet.policy.bot import NetworkBot
from tools.train.rainet.policy.network import TRAINED
from tools.train.rainet.tells import Observations, note_reading, note_tells


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("opponent", help="a level, module:Class, self, or an .npz of weights")
    add("--weights", type=Path, default=TRAINED)
    add("--temperature", type=float, default=1.0)
    add("--games", type=int, default=100)
    add("--seed", type=int, default=0, help="of the first game")
    add("--jobs", type=int, default=1, help="processes")
    add("--tells", action="store_true", help="also count what gives its cards away")
    add("-o", "--option", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    try:
        args.options = RaiNetOptions.read(dict(text.partition("=")[::2] for text in args.option))
        NetworkBot(0, args.weights, args.temperature)
        opponent(args, 0)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    return args


def opponent(args: argparse.Namespace, seed: int) -> Player:
    if args.opponent == "self":
        return NetworkBot(seed, args.weights, args.temperature)
    if args.opponent.endswith(".npz"):
        return NetworkBot(seed, Path(args.opponent))
    return bot("rainet", args.opponent, seed)


def play(args: argparse.Namespace, seed: int) -> Observations:
    """Plays one game. The network's seat alternates with the seed."""
    match, ours = Match("rainet", seed=seed, **args.options.values()), seed % 2
    network = NetworkBot(2 * seed, args.weights, args.temperature)
    players = {ours: network, 1 - ours: opponent(args, 2 * seed + 1)}
    seen: Observations = defaultdict(list)
    while match.to_act:
        seat = match.to_act[0]
        view: Any = match.view(seat)
        legal = match.legal(seat)
        before: Any = match.view(ours)
        match.play(seat, players[seat].choose(view, legal))
        after: Any = match.view(ours)
        if args.tells and view.first is not None and match.to_act:
            if seat == ours:
                note_tells(seen, before, after)
            else:
                note_reading(seen, network.assess(view, legal).links, before)
    seen["Score"].append(match.scores[ours])
    seen["Draws"].append(match.scores[ours] == 0.5)
    return seen


def main() -> None:
    args = arguments()
    samples: defaultdict[str, Sample] = defaultdict(Sample)
    with ProcessPoolExecutor(args.jobs) as pool:
        for seen in pool.map(partial(play, args), range(args.seed, args.seed + args.games)):
            for name, values in seen.items():
                samples[name] = samples[name].with_deal(sum(values), len(values))
    for name, sample in sorted(samples.items()):
        low, high = sample.interval_within(0, 1)
        print(f"{name}: {sample.mean:.1%} ({low:.1%} to {high:.1%}) of {sample.occasions:.0f}")


if __name__ == "__main__":
    main()

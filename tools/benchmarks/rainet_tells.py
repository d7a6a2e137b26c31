"""Plays Rai-Net's `expert` against itself, and counts the draws and what gives its cards away."""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from typing import Any

from game import Match
from game.games.rainet.bots.levels import ExpertBot
from game.games.rainet.bots.network.layout import OFF, Habit
from game.games.rainet.bots.network.replay import Replay
from game.games.rainet.view import RaiNetView
from game.lab.intervals import Sample
from game.lab.pool import all_cores, worker_pool

MOST_DRAWS = 0.05
CONDUCT = {
    Habit.WALLED: "is shielded",
    Habit.FLED: "flees",
    Habit.DARED: "walks into reach",
    Habit.STAYED: "is left in reach",
    Habit.BOOSTED: "is boosted",
}

Observations = defaultdict[str, list[float]]
"""By what is measured, each time that it was seen in one game, from 0 to 1."""


def note_tells(seen: Observations, before: RaiNetView, after: RaiNetView) -> None:
    """Notes each face-down card that a move makes do something new. The views are the mover's."""
    old, new = Replay(before).game, Replay(after).game
    for card in range(8):
        if new.square[0, card] != OFF and not new.face_up[0, card]:
            for habit, conduct in CONDUCT.items():
                if new.habits[0, card, habit] and not old.habits[0, card, habit]:
                    seen[f"A card that {conduct} is a link"].append(bool(new.link[0, card]))


def note_reading(seen: Observations, links: dict[str, float], owner: RaiNetView) -> None:
    """Notes whether beliefs about the owner's cards are right, where counting leaves a doubt."""
    hidden = (card for card in owner.cards if card.square in links and not card.face_up)
    truth = {card.square: card.kind == "link" for card in hidden}
    odds = sum(truth.values()) / max(len(truth), 1)
    if 0 < odds < 1:
        for square, link in truth.items():
            seen["The network's belief reads its card"].append((links[square] > 0.5) == link)
            seen["Counting reads its card"].append(0.5 if odds == 0.5 else (odds > 0.5) == link)


def play(seed: int) -> Observations:
    match, expert = Match("rainet", seed=seed), ExpertBot(seed)
    seen: Observations = defaultdict(list)
    while match.to_act:
        seat = match.to_act[0]
        views: list[Any] = [match.view(seat), match.view(1 - seat)]
        match.play(seat, expert.choose(views[0], match.legal(seat)))
        views.append(match.view(seat))
        if views[0].first is not None and match.to_act:
            note_tells(seen, views[0], views[2])
            note_reading(seen, expert.assess(views[0]).links(), views[1])
    seen["Draws"].append(match.scores[0] == 0.5)
    return seen


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.benchmarks.rainet_tells", description=__doc__)
    parser.add_argument("--games", type=int, default=80, metavar="N")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be above 0")
    samples: defaultdict[str, Sample] = defaultdict(Sample)
    with worker_pool(all_cores()) as pool:
        for seen in pool.map(play, range(games)):
            for name, values in seen.items():
                samples[name] = samples[name].with_deal(sum(values), len(values))
    for name, sample in sorted(samples.items()):
        low, high = sample.interval_within(0, 1)
        print(f"{name}: {sample.mean:.1%} ({low:.1%} to {high:.1%}) of {sample.occasions:.0f}")
    holds = samples["Draws"].mean < MOST_DRAWS
    print(f"Draws under {MOST_DRAWS:.0%}: {'holds' if holds else 'MISSED'}")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())

"""Counts the forced wins that Wizard Poker's `expert` would miss because its search has a limit.

The positions are the starts of `hard`'s turns, against each lower level and itself. Wherever the
search gives up, it is run again with a far higher limit.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from random import Random

from game import Match, bot
from game.games.wizard.bots.forced_win import EFFORT, forced_win
from game.games.wizard.bots.lethal import lethal_line
from game.games.wizard.hidden_cards import imagine_duel
from game.games.wizard.view import WizardView
from game.lab.pool import all_cores, worker_pool

OPPONENTS = ("easy", "normal", "hard")
LONGER = 20
MISSED = "a forced win that only the longer search finds"


def finding(view: WizardView) -> str:
    duel, other = imagine_duel(view, Random(1)), view.sides[1]
    if lethal_line(duel):
        return "a win in this turn"
    line, gave_up = forced_win(duel, other)
    if not gave_up:
        return "no forced win" if line is None else "a forced win"
    line, gave_up = forced_win(duel, other, effort=LONGER * EFFORT)
    if gave_up:
        return "both searches give up"
    return "no forced win, by the longer search" if line is None else MISSED


def play(seed: int) -> Counter[str]:
    match, findings = Match("wizard", seed=seed), dict[int, str]()
    players = [bot("wizard", level, seed) for level in ("hard", OPPONENTS[seed % len(OPPONENTS)])]
    while match.to_act:
        seat = match.to_act[0]
        view = match.view(seat)
        assert isinstance(view, WizardView)
        is_our_turn = seat == 0 and view.first is not None and not view.in_mulligan
        if is_our_turn and view.sides[0].turns not in findings:
            findings[view.sides[0].turns] = finding(view)
        match.play(seat, players[seat].choose(view, match.legal(seat)))
    return Counter(findings.values())


def main() -> int:
    parser = ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("--games", type=int, default=150, metavar="N")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be above 0")
    with worker_pool(all_cores()) as pool:
        findings = sum(pool.map(play, range(games)), Counter[str]())
    print(f"Of {findings.total()} turns:")
    for name, count in findings.most_common():
        print(f"{count:6}  {name}")
    print(f"No forced win is missed: {'MISSED' if findings[MISSED] else 'holds'}")
    return 1 if findings[MISSED] else 0


if __name__ == "__main__":
    sys.exit(main())

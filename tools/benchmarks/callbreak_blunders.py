"""Plays Callbreak's `expert` against three of release 0.1.0, and counts both sides' blunders.

Run it as `python -m tools.benchmarks.callbreak_blunders`. It fails if `expert` wins too seldom or
blunders once, and if the release never blunders, which would show that the count is blind. It
judges by the names of the cards and by the rules, and shares no code with a bot. Against one of
today's levels, it is far quicker, and only the blunders and the time of `expert` are judged.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt

from game import Match
from game.core.cards import RANKS
from game.core.player_interfaces import LEVELS
from game.games.callbreak.position import PLAYERS
from game.games.callbreak.view import USUAL_DEALS, CallbreakView
from game.lab.entrants import Entrant
from game.lab.one_game import Outcome
from game.lab.pool import all_cores
from game.lab.schedule import Schedule
from game.lab.simulation import Simulation
from game.match import copy_of, replay
from game.record import read_record
from tools.benchmarks.ladder.released import ReleasedExpert

WASTED = "a high card on a lost trick"
UNDERTRUMPED = "a trump under a higher one"
OVERPAID = "a higher card than the last seat needs"
MISSED_WIN = "a forced win in two, missed"
BLUNDERS = (WASTED, UNDERTRUMPED, OVERPAID, MISSED_WIN)

LEAST_WINS, SLOWEST_MOVE = 0.3, 1.5
LAYOUTS_TRIED = 500
"""The last two tricks can lie in 90 ways at most."""
DEVIATIONS_FOR_95 = 1.96


def wasteful(view: CallbreakView, legal: list[str], card: str) -> str | None:
    """Names the blunder, if this card is plainly spent for nothing."""
    if view.trick is None:
        return None
    best, led = view.trick.winning_card, view.trick.cards[0][1]
    wins = _rank(card) > _rank(best) if card[1] == best[1] else card[1] == view.trump
    if not wins and card[1] == view.trump != led and any(c[1] != view.trump for c in legal):
        return UNDERTRUMPED
    seen = {*view.hand, *view.trick.cards, *(c for trick in view.tricks for c in trick.cards)}
    lowest = min(_rank(other) for other in legal if other[1] == card[1])
    if all(rank + card[1] in seen for rank in RANKS[lowest : _rank(card)]):
        return None
    if not wins:
        return WASTED
    return OVERPAID if len(view.trick.cards) == PLAYERS - 1 else None


def is_forced_win(match: Match, seat: int, card: str) -> bool:
    """Says whether a card wins the game outright, for all that the seat can know."""
    view = match.view(seat)
    if view.deal != view.options.deal_count or len(view.hand) != 2:
        return False
    imagined = (Match.from_view(view, seed) for seed in range(LAYOUTS_TRIED))
    layouts = _distinct(imagined)
    return _wins(match, seat, card) and all(_wins(layout, seat, card) for layout in layouts)


def _distinct(matches: Iterator[Match]) -> Iterator[Match]:
    seen = set()
    for match in matches:
        if (hands := tuple(match.view(seat).hand for seat in range(PLAYERS))) not in seen:
            seen.add(hands)
            yield match


def _wins(match: Match, seat: int, card: str) -> bool:
    after = copy_of(match)
    after.play(after.to_act[0], card)
    if not after.to_act:
        return after.winners == (seat,)
    return all(_wins(after, seat, reply) for reply in after.legal(after.to_act[0]))


def _rank(card: str) -> int:
    return RANKS.index(card[0])


def conduct(record: str) -> list[Counter[str]]:
    """Counts each seat's deals, calls and blunders in a game. A forced win excuses any card."""
    ended, counts = Match.from_record(record), [Counter[str]() for _ in range(PLAYERS)]
    for match, action in zip(replay(record), read_record(record).actions, strict=False):
        seat, card = action.seat, action.move
        if seat is None or card is None:
            continue
        legal = match.legal(seat)
        if len(legal) == 1 or (view := match.view(seat)).phase != "play":
            continue
        if (blunder := wasteful(view, legal, card)) and not is_forced_win(match, seat, card):
            counts[seat][blunder] += 1
        if ended.winners != (seat,) and len(view.hand) == 2:
            counts[seat][MISSED_WIN] += any(is_forced_win(match, seat, other) for other in legal)
    for result in ended.view(None).sheet:
        for seat, count in enumerate(counts):
            called = result.caller == seat
            count.update(deals=1, calls=int(called), made=int(called and result.points[seat] > 0))
    return counts


def calls_line(count: Counter[str]) -> str:
    """Gives the share of calls made good, with Wilson's interval."""
    made, calls, square = count["made"], count["calls"], DEVIATIONS_FOR_95**2
    middle = (made + square / 2) / (calls + square)
    error = sqrt(square * (made * (calls - made) / max(1, calls) + square / 4)) / (calls + square)
    return f"{made} of {calls} ({middle - error:.0%} to {middle + error:.0%})"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="python -m tools.benchmarks.callbreak_blunders", description=__doc__
    )
    parser.add_argument("--games", type=int, default=200, metavar="N", help="of five deals each")
    parser.add_argument("--jobs", type=int, default=all_cores(), metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--against", choices=LEVELS, help="in place of the release's expert")
    asked = parser.parse_args(arguments)
    bots: list[Entrant] = ["expert", *[asked.against or ReleasedExpert] * (PLAYERS - 1)]
    plan = Schedule.of("callbreak", bots, asked.games, asked.seed, {"deals": USUAL_DEALS})
    simulation = Simulation(replace(plan, timed=True, recorded=True), asked.jobs)
    ours, theirs = Counter[str](), Counter[str]()

    def note(outcome: Outcome) -> None:
        for entrant, count in zip(outcome.scores, conduct(outcome.record), strict=True):
            (theirs if entrant else ours).update(count)

    simulation.run(note)
    expert, slowest = simulation.report().bots[0], simulation.totals.slowest[0]
    low, high = expert.win_share_interval
    print(f"expert wins {expert.win_share:.1%} ({low:.1%} to {high:.1%}) of {asked.games} games")
    print(f"{'':40}{'expert':>28}{'the other three seats':>28}")
    for name in ("deals", *BLUNDERS):
        print(f"{name:40}{ours[name]:28}{theirs[name]:28}")
    print(f"{'calls made good':40}{calls_line(ours):>28}{calls_line(theirs):>28}")
    targets = {
        "no blunder": not any(ours[name] for name in BLUNDERS),
        f"slowest move, {slowest:.2f} s, under {SLOWEST_MOVE} s": slowest < SLOWEST_MOVE,
    }
    if not asked.against:
        targets[f"wins of at least {LEAST_WINS:.0%}"] = expert.win_share >= LEAST_WINS
        targets["blunders found in the release"] = bool(theirs[WASTED] and theirs[UNDERTRUMPED])
    for target, holds in targets.items():
        print(f"{target}: {'holds' if holds else 'MISSED'}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())

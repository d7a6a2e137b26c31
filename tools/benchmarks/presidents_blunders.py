"""Counts the moves in Presidents that make a watcher wince. It exits with 1 if `expert` makes one.

It shares no code with the bots' filter or their search. It reads cards by their names, and tries
moves on the real rules. The release's `expert` is the baseline, and must be caught.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import chain
from time import process_time
from typing import cast

from game import Match
from game.core.options import Value
from game.core.player_interfaces import Player
from game.games.presidents.bots.strong import ExpertBot
from game.games.presidents.moves import PASS, Play
from game.games.presidents.position import Position
from game.games.presidents.rules import Presidents
from game.games.presidents.view import PresidentsView
from game.match import rules_of
from tools.benchmarks.ladder.released import ReleasedExpert

ROUNDS = 5
SLOWEST_MOVE = 1.5
GUESSES = 200
"""A win counts as forced if it holds in the real deal, and in so many others that fit the view."""
DUEL_CARDS = 9
"""Between the last two players, endings of up to so many cards are solved."""
TABLES: list[dict[str, Value]] = [
    {"rules": "common"},
    {"players": 3, "exchange": "fair"},
    {"players": 5, "rules": "common", "seating": "finish", "exchange": "none"},
    {"players": 6, "seating": "finish"},
    {"players": 8, "decks": 1},
]


def blunders(match: Match, move: str) -> Iterator[str]:
    """Names each kind of blunder that a move is, before it is played."""
    (seat,) = match.to_act
    view, legal = match.view(seat), match.legal(seat)
    if view.gift_due:
        best = "2" + _wild(view)
        others = sum(card[0] not in best for card in view.hand)
        if others >= view.gift_due.count and any(card[0] in best for card in move.split()):
            yield "gave away a two or a wild three"
        return
    position = _position_of(match)
    chosen = next(play for play in position.moves() if play.text == move)
    if chosen.count == len(view.hand):
        return
    if any(play.count == len(view.hand) for play in position.moves()):
        yield "did not go out"
    elif _wins_in_two(view, position, chosen):
        return
    elif any(_wins_in_two(view, position, play) for play in position.moves()):
        yield "missed a forced win in two"
    elif _throws_away(position, chosen, _keeps_the_lead_to_the_end):
        yield "missed a run of twos or a match to go out"
    elif (
        _is_duel(view)
        and sum(view.hand_sizes) <= DUEL_CARDS
        and _throws_away(position, chosen, _wins_duel)
    ):
        yield "threw away a won ending against one rival"
    waste = list(_waste(view, legal, move))
    if waste and not (_is_duel(view) and _is_needed(view, legal, position, chosen)):
        yield from waste


def _is_needed(view: PresidentsView, legal: list[str], position: Position, chosen: Play) -> bool:
    """Returns whether a move wins against the last rival, and no move without waste would."""
    thrifty = (play for play in position.moves() if not any(_waste(view, legal, play.text)))
    return _wins_duel(position, chosen) and not any(_wins_duel(position, play) for play in thrifty)


def _waste(view: PresidentsView, legal: list[str], move: str) -> Iterator[str]:
    held = Counter(card[0] for card in view.hand)
    played = Counter(card[0] for card in move.split())
    wild = _wild(view)
    if played[wild] and move[0] not in "3A" and held[move[0]] > played[move[0]]:
        yield "used a three for a card that it kept"
    if not view.top:
        if played["2"] and len(held.keys() - {"2", wild}) > 1:
            yield "led a two for nothing"
        return
    rank, count = view.top.rank or "", len(view.top.cards)
    if held[rank] >= count and (wild or _is_duel(view)):
        if played["2"]:
            yield "spent a two where a match won"
        if move == "pass" and held[rank] == count:
            yield "passed on a free match"


Test = Callable[[Position, Play], bool]


def _throws_away(position: Position, chosen: Play, wins: Test) -> bool:
    return any(wins(position, play) for play in position.moves()) and not wins(position, chosen)


def _after(position: Position, play: Play) -> Position:
    after = copy(position)
    after.hands = list(position.hands)
    after.pass_turn() if play is PASS else after.play(play)
    return after


def _keeps_the_lead_to_the_end(position: Position, play: Play) -> bool:
    after, seat = _after(position, play), position.turn
    return not after.hands[seat] or (
        after.turn == seat
        and play is not PASS
        and any(_keeps_the_lead_to_the_end(after, again) for again in after.moves())
    )


def _wins_duel(position: Position, play: Play) -> bool:
    return _is_next_out(_after(position, play), position.turn, len(position.out))


def _is_next_out(position: Position, seat: int, out: int, turns: int = 100) -> bool:
    """Returns whether a seat goes out within so many turns, before any rival, in this very deal."""
    if len(position.out) > out:
        return position.out[out] == seat
    if position.turn != seat:
        return all(
            _is_next_out(_after(position, play), seat, out, turns) for play in position.moves()
        )
    return turns > 0 and any(
        _is_next_out(_after(position, play), seat, out, turns - 1)
        for play in position.moves()
        if turns > 1 or play.cards == position.hands[seat]
    )


def _wins_in_two(view: PresidentsView, real: Position, play: Play) -> bool:
    left = Counter(view.hand) - Counter(play.names)
    if len({card[0] for card in left} - {_wild(view)}) > 1:
        return False
    guesses = (_position_of(Match.from_view(view, seed)) for seed in range(GUESSES))
    is_answered = _after(real, play).turn != real.turn
    return all(
        _is_next_out(_after(deal, play), real.turn, len(real.out), turns=1)
        for deal in chain([real], guesses if is_answered else [])
    )


def _position_of(match: Match) -> Position:
    return cast(Presidents, rules_of(match)).position


def _is_duel(view: PresidentsView) -> bool:
    return len(view.out) == len(view.hand_sizes) - 2


def _wild(view: PresidentsView) -> str:
    return "" if view.options.is_common else "3"


def count(
    kind: Callable[[int], Player], deals: int, seed: int, tables: Sequence[dict[str, Value]]
) -> tuple[Counter[str], int, float]:
    """Seats one bot all round the table. Returns its blunders, its choices and its slowest move."""
    found, choices, slowest = Counter[str](), 0, 0.0
    for number in range(deals // ROUNDS):
        match = Match("presidents", seed + number, rounds=ROUNDS, **tables[number % len(tables)])
        player = kind(seed + number)
        while match.to_act:
            (seat,) = match.to_act
            move, *others = legal = match.legal(seat)
            if others:
                start = process_time()
                move = player.choose(match.view(seat), legal)
                choices, slowest = choices + 1, max(slowest, process_time() - start)
                found.update(blunders(match, move))
            match.play(seat, move)
    return found, choices, slowest


def report(title: str, deals: int, found: Counter[str], choices: int) -> None:
    print(f"{title}: {found.total()} in {deals} deals, of {choices:,} choices", flush=True)
    for kind, times in found.most_common():
        print(f"  {times:4}  {kind}", flush=True)


def main() -> int:
    parser = ArgumentParser(
        prog="python -m tools.benchmarks.presidents_blunders", description=__doc__
    )
    add = parser.add_argument
    add("--deals", type=int, default=500, help="with the default options")
    add("--varied", type=int, default=50, metavar="DEALS", help="at other tables")
    add("--baseline", type=int, default=10, metavar="DEALS", help="by the release's expert")
    add("--seed", type=int, default=1)
    asked, holds = parser.parse_args(), True
    for title, deals, tables in (
        ("expert", asked.deals, [{}]),
        ("expert, other tables", asked.varied, TABLES),
    ):
        found, choices, slowest = count(ExpertBot, deals, asked.seed, tables)
        report(title, deals, found, choices)
        print(f"  slowest move {slowest:.2f} s")
        holds &= not found and slowest < SLOWEST_MOVE
    found, choices, _ = count(ReleasedExpert, asked.baseline, asked.seed, [{}])
    report("the release's expert", asked.baseline, found, choices)
    return 0 if holds and found else 1


if __name__ == "__main__":
    sys.exit(main())

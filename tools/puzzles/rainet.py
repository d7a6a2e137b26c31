"""Finds positions for Rai-Net's puzzles, in the games of a quick bot that loves terminal cards."""

from collections.abc import Iterator
from math import comb
from random import Random

from game.games.rainet.board import EXITS, SERVER, around, each
from game.games.rainet.moves import SETUPS, Action, Move, write_move
from game.games.rainet.position import TO_END, Position
from game.games.rainet.puzzles import Board, RaiNetPuzzle
from game.games.rainet.view import RaiNetView
from game.match import Match, rules_of
from game.search.forced_goal import OutOfEffort, PlanSearch
from tools.puzzles.miner import Source

LONGEST_GAME = 110
MOST_EFFORT = 9000
MOST_LINES = 9000
"""Deals times replies to the power of the replies' number, which is about what a proof plays."""


def positions(seed: int) -> Iterator[RaiNetPuzzle]:
    """Every other game is searched only for wins in two turns, which are the rarer."""
    rng, match = Random(seed), Match("rainet", seed)
    for seat in (0, 1):
        match.play(seat, f"setup {rng.choice(SETUPS)}")
    position: Position = rules_of(match).position  # type: ignore[attr-defined]
    for _ in range(LONGEST_GAME):
        if not match.to_act:
            return
        seat = position.turn
        if position.stacked_links[seat] >= TO_END - 2:
            yield from _puzzles(match.view(seat), (2,) if seed % 2 else (2, 3))
        match.play(seat, write_move(_choose(position, rng)))


def _puzzles(view: RaiNetView, lengths: tuple[int, ...]) -> Iterator[RaiNetPuzzle]:
    """Yield the position with the fewest turns that may do, if the board alone tells all."""
    known = RaiNetPuzzle(view, 2).knowledge(view)
    seat, enemy = known.seat, 1 - known.seat
    hidden = known.position.cards[enemy] & ~known.position.face_up
    if len(known.layouts) != comb(hidden.bit_count(), (min(known.layouts) & hidden).bit_count()):
        return
    passed = known.position.copy()
    passed.turn = enemy
    deals = len(known.layouts) * (1 + passed.not_found_used[enemy])
    for turns in lengths:
        if deals * len(passed.moves()) ** (turns - 1) > MOST_LINES:
            return
        board = Board(seat, known.position, known.layouts, turns)
        try:
            if turns == 2 and not PlanSearch(seat, MOST_EFFORT).plan(board):
                continue
        except OutOfEffort:
            return
        yield RaiNetPuzzle(view, turns)
        return


def _choose(position: Position, rng: Random) -> Move:
    """Pick a move by what the mover may know: its own cards, and those that are face up."""
    seat = position.turn
    own, enemy = position.cards[seat], position.cards[1 - seat]
    links = position.links & (own | position.face_up)
    goal = each(EXITS[1 - seat])[0]

    def distance(square: int) -> float:
        return abs(square % 8 - goal % 8 - 0.5) + abs(square // 8 - goal // 8)

    def appeal(move: Move) -> float:
        is_link = links >> move.square & 1
        if move.other == SERVER:
            return 3 if is_link else -9
        gain = min(1, distance(move.square) - distance(move.other)) * (1 if is_link else 0.8)
        if enemy >> move.other & 1:
            if position.face_up >> move.other & 1:
                return 4 if links >> move.other & 1 else -9
            return 2.2 - 0.7 * position.stacked_viruses[seat]
        return gain - 0.5 * (is_link and around(enemy) >> move.other & 1)

    steps = position.steps()
    if steps and rng.random() > 0.22:
        return max(steps, key=lambda move: appeal(move) + rng.uniform(0, 2))
    kinds: dict[Action, list[Move]] = {}
    for move in position.terminal_moves():
        if move.action is not Action.FIREWALL or around(enemy) >> move.square & 1:
            kinds.setdefault(move.action, []).append(move)
    placing = [kind for kind in kinds if kind not in (Action.UNBOOST, Action.UNFIREWALL)]
    if placing and rng.random() < 0.8:
        return rng.choice(kinds[rng.choice(placing)])
    return rng.choice(steps or position.terminal_moves())


def theme(board: Board, move: Move) -> str:
    if move.action is not Action.STEP:
        idea = move.action.name.lower()
    elif board.position.cards[1 - board.seat] >> move.other & 1:
        idea = "capture"
    else:
        idea = "link" if board.position.links >> move.square & 1 else "virus"
    return f"{idea} in {board.turns}"


SOURCE = Source(positions, theme, MOST_EFFORT, shortest=2, longest_proof=15_000)

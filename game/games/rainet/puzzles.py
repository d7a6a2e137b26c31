"""Defines Rai-Net's puzzle: win within a few turns, whatever the face-down cards are."""

from collections.abc import Iterator
from copy import copy
from functools import cache

from game.core.chance import Chance
from game.games.rainet.board import EXITS, SERVER, SQUARES, Squares, around, each
from game.games.rainet.hidden_cards import follow, move_of, possible_secrets
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import TO_END, Position
from game.games.rainet.rules import SEATS, RaiNet
from game.games.rainet.view import RaiNetView
from game.search.forced_goal import Knowledge, State
from game.search.puzzle import Puzzle

_STEP, _CHECK, _SWAP, _KEEP = Action.STEP, Action.CHECK, Action.SWAP, Action.KEEP
FAR = 99


class RaiNetPuzzle(Puzzle[RaiNet, RaiNetView]):
    """Asks for a win within `turns` turns, with a server that turns its cards up."""

    def turns_left(self, turns_played: int) -> int:
        """Returns the solver's turns that remain once the history is that long."""
        return self.turns - (turns_played - len(self.view.history) + 1) // 2

    def deals(self, view: RaiNetView) -> Iterator[RaiNet]:
        for secret in possible_secrets(view, 1 - self.seat):
            game = RaiNet(view.options, Chance(0, [view.first or 0]))
            for seat in SEATS:
                game.apply(seat, view.sides[seat].setup or secret.setup)
            game.chance = self.luck
            for turn in view.history:
                game.apply(turn.seat, move_of(turn, secret.swapped))
            yield game

    def copy(self, rules: RaiNet) -> RaiNet:
        twin = copy(rules)
        twin.position, twin.history = rules.position.copy(), rules.history.copy()
        twin.stacks = (rules.stacks[0].copy(), rules.stacks[1].copy())
        twin.secret_turns = rules.secret_turns.copy()
        return twin

    def outcome(self, rules: RaiNet) -> bool | None:
        if not rules.to_act():
            return rules.position.loser() == 1 - self.seat
        return None if self.turns_left(len(rules.history)) else False

    def knowledge(self, view: RaiNetView) -> "Board":
        enemy = 1 - self.seat
        secrets = list(possible_secrets(view, enemy))
        places = {
            swapped: follow(view, enemy, swapped).on_board.items()
            for swapped in {secret.swapped for secret in secrets}
        }
        layouts = frozenset(
            sum(1 << square for square, card in places[swapped] if setup[card] == "L")
            for setup, swapped in secrets
        )
        return Board(self.seat, _position(view), layouts, self.turns_left(len(view.history)))


def _position(view: RaiNetView) -> Position:
    """Returns the position that a view shows, with only the viewer's cards among its links."""
    position = Position(view.options)
    position.turn = view.to_act[0]
    for card in view.cards:
        bit = 1 << SQUARES[card.square]
        position.cards[card.owner] |= bit
        position.face_up |= bit * card.face_up
        position.links |= bit * (card.owner == view.seat and card.kind == "link")
    for seat, side in enumerate(view.sides):
        kinds = [card.kind for card in side.stack]
        position.stacked_links[seat] = kinds.count("link")
        position.stacked_viruses[seat] = kinds.count("virus")
        position.boost[seat] = 1 << SQUARES[side.boost] if side.boost else 0
        position.firewall[seat] = 1 << SQUARES[side.firewall] if side.firewall else 0
        position.checker_used[seat] = side.checker_used
        position.not_found_used[seat] = side.not_found_used
    return position


class Board(Knowledge):
    """Holds the board as the solver knows it, with each way in which the enemy's links may lie."""

    __slots__ = ("layouts", "position", "seat", "turns")

    def __init__(
        self, seat: int, position: Position, layouts: frozenset[Squares], turns: int
    ) -> None:
        self.seat, self.position, self.layouts, self.turns = seat, position, layouts, turns
        self.mover = position.turn
        self.key = (
            *(self.mover, turns, layouts, position.links, position.face_up, *position.cards),
            *(*position.boost, *position.firewall, *position.checker_used),
            *(*position.not_found_used, *position.stacked_links, *position.stacked_viruses),
        )

    def moves(self) -> list[Move]:
        moves = self.position.moves()
        if self.mover == self.seat:
            return sorted(moves, key=self._attack_order)
        # The solver can't tell a swap from a pretence, so the swap stands for both.
        return sorted((move for move in moves if move.action is not _KEEP), key=self._reply_order)

    def candidates(self) -> list[Move]:
        return self._finishes() or self.moves()

    def after(self, move: Move) -> Iterator[State]:
        action, square, other = move
        layouts, card, end = self.layouts, 1 << square, 1 << other
        if self.mover == self.seat:
            shown = card if action is _CHECK else end if action is _STEP else 0
            shown &= self.position.cards[1 - self.seat]
        else:
            shown = card if action is _STEP and other == SERVER else 0
            if action is _STEP and not shown:
                layouts = frozenset([at ^ (card | end) if at & card else at for at in layouts])
            elif action in (_SWAP, _KEEP):
                pair = card | end
                layouts |= {at ^ pair for at in layouts if (at & pair).bit_count() == 1}
        if not shown:
            yield self._played(move, 0, layouts)
            return
        gone = shown if action is _STEP else 0
        for link in (0, shown) if self.mover == self.seat else (shown, 0):
            if fitting := frozenset([at & ~gone for at in layouts if at & shown == link]):
                yield self._played(move, link, fitting)

    def is_hopeless(self) -> bool:
        """Tells whether the solver would fail even against an enemy who only passed.

        An enemy with a card can always do as good as pass, by moving Line Boost on or off.
        """
        if self.position.cards[1 - self.seat].bit_count() < self.turns:
            return False
        return not (self if self.mover == self.seat else self._passed())._wins_unopposed()

    def _played(self, move: Move, enemy_link: Squares, layouts: frozenset[Squares]) -> State:
        position = self.position.copy()
        position.links |= enemy_link
        position.play(move)
        position.links &= position.cards[self.seat]
        if (loser := position.loser()) is not None:
            return loser != self.seat
        turns = self.turns - (self.mover == self.seat)
        return Board(self.seat, position, layouts, turns) if turns else False

    def _passed(self) -> "Board":
        position = self.position.copy()
        position.turn = self.seat
        return Board(self.seat, position, self.layouts, self.turns)

    def _wins_unopposed(self) -> bool:
        if self._finishes():
            return True
        if self.turns == 1 or not self._is_near_a_link():
            return False
        return any(
            all(
                after._passed()._wins_unopposed() if isinstance(after, Board) else after
                for after in self.after(move)
            )
            for move in self.position.moves()
            if self._could_help(move)
        )

    def _could_help(self, move: Move) -> bool:
        """Tells whether a move is any better than a pass, against an enemy who does nothing."""
        if move.action is _SWAP:
            return (self.position.links & (1 << move.square | 1 << move.other)).bit_count() == 1
        return move.action is not _KEEP and move.action is not Action.FIREWALL

    def _finishes(self) -> list[Move]:
        """Returns the moves that win at once, however the links lie."""
        position, seat = self.position, self.seat
        if position.stacked_links[seat] < TO_END - 1:
            return []
        sure, own = self._sure_links(), position.cards[seat]
        near = around(sure) | position.links & EXITS[1 - seat] | position.boost[seat]
        return [
            Move(_STEP, square, end)
            for square in each(own & near)
            for end in each(
                position.reach(seat, square) & (sure | (position.links >> square & 1) << SERVER)
            )
        ]

    def _is_near_a_link(self) -> bool:
        """Tells whether the next link could be stacked in time, if nothing stood in the way."""
        position, seat = self.position, self.seat
        turns = self.turns - (TO_END - 1 - position.stacked_links[seat])
        if turns < 1:
            return False
        runners = self._reach(position.links, turns, less=1)
        if turns > 1 and not position.not_found_used[seat]:
            runners |= self._reach(position.cards[seat], turns - 1, less=1)
        hunted = self._reach(position.cards[seat], turns)
        return bool(runners & EXITS[1 - seat]) or all(at & hunted for at in self.layouts)

    def _reach(self, cards: Squares, turns: int, less: int = 0) -> Squares:
        """Returns where these cards could get to on an empty board, `less` steps short."""
        boost = self.position.boost[self.seat]
        steps = max(turns, 2 * (turns - (2 if boost else 1)))
        return _spread(cards, steps - less) | _spread(cards & boost, 2 * turns - less)

    def _sure_links(self) -> Squares:
        sure = self.position.cards[1 - self.seat]
        for layout in self.layouts:
            sure &= layout
        return sure

    def _attack_order(self, move: Move) -> float:
        """Puts first what a beginner sees first: stack a link, run with one, or take a card."""
        action, square, other = move
        is_link, to_exit = self.position.links >> square & 1, _steps_to_exit(self.seat)
        if action is not _STEP:
            return 20 + to_exit[square] if action is Action.BOOST and is_link else FAR + action
        if other == SERVER:
            return 0 if is_link else FAR
        holding = sum(layout >> other & 1 for layout in self.layouts)
        capture = 0 if holding == len(self.layouts) else 2.5 if holding else FAR
        run = 1 + to_exit[other] if is_link and to_exit[other] < to_exit[square] else FAR
        return min(capture, run)

    def _reply_order(self, move: Move) -> int:
        """Puts first the replies that look like a defence, so that a refutation reads as one."""
        action, square, other = move
        position = self.position
        if action is _STEP and (other == SERVER or position.links >> other & 1):
            return 0
        if action is _STEP:
            flees = around(position.cards[self.seat]) >> square & 1
            return 4 if position.cards[self.seat] >> other & 1 else 1 if flees else 3
        return 2 if action is Action.FIREWALL and self._is_in_the_way(square) else 5

    def _is_in_the_way(self, square: int) -> bool:
        near_exit = _steps_to_exit(self.seat)[square] <= 2
        return near_exit and bool(around(self.position.links) >> square & 1)


def _spread(squares: Squares, steps: int) -> Squares:
    for _ in range(steps):
        squares |= around(squares)
    return squares


@cache
def _steps_to_exit(seat: int) -> list[int]:
    goals = each(EXITS[1 - seat])
    return [
        min(abs(square % 8 - goal % 8) + abs(square // 8 - goal // 8) for goal in goals)
        for square in range(64)
    ]

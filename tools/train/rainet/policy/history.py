"""Replays a view's history, to tell the cards apart and to keep each one's public record."""

from typing import NamedTuple

import numpy as np

from game.games.rainet.board import EXITS, NAMES, around
from game.games.rainet.view import RaiNetView, Turn
from tools.train.rainet.policy.layout import FADE, FLIP, OFF, START, Habit, Verb

SIDES = (range(8), range(8, 16))


class Reach(NamedTuple):
    """What one side holds and can do, as bitmasks of squares."""

    cards: int
    boost: int
    barred: int
    zone: int
    """Where the side could capture."""
    servers: int
    """Its cards that could enter the server."""
    hunters: int
    """Its cards that could capture."""


def bit(square: int) -> int:
    return 1 << square if square < OFF else 0


class KnownGame:
    """A game as the viewer knows it, in the numbering of `layout`. The viewer is side 0."""

    def __init__(self, view: RaiNetView) -> None:
        self.view = view
        flip = FLIP if view.seat == 1 else 0
        self.names = [NAMES[square ^ flip] for square in range(64)]
        self.squares = {name: square for square, name in enumerate(self.names)}
        self.square = list(START)
        self.cards = [sum(bit(self.square[card]) for card in side) for side in SIDES]
        self.boosted: list[int | None] = [None, None]
        self.wall = [OFF, OFF]
        self.served, self.shuffled = [False] * 16, [False] * 16
        self.stacks: tuple[list[int], ...] = ([], [])
        self.habits = np.zeros((16, 2 * len(Habit)), np.float32)
        """Each card's habits since its 404, and then those from before it."""
        self.reach = self._reach(0), self._reach(1)
        for number, turn in enumerate(view.history):
            self._follow(number, turn)
        self.kind: list[str | None] = [None] * 16
        self.face_up = [False] * 16
        self._read_kinds()

    def card_at(self, name: str) -> int:
        return self.square.index(self.squares[name])

    def _read_kinds(self) -> None:
        for shown in self.view.cards:
            card = self.card_at(shown.square)
            self.kind[card], self.face_up[card] = shown.kind, shown.face_up
        for seat, side in enumerate(self.view.sides):
            for card, stacked in zip(self.stacks[seat != self.view.seat], side.stack, strict=True):
                self.kind[card], self.face_up[card] = stacked.kind, stacked.face_up

    def _reach(self, side: int) -> Reach:
        cards, enemies, boosted = self.cards[side], self.cards[1 - side], self.boosted[side]
        boost = 0 if boosted is None else bit(self.square[boosted])
        barred = bit(self.wall[1 - side])
        if self.view.options.exits == "closed":
            barred |= EXITS[side]
        if self.view.options.firewall == "both":
            barred |= bit(self.wall[side])
        halfway = around(boost) & ~(barred | cards | enemies)
        goal, beside = EXITS[1 - side], around(enemies & ~barred)
        servers = cards & goal | (boost if halfway & goal else 0)
        hunters = cards & beside | (boost if halfway & beside else 0)
        return Reach(cards, boost, barred, around(cards | halfway) & ~barred, servers, hunters)

    def _follow(self, number: int, turn: Turn) -> None:
        side = int(turn.seat != self.view.seat)
        squares, before, stacked = self.square.copy(), self.reach, len(self.stacks[side])
        verb, card = self._play(side, turn.move)
        self.reach = self._reach(0), self._reach(1)
        captures = verb is Verb.STEP and len(self.stacks[side]) > stacked
        self.habits[side * 8 : side * 8 + 8, Habit.RECENT] *= FADE
        self._note_danger(side, squares, before, captures)
        if verb is Verb.KEEP:
            for name in turn.move.split()[1:3]:
                card = self.card_at(name)
                self.habits[card] = np.roll(self.habits[card], len(Habit))
                self.shuffled[card] = True
        elif verb is Verb.CHECK:
            self.habits[card, Habit.SHOWN_LINK if turn.shown == "link" else Habit.SHOWN_VIRUS] += 1
        elif card is not None:
            habits = self.habits[card]
            habits[Habit.EARLY] += 8 / (number + 4)
            habits[Habit.RECENT] += 2
            if verb is Verb.STEP:
                gain = (self.square[card] // 8 - squares[card] // 8) * (-1 if side else 1)
                way = Habit.FORWARD if gain > 0 else Habit.BACK if gain else Habit.SIDEWAYS
                habits[way] += abs(gain) or 1
                habits[Habit.CAPTURED] += captures
            else:
                habits[Habit.BOOSTED if verb is Verb.BOOST else Habit.WALLED] += 1

    def _note_danger(
        self, side: int, squares: list[int], before: tuple[Reach, Reach], captures: bool
    ) -> None:
        for card in SIDES[side]:
            start, end = squares[card], self.square[card]
            if end == OFF:
                continue
            was, now = before[1 - side].zone >> start & 1, self.reach[1 - side].zone >> end & 1
            if was and start == end:
                self.habits[card, Habit.STAYED if now else Habit.RESCUED] += 1
            elif was and not now:
                self.habits[card, Habit.FLED] += 1
            elif now and start != end and not captures:
                self.habits[card, Habit.DARED] += 1
            if before[side].servers >> start & 1:
                self.habits[card, Habit.LINGERED] += 1
            if before[side].hunters >> start & 1 and not captures:
                self.habits[card, Habit.SPARED] += 1

    def _play(self, side: int, move: str) -> tuple[Verb, int | None]:
        """The verb (`KEEP` for any 404), and the card moved, boosted, walled or checked."""
        match move.replace("-", " ").split():
            case ["boost", name]:
                self.boosted[side] = self.card_at(name)
                return Verb.BOOST, self.boosted[side]
            case ["unboost"]:
                self.boosted[side] = None
                return Verb.UNBOOST, None
            case ["firewall", name]:
                self.wall[side] = self.squares[name]
                shields = self.cards[side] >> self.wall[side] & 1
                return Verb.FIREWALL, self.card_at(name) if shields else None
            case ["unfirewall"]:
                self.wall[side] = OFF
                return Verb.UNFIREWALL, None
            case ["check", name]:
                return Verb.CHECK, self.card_at(name)
            case ["404", *_]:
                return Verb.KEEP, None
            case [start, "srv"]:
                self.served[self.card_at(start)] = True
                self._stack(side, self.card_at(start))
                return Verb.SERVE, None
            case [start, end]:
                card = self.card_at(start)
                if self.squares[end] in self.square:
                    self._stack(side, self.card_at(end))
                self.cards[side] ^= bit(self.square[card]) | bit(self.squares[end])
                self.square[card] = self.squares[end]
                return Verb.STEP, card
        raise ValueError(f"{move!r} is not a turn")

    def _stack(self, side: int, card: int) -> None:
        owner = card // 8
        self.cards[owner] ^= bit(self.square[card])
        self.square[card] = OFF
        self.stacks[side].append(card)
        if self.boosted[owner] == card:
            self.boosted[owner] = None

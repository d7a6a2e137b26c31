"""Turns presses into Rai-Net moves. It knows no pixels."""

from collections.abc import Sequence
from random import Random

from game.games.rainet.board import NAMES, SETUP_SQUARES
from game.games.rainet.moves import SETUPS
from game.games.rainet.view import Card, RaiNetView
from game.screens.base.errors import BadPick
from game.screens.rainet.terminal_cards import (
    BOOST,
    CHECKER,
    FIREWALL,
    NOT_FOUND,
    Terminal,
    is_used,
    lies_on,
)

_WORDS = {BOOST: "boost", FIREWALL: "firewall", CHECKER: "check", NOT_FOUND: "404"}


def as_seen(setup: str, seat: int) -> str:
    """Turns a setup's letters from file order to its player's left to right, or back."""
    return setup[::-1] if seat else setup


def terminal_of(word: str) -> Terminal | None:
    """Returns the terminal card that a move's first word uses, if it uses one."""
    return next((each for each, name in _WORDS.items() if word.removeprefix("un") == name), None)


class Arrangement:
    """Holds a setup while the player puts it together."""

    def __init__(self, seat: int) -> None:
        self.squares = [NAMES[square] for square in SETUP_SQUARES[seat]]
        self.held: str | None = None
        self._seat = seat
        self._letters = list(Random().choice(SETUPS))

    @property
    def move(self) -> str:
        return f"setup {''.join(self._letters)}"

    @property
    def as_seen(self) -> str:
        return as_seen("".join(self._letters), self._seat)

    def set_out(self, seen: str) -> None:
        self._letters, self.held = list(as_seen(seen, self._seat)), None

    def cards(self) -> list[Card]:
        return [
            Card(square, self._seat, "link" if letter == "L" else "virus", face_up=False)
            for square, letter in zip(self.squares, self._letters, strict=True)
        ]

    def shuffle(self) -> None:
        others = [setup for setup in SETUPS if list(setup) != self._letters]
        self._letters, self.held = list(Random().choice(others)), None

    def press(self, square: str) -> None:
        if square not in self.squares:
            raise BadPick("Your cards start on these eight squares. Pick two of them to swap.")
        if self.held is None:
            self.held = square
            return
        letters, one, other = self._letters, *map(self.squares.index, (self.held, square))
        letters[one], letters[other], self.held = letters[other], letters[one], None

    def next_square(self, move: str) -> str | None:
        """Returns the card to press on the way to a setup, or None if this is it."""
        places = zip(self.squares, self._letters, move.split()[1], strict=True)
        wrong = {square: letter for square, letter, wanted in places if letter != wanted}
        if self.held is None:
            return next(iter(wrong), None)
        partners = (s for s in wrong if self.held in wrong and wrong[s] != wrong[self.held])
        return next(partners, self.held)


class RaiNetInput:
    """Holds a half-made move: a picked card, or a terminal card and its targets."""

    def __init__(self, view: RaiNetView, legal: Sequence[str]) -> None:
        self.held: str | None = None
        self.terminal: Terminal | None = None
        self.pair: list[str] = []
        """The cards chosen for a 404."""
        self._legal = legal
        self._side = view.sides[view.seat or 0]
        self._own = {card.square for card in view.cards if card.owner == view.seat}

    def cancel(self) -> bool:
        had_some = bool(self.held or self.terminal)
        self.held, self.terminal, self.pair = None, None, []
        return had_some

    def targets(self) -> set[str]:
        """Returns the squares, and perhaps the server, that a press would now use."""
        if self.terminal is None:
            return {move[3:] for move in self._legal if move.startswith(f"{self.held}-")}
        if self.terminal is NOT_FOUND:
            return self._own - set(self.pair) if len(self.pair) < 2 else set()
        if lying := lies_on(self.terminal, self._side):
            return {lying}
        word = f"{_WORDS[self.terminal]} "
        return {move.removeprefix(word) for move in self._legal if move.startswith(word)}

    def press_terminal(self, terminal: Terminal) -> None:
        was = self.terminal
        self.cancel()
        if terminal is was:
            return
        if is_used(terminal, self._side):
            raise BadPick(f"You have used your {terminal.name}. It works once a game.")
        word = _WORDS[terminal]
        if not any(move.startswith((f"{word} ", f"un{word}")) for move in self._legal):
            raise BadPick(f"{terminal.name} has no card to work on.")
        self.terminal = terminal

    def press(self, place: str) -> str | None:
        """Takes a press on a square or the server, and returns any move that it completes, legal or
        not.
        """
        if self.terminal is None:
            return self._step(place)
        if place == "srv":
            raise BadPick(f"{self.terminal.name} works on the board, not on the server.")
        if self.terminal is NOT_FOUND:
            self._pair_up(place)
            return None
        word, lying = _WORDS[self.terminal], lies_on(self.terminal, self._side)
        if lying and place != lying:
            raise BadPick(
                f"Your {self.terminal.name} is on {lying}. Take it back from there first."
            )
        return f"un{word}" if lying else f"{word} {place}"

    def bluff(self, word: str) -> str:
        return f"404 {' '.join(sorted(self.pair))} {word}"

    def next_press(self, move: str) -> str:
        word, *rest = move.split()
        terminal = terminal_of(word)
        if terminal is None:
            start, end = word.split("-")
            return self.terminal.id if self.terminal else end if self.held == start else start
        if terminal is not self.terminal:
            return terminal.id
        if terminal is not NOT_FOUND:
            return lies_on(terminal, self._side) or rest[0]
        unwanted = [square for square in self.pair if square not in rest]
        return [*unwanted, *(part for part in rest if part not in self.pair)][0]

    def _step(self, place: str) -> str | None:
        if place in self._own:
            self.held = None if place == self.held else place
            return None
        if self.held is None:
            raise BadPick("First pick one of your own cards, or a terminal card.")
        return f"{self.held}-{place}"

    def _pair_up(self, square: str) -> None:
        if square in self.pair:
            self.pair.remove(square)
        elif square not in self._own:
            raise BadPick("404 Not Found works on two of your own cards.")
        else:
            self.pair = [*self.pair[-1:], square]

"""Builds a call, a bid or a stop from the player's presses."""

from collections.abc import Sequence

CONFIRM = "confirm"
BACK = "back"


class CallbreakInput:
    """Holds what the player has picked so far of a call, a bid or a stop."""

    def __init__(self, legal: Sequence[str]) -> None:
        self.numbers = sorted({int(move.split()[-1]) for move in legal if " " in move})
        """The promises or bids that may be made."""
        self.is_call = "pass" in legal
        self.suit: str | None = None
        self.number: int | None = None
        self.stopping = False

    @property
    def move(self) -> str | None:
        if self.number is None:
            return None
        if self.is_call:
            return f"trump {self.suit} {self.number}" if self.suit else None
        return f"bid {self.number}"

    def pick_suit(self, suit: str) -> None:
        self.suit, self.number = suit, self.number or self.numbers[0]

    def ask_to_stop(self) -> None:
        self.stopping = True

    def clear(self) -> bool:
        """Drops what has been picked, and returns whether there was anything."""
        chosen = bool(self.suit or self.number or self.stopping)
        self.suit, self.number, self.stopping = None, None, False
        return chosen

    def next_press(self, move: str) -> str:
        match move.split():
            case ["trump", suit, _] if suit != self.suit:
                return f"suit {suit}"
            case ["trump" | "bid", *_, number]:
                return CONFIRM if int(number) == self.number else f"number {number}"
            case ["stop"] if self.stopping:
                return CONFIRM
            case ["again"] if self.stopping:
                return BACK
        return move

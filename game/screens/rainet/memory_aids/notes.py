"""Holds a player's private guesses at the enemy's cards, and scores them."""

from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from game.games.rainet.view import Kind, RaiNetView
from game.screens.rainet.card_tracking import Trail, trails, true_kind

NEXT_GUESS: dict[Kind | None, Kind | None] = {None: "link", "link": "virus", "virus": None}

CardNumber = Annotated[int, Meta(ge=0, le=7)]


class Mark(NamedTuple):
    """Describes what is drawn on the back of an enemy card."""

    kind: Kind
    doubtful: bool
    """Whether a 404 may have swapped the card since."""


class Guess(NamedTuple):
    kind: Kind | None
    after_404: bool
    """Whether a 404 had already touched the card."""


class Notes:
    """Holds the latest guess at each enemy card, by the card's place in the setup."""

    def __init__(self, text: str = "") -> None:
        self._guesses: dict[int, Guess] = {}
        with suppress(msgspec.DecodeError):
            self._guesses = msgspec.json.decode(text, type=dict[CardNumber, Guess])

    @property
    def text(self) -> str:
        return msgspec.json.encode(self._guesses).decode()

    def marks(self, view: RaiNetView) -> dict[str, Mark]:
        """Returns the marks on the enemy's face-down cards, by square."""
        followed = trails(view)
        hidden = (c.square for c in view.cards if c.owner != view.seat and not c.face_up)
        return {square: mark for square in hidden if (mark := self._mark(followed[square]))}

    def mark_next(self, view: RaiNetView, square: str) -> None:
        """Changes a card's mark from unknown to link, to virus, and back to unknown."""
        trail = trails(view)[square]
        mark = self._mark(trail)
        kind = NEXT_GUESS[mark.kind if mark and not mark.doubtful else None]
        self._guesses[trail.number] = Guess(kind, trail.partner is not None)

    def forget_undone(self, view: RaiNetView) -> None:
        """Drops the guesses that followed a 404, if that 404 has been taken back."""
        if view.seat is not None and not view.sides[1 - view.seat].not_found_used:
            self._guesses = {n: g for n, g in self._guesses.items() if not g.after_404}

    def score(self, final: RaiNetView) -> tuple[int, int]:
        """Returns how many guesses were right, and how many were made.

        A guess is judged by the card that it was put on, even if a 404 has swapped that away.
        """
        if final.seat is None or final.first is None:
            return 0, 0
        verdicts = [
            guess.kind == true_kind(final, 1 - final.seat, number, guess.after_404)
            for number, guess in self._guesses.items()
            if guess.kind
        ]
        return sum(verdicts), len(verdicts)

    def _mark(self, trail: Trail) -> Mark | None:
        kind, after_404 = self._guesses.get(trail.number, (None, False))
        doubtful = trail.partner is not None and not after_404
        if doubtful:  # The 404 has turned a checked card face down again.
            kind = trail.checked or kind
        return Mark(kind, doubtful) if kind else None


def why_not_mark(view: RaiNetView, square: str) -> str:
    """Returns why the viewer can't mark what is on a square, or nothing if they can."""
    card = next((card for card in view.cards if card.square == square), None)
    if card is None or card.owner == view.seat:
        return "Marks go on the enemy's cards."
    return f"That card is face up: it is a {card.kind}." if card.face_up else ""
